#include "model/edit/snippet.h"

#include <sstream>

#include "model/base/files.h"
#include "model/base/refusal.h"
#include "model/yaml/scene_file.h"
#include "model/yaml/scene_reader.h"

namespace b2scene::edit {
namespace {

struct SnippetLine {
    std::size_t indent = 0;
    bool startsItem = false;  // with a dash
    bool opensBlock = false;  // its value follows below
};

std::vector<SnippetLine> linesWithContent(const std::string& text) {
    std::vector<SnippetLine> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        const std::size_t indent = line.find_first_not_of(" \r");
        if (indent == std::string::npos || line[indent] == '#') continue;
        const char last = line[line.find_last_not_of(" \r", line.find(" #"))];
        lines.push_back({indent, line.compare(indent, 2, "- ") == 0, last == ':' || last == '|'});
    }
    return lines;
}

/// A selection in a text editor often starts after the first line's indentation. The next line that is not below the
/// first tells how much that was.
std::size_t lostIndentOf(const std::string& text, std::span<const SnippetLine> lines) {
    if (lines.size() < 2 || text.find_first_of("\n\r#{[`") == text.find_first_not_of(' ')) return 0;
    const SnippetLine& first = lines[0];
    const auto rest = lines.subspan(1);
    const std::size_t least = std::ranges::min(rest, {}, &SnippetLine::indent).indent;
    const auto next = std::ranges::find_if(rest, [&](const SnippetLine& line) {
        const bool isChild =
            first.opensBlock && line.indent == rest.front().indent && line.startsItem == rest.front().startsItem;
        return line.indent == least && !isChild;
    });
    if (next == rest.end()) return 0;
    const std::size_t toKeys = first.startsItem && !next->startsItem ? 2 : 0;
    return std::max(least, first.indent + toKeys) - toKeys - first.indent;
}

bool holdsAnything(const Scene& scene) {
    return !scene.isBare() || !scene.joints().empty();
}

}  // namespace

Snippet readSnippet(const std::string& text, const Progress& progress) {
    const std::vector<SnippetLine> lines = linesWithContent(text);
    // It may also start among the bodies and go on into the sections after them.
    const auto section =
        std::ranges::find_if(lines, [](const SnippetLine& line) { return line.indent == 0 && !line.startsItem; });
    const bool lacksHeading = section != lines.end() && lines.front().startsItem;
    const std::string indent(lostIndentOf(text, {lines.begin(), lacksHeading ? section : lines.end()}), ' ');
    ReadResult result = readSceneOrPart((lacksHeading ? "bodies:\n" : "") + indent + text, progress);
    if (result.scene) {
        if (holdsAnything(*result.scene)) return {std::move(*result.scene), result.bareFixtures};
        throw Refusal("The text holds no bodies, fixtures, joints, images or instances.");
    }
    const Problem& error = result.errors.front();
    if (error.code == ProblemCode::NewerFormat) throw Refusal(error.message);
    throw Refusal(concat("The text is not part of a scene. Line ", error.position.line - (lacksHeading ? 1 : 0), ": ",
                         error.message));
}

Snippet readSnippetFile(const std::filesystem::path& file, const Progress& progress) {
    SceneFile opened = openSceneFile(file, progress);
    if (!opened.content.scene) throw Refusal(formatProblem(opened.content.errors.front()));
    if (!holdsAnything(*opened.content.scene) && opened.content.scene->settings.controls.empty())
        throw Refusal(concat(quote(file.filename().string()), " holds nothing to insert."));
    return {.scene = std::move(*opened.content.scene), .folder = folderOf(file)};
}

}  // namespace b2scene::edit
