#include "model/expand/prefabs.h"

#include "model/base/files.h"
#include "model/expand/expansion.h"
#include "model/scene/limits.h"
#include "model/scene/names.h"
#include "model/scene/scene_edit.h"

namespace b2scene {
namespace {

std::size_t textOf(const PropertyValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return text->size();
    if (const auto* link = std::get_if<BodyLink>(&value)) return link->body.size();
    std::size_t bytes = 0;
    if (const auto* list = std::get_if<PropertyList>(&value)) {
        for (const ListedValue& one : *list) bytes += sizeof one + textOf(asProperty(one));
    }
    return bytes;
}

std::size_t textOf(Value value) {
    std::size_t bytes = 0;
    const std::span<std::string> names = namesIn(value);
    for (const std::string& name : names) bytes += name.size() + (names.size() > 1 ? sizeof(std::string) : 0);
    if (const auto* properties = std::get_if<Properties>(&value)) {
        for (const Property& property : *properties) {
            bytes += sizeof property + property.name.size() + textOf(property.value);
            for (const Comment& comment : property.comments) bytes += sizeof comment + comment.text.size();
        }
    }
    return bytes;
}

/// What every copy of its own items would hold, apart from numbers.
std::size_t textOf(const Scene& scene) {
    std::size_t bytes = 0;
    forEachItem(scene, [&bytes]<class Item>(auto /*ref*/, const Item& item) {
        if constexpr (
            requires { item.metadata; } || requires { item.placedBy; } || std::is_same_v<Item, SceneInstance>) {
            forEachField(item, [&](const Section<Item>& /*section*/, const Field<Item>& field) {
                if (!field.mayHaveRange()) bytes += textOf(field.get(item));
            });
            for (const Comment& comment : item.comments) bytes += sizeof comment + comment.text.size();
        }
        if constexpr (std::is_same_v<Item, SceneInstance>) {
            for (const Override& given : item.overrides) {
                for (const OverriddenValue& one : given.values) bytes += textOf(one.value);
            }
        }
    });
    return bytes;
}

bool namesMatrixEntries(const Scene& scene) {
    bool found = false;
    forEachItem(scene, [&found](auto /*ref*/, const auto& item) {
        for (const NameKind kind : {NameKind::Filter, NameKind::Group, NameKind::Material})
            forEachReference(item, kind,
                             [&found](const FieldInfo& /*field*/, const std::string& /*name*/) { found = true; });
    });
    return found;
}

bool placeAlike(const PrefabFile& a, const PrefabFile& b) {
    if (&a == &b) return true;
    if (a.home != b.home || !a.scene || !b.scene) return a.home == b.home && !a.scene && !b.scene;
    const auto contentOf = [](const Scene& scene) {
        return std::tie(scene.bodies(), scene.joints(), scene.instances(), scene.settings.images,
                        scene.settings.controls, scene.settings.rules, scene.settings.pixelsPerMeter);
    };
    return contentOf(*a.scene) == contentOf(*b.scene);
}

/// For a fault of one of the prefab's own instances.
PrefabFailure failureAt(const PrefabFile& file, const Scene& scene, InstanceId id, const InstanceFault& fault) {
    const ItemRef item = fault.inOverride ? ItemRef(OverrideRef{id, *fault.inOverride}) : id;
    const Position position = file.sources.find(item, fault.key);
    const std::string place = position == Position() ? "" : concat(":", position.line, ":", position.column);
    return {fault.code, concat(file.shownPath, place, ": ", describe(scene, item), ": ", fault.message), true};
}

class PrefabGatherer {
public:
    PrefabGatherer(const std::vector<Group>& namedGroups, const PrefabReader& read, const Prefabs& earlier)
        : namedGroups_(namedGroups), read_(read) {
        for (const auto& prefab : earlier.all()) earlier_[prefab->file->home.path] = prefab;
    }

    Prefabs gather(const SceneHome& home, const NameSet& files) {
        Prefabs prefabs{home};
        chain_.push_back(home.path);
        for (const std::string& file : files) prefabs.files[file] = resolve(read_(home.folder / pathFrom(file)));
        chain_.pop_back();
        return prefabs;
    }

private:
    using Shared = std::shared_ptr<const PrefabScene>;

