#include <fmt/format.h>

#include "app/cli/json.h"
#include "app/cli/open_project.h"
#include "model/base/refusal.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/entry_removal.h"
#include "model/project/uses.h"

namespace b2scene::cli {
namespace {

std::string_view kindOf(MatrixRef entry) {
    return kEntryKinds.at(static_cast<std::size_t>(entry.list));
}

/// By a name of today, or else by an old one. `kind` may be empty.
std::vector<MatrixRef> entriesNamed(const Collision& matrix, const std::string& name, std::string_view kind) {
    std::vector<MatrixRef> current;
    std::vector<MatrixRef> former;
    Names known;
    for (const MatrixRef entry : edit::namedEntriesOf(matrix)) {
        if (!kind.empty() && kindOf(entry) != kind) continue;
        known.push_back(edit::entryName(matrix, entry));
        if (edit::findEntry(matrix, entry.list, name) == entry)
            (known.back() == name ? current : former).push_back(entry);
    }
    if (current.empty() && former.empty()) {
        throw edit::Refusal(concat("The matrix has no ", kind.empty() ? "category, preset, group or material" : kind,
                                   " named ", quote(name), ".", suggestion(name, known)));
    }
    return current.empty() ? former : current;
}

MatrixRef entryNamed(const Collision& matrix, const std::string& name, std::string_view kind) {
    const std::vector<MatrixRef> entries = entriesNamed(matrix, name, kind);
    if (entries.size() == 1) return entries.front();
    throw edit::Refusal(concat(quote(name), " is both a ", kindOf(entries[0]), " and a ", kindOf(entries[1]),
                               ". Say which with --kind."));
}

void refuseIfInUse(OpenProject& project, MatrixRef entry) {
    Names users;
    for (const project::Document* scene : project.scenes()) {
        if (const int count = project::countUses(*project.sceneOf(*scene), project.matrix())[entry].having; count > 0)
            users.push_back(concat(shownPathOf(*scene), " (", count, ")"));
    }
    if (users.empty()) return;
    throw edit::Refusal(concat("Fixtures have ", quote(edit::entryName(project.matrix(), entry)), " in ",
                               join(users, ", "), ". Say what they become with --with."));
}

Status changeProject(const Options& options, OpenProject& project, Change edit) {
    const Names files = project.change(std::move(edit));
    if (options.json) {
        printJson({{"files", files}});
    } else {
        printChangedFiles(options, files);
    }
    return Status::Success;
}

/// This and the next give JSON, and add the same in words.
Json listFixtureUses(const Scene& scene, const Collision& matrix, std::span<const MatrixRef> entries, Names& words) {
    project::UseCounts counts = project::countUses(scene, matrix);
    Json uses = Json::array();
    for (const MatrixRef entry : entries) {
        const project::UseCount count = counts[entry];
        if (count.total() == 0) continue;
        const std::string& name = edit::entryName(matrix, entry);
        uses.push_back(
            {{"name", name}, {"count", count.total()}, {"kind", kindOf(entry)}, {"in_masks", count.masking}});
        words.push_back(
            concat(name, " ", count.total(), count.masking > 0 ? concat(" (", count.masking, " by a mask)") : ""));
    }
    return uses;
}

Json listMentions(const Scene& scene, const Collision& matrix, std::span<const MatrixRef> entries, Names& words) {
    const auto found = project::findMentions(scene, matrix);
    Json mentions = Json::array();
    for (const MatrixRef entry : entries) {
        if (!found.contains(entry)) continue;
        const project::Mentions& by = found.at(entry);
        const std::string& name = edit::entryName(matrix, entry);
        Json mention{{"name", name}, {"kind", kindOf(entry)}};
        Names places;
        for (const auto& [noun, count] : {std::pair("rule", by.rules.size()), std::pair("test", by.tests.size()),
                                          std::pair("layer", by.layers.size())}) {
            mention[concat(noun, "s")] = count;
            if (count > 0) places.push_back(concat(count, " ", noun, count == 1 ? "" : "s"));
        }
        mentions.push_back(std::move(mention));
        words.push_back(concat(name, " in ", join(places, " and ")));
    }
    return mentions;
}

}  // namespace

Status projectUses(const Options& options) {
    OpenProject project(options);
    const Collision& matrix = project.matrix();
    const std::vector<MatrixRef> entries =
        options.name.empty() ? edit::namedEntriesOf(matrix) : entriesNamed(matrix, options.name, options.kind);
    Json scenes = Json::array();
    for (const project::Document* scene : project.scenes()) {
        const auto content = project.sceneOf(*scene);
        Names words;
        Json uses = listFixtureUses(*content, matrix, entries, words);
        Json mentions = listMentions(*content, matrix, entries, words);
        scenes.push_back({{"file", shownPathOf(*scene)}, {"uses", std::move(uses)}, {"mentions", std::move(mentions)}});
        if (!options.json) fmt::print("{}: {}\n", shownPathOf(*scene), words.empty() ? "none" : join(words, ", "));
    }
    if (options.json) {
        printJson({{"scenes", scenes}});
    } else if (scenes.empty()) {
        fmt::print("No scene shares this matrix.\n");
    }
    return Status::Success;
}

Status projectRename(const Options& options) {
    OpenProject project(options);
    const MatrixRef entry = entryNamed(project.matrix(), options.name, options.kind);
    return changeProject(options, project,
                         edit::renameEntry(project.scope(), entry, options.other, edit::OldName::Keep));
}

Status projectRemove(const Options& options) {
    OpenProject project(options);
    const MatrixRef entry = entryNamed(project.matrix(), options.name, options.kind);
    std::optional<MatrixRef> heir;
    if (options.other.empty()) {
        refuseIfInUse(project, entry);
    } else {
        heir = edit::findEntry(project.matrix(), entry.list, options.other);
        if (!heir) heir = entryNamed(project.matrix(), options.other, kindOf(entry));
    }
    return changeProject(options, project, edit::removeEntry(project.scope(), entry, heir));
}

Status projectMoveBit(const Options& options) {
    OpenProject project(options);
    const MatrixRef entry = entryNamed(project.matrix(), options.name, "category");
    return changeProject(options, project, edit::moveCategoryToBit(project.scope(), entry.index, options.bit));
}

Status projectForget(const Options& options) {
    OpenProject project(options);
    const MatrixRef entry = entryNamed(project.matrix(), options.name, options.kind);
    return changeProject(options, project, edit::forgetOldNames(project.scope(), entry));
}

}  // namespace b2scene::cli
