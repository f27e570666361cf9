#include "model/advice/joint_warnings.h"

#include <algorithm>

#include <fmt/format.h>

#include "model/advice/fixture_reasons.h"
#include "model/motion/rounding.h"

namespace b2scene {
namespace {

// Less than this is not seen.
constexpr double kLeastGap = 0.05;  // m
constexpr double kLeastTurn = 5;    // degrees

constexpr std::size_t kMostLinks = 200;

class StartChecker {
public:
    StartChecker(const JointDefinition& joint, Adviser& adviser)
        : id_(joint.id),
          adviser_(adviser),
          a_(adviser.scene[joint.bodyA]),
          b_(adviser.scene[joint.bodyB]),
          bodies_(concat(quote(a_.name), " and ", quote(b_.name))) {}

    void operator()(const RevoluteJoint& joint) const {
        checkPin(joint.anchors, {});
        checkLimit<RevoluteJoint>(joint.limit, b_.angle - a_.angle - joint.referenceAngle, "lower_angle", kLeastTurn,
                                  "°");
    }

    void operator()(const WeldJoint& joint) const {
        checkPin(joint.anchors, {});
        if (!joint.spring.pulls()) checkAngle(joint);
    }

    void operator()(const PrismaticJoint& joint) const {
        checkSlider(joint);
        checkAngle(joint);
    }

    void operator()(const WheelJoint& joint) const { checkSlider(joint); }

    void operator()(const DistanceJoint& joint) const {
        const double gap = edit::roundLength(length(gapOf(joint.anchors)));
        if (!joint.isRigid()) {
            if (gap > joint.maxLength.value_or(gap) + kLeastGap)
                warnOfLimit(gap, "max_length", *joint.maxLength, " m",
                            alter<DistanceJoint>("Lengthen it to reach", [gap](auto& kind) { kind.maxLength = gap; }));
            if (gap < joint.minLength.value_or(gap) - kLeastGap)
                warnOfLimit(gap, "min_length", *joint.minLength, " m",
                            alter<DistanceJoint>("Let it be this short", [gap](auto& kind) { kind.minLength = gap; }));
        } else if (std::abs(gap - joint.length.value_or(gap)) > kLeastGap) {
            warn(ProblemCode::AnchorsApart, "length",
                 fmt::format("its anchors start {:.3g} m apart and its length is {:.3g} m, so {} will snap to that.",
                             gap, *joint.length, bodies_),
                 {alter<DistanceJoint>("Take the length as it is drawn", [](auto& kind) { kind.length.reset(); })});
        }
    }

    template <class Kind>
    void operator()(const Kind& /*hasNothingToSnapTo*/) const {}

private:
    Vec2 gapOf(const Anchors& anchors) const { return poseOf(b_).toWorld(anchors.b) - poseOf(a_).toWorld(anchors.a); }

    template <class Kind, class How>
    Fix alter(std::string label, How how) const {
        return fixBy(std::move(label), [id = id_, how](SceneEdit& edit) { how(std::get<Kind>(edit[id].kind)); });
    }

    void warn(ProblemCode code, std::string_view key, const std::string& message, const Fixes& fixes) const {
        adviser_.warn(id_, code, key, message, [&fixes] { return fixes; });
    }

    /// `free` is the direction in which they may be apart, or none.
    void checkPin(const Anchors& anchors, Vec2 free) const {
        const Vec2 gap = gapOf(anchors) - free * dot(gapOf(anchors), free);
        if (length(gap) <= kLeastGap) return;
        const auto move = [&](const Body& body, Vec2 Anchors::*end, Vec2 way) {
            return fixBy(concat("Move the anchor on ", quote(body.name), " to the other"),
                         [id = id_, end, place = edit::roundLength(anchors.*end + poseOf(body).unrotate(way))](
                             SceneEdit& edit) { anchorsOf(edit[id])->*end = place; });
        };
        warn(ProblemCode::AnchorsApart, "local_anchor_b",
             fmt::format("its anchors start {:.3g} m apart{}, so {} will snap together in the first steps.",
                         length(gap), free == Vec2{} ? "" : " across its axis", bodies_),
             {move(a_, &Anchors::a, gap), move(b_, &Anchors::b, -gap)});
    }

