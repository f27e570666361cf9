#include "model/edit/assembly_placer.h"

#include <limits>
#include <utility>

#include "model/base/refusal.h"
#include "model/edit/collision/presets.h"
#include "model/edit/naming.h"
#include "model/edit/targets.h"
#include "model/motion/joint_motion.h"
#include "model/motion/rounding.h"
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

}  // namespace

Assembly assemblyOf(const Scene& scene, const std::set<BodyId>& bodies, const std::set<JointId>& extraJoints) {
    std::set<JointId> joints = jointsOn(scene, bodies);
    std::erase_if(joints, [&](JointId id) {
        const auto ends = endsOf(scene, scene[id]);
        const bool inside = ends && bodies.contains(ends->front()) && bodies.contains(ends->back());
        return !inside && !(ends && extraJoints.contains(id));
    });
    const auto isCopied = [&](const std::string& name) {
        const auto id = scene.joints().find(name);
        return id && joints.contains(*id);
    };
    for (const JointId id : gearsOn(scene, joints)) {
        const auto& gear = std::get<GearJoint>(scene[id].kind);
        if (isCopied(gear.joint1) && isCopied(gear.joint2)) joints.insert(id);
    }

    Assembly assembly;
    for (const BodyId id : inFileOrder(scene.bodies(), bodies)) assembly.bodies.push_back(scene[id]);
    for (const JointId id : inFileOrder(scene.joints(), joints)) assembly.joints.push_back(scene[id]);
    return assembly;
}

AssemblyPlacer::AssemblyPlacer(SceneEdit& edit, Assembly assembly)
    : edit_(edit),
      assembly_(std::move(assembly)),
      matrix_(edit.collision()),
      bodyNames_(freeNamesIn(edit.original().bodies())),
      jointNames_(freeNamesIn(edit.original().joints())),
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

    Copies copies;
    std::vector<BodyId> bodies;
    for (const Body& source : assembly_.bodies) {
        Body body = source;
        body.name = bodyNames_.like(source.name);
        body.locked = false;
        updateLength(body.position, body.position + offset);
        for (Fixture& fixture : body.fixtures) {
            const auto own = groups.find(matrix_.filterOf(fixture).group);
            if (own != groups.end()) fixture.group = own->second;
        }
        const BodyId id = edit_.add(std::move(body));
        copies.try_emplace(source.name, &source, id);
        bodies.push_back(id);
    }
    const std::vector<JointId> joints = placeJoints(copies, offset);

    // Each copy refers to the copies of what its original refers to.
    std::map<std::string, std::string> jointNames;
    for (std::size_t index = 0; index < joints.size(); ++index)
        jointNames.try_emplace(assembly_.joints[index].name, edit_[joints[index]].name);
    const NameMap toBody = [&](const std::string& name) {
        return copies.contains(name) ? edit_[copies.at(name).second].name : name;
    };
    const NameMap toJoint = [&](const std::string& name) {
        return jointNames.contains(name) ? jointNames.at(name) : name;
    };
    const auto follow = [&](auto /*ref*/, auto& item) {
        mapReferences(item, NameKind::Body, toBody);
        mapReferences(item, NameKind::Joint, toJoint);
    };
    for (const BodyId id : bodies) forEachPart(id, edit_[id], follow);
    for (const JointId id : joints) follow(id, edit_[id]);
    for (const Control& control : assembly_.controls)
        follow(ControlRef{}, edit_.settings().controls.emplace_back(control));
    placed.insert(bodies.begin(), bodies.end());
}

std::vector<JointId> AssemblyPlacer::placeJoints(const Copies& copies, Vec2 offset) {
    const Scene& scene = edit_.original();
    const auto endNamed = [&](const std::string& name) -> std::optional<MovedEnd> {
        if (const auto copy = copies.find(name); copy != copies.end())
            return MovedEnd{*copy->second.first, edit_[copy->second.second], true};
        const auto id = scene.bodies().find(name);
        return id ? std::optional(MovedEnd{scene[*id], scene[*id]}) : std::nullopt;
    };
    std::vector<JointId> added;
    for (Joint joint : assembly_.joints) {
        const auto a = endNamed(joint.bodyA);
        const auto b = endNamed(joint.bodyB);
        if (a && b) applyMotion(joint, {{Affine::shift(offset)}, *a, *b});
        joint.name = jointNames_.like(joint.name);
        added.push_back(edit_.add(std::move(joint)));
    }
    return added;
}

}  // namespace b2scene::edit