    Shared resolve(const std::shared_ptr<const PrefabFile>& file) {
        const std::filesystem::path& path = file->home.path;
        if (const auto known = done_.find(path); known != done_.end()) return known->second;
        const auto made = std::make_shared<PrefabScene>();
        made->file = file;
        made->namedGroups = namedGroups_;
        made->failure = findDeadEnd(path);
        if (made->failure) return made;
        if (file->scene) made->nested = gather(file->home, prefabFilesOf(*file->scene));
        const auto earlier = earlier_.find(path);
        if (earlier != earlier_.end() && !earlier->second->failure && earlier->second->namedGroups == namedGroups_ &&
            earlier->second->nested.files == made->nested.files && placeAlike(*earlier->second->file, *file))
            return done_[path] = earlier->second;
        made->failure = file->scene ? measure(*made) : PrefabFailure{.cause = file->failure};
        return done_[path] = made;
    }

    std::optional<PrefabFailure> findDeadEnd(const std::filesystem::path& path) const {
        if (auto link = std::ranges::find(chain_, path); link != chain_.end()) {
            Names names;
            for (; link != chain_.end(); ++link) names.push_back(quote(utf8Of(link->filename())));
            names.push_back(names.front());
            return {
                {.cause = concat("A scene cannot hold itself: ", join(names, " places "), "."), .isInherited = true}};
        }
        if (chain_.size() <= kDeepestInstance) return std::nullopt;
        return {{ProblemCode::OverLimit, concat("Instances can nest at most ", kDeepestInstance, " deep."), true}};
    }

    static std::optional<PrefabFailure> measure(PrefabScene& prefab) {
        const Scene& scene = *prefab.file->scene;
        prefab.size = {Tally(scene), textOf(scene)};
        prefab.namesEntries = namesMatrixEntries(scene);
        for (const InstanceId id : scene.instances().ids()) {
            const PrefabScene& inner = *prefab.nested.find(scene[id].scene);
            if (inner.failure && inner.failure->isInherited) return inner.failure;
            if (const auto fault = prefab.nested.faultOf(scene[id].scene))
                return failureAt(*prefab.file, scene, id, *fault);
            prefab.namesEntries = prefab.namesEntries || inner.namesEntries;
            prefab.size.text += scene[id].name.size() * inner.size.tally.itemCount();
            if (const Excess excess = prefab.size.add(inner.size, 1))
                return failureAt(*prefab.file, scene, id, {ProblemCode::OverLimit, "it places too much. " + *excess});
        }
        return std::nullopt;
    }

