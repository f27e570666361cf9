#include "model/codegen/identifiers.h"

#include <array>
#include <map>

#include "model/codegen/export.h"

namespace b2scene::codegen {
namespace {

/// FNV-1a, since std::hash differs between platforms.
std::string fingerprint(const std::string& name) {
    std::uint32_t hash = 2166136261U;
    for (const char byte : name) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    return hexDigits((hash >> 16) ^ (hash & 0xFFFFU), 4);
}

}  // namespace

bool isAmong(std::string_view word, std::string_view words) {
    return concat(" ", words, " ").find(concat(" ", word, " ")) != std::string::npos;
}

Names distinctIdentifiers(const Names& names, const Spelling& spell) {
    const auto choicesOf = [&spell](const std::string& name) {
        const std::string plain = spell(name);
        return std::array{plain, concat(plain, plain.ends_with('_') ? "" : "_", fingerprint(name))};
    };
    std::map<std::string, Names> claimants;
    for (const std::string& name : names) {
        for (const std::string& choice : choicesOf(name)) claimants[choice].push_back(name);
    }

    Names identifiers;
    for (const std::string& name : names) {
        const auto [plain, suffixed] = choicesOf(name);
        const Names& rivals = claimants[identifiers.emplace_back(claimants[plain].size() == 1 ? plain : suffixed)];
        if (rivals.size() > 1) {
            throw ExportError(concat(quote(rivals[0]), " and ", quote(rivals[1]), " would both become ", suffixed,
                                     ". Rename one of them."));
        }
    }
    return identifiers;
}

Names splitNamespace(const std::string& nameSpace, std::string_view separator, std::string_view reserved) {
    Names parts;
    for (std::size_t start = 0; start <= nameSpace.size(); start += parts.back().size() + separator.size()) {
        const std::string& part = parts.emplace_back(nameSpace.substr(start, nameSpace.find(separator, start) - start));
        if (!isIdentifier(part)) {
            throw ExportError(concat("The namespace ", quote(nameSpace), " must be made of letters, digits and ",
                                     "underscores, with ", quote(separator), " between its parts."));
        }
        if (isAmong(part, reserved))
            throw ExportError(concat("The namespace cannot be ", quote(part), ", which the language reserves."));
    }
    return parts;
}

}  // namespace b2scene::codegen
