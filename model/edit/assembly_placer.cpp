#include "model/edit/assembly_placer.h"

#include <limits>
#include <utility>

#include "model/base/refusal.h"
#include "model/edit/collision/presets.h"
#include "model/edit/naming.h"
#include "model/edit/targets.h"
#include "model/motion/joint_motion.h"
#include "model/motion/rounding.h"
#include "model/scene/overrides.h"
#include "model/scene/references.h"

namespace b2scene::edit {
namespace {

std::map<int, GroupChoice> negativeGroupsOf(const Body& body, const Matrix& matrix) {
    std::map<int, GroupChoice> groups;
    for (const Fixture& fixture : body.fixtures) {
        if (const int index = matrix.filterOf(fixture).group; index < 0) groups.emplace(index, fixture.group);
    }
    return groups;
}

bool isAmong(const Scene& scene, const Targets& targets, const std::vector<JointId>& joints, NameKind kind,
             const std::string& name) {
    if (const auto instance = instanceOnPath(scene, name)) return targets.instances.contains(*instance);
    if (kind == NameKind::Joint) return std::ranges::count(joints, scene.joints().find(name)) > 0;
    const auto body = scene.bodies().find(name);
    return body && targets.bodies.contains(*body);
}

/// Gives items the names that `wish` makes of theirs, and returns those by the old ones.
template <class Item, class Wish>
Successors::Paths renameAll(std::vector<Item>& items, Wish wish) {
    Successors::Paths names;
    for (Item& item : items) {
        const std::string old = std::exchange(item.name, wish(item.name));
        names.try_emplace(old, item.name);
    }
    return names;
}

}  // namespace

std::vector<JointId> jointsAmong(const Scene& scene, const Targets& targets) {
    std::set<BodyId> bodies = targets.bodies;
    for (const InstanceId id : targets.instances) bodies.insert(scene.bodiesOf(id).begin(), scene.bodiesOf(id).end());
    std::set<JointId> joints = jointsOn(scene, bodies);
    std::erase_if(joints, [&](JointId id) {
        const auto ends = endsOf(scene, scene[id]);
        const bool inside = ends && bodies.contains(ends->front()) && bodies.contains(ends->back());
        return !inside && !(ends && targets.joints.contains(id));
    });
    const auto isCopied = [&](const std::string& name) {
        const auto id = scene.joints().find(name);
        return id && joints.contains(*id);
    };
    for (const JointId id : gearsOn(scene, joints)) {
        const auto& gear = std::get<GearJoint>(scene[id].kind);
        if (isCopied(gear.joint1) && isCopied(gear.joint2)) joints.insert(id);
    }
    std::erase_if(joints,
                  [&](JointId id) { return scene.placerOf(id) && targets.instances.contains(*scene.placerOf(id)); });
    return inFileOrder(scene.joints(), joints);
}

std::vector<ControlRef> controlsOn(const Scene& scene, const Targets& targets) {
    const std::vector<JointId> joints = jointsAmong(scene, targets);
    std::vector<ControlRef> controls;
    for (ControlRef ref; scene.contains(ref) && !scene[ref].placedBy; ++ref.index) {
        if (isAmong(scene, targets, joints, NameKind::Body, scene[ref].body) ||
            isAmong(scene, targets, joints, NameKind::Joint, scene[ref].joint))
            controls.push_back(ref);
    }
    return controls;
}

std::vector<RuleRef> rulesOn(const Scene& scene, const Targets& targets, Naming naming) {
    std::vector<RuleRef> rules;
    if (scene.settings.rules.empty()) return rules;
    const std::vector<JointId> joints = jointsAmong(scene, targets);
    const FilterTest isFilter = filtersOf(scene.collision);
    for (RuleRef ref; scene.contains(ref) && !scene[ref].placedBy; ++ref.index) {
        int inside = 0;
        int outside = 0;
        for (const NameKind kind : {NameKind::Body, NameKind::Joint}) {
            const auto count = [&](const FieldInfo& /*field*/, const std::string& name) {
                ++(isAmong(scene, targets, joints, kind, name) ? inside : outside);
            };
            forEachReference(scene[ref], kind, count, isFilter);
        }
        if (inside > 0 && (naming == Naming::Any || outside == 0)) rules.push_back(ref);
    }
    return rules;
}

Assembly assemblyOf(const Scene& scene, const Targets& targets, Naming rules) {
    Assembly assembly{.isFilter = filterTestFor(scene, NameKind::Body)};
    for (const RuleRef ref : rulesOn(scene, targets, rules)) assembly.rules.push_back(scene[ref]);
    for (const BodyId id : inFileOrder(scene.bodies(), targets.bodies)) assembly.bodies.push_back(scene[id]);
    for (const JointId id : jointsAmong(scene, targets)) assembly.joints.push_back(scene[id]);
    for (const InstanceId id : inFileOrder(scene.instances(), targets.instances)) {
        SceneInstance& instance = assembly.instances.emplace_back(scene[id]);
        instance.placing.reset();
        spellOutInnerNames(scene, instance);
    }
    if (!scene.instances().empty())
        assembly.follow({renameAll(assembly.bodies, plainName), renameAll(assembly.joints, plainName)});
    return assembly;
}

AssemblyPlacer::AssemblyPlacer(SceneEdit& edit, Assembly assembly)
    : edit_(edit),
      assembly_(std::move(assembly)),
      matrix_(edit.collision()),
      bodyNames_(freeNamesIn(edit.original().bodies())),
      jointNames_(freeNamesIn(edit.original().joints())),
      instanceNames_(freeInstanceNamesIn(edit.original())),
      groupNames_([this](const std::string& name) { return matrix_.findGroup(name).has_value(); }) {
    findOwnGroups();
}

/// Copies get a group of their own if they are several bodies, and as many as the scene has in that group. One more
/// bullet or one more limb stays in the group that it came from.
void AssemblyPlacer::findOwnGroups() {
    std::map<int, int> copied;
    for (const Body& body : assembly_.bodies) {
        for (const auto& [index, group] : negativeGroupsOf(body, matrix_)) {
            if (++copied[index] == 2) ownGroups_.emplace(index, group);
            lowestGroup_ = std::min(lowestGroup_, index);
        }
    }
    if (ownGroups_.empty()) return;

    const Scene& scene = edit_.original();
    std::map<int, int> present;
    for (const BodyId id : scene.bodies().ids()) {
        for (const auto& entry : negativeGroupsOf(scene[id], matrix_)) ++present[entry.first];
    }
    std::erase_if(ownGroups_, [&](const auto& entry) {
        return present[entry.first] == 0 || present[entry.first] > copied[entry.first];
    });
    if (ownGroups_.empty()) return;
    lowestGroup_ = std::min(lowestGroup_, *groupIndexesInUse(edit_.scope(), edit_.collision()).begin());
}

GroupChoice AssemblyPlacer::newGroupLike(const GroupChoice& group) {
    if (lowestGroup_ <= std::numeric_limits<std::int16_t>::min())
        throw Refusal("The copy needs a negative group of its own, and Box2D has none left.");
    const int index = --lowestGroup_;
    const auto* name = std::get_if<std::string>(&group);
    if (!name || edit_.collision().link) return index;
    edit_.collision().groups.push_back({groupNames_.like(*name), index});
    return edit_.collision().groups.back().name;
}

void AssemblyPlacer::place(Vec2 offset, Selection& placed) {
    std::map<int, GroupChoice> groups;
    for (const auto& [index, group] : ownGroups_) groups.emplace(index, newGroupLike(group));

    Assembly copy = assembly_;
    for (Body& body : copy.bodies) {
        body.locked = false;
        // A copy of a map's body is the scene's own.
        std::erase_if(body.metadata.properties, marksMapBody);
        updateLength(body.position, body.position + offset);
        for (Fixture& fixture : body.fixtures) {
            const auto own = groups.find(matrix_.filterOf(fixture).group);
            if (own != groups.end()) fixture.group = own->second;
        }
    }
    for (SceneInstance& instance : copy.instances) {
        instance.locked = false;
        updateLength(instance.position, instance.position + offset);
    }
    shiftJoints(copy, offset);
    rename(copy);

    for (Body& body : copy.bodies) placed.insert(edit_.add(std::move(body)));
    for (Joint& joint : copy.joints) edit_.add(std::move(joint));
    for (SceneInstance& instance : copy.instances) placed.insert(edit_.add(std::move(instance)));
    for (Control& control : copy.controls) edit_.settings().controls.push_back(std::move(control));
    for (Rule& rule : copy.rules) edit_.settings().rules.push_back(std::move(rule));
}

void AssemblyPlacer::shiftJoints(Assembly& copy, Vec2 offset) const {
    if (copy.joints.empty()) return;
    const Scene& scene = edit_.original();
    std::map<std::string_view, const Body*> originals;
    for (const Body& body : assembly_.bodies) originals.try_emplace(body.name, &body);
    NameSet instances;
    for (const SceneInstance& instance : assembly_.instances) instances.insert(instance.name);

    const auto isCopied = [&](const std::string& name) {
        return originals.contains(name) ||
               (name.find('/') != std::string::npos && instances.contains(name.substr(0, name.find('/'))));
    };
    const auto bodyNamed = [&](const std::string& name) {
        const auto id = scene.bodies().find(name);
        if (originals.contains(name)) return originals.at(name);
        return id ? &scene[*id] : nullptr;
    };
    const Motion shift{Affine::shift(offset)};
    const auto after = [&](const Body& body) {
        Body pose{.type = body.type, .position = body.position, .angle = body.angle};
        if (isCopied(body.name)) updateLength(pose.position, body.position + offset);
        return pose;
    };
    for (Joint& joint : copy.joints) {
        const Body* a = bodyNamed(joint.bodyA);
        const Body* b = bodyNamed(joint.bodyB);
        if (isCopied(joint.bodyA) && isCopied(joint.bodyB)) {
            carry(joint, shift);
        } else if (a && b) {
            applyMotion(joint, {shift, {*a, after(*a), isCopied(a->name)}, {*b, after(*b), isCopied(b->name)}});
        }
    }
}

/// Each copy refers to the copies of what its original refers to.
void AssemblyPlacer::rename(Assembly& copy) {
    const auto from = [](NameSource& source) {
        return [&source](const std::string& name) { return source.like(name); };
    };
    copy.follow({renameAll(copy.bodies, from(bodyNames_)), renameAll(copy.joints, from(jointNames_)),
                 renameAll(copy.instances, from(instanceNames_))});
}

}  // namespace b2scene::edit
