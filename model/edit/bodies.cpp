#include "model/edit/bodies.h"

#include "model/base/refusal.h"
#include "model/edit/body_measures.h"
#include "model/edit/naming.h"
#include "model/edit/removal.h"
#include "model/edit/targets.h"
#include "model/motion/motion.h"
#include "model/motion/rounding.h"
#include "model/scene/references.h"

namespace b2scene::edit {
namespace {

Affine betweenFrames(const Body& from, const Body& to) {
    return Affine::toWorld(poseOf(from)).then(Affine::toLocal(poseOf(to)));
}

/// Restates a joint for a body that takes another's place, so that it means what it meant.
class JointHandover {
public:
    JointHandover(const Body& from, const Body& to) : from_(from), to_(to), map_(betweenFrames(from, to)) {}

    void apply(Joint& joint) const {
        if (joint.bodyA == from_.name) {
            std::visit([this](auto& kind) { this->asBodyA(kind); }, joint.kind);
            joint.bodyA = to_.name;
        }
        if (joint.bodyB == from_.name) {
            std::visit([this](auto& kind) { this->asBodyB(kind); }, joint.kind);
            joint.bodyB = to_.name;
        }
    }

private:
    double turn() const { return to_.angle - from_.angle; }

    template <class Kind>
    void asBodyA(Kind& kind) const {
        if constexpr (requires { kind.anchors; }) updateLength(kind.anchors.a, map_(kind.anchors.a));
        if constexpr (requires { kind.localAxisA; }) updateLength(kind.localAxisA, map_.ofVector(kind.localAxisA));
        if constexpr (requires { kind.referenceAngle; }) updateAngle(kind.referenceAngle, kind.referenceAngle - turn());
    }

    template <class Kind>
    void asBodyB(Kind& kind) const {
        if constexpr (requires { kind.anchors; }) updateLength(kind.anchors.b, map_(kind.anchors.b));
        if constexpr (requires { kind.referenceAngle; }) updateAngle(kind.referenceAngle, kind.referenceAngle + turn());
    }

    void asBodyA(MotorJoint& motor) const {
        updateLength(motor.linearOffset, map_(motor.linearOffset));
        updateAngle(motor.angularOffset, motor.angularOffset - turn());
    }

    void asBodyB(MotorJoint& motor) const {
        const Pose target = Pose::at(motor.linearOffset, motor.angularOffset);
        updateLength(motor.linearOffset, target.toWorld(poseOf(from_).toLocal(to_.position)));
        updateAngle(motor.angularOffset, motor.angularOffset + turn());
    }

