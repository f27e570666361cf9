#include "model/project/prefab_edits.h"

#include "model/base/files.h"
#include "model/base/refusal.h"
#include "model/edit/folding.h"
#include "model/edit/prefabs/equal_copies.h"
#include "model/edit/replacement.h"
#include "model/project/placement.h"
#include "model/project/sharing.h"
#include "model/scene/names.h"

namespace b2scene::project {
namespace {

namespace fs = std::filesystem;

bool isFree(const Library& library, const fs::path& file) {
    const auto known = library.find(file);
    std::error_code error;
    return !exists(file, error) && (!known || (!known->open() && !known->isModified()));
}

fs::path freeFileLike(const Library& library, const fs::path& folder, const std::string& stem) {
    NameSource names([&](const std::string& name) { return !isFree(library, folder / (name + ".yaml")); });
    return folder / (names.like(stem) + ".yaml");
}

void requireUsable(const Library& library, const fs::path& file) {
    if (!hasSceneExtension(file) || file.stem().string().starts_with('.'))
        throw edit::Refusal("Give the file a name that ends in .yaml.");
    if (!isFree(library, file))
        throw edit::Refusal(
            concat("There is a file named ", quote(file.filename().string()), " already. Choose another name."));
}

NameMap rebasing(const fs::path& from, const fs::path& to) {
    return [=](const std::string& file) {
        return from == to || fs::path(file).is_absolute() ? file : relativePath(from / file, to);
    };
}

/// An override's value in the terms of its prefab's own file. Nothing if it names what only the level has.
std::optional<Override> forPrefab(const Scene& level, const edit::OverriddenField& overridden, const NameMap& paths) {
    const SceneInstance& instance = level[overridden.ref.instance];
    const Override& whole = instance.overrides[overridden.ref.index];
    Override given{whole.kind, whole.item};
    std::ranges::copy_if(whole.values, std::back_inserter(given.values),
                         [&](const OverriddenValue& one) { return one.field == overridden.field; });
    if (overridden.property)
        std::erase_if(std::get<Properties>(given.values.front().value),
                      [&](const Property& one) { return one.name != *overridden.property; });

    bool staysInside = true;
    for (const NameKind kind : {NameKind::Body, NameKind::Joint}) {
        mapReferences(given, kind, [&](const std::string& name) {
            if (name.starts_with(instance.name + "/")) return pathInside(name);
            staysInside = staysInside && !isOuterName(level, kind, name);
            return name;
        });
    }
    for (const NameKind kind : {NameKind::Layer, NameKind::Filter, NameKind::Group, NameKind::Material}) {
        mapReferences(given, kind, [&](const std::string& name) {
            staysInside = staysInside && kind != NameKind::Layer && instance.placing->sharesMatrix;
            return name;
        });
    }
    mapReferences(given, NameKind::File, paths);
    return staysInside ? std::optional(std::move(given)) : std::nullopt;
}

/// Values of one item are applied together, since a new shape needs several at once.
void gather(std::vector<Override>& overrides, Override given) {
    if (overrides.empty() || overrides.back().kind != given.kind || overrides.back().item != given.item ||
        findValue(overrides.back(), given.values.front().section, given.values.front().field->key)) {
        overrides.push_back(std::move(given));
    } else {
        valueIn(overrides.back(), given.values.front().section, given.values.front().field->key) =
            given.values.front().value;
    }
}

Change withOverridesApplied(Library& library, const Document& prefab, const std::vector<Override>& overrides) {
    const Expansion expansion(prefab.scene(), prefabsOf(library, prefab));
    SceneEdit edit(expansion.scene());
    for (const Override& given : overrides) {
        const auto item = findOverridden(expansion.scene(), given.kind, given.item);
        const auto fault = item ? edit::applyOverrideTo(edit, *item, given) : "the prefab has no such item.";
        if (fault) throw edit::Refusal(concat("The override of ", quote(given.item), " cannot be applied: ", *fault));
    }
    return edit::foldIntoInstances(expansion.scene(), {edit.finish()}).change;
}

}  // namespace

PrefabPlan::PrefabPlan(OpenDocument& level)
    : level_(level), draft_(edit::draftPrefab(level.scene(), level.selection())) {
    if (level.file().path().empty())
        throw edit::Refusal("Save the scene first, so that its prefabs can lie beside it.");
    if (isMatrixMissing(level.scene().collision))
        throw edit::Refusal("The shared matrix does not open. Mend that first.");
    Library& library = level.library();
    Document& owner = library.ownerOf(level.file());
    library.lookAgain(owner);
    Documents scenes = library.levelsOf(owner);
    scenes.push_back(&owner);
    const Documents inside = draft_.items.instances.empty() ? Documents() : placedBy(library, level.file());
    for (const Document* scene : scenes) {
        // An instance there could make a scene hold itself.
        if (std::ranges::count(inside, scene) > 0 || scene->path().empty()) continue;
        const bool isLevel = scene == &level.file();
        const bool hasImages =
            !draft_.items.backdrops.empty() ||
            std::ranges::any_of(draft_.items.bodies, [](const Body& body) { return !body.images.empty(); });
        if (hasImages && scene->scene().settings.pixelsPerMeter != level.scene().settings.pixelsPerMeter) continue;
        auto found = edit::findEqualCopies(scene->scene(), itemsFrom(scene->baseFolder()),
                                           owner.scene().collision.groups, isLevel ? &draft_.original : nullptr);
        // One that is nothing but a copy is a prefab already, whose names a game may know.
        const bool isPrefab = !isLevel && found.size() == 1 &&
                              scene->scene().bodies().size() == draft_.items.bodies.size() &&
                              scene->scene().instances().size() == draft_.items.instances.size();
        if (!found.empty() && !isPrefab) copies_.emplace_back(library.find(scene->path()), std::move(found));
    }
}

fs::path PrefabPlan::suggestedFile() const {
    const Library& library = level_.library();
    const Document& owner = library.ownerOf(level_.file());
    fs::path folder = folderOf(owner.path()) / "prefabs";
    for (const Document* level : library.levelsOf(owner)) {
        const Documents placed = placedBy(library, *level);
        if (!placed.empty() && placed.front()->fault().empty()) folder = folderOf(placed.front()->path());
    }
    const edit::Assembly& items = draft_.items;
    std::string stem = items.bodies.empty() ? "prefab" : items.bodies.front().name;
    std::erase_if(stem,
                  [](char letter) { return std::string_view(R"(<>:"/\|?*.)").find(letter) != std::string_view::npos; });
    return freeFileLike(library, folder, stem.empty() ? "prefab" : stem);
}

std::size_t PrefabPlan::copyCount() const {
    std::size_t count = 0;
    for (const auto& entry : copies_) count += entry.second.size();
    return count;
}

fs::path PrefabPlan::newMatrixFile() const {
    const Document& level = level_.file();
    if (!level.matrixFile().empty() || !level_.library().levelsOf(level).empty()) return {};
    return freeFileLike(level_.library(), folderOf(level.path()), "matrix");
}

void PrefabPlan::carryOut(const std::string& label, const fs::path& file, Copies copies) {
    Library& library = level_.library();
    requireUsable(library, file);
    if (const fs::path matrix = newMatrixFile(); !matrix.empty()) {
        if (realPath(file) == realPath(matrix))
            throw edit::Refusal("The collision matrix gets that name. Choose another.");
        moveMatrixOut(library, level_.file(), "Share the Matrix", matrix);
    }
    addFolderOf(library, level_.file(), "Add Folder to the Project", file);

    Scene blank;
    blank.collision.link = MatrixLink{relativePath(library.ownerOf(level_.file()).path(), folderOf(file))};
    Document& prefab = library.add(std::make_shared<Document>(blank, file));
    Scene filled = edit::sceneOf(itemsFrom(prefab.baseFolder()));
    filled.collision = blank.collision;
    filled.settings.world = level_.scene().settings.world;
    filled.settings.pixelsPerMeter = level_.scene().settings.pixelsPerMeter;

    std::map<Document*, std::vector<edit::PrefabCopy>> replaced{{&level_.file(), {draft_.original}}};
    for (const auto& [scene, found] : copies == Copies::Replace ? copies_ : decltype(copies_)())
        std::ranges::copy(found, std::back_inserter(replaced[scene.get()]));
    std::vector<Part> parts{{&prefab, edit::replaceWith(blank, filled)}};
    Selection instances;
    for (const auto& [scene, found] : replaced) {
        Edited edited = edit::replaceByInstances(scene->scene(), itemsFrom(scene->baseFolder()), found,
                                                 relativePath(file, scene->baseFolder()));
        if (scene == &level_.file()) instances = {*edited.selection.begin()};
        parts.push_back({scene, std::move(edited.change)});
    }
    library.applyAcrossPrefabs(level_.file(), label, std::move(parts), std::move(instances));
}

edit::Assembly PrefabPlan::itemsFrom(const fs::path& folder) const {
    edit::Assembly items = draft_.items;
    items.mapReferences(NameKind::File, rebasing(level_.file().baseFolder(), folder));
    return items;
}

std::size_t applyToPrefabs(OpenDocument& level, std::string label, std::span<const edit::OverriddenField> fields) {
    Library& library = level.library();
    const Scene& scene = level.scene();
    std::map<Document*, std::vector<Override>> byPrefab;
    std::vector<edit::OverriddenField> applied;
    std::map<std::tuple<const Document*, OverrideKind, std::string, const FieldInfo*, std::optional<std::string>>,
             Override>
        given;
    for (const edit::OverriddenField& overridden : fields) {
        const SceneInstance& instance = scene[overridden.ref.instance];
        if (!instance.prefab())
            throw edit::Refusal(concat(describe(scene, overridden.ref.instance), " has errors. Mend those first."));
        Document& prefab = library.load(level.file().baseFolder() / instance.scene);
        const auto value = forPrefab(scene, overridden, rebasing(level.file().baseFolder(), prefab.baseFolder()));
        if (!value) continue;
        const auto [first, isNew] =
            given.try_emplace({&prefab, value->kind, value->item, overridden.field, overridden.property}, *value);
        if (first->second != *value)
            throw edit::Refusal(
                concat("The selected instances disagree on ", edit::describe(scene, overridden), ". Select one."));
        if (isNew) gather(byPrefab[&prefab], *value);
        applied.push_back(overridden);
    }
    if (applied.empty())
        throw edit::Refusal("That names something which only this scene has, so the prefab cannot take it.");

    std::vector<Part> parts{{&level.file(), withoutPlacings(edit::revert(scene, applied))}};
    for (const auto& [prefab, overrides] : byPrefab) {
        if (Change change = withOverridesApplied(library, *prefab, overrides); !change.empty())
            parts.push_back({prefab, std::move(change)});
    }
    library.applyAcrossPrefabs(level.file(), std::move(label), std::move(parts), level.selection());
    return fields.size() - applied.size();
}

void renamePrefabFile(Library& library, Document& origin, Document& prefab, std::string label, const fs::path& file) {
    if (realPath(file) == prefab.path()) return;
    if (!prefab.fault().empty()) throw edit::Refusal(prefab.fault());
    if (!prefab.isRenamed() || realPath(file) != prefab.storedPath()) requireUsable(library, file);
    const auto held = library.find(prefab.path());
    library.lookForPlacers(prefab);
    if (library.find(prefab.path()) != held) throw edit::Refusal("That file has gone.");
    if (!library.levelsOf(prefab).empty())
        throw edit::Refusal("It holds the matrix that levels share, so it keeps its name.");
    addFolderOf(library, prefab, "Add Folder to the Project", file);
    library.applyAcrossPrefabs(origin, std::move(label), {{&prefab}}, std::nullopt, realPath(file));
}

}  // namespace b2scene::project
