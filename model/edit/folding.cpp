#include "model/edit/folding.h"

#include <deque>
#include <numeric>

#include "model/edit/overriding.h"
#include "model/edit/targets.h"
#include "model/expand/expansion.h"
#include "model/expand/placing.h"
#include "model/geometry/joint_layout.h"

namespace b2scene::edit {
namespace {

std::tuple<Vec2, double, bool, double> standOf(const SceneInstance& instance) {
    return {instance.position, instance.angle, instance.flip, instance.scale};
}

class Folder {
public:
    Folder(const Scene& scene, const Change& change) : scene_(scene), overrides_(scene) {
        for (const InstanceChange& instance : change.instances) changed_.insert(instance.id);
    }

    /// Takes the changes of placed items out of the list.
    template <class Id, class Item>
    void fold(std::vector<ItemChange<Id, Item>>& changes) {
        std::erase_if(changes, [this](const ItemChange<Id, Item>& change) {
            const auto placer = change.before.placedBy;
            if (!placer || changed_.contains(*placer)) return placer.has_value();
            if (change.altersOrder()) refuseIfPlaced(scene_, change.id, change.after.item ? "reordered" : "deleted");
            record(change.id, *change.after.item);
            return true;
        });
    }

    /// The same for the backdrops, the controls or the rules, whose selected ones may move up. `Ref` is the type of
    /// their handles.
    template <class Ref, class Item>
    void fold(const std::vector<Item>& before, const std::vector<Item>& after, Selection& selection) {
        std::map<InstanceId, std::deque<const Item*>> left;
        for (const Item& item : after) {
            if (item.placedBy) left[*item.placedBy].push_back(&item);
        }
        for (Ref ref; ref.index < before.size(); ++ref.index) {
            const auto placer = before[ref.index].placedBy;
            if (!placer || changed_.contains(*placer)) continue;
            std::deque<const Item*>& siblings = left[*placer];
            if (siblings.empty()) refuseIfPlaced(scene_, ref, "deleted");
            if (*siblings.front() != before[ref.index]) record(ref, *siblings.front());
            siblings.pop_front();
        }
        moveUp<Ref>(after, selection);
    }

    /// An override can tie a placed joint to a body outside, and that end stays behind when the instance moves.
    void keepOuterEnds(Change& change) const {
        for (const JointChange& joint : change.joints) {
            const auto placer = joint.before.placedBy;
            if (!placer || !joint.after.item || !changed_.contains(*placer)) continue;
            const auto isInside = [&](BodyId id) { return scene_.placerOf(id) == placer; };
            const auto ends = endsOf(scene_, scene_[joint.id]);
            auto& after = std::ranges::lower_bound(change.instances, *placer, {}, &InstanceChange::id)->after.item;
            if (!ends || std::ranges::all_of(*ends, isInside) || !after || standOf(*after) == standOf(scene_[*placer]))
                continue;

            const auto moved = std::make_shared<SceneInstance>(*after);
            const Scene& prefab = *scene_[*placer].prefab();
            const auto source = std::get<JointId>(sourceOf(scene_, joint.id));
            recordDifferences(overrideFor(*moved, prefab, source), prefab[source],
                              unplaced(scene_[*placer], {.joints = {scene_[joint.id]}}).joints[0],
                              unplaced(*moved, {.joints = {*joint.after.item}}).joints[0]);
            after = moved;
        }
    }

    /// A name in an override means the prefab's item only as long as the scene has no such one.
    void keepInnerNames(const Change& change) {
        NameSet arriving;
        const auto note = [&arriving](const auto& item) {
            if (item.after.item && item.altersName()) arriving.insert(item.after.item->name);
        };
        std::ranges::for_each(change.bodies, note);
        std::ranges::for_each(change.joints, note);
        std::ranges::for_each(change.instances, note);
        if (arriving.empty()) return;
        for (const Scene::Referrers* index : {&scene_.referrersToBodies(), &scene_.referrersToJoints()}) {
            index->instances.forEach([&](const std::string& path, const auto& users) {
                if (!arriving.contains(path.substr(0, path.find('/')))) return;
                for (const InstanceId id : users) {
                    if (!changed_.contains(id)) spellOutInnerNames(scene_, overrides_[id]);
                }
            });
        }
    }

    std::vector<InstanceChange> finish() {
        for (const InstanceId id : touched_) dropEmptyOverrides(overrides_[id]);
        return overrides_.finish().instances;
    }

private:
    /// The scene's own come first.
    template <class Ref, class Item>
    static void moveUp(const std::vector<Item>& items, Selection& selection) {
        std::vector<std::size_t> order(items.size());
        std::iota(order.begin(), order.end(), std::size_t{0});
        std::stable_partition(order.begin(), order.end(),
                              [&items](std::size_t index) { return !items[index].placedBy; });
        Selection moved;
        for (Ref now; now.index < order.size(); ++now.index) {
            Ref old;
            old.index = order[now.index];
            if (selection.erase(old) > 0) moved.insert(now);
        }
        selection.merge(moved);
    }

