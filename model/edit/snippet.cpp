#include "model/edit/snippet.h"

#include "model/base/files.h"
#include "model/edit/refusal.h"
#include "model/yaml/scene_file.h"
#include "model/yaml/scene_reader.h"

namespace b2scene::edit {
namespace {

/// What would stand above a piece of text in a whole file.
struct Setting {
    std::string_view above;
    int indent = 0;
    bool bareFixtures = false;
};

constexpr std::array kSnippetSettings{
    Setting{""},
    Setting{"b2scene: 1\n"},
    Setting{"b2scene: 1\nbodies:\n"},
    Setting{"b2scene: 1\nbodies:\n-\n", 2},
    Setting{"b2scene: 1\nbodies:\n- fixtures:\n", 4, true},
    Setting{"b2scene: 1\nbodies:\n- fixtures:\n  -\n", 4, true},
};

std::string placedIn(const Setting& setting, const std::string& text) {
    std::string whole(setting.above);
    bool startsLine = true;
    for (const char letter : text) {
        if (startsLine) whole.append(static_cast<std::size_t>(setting.indent), ' ');
        whole += letter;
        startsLine = letter == '\n';
    }
    return whole;
}

/// A selection in a text editor often starts after the first line's indentation, which the second line then bounds.
int mostLostIndent(const std::string& text) {
    constexpr std::size_t kDeepestIndent = 16;
    const std::size_t firstEnd = text.find('\n');
    const std::size_t secondStart = text.find_first_not_of(' ', firstEnd + 1);
    if (firstEnd == std::string::npos || secondStart == std::string::npos) return 0;
    return static_cast<int>(std::min(secondStart - firstEnd - 1, kDeepestIndent));
}

/// The reading that got farthest is most likely the one that was meant.
struct FailedReading {
    Problem first;
    std::ptrdiff_t errorCount = 0;

    auto progress() const {
        return std::tuple(first.code != ProblemCode::BadSyntax, first.position, first.code != ProblemCode::UnknownKey,
                          -errorCount);
    }
};

FailedReading failureOf(const ReadResult& result, const Setting& setting, int lostIndent) {
    Problem first = result.errors.front();
    first.position.line -= static_cast<int>(std::ranges::count(setting.above, '\n'));
    first.position.column -= setting.indent + (first.position.line == 1 ? lostIndent : 0);
    return {std::move(first), std::ssize(result.errors)};
}

bool holdsAnything(const Scene& scene, const Setting& setting) {
    if (setting.bareFixtures) return !scene[scene.bodies().ids().front()].fixtures.empty();
    return !scene.bodies().empty() || !scene.joints().empty() || !scene.settings.images.empty();
}

}  // namespace

Snippet readSnippet(const std::string& text, const Progress& progress) {
    std::optional<FailedReading> best;
    for (int lostIndent = 0; lostIndent <= mostLostIndent(text); ++lostIndent) {
        for (const Setting& setting : kSnippetSettings) {
            ReadResult result =
                readScene(placedIn(setting, std::string(static_cast<std::size_t>(lostIndent), ' ') + text), progress);
            if (result.scene) {
                if (holdsAnything(*result.scene, setting)) return {std::move(*result.scene), setting.bareFixtures};
                throw Refusal("The text holds no bodies, fixtures, joints or images.");
            }
            const FailedReading failure = failureOf(result, setting, lostIndent);
            if (failure.first.code == ProblemCode::NewerFormat) throw Refusal(failure.first.message);
            if (!best || failure.progress() > best->progress()) best = failure;
        }
    }
    throw Refusal(concat("The text is not part of a scene. Line ", std::max(1, best->first.position.line), ": ",
                         best->first.message));
}

Snippet readSnippetFile(const std::filesystem::path& file, const Progress& progress) {
    SceneFile opened = openSceneFile(file, progress);
    if (!opened.content.scene) throw Refusal(formatProblem(opened.content.errors.front()));
    if (!holdsAnything(*opened.content.scene, Setting{}) && opened.content.scene->settings.controls.empty())
        throw Refusal(concat(quote(file.filename().string()), " holds nothing to insert."));
    return {.scene = std::move(*opened.content.scene), .folder = folderOf(file)};
}

}  // namespace b2scene::edit
