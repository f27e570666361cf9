#include "model/exchange/import.h"

#include "model/assets/source_error.h"
#include "model/assets/tiled/map_reader.h"
#include "model/exchange/dump/dump_reader.h"
#include "model/exchange/rube/rube_reader.h"
#include "model/exchange/unsupported.h"
#include "model/scene/tally.h"
#include "model/yaml/read_error.h"
#include "model/yaml/source_text.h"

namespace b2scene::exchange {
namespace {

bool isUtf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

/// Good for a glance only.
std::string asAscii(std::string_view bytes) {
    std::string ascii(bytes.substr(isUtf16(bytes) ? 2 : 0));
    std::erase(ascii, '\0');
    return ascii;
}

std::optional<Format> formatOfText(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    if (yaml::hasFormatKey(text)) return std::nullopt;
    if (tiled::looksLikeMap(text)) return Format::Tiled;
    if (whyUnsupported(text)) return Format::Unsupported;
    if (looksLikeDump(text)) return Format::Dump;
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first != std::string_view::npos && (text[first] == '{' || text[first] == '/')) return Format::Rube;
    return std::nullopt;
}

std::string decoded(std::string bytes) {
    try {
        return yaml::decodeSource(std::move(bytes));
    } catch (const yaml::ReadError& error) {
        throw ImportError(error.problem());
    }
}

Draft readDraft(Format format, std::string bytes, const Progress& progress) {
    // The log around a dump may hold colour codes, and text in any encoding.
    const std::string text = format == Format::Dump && !isUtf16(bytes) ? std::move(bytes) : decoded(std::move(bytes));
    try {
        return format == Format::Dump ? readDump(text, progress) : readRube(text, progress);
    } catch (const SourceError& error) {
        throw ImportError(
            {.code = error.code, .message = error.what(), .position = yaml::positionAt(text, error.offset)});
    }
}

}  // namespace

Problem ImportError::problemIn(const std::filesystem::path& file) const {
    Problem problem = problem_;
    problem.file = file.string();
    return problem;
}

std::optional<Format> foreignFormatOf(std::string_view bytes) {
    return isUtf16(bytes) ? formatOfText(asAscii(bytes)) : formatOfText(bytes);
}

Imported importAs(Format format, std::string bytes, const Progress& progress) {
    if (format == Format::Tiled || format == Format::Unsupported) {
        throw ImportError(
            {.code = ProblemCode::NotAScene,
             .message = whyUnsupported(asAscii(bytes)).value_or("A Tiled map is imported from its file.")});
    }
    Draft draft = readDraft(format, std::move(bytes), progress.stage(0, 0.6));
    Scene scene = finish(draft, progress.stage(0.6, 1));
    if (const Excess excess = findExcess(scene))
        throw ImportError({.code = ProblemCode::OverLimit, .message = *excess});
    return {format, std::move(scene), draft.notes.report()};
}

Imported importScene(std::string bytes, const Progress& progress) {
    if (const auto format = foreignFormatOf(bytes)) return importAs(*format, std::move(bytes), progress);
    const std::string text = decoded(std::move(bytes));
    std::string_view why = "This is neither a Tiled map, R.U.B.E.'s JSON export nor what b2World::Dump() writes.";
    if (yaml::hasFormatKey(text)) why = "This is a b2scene file already, and opens as it is.";
    if (text.find_first_not_of(" \t\n") == std::string::npos) why = "The file is empty.";
    throw ImportError({.code = ProblemCode::NotAScene, .message = std::string(why)});
}

}  // namespace b2scene::exchange
