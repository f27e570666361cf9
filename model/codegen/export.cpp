#include "model/codegen/export.h"

#include "model/base/files.h"
#include "model/codegen/source_text.h"
#include "model/codegen/targets.h"
#include "model/yaml/scene_file.h"

namespace b2scene::codegen {

namespace {

void requireRoom(const Matrix& matrix, ExportTarget key) {
    const int bitCount = targetOf(key).bitCount;
    if (bitCount >= kCategoryLimit) return;
    Names outside;
    for (const NamedFilter& named : matrix.filters()) {
        // A category's row holds only the bits of other categories, which answer for themselves.
        const Bits ownMask = named.isPreset && named.filter.mask != kAllBits ? named.filter.mask : 0;
        if ((named.filter.category | ownMask) >> bitCount != 0) outside.push_back(quote(named.name));
    }
    if (outside.empty()) return;
    throw ExportError(concat("The target ", kExportTargetKeys.at(static_cast<std::size_t>(key)), " holds only ",
                             bitCount, " bits, 0 to ", bitCount - 1, ". Higher ones are used by ", join(outside, ", "),
                             ". Move them to lower bits, or choose another target."));
}

bool isBakedText(std::string_view text) {
    const std::string_view start = text.substr(0, 2 * kBakedSignature.size());
    return start.find(kBakedSignature) < start.find('\n') ||
           (start.starts_with('{') && start.find("\"b2scene_baked\"") != std::string::npos);
}

}  // namespace

bool isBaked(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::is_regular_file(file, missing) && isBakedText(readFile(file));
}

const Target& targetOf(ExportTarget target) {
    return *kTargets.at(static_cast<std::size_t>(target));
}

std::string generate(const Matrix& matrix, const Export& request) {
    if (matrix.filters().empty()) throw ExportError("There are no categories or presets to export.");
    requireRoom(matrix, request.target);
    return targetOf(request.target).write(matrix, request);
}

Freshness freshnessOf(const Matrix& matrix, const Export& request, const std::filesystem::path& folder) {
    try {
        return fileHolds(folder / request.file, generate(matrix, request)) ? Freshness::Current : Freshness::Stale;
    } catch (const ExportError&) {
        return Freshness::Refused;
    }
}

bool isForeign(const std::filesystem::path& file) {
    if (std::error_code missing; !std::filesystem::is_regular_file(file, missing)) return false;
    const std::string text = readFile(file);
    const bool isCode = text.find(kSignature) < text.find('\n');
    // JSON has no comment to sign in, so it is known by its first key and one that no other format has.
    const bool isJson = text.find("\"filters\"") == text.find('"') && text.find("\"mask_hex\"") != std::string::npos;
    return !text.empty() && !isCode && !isJson && !isBakedText(text);
}

void writeExport(const Matrix& matrix, const Export& request, const std::filesystem::path& folder) {
    const std::string code = generate(matrix, request);
    const std::filesystem::path file = folder / request.file;
    if (fileHolds(file, code)) return;
    refuseToReplaceScene(file);
    writeFile(file, code);
}

void refuseToReplaceScene(const std::filesystem::path& file) {
    const std::string type = lowercase(file.extension().string());
    std::error_code missing;
    // A scene with a typo does not open, so its name counts too.
    if (((type == ".yaml" || type == ".yml") && exists(file, missing)) || openSceneFile(file).content.scene)
        throw ExportError(concat(quote(file.string()), " is a scene, which the export would replace."));
}

}  // namespace b2scene::codegen
