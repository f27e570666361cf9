#include "model/edit/prefabs/unpacking.h"

#include "model/base/refusal.h"
#include "model/edit/collision/presets.h"
#include "model/edit/folding.h"
#include "model/edit/naming.h"
#include "model/edit/overriding.h"
#include "model/edit/targets.h"
#include "model/expand/placing.h"
#include "model/scene/overrides.h"

namespace b2scene::edit {
namespace {

/// Sets the outer scene's names and paths apart while they stand among the prefab's. No file name holds it.
constexpr char kOuterMark = '\0';

/// The prefab's own instances, with what `outer` overrides in them, as instances of the outer scene. Their names are
/// still paths.
class NestedInstances {
public:
    NestedInstances(const Scene& scene, const SceneInstance& outer, const Prefabs& prefabs)
        : scene_(scene),
          outer_(outer),
          prefab_(*outer.prefab()),
          paths_(pathsFrom(*prefabs.find(outer.scene), prefabs)) {}

    /// `groups` gives what the prefab's own groups become.
    std::vector<SceneInstance> lift(const std::map<int, int>& groups) const {
        SceneEdit edit(prefab_);
        for (const Override& given : outer_.overrides) passDown(edit, marked(given));
        for (const BodyId id : prefab_.bodies().ids().subspan(prefab_.bodies().ownIds().size()))
            regroup(edit, id, groups);
        const Change folded = foldIntoInstances(prefab_, {edit.finish()}).change;

        std::vector<SceneInstance> lifted;
        for (const InstanceId id : prefab_.instances().ids()) {
            const auto changed = std::ranges::find(folded.instances, id, &InstanceChange::id);
            lifted.push_back(inOuterTerms(changed == folded.instances.end() ? prefab_[id] : *changed->after.item));
        }
        return lifted;
    }

private:
    Override marked(Override given) const {
        for (const NameKind kind : {NameKind::Body, NameKind::Joint, NameKind::File, NameKind::Layer}) {
            mapReferences(given, kind, [&](const std::string& name) {
                const bool isItem = kind == NameKind::Body || kind == NameKind::Joint;
                return isItem && !isOuterName(scene_, kind, name) ? name : kOuterMark + name;
            });
        }
        return given;
    }

    void passDown(SceneEdit& edit, const Override& given) const {
        const ItemRef item = findOverridden(prefab_, given.kind, given.item).value();
        if (prefab_.placerOf(item)) applyOverrideTo(edit, item, given);
    }

    /// For a group that reaches from the prefab's own bodies into an instance's.
    void regroup(SceneEdit& edit, BodyId id, const std::map<int, int>& groups) const {
        const std::map<int, int>& inner = prefab_[*prefab_.placerOf(id)].placing->ownGroups;
        for (FixtureRef ref{id}; !groups.empty() && prefab_.contains(ref); ++ref.index) {
            const int index = indexOf(edit[ref].group, scene_.collision.groups);
            const bool isInnersOwn =
                std::ranges::any_of(inner, [index](const auto& entry) { return entry.second == index; });
            if (groups.contains(index) && !isInnersOwn) edit[ref].group = groups.at(index);
        }
    }

    SceneInstance inOuterTerms(SceneInstance instance) const {
        const auto unmarked = [&instance](NameKind kind, const NameMap& map) {
            mapReferences(instance, kind, [&map](const std::string& name) {
                return name.front() == kOuterMark ? name.substr(1) : map(name);
            });
        };
        const std::string start = outer_.name + "/";
        for (const NameKind kind : {NameKind::Body, NameKind::Joint})
            unmarked(kind, [&](const std::string& name) {
                return concat(start, isOuterName(prefab_, kind, name) ? "" : instance.name + "/", name);
            });
        unmarked(NameKind::File, paths_);
        unmarked(NameKind::Layer, [this](const std::string& /*ofThePrefab*/) { return outer_.layer; });
        instance.name.insert(0, start);
        instance.layer = outer_.layer;
        instance.hidden = instance.hidden || outer_.hidden;
        instance.locked = outer_.locked;
        instance.placing.reset();
        applyMotion(instance, motionOf(outer_));
        return instance;
    }

    const Scene& scene_;
    const SceneInstance& outer_;
    const Scene& prefab_;
    NameMap paths_;
};

class Unpacker {
public:
    Unpacker(const Scope& scope, const Prefabs& prefabs, Unpacking depth)
        : edit_(scope), prefabs_(prefabs), depth_(depth) {}

    Edited unpack(const std::vector<InstanceId>& instances) {
        for (const InstanceId id : instances) take(id);
        items_.follow(names_);
        redirectToSuccessors(edit_, names_);

        Selection added;
        for (const InstanceId id : instances) edit_.remove(id);
        for (Body& body : items_.bodies) added.insert(edit_.add(std::move(body)));
        for (Joint& joint : items_.joints) edit_.add(std::move(joint));
        for (SceneInstance& instance : items_.instances) added.insert(edit_.add(std::move(instance)));
        for (Control& control : items_.controls) edit_.settings().controls.push_back(std::move(control));
        for (Rule& rule : items_.rules) edit_.settings().rules.push_back(std::move(rule));
        for (Image& backdrop : items_.backdrops) {
            added.insert(ImageRef{{}, edit_.settings().images.size()});
            edit_.settings().images.push_back(std::move(backdrop));
        }
        Change change = edit_.finish();
        change.successors = std::move(names_);
        return {std::move(change), std::move(added)};
    }

private:
    bool comesOut(const Scene& prefab, const ItemRef& placed) const {
        return depth_ == Unpacking::Completely || !prefab.placerOf(sourceOf(scene_, placed));
    }