    template <class Kind>
    void checkAngle(const Kind& joint) const {
        const double drawn = edit::roundAngle(b_.angle - a_.angle);
        if (std::abs(drawn - joint.referenceAngle) <= kLeastTurn || !canTurn()) return;
        warn(ProblemCode::AnchorsApart, "reference_angle",
             fmt::format("it holds {} at {:.4g}° to each other and they start at {:.4g}°, so they will snap round.",
                         bodies_, joint.referenceAngle, drawn),
             {alter<Kind>("Hold them as they are drawn", [drawn](Kind& kind) { kind.referenceAngle = drawn; })});
    }

    bool canTurn() const {
        return std::ranges::any_of(std::array{&a_, &b_}, [](const Body* body) {
            return body->type == BodyType::Dynamic && !body->fixedRotation;
        });
    }

    template <class Kind>
    void checkSlider(const Kind& joint) const {
        const Vec2 axis = poseOf(a_).rotate(normalized(joint.localAxisA));
        checkPin(joint.anchors, axis);
        checkLimit<Kind>(joint.limit, dot(gapOf(joint.anchors), axis), "lower_translation", kLeastGap, " m");
    }

    template <class Kind>
    void checkLimit(const Limit& limit, double start, std::string_view key, double least, std::string_view unit) const {
        const double nearest = limit.enabled ? std::clamp(start, limit.lower, limit.upper) : start;
        if (std::abs(start - nearest) <= least || (std::is_same_v<Kind, RevoluteJoint> && !canTurn())) return;
        warnOfLimit(start, key, nearest, unit,
                    alter<Kind>("Widen the limit to where it starts", [at = edit::roundLength(start)](Kind& kind) {
                        kind.limit = {true, std::min(kind.limit.lower, at), std::max(kind.limit.upper, at)};
                    }));
    }

    void warnOfLimit(double start, std::string_view key, double limit, std::string_view unit, const Fix& fix) const {
        warn(ProblemCode::OutsideLimit, key,
             fmt::format("it starts at {0:.4g}{2}, outside its limit of {1:.4g}{2}, so {3} will jump to that in the "
                         "first steps.",
                         start, limit, unit, bodies_),
             {fix});
    }