    /// As the instance's overrides would give them.
    Assembly unplaced(const SceneInstance& instance, Assembly items) const {
        applyMotion(items, motionOf(instance).inverse());
        keepImageSizes(items, 1 / imageFactorOf(scene_, *instance.prefab()));
        for (Body& body : items.bodies) {
            for (Fixture& fixture : body.fixtures) {
                for (const auto& [inPrefab, own] : instance.placing->ownGroups) {
                    if (fixture.group == GroupChoice(own)) fixture.group = inPrefab;
                }
            }
        }
        return items;
    }

    template <class Ref, class Item>
    void recordOne(Ref placed, const Item& before, const Item& after) {
        const InstanceId id = *scene_.placerOf(placed);
        const Scene& prefab = *scene_[id].prefab();
        const Ref source = std::get<Ref>(sourceOf(scene_, placed));
        touched_.insert(id);
        recordDifferences(overrideFor(overrides_[id], prefab, source), prefab[source], before, after);
    }

    void record(BodyId id, const Body& edited) {
        if (edited.fixtures.size() != scene_[id].fixtures.size() || edited.images.size() != scene_[id].images.size())
            refuseIfPlaced(scene_, id, "given more or fewer parts");
        const Assembly both = unplaced(scene_[*scene_.placerOf(id)], {.bodies = {scene_[id], edited}});
        const Body& before = both.bodies.front();
        const Body& after = both.bodies.back();
        recordOne(id, before, after);
        for (FixtureRef ref{id}; ref.index < after.fixtures.size(); ++ref.index) {
            if (before.fixtures[ref.index] != after.fixtures[ref.index])
                recordOne(ref, before.fixtures[ref.index], after.fixtures[ref.index]);
        }
        for (ImageRef ref{id}; ref.index < after.images.size(); ++ref.index) {
            if (before.images[ref.index] != after.images[ref.index])
                recordOne(ref, before.images[ref.index], after.images[ref.index]);
        }
    }

    void record(JointId id, const Joint& edited) {
        const InstanceId placer = *scene_.placerOf(id);
        Assembly both{.joints = {scene_[id], edited}};
        // A gear's ratio depends on what becomes of its joints.
        forEachReference(edited, NameKind::Joint, [&](const FieldInfo& /*field*/, const std::string& name) {
            const auto geared = scene_.joints().find(name);
            if (geared && scene_.placerOf(*geared) == placer) both.joints.push_back(scene_[*geared]);
        });
        both = unplaced(scene_[placer], std::move(both));
        recordOne(id, both.joints[0], both.joints[1]);
    }

    void record(ImageRef ref, const Image& edited) {
        const Assembly both = unplaced(scene_[*scene_.placerOf(ref)], {.backdrops = {scene_[ref], edited}});
        recordOne(ref, both.backdrops.front(), both.backdrops.back());
    }

    void record(ControlRef ref, const Control& /*edited*/) { refuseIfPlaced(scene_, ref, "changed"); }
    void record(RuleRef ref, const Rule& /*edited*/) { refuseIfPlaced(scene_, ref, "changed"); }

    const Scene& scene_;
    SceneEdit overrides_;
    std::set<InstanceId> changed_;
    std::set<InstanceId> touched_;
};

}  // namespace

Edited foldIntoInstances(const Scene& scene, Edited edited) {
    Change& change = edited.change;
    if (!scene.instances().empty()) {
        Folder folder(scene, change);
        folder.keepOuterEnds(change);
        folder.fold(change.bodies);
        folder.fold(change.joints);
        folder.keepInnerNames(change);
        if (change.settings) {
            auto& [before, after] = *change.settings;
            folder.fold<ImageRef>(before.images, after.images, edited.selection);
            folder.fold<ControlRef>(before.controls, after.controls, edited.selection);
            folder.fold<RuleRef>(before.rules, after.rules, edited.selection);
            change.settings = {withoutPlacedItems(before), withoutPlacedItems(after)};
            if (change.settings->before == change.settings->after) change.settings.reset();
        }
        std::ranges::move(folder.finish(), std::back_inserter(change.instances));
        std::ranges::sort(change.instances, {}, &InstanceChange::id);
    }
    change = withoutPlacings(std::move(change));
    return edited;
}

}  // namespace b2scene::edit