    void take(InstanceId id) {
        const SceneInstance& instance = scene_[id];
        if (!instance.prefab() || !instance.placing->faults.empty())
            throw Refusal(concat(describe(scene_, id), " has errors, so it cannot be unpacked."));
        const Scene& prefab = *instance.prefab();
        const std::map<int, int> groups = freeGroupsFor(instance);
        takeBodies(id, groups);
        for (const JointId joint : scene_.jointsOf(id)) {
            if (comesOut(prefab, joint)) rename(items_.joints.emplace_back(scene_[joint]), jointNames_, names_.joints);
        }
        for (const ImageRef ref : scene_.backdropsOf(id)) {
            if (!comesOut(prefab, ref)) continue;
            Image& backdrop = items_.backdrops.emplace_back(scene_[ref]);
            backdrop.name = plainName(pathInside(backdrop.name));
            backdrop.placedBy.reset();
        }
        takeControlsAndRules(id, prefab);
        if (depth_ == Unpacking::Completely || prefab.instances().empty()) return;
        for (SceneInstance& nested : NestedInstances(scene_, instance, prefabs_).lift(groups))
            rename(items_.instances.emplace_back(std::move(nested)), instanceNames_, names_.instances);
    }

    void takeControlsAndRules(InstanceId id, const Scene& prefab) {
        for (ControlRef ref; !prefab.settings.controls.empty() && scene_.contains(ref); ++ref.index) {
            if (scene_[ref].placedBy == id && comesOut(prefab, ref))
                items_.controls.emplace_back(scene_[ref]).placedBy.reset();
        }
        for (RuleRef ref; !prefab.settings.rules.empty() && scene_.contains(ref); ++ref.index) {
            if (scene_[ref].placedBy != id || !comesOut(prefab, ref)) continue;
            Rule& rule = items_.rules.emplace_back(scene_[ref]);
            rule.placedBy.reset();
            spellOutBodies(rule, items_.isFilter);
        }
    }

    void takeBodies(InstanceId id, const std::map<int, int>& groups) {
        const SceneInstance& instance = scene_[id];
        std::map<int, int> fromIssued;
        for (const auto& [inPrefab, issued] : instance.placing->ownGroups) fromIssued[issued] = groups.at(inPrefab);
        Comments comments = instance.comments;
        for (const Override& given : instance.overrides)
            comments.insert(comments.end(), given.comments.begin(), given.comments.end());

        for (const BodyId placed : scene_.bodiesOf(id)) {
            if (!comesOut(*instance.prefab(), placed)) continue;
            Body& body = items_.bodies.emplace_back(scene_[placed]);
            rename(body, bodyNames_, names_.bodies, scene_.bodiesOf(id).size() == 1 ? instance.name : "");
            for (const Comment& comment : std::exchange(comments, {})) body.comments.push_back({"", comment.text});
            for (Fixture& fixture : body.fixtures) {
                if (const auto own = fromIssued.find(indexOf(fixture.group, {})); own != fromIssued.end())
                    fixture.group = own->second;
            }
        }
    }

    template <class Item>
    static void rename(Item& item, NameSource& source, Successors::Paths& successors, const std::string& wish = {}) {
        std::string name = source.like(wish.empty() ? plainName(pathInside(item.name)) : wish);
        successors.try_emplace(std::exchange(item.name, name), name);
    }

    /// By the prefab's index. They are free in the whole project.
    std::map<int, int> freeGroupsFor(const SceneInstance& instance) {
        std::map<int, int> groups;
        for (const auto& entry : instance.placing->ownGroups) {
            if (usedGroups_.empty()) usedGroups_ = groupIndexesInUse(edit_.scope(), scene_.collision);
            --lastGroup_;
            while (usedGroups_.contains(lastGroup_)) --lastGroup_;
            if (lastGroup_ < std::numeric_limits<std::int16_t>::min())
                throw Refusal("The items need a negative group of their own, and Box2D has none left.");
            groups[entry.first] = lastGroup_;
        }
        return groups;
    }

    SceneEdit edit_;
    const Scene& scene_ = edit_.original();
    const Prefabs& prefabs_;
    Unpacking depth_;
    NameSource bodyNames_ = freeNamesIn(scene_.bodies());
    NameSource jointNames_ = freeNamesIn(scene_.joints());
    NameSource instanceNames_ = freeInstanceNamesIn(scene_);
    std::set<int> usedGroups_;
    int lastGroup_ = 0;
    Assembly items_{.isFilter = filterTestFor(scene_, NameKind::Body)};
    Successors names_;
};

}  // namespace

Edited unpack(const Scope& scope, const Prefabs& prefabs, const Selection& selection, Unpacking depth) {
    const std::set<InstanceId> instances = instancesIn(scope, selection);
    if (instances.empty()) throw Refusal("Select the instances to unpack.");
    return Unpacker(scope, prefabs, depth).unpack(inFileOrder(scope.scene().instances(), instances));
}

}  // namespace b2scene::edit