    const Body& from_;
    const Body& to_;
    Affine map_;
};

void placeOrigin(Body& body, Vec2 world) {
    const Pose before = poseOf(body);
    updateLength(body.position, world);
    const Affine shift = Affine::shift(-before.toLocal(body.position));
    for (Fixture& fixture : body.fixtures) applyMap(fixture, shift);
    for (Image& image : body.images) applyMap(image, shift);
    if (body.massData) updateLength(body.massData->center, shift(body.massData->center));
    const Vec2 spin = leftOf(body.position - before.origin) * toRadians(body.angularVelocity);
    updateLength(body.linearVelocity, body.linearVelocity + spin);
}

Vec2 middleOf(const Body& body) {
    return poseOf(body).toWorld(localBoundsOf(body).center());
}

void handOverJoints(SceneEdit& edit, BodyId from, BodyId to) {
    const JointHandover handover(edit.original()[from], edit[to]);
    for (const JointId joint : jointsOn(edit.original(), {from})) handover.apply(edit[joint]);
}

template <class Part>
void takeParts(PartAppender<Part>& host, const std::vector<Part>& parts, const Affine& map) {
    for (Part part : parts) {
        applyMap(part, map);
        host.append(std::move(part));
    }
}

void takeNotes(Body& host, const Body& guest) {
    Metadata& metadata = host.metadata;
    for (const std::string& tag : guest.metadata.tags) {
        if (std::ranges::find(metadata.tags, tag) == metadata.tags.end()) metadata.tags.push_back(tag);
    }
    for (const Property& property : guest.metadata.properties) {
        if (std::ranges::find(metadata.properties, property.name, &Property::name) == metadata.properties.end())
            metadata.properties.push_back(property);
    }
    host.comments.insert(host.comments.end(), guest.comments.begin(), guest.comments.end());
}

/// In the frame of the first body. Nothing if the fixtures can go on telling the mass.
std::optional<MassData> joinedMass(const Scene& scene, const std::vector<BodyId>& bodies) {
    if (std::ranges::none_of(bodies, [&](BodyId id) { return scene[id].massData.has_value(); })) return std::nullopt;
    MassData total{.mass = 0};
    for (const BodyId id : bodies) {
        MassData part = scene[id].massData ? *scene[id].massData : massOf(scene, id);
        part.center = betweenFrames(scene[id], scene[bodies.front()])(part.center);
        total = combineMasses(total, part);
    }
    if (total.mass <= 0) return scene[bodies.front()].massData;
    return MassData{roundToDigits(total.mass, 6), roundLength(total.center),
                    roundToDigits(std::max(0.0, total.inertia), 6)};
}

}  // namespace

Change moveOrigin(const Scene& scene, BodyId body, Vec2 world) {
    if (unlockedIn(scene, {body}).empty()) return {};
    SceneEdit edit(scene);
    placeOrigin(edit[body], world);
    handOverJoints(edit, body, body);
    return edit.finish();
}

Change centerOrigins(const Scene& scene, const Selection& selection) {
    SceneEdit edit(scene);
    for (const BodyId id : bodiesIn(unlockedIn(scene, selection))) {
        placeOrigin(edit[id], middleOf(scene[id]));
        handOverJoints(edit, id, id);
    }
    return edit.finish();
}

Edited joinBodies(const Scene& scene, const Selection& selection) {
    const std::set<BodyId> bodies = bodiesIn(unlockedIn(scene, selection));
    if (bodies.size() < 2) throw Refusal("Select two or more unlocked bodies to join.");
    const std::vector<BodyId> ordered = inFileOrder(scene.bodies(), bodies);
    const BodyId host = ordered.front();
    refuseIfPlaced(scene, ordered.back(), "joined");

    SceneEdit edit(scene);
    PartAppender fixtures(edit[host].fixtures);
    PartAppender images(edit[host].images);
    for (const BodyId guest : std::span(ordered).subspan(1)) {
        if (scene[guest].angle != scene[host].angle && std::ranges::any_of(scene[guest].fixtures, &Fixture::oneWay)) {
            throw Refusal(concat(quote(scene[guest].name), " is solid only from its own up, and ",
                                 quote(scene[host].name), " is turned another way."));
        }
        const Affine map = betweenFrames(scene[guest], scene[host]);
        takeParts(fixtures, scene[guest].fixtures, map);
        takeParts(images, scene[guest].images, map);
        takeNotes(edit[host], scene[guest]);
        handOverJoints(edit, guest, host);
        redirect(edit, NameKind::Body, {scene[guest].name}, scene[host].name);
        edit.remove(guest);
    }
    edit[host].massData = joinedMass(scene, ordered);
    std::set<JointId> inner = jointsOn(scene, bodies);
    std::erase_if(inner, [&](JointId id) { return edit[id].bodyA != edit[id].bodyB; });
    removeJoints(edit, inner);
    return {edit.finish(), {host}};
}

Edited splitFixtures(const Scene& scene, const Selection& selection) {
    const Selection unlocked = unlockedIn(scene, selection);
    std::map<BodyId, std::vector<FixtureRef>> chosen;
    for (const FixtureRef ref : fixturesIn(scene, unlocked)) chosen[ref.body].push_back(ref);

    SceneEdit edit(scene);
    NameSource names = freeNamesIn(scene.bodies());
    std::set<FixtureRef> leaving;
    Selection made;
    for (const auto& [id, fixtures] : chosen) {
        refuseIfPlaced(scene, id, "split");
        Body bare = scene[id];
        bare.fixtures = {};
        bare.images = {};
        bare.massData.reset();
        bare.comments = {};
        const auto splitOff = [&](std::span<const FixtureRef> refs) {
            Body body = bare;
            body.name = names.like(bare.name);
            for (const FixtureRef ref : refs) body.fixtures.push_back(scene[ref]);
            leaving.insert(refs.begin(), refs.end());
            placeOrigin(body, middleOf(body));
            made.insert(edit.add(std::move(body)));
        };
        if (fixtures.size() < scene[id].fixtures.size()) {
            splitOff(fixtures);
        } else {
            for (std::size_t index = 1; index < fixtures.size(); ++index) splitOff({&fixtures[index], 1});
        }
    }
    if (made.empty()) throw Refusal("Select a body that has several fixtures, or some of its fixtures.");
    removeFixtures(edit, leaving);
    return {edit.finish(), made};
}

}  // namespace b2scene::edit