    const std::vector<Group>& namedGroups_;
    const PrefabReader& read_;
    std::map<std::filesystem::path, Shared> earlier_;
    std::map<std::filesystem::path, Shared> done_;
    std::vector<std::filesystem::path> chain_;  // each places the next
};

PrefabScene::Expanded expandPrefab(const PrefabScene& prefab) {
    if (prefab.failure) return {.failure = prefab.failure};
    Scene authored = *prefab.file->scene;
    authored.collision = {.groups = prefab.namedGroups};
    const auto scene = std::make_shared<const Scene>(Expansion(std::move(authored), prefab.nested).release());
    for (const InstanceId id : scene->instances().ids()) {
        const std::vector<InstanceFault>& faults = (*scene)[id].placing->faults;
        if (!faults.empty()) return {.failure = failureAt(*prefab.file, *scene, id, faults.front())};
    }
    const auto hasImages = [&scene](BodyId id) { return !(*scene)[id].images.empty(); };
    return {.scene = scene,
            .groups = groupsOf(*scene, prefab.namedGroups),
            .hasLinks = scene->referrersToBodies().bodies.nameCount() > 0,
            .hasImages = !scene->settings.images.empty() || std::ranges::any_of(scene->bodies().ids(), hasImages)};
}

Slot<SceneInstance> withoutPlacing(Slot<SceneInstance> slot) {
    if (!slot.item || !slot.item->placing) return slot;
    auto authored = std::make_shared<SceneInstance>(*slot.item);
    authored->placing.reset();
    return {std::move(authored), slot.rank};
}

}  // namespace

Excess PlacedSize::add(const PlacedSize& prefab, std::size_t copies) {
    if (Excess excess = tally.add(prefab.tally, copies)) return excess;
    text += copies * prefab.text;
    if (text <= kMostPlacedText) return std::nullopt;
    return concat("Instances can place at most ", kMostPlacedText >> 20U,
                  " MB of names, tags, properties and comments.");
}

const PrefabScene* Prefabs::find(const std::string& file) const {
    const auto found = files.find(file);
    return found == files.end() ? nullptr : found->second.get();
}

std::optional<InstanceFault> Prefabs::faultOf(const std::string& file) const {
    const PrefabScene* prefab = find(file);
    std::optional<PrefabFailure> failure = prefab ? prefab->failure : PrefabFailure{.cause = "It has not been read."};
    if (!failure && prefab->namesEntries && prefab->file->home.matrixFile != home.matrixFile) {
        failure = {.cause = concat("It names categories, presets, groups or materials of the matrix in ",
                                   quote(utf8Of(prefab->file->home.matrixFile.filename())),
                                   ", which is not this scene's. Link both to one matrix file.")};
    }
    if (!failure) return std::nullopt;
    return InstanceFault{failure->code, concat(quote(file), " cannot be placed. ", failure->cause), "scene"};
}

bool Prefabs::supersede(const Prefabs& earlier) const {
    return (!files.empty() && home != earlier.home) || std::ranges::any_of(files, [&](const auto& entry) {
               const PrefabScene* old = earlier.find(entry.first);
               return !old || (old != entry.second.get() && (!old->failure || old->failure != entry.second->failure));
           });
}

std::vector<std::shared_ptr<const PrefabScene>> Prefabs::all() const {
    std::vector<std::shared_ptr<const PrefabScene>> found;
    std::set<const PrefabScene*> seen;
    const auto add = [&](const Prefabs& some) {
        for (const auto& entry : some.files) {
            if (seen.insert(entry.second.get()).second) found.push_back(entry.second);
        }
    };
    add(*this);
    for (std::size_t done = 0; done != found.size();) add(found[done++]->nested);
    return found;
}

const PrefabScene::Expanded& PrefabScene::expanded() const {
    std::call_once(once_, [this] { expanded_ = expandPrefab(*this); });
    return expanded_;
}

NameSet prefabFilesOf(const Scene& scene) {
    NameSet files;
    scene.instancesByFile().forEachName(
        [&files](const std::string& file, std::size_t /*count*/) { files.insert(file); });
    return files;
}

InstanceCounts instanceCountsOf(const Scene& scene, const Change& change) {
    InstanceCounts counts;
    scene.instancesByFile().forEachName(
        [&counts](const std::string& file, std::size_t count) { counts[file] = count; });
    for (const InstanceChange& instance : change.instances) {
        if (instance.before.item) --counts[instance.before.item->scene];
        if (instance.after.item) ++counts[instance.after.item->scene];
    }
    return counts;
}

Prefabs gatherPrefabs(const SceneHome& home, const NameSet& files, const std::vector<Group>& namedGroups,
                      const PrefabReader& read, const Prefabs& earlier) {
    return PrefabGatherer(namedGroups, read, earlier).gather(home, files);
}

Scene withPrefabsNoted(Scene scene, const Prefabs& prefabs) {
    SceneEdit edit(scene);
    for (const InstanceId id : scene.instances().ids()) {
        if (const PrefabScene* prefab = prefabs.find(scene[id].scene))
            edit[id].placing = {prefab->expanded().scene, prefab->file->home.matrixFile == prefabs.home.matrixFile};
    }
    scene.apply(edit.finish());
    return scene;
}

Change withoutPlacings(Change change) {
    for (InstanceChange& instance : change.instances)
        instance = {instance.id, withoutPlacing(instance.before), withoutPlacing(instance.after)};
    return change;
}

}  // namespace b2scene