    JointId id_;
    Adviser& adviser_;
    const Body& a_;
    const Body& b_;
    std::string bodies_;
};

/// Whether it carries a load without being meant to give.
bool isTaut(const JointDefinition& joint) {
    const auto* rod = std::get_if<DistanceJointDefinition>(&joint.kind);
    return rod ? rod->maxLength < kLargestLength
               : std::holds_alternative<RevoluteJointDefinition>(joint.kind) ||
                     std::holds_alternative<WeldJointDefinition>(joint.kind);
}

BodyId otherEnd(const JointDefinition& joint, BodyId end) {
    return joint.bodyA == end ? joint.bodyB : joint.bodyA;
}

/// Of a body that is dynamic.
std::vector<const JointDefinition*> tautJointsOn(const Scene& scene, const CompiledScene& compiled, BodyId body) {
    std::vector<const JointDefinition*> joints;
    for (const JointId id : scene.jointsOn(scene[body].name)) {
        const JointDefinition* joint = compiled.joint(id).get();
        if (joint && isTaut(*joint) && (joint->bodyA == body || joint->bodyB == body)) joints.push_back(joint);
    }
    return joints;
}

/// Looking through its joints for each of them would take quadratic time.
bool isHub(const Scene& scene, BodyId body) {
    constexpr std::size_t kMostJoints = 32;
    return scene.jointsOn(scene[body].name).size() > kMostJoints;
}

/// The bodies, each with two joints, that lead from a heavy one to something that holds it up. None if nothing does.
std::vector<BodyId> linksFrom(BodyId heavy, const JointDefinition* joint, const Adviser& adviser) {
    std::vector<BodyId> links;
    for (BodyId at = otherEnd(*joint, heavy); adviser.scene[at].type == BodyType::Dynamic; at = otherEnd(*joint, at)) {
        if (isHub(adviser.scene, at)) return {};
        const std::vector<const JointDefinition*> joints = tautJointsOn(adviser.scene, adviser.compiled, at);
        if (at == heavy || joints.size() != 2 || links.size() == kMostLinks || !adviser.scene[at].enabled ||
            adviser.compiled.body(at)->mass.mass <= 0)
            return {};
        links.push_back(at);
        joint = joints[joints[0] == joint ? 1 : 0];
    }
    return links;
}

Fix weighDown(std::vector<BodyId> links, double factor, const Matrix& matrix) {
    return fixBy(concat("Make the links ", factor, " times as heavy"), [links = std::move(links), factor,
                                                                        matrix](SceneEdit& edit) {
        for (const BodyId link : links) {
            Body& body = edit[link];
            if (body.massData)
                body.massData = {body.massData->mass * factor, body.massData->center, body.massData->inertia * factor};
            for (Fixture& fixture : body.fixtures) {
                if (!fixture.sensor)
                    fixture.density = edit::roundToDigits(matrix.substanceOf(fixture).density * factor, 6);
            }
        }
    });
}

}  // namespace

void warnOfJointStart(const JointDefinition& joint, Adviser& adviser) {
    const Body& a = adviser.scene[joint.bodyA];
    const Body& b = adviser.scene[joint.bodyB];
    if (a.enabled && b.enabled && (a.type == BodyType::Dynamic || b.type == BodyType::Dynamic))
        std::visit(StartChecker(joint, adviser), adviser.scene[joint.id].kind);
}

void warnOfMassRatio(const JointDefinition& joint, Adviser& adviser) {
    constexpr double kLeastRatio = 20;
    constexpr double kLeastStrain = 400;  // the ratios of all links together
    constexpr double kSoundRatio = 5;
    const auto massOf = [&adviser](BodyId id) { return double{adviser.compiled.body(id)->mass.mass}; };
    const BodyId heavy = std::ranges::max(joint.bodyA, joint.bodyB, {}, massOf);
    const BodyId light = otherEnd(joint, heavy);
    const Body& load = adviser.scene[heavy];
    if (!isTaut(joint) || massOf(light) <= 0 || massOf(heavy) < kLeastRatio * massOf(light) || !load.enabled ||
        adviser.scene.settings.world.gravity * load.gravityScale == Vec2{})
        return;

    std::vector<BodyId> links = linksFrom(heavy, &joint, adviser);
    double strain = 0;
    for (const BodyId link : links) strain += massOf(heavy) / massOf(link);
    // A rope beside the chain takes the load.
    const auto holdsIt = [&](const JointDefinition* other) {
        return adviser.scene[otherEnd(*other, heavy)].type != BodyType::Dynamic;
    };
    if (strain < kLeastStrain || isHub(adviser.scene, heavy) ||
        std::ranges::any_of(tautJointsOn(adviser.scene, adviser.compiled, heavy), holdsIt))
        return;

    const double ratio = massOf(heavy) / massOf(light);
    std::erase_if(links, [&](BodyId link) { return massOf(link) * kSoundRatio >= massOf(heavy); });
    const double factor = edit::roundToDigits(std::max(ratio / kSoundRatio, 4 * strain / kLeastStrain), 2);
    adviser.warn(joint.id, ProblemCode::MassRatio, "",
                 fmt::format("{} is {:.0f} times as heavy as {}, on which it hangs, so the chain will stretch and "
                             "shake. Make the links heavier, or add a rope beside them.",
                             adviser.nameOf(heavy), ratio, adviser.nameOf(light)),
                 [&] { return Fixes{weighDown(links, factor, adviser.compiled.matrix())}; });
}

void addJointsAlongChains(const Scene& scene, const CompiledScene& compiled, std::span<const BodyId> bodies,
                          std::vector<JointId>& joints) {
    const auto isMover = [&scene](BodyId id) { return scene.contains(id) && scene[id].type == BodyType::Dynamic; };
    std::set<BodyId> seen;
    std::vector<BodyId> front;
    std::ranges::copy_if(bodies, std::back_inserter(front),
                         [&](BodyId id) { return isMover(id) && seen.insert(id).second; });
    for (std::size_t depth = 0; depth <= kMostLinks && !front.empty(); ++depth) {
        for (const BodyId body : std::exchange(front, {})) {
            const std::vector<const JointDefinition*> taut = tautJointsOn(scene, compiled, body);
            if (depth > 0 && taut.size() != 2) continue;
            for (const JointDefinition* joint : taut) {
                joints.push_back(joint->id);
                if (const BodyId next = otherEnd(*joint, body); isMover(next) && seen.insert(next).second)
                    front.push_back(next);
            }
        }
    }
}

}  // namespace b2scene
