#include "model/exchange/rube/rube_parts.h"
#include "model/exchange/rube/rube_values.h"

namespace b2scene::exchange::rube {
namespace {

Spring tunedSpring(const JsonValue& frequency, const JsonValue& dampingRatio) {
    const Spring spring{numberOf(frequency), numberOf(dampingRatio)};
    return spring.frequency > 0 ? spring : Spring{};
}

Motor turningMotorOf(const JsonValue& joint) {
    return {joint["enableMotor"].flag(), degreesOf(joint["motorSpeed"]), numberOf(joint["maxMotorTorque"])};
}

/// Older versions of R.U.B.E. used the second key.
Vec2 eitherVectorOf(const JsonValue& joint, std::string_view key, std::string_view oldKey) {
    return vectorOf(joint[joint[key].isNull() ? oldKey : key]);
}

/// Nothing for a type that a scene does not have.
std::optional<JointKind> kindOf(const JsonValue& joint, std::string_view type) {
    const auto number = [&joint](std::string_view key) { return numberOf(joint[key]); };
    const auto degrees = [&joint](std::string_view key) { return degreesOf(joint[key]); };
    const Anchors anchors{vectorOf(joint["anchorA"]), vectorOf(joint["anchorB"])};
    if (type == "revolute") {
        return RevoluteJoint{anchors,
                             degrees("refAngle"),
                             {joint["enableLimit"].flag(), degrees("lowerLimit"), degrees("upperLimit")},
                             turningMotorOf(joint)};
    }
    if (type == "prismatic") {
        return PrismaticJoint{anchors,
                              eitherVectorOf(joint, "localAxisA", "localAxis1"),
                              degrees("refAngle"),
                              {joint["enableLimit"].flag(), number("lowerLimit"), number("upperLimit")},
                              {joint["enableMotor"].flag(), number("motorSpeed"), number("maxMotorForce")}};
    }
    if (type == "distance") {
        return DistanceJoint{.anchors = anchors,
                             .length = number("length"),
                             .spring = tunedSpring(joint["frequency"], joint["dampingRatio"])};
    }
    if (type == "rope") return DistanceJoint{.anchors = anchors, .maxLength = number("maxLength")};
    if (type == "wheel") {
        return WheelJoint{anchors, vectorOf(joint["localAxisA"]), Limit{}, turningMotorOf(joint),
                          tunedSpring(joint["springFrequency"], joint["springDampingRatio"])};
    }
    if (type == "weld")
        return WeldJoint{anchors, degrees("refAngle"), tunedSpring(joint["frequency"], joint["dampingRatio"])};
    if (type == "pulley") {
        return PulleyJoint{anchors,
                           vectorOf(joint["groundAnchorA"]),
                           vectorOf(joint["groundAnchorB"]),
                           number("lengthA"),
                           number("lengthB"),
                           number("ratio")};
    }
    if (type == "friction") return FrictionJoint{anchors, number("maxForce"), number("maxTorque")};
    if (type == "motor") {
        return MotorJoint{eitherVectorOf(joint, "linearOffset", "anchorA"), degrees("refAngle"), number("maxForce"),
                          number("maxTorque"), number("correctionFactor")};
    }
    return std::nullopt;
}

void addJoint(Draft& draft, const JsonValue& value, JointKind kind, std::array<std::size_t, 2> ends) {
    draft.joints.push_back({{.name = std::string(value["name"].text()),
                             .kind = std::move(kind),
                             .collideConnected = value["collideConnected"].flag(),
                             .metadata = metadataOf(value, draft.notes)},
                            ends});
}

/// Returns its place in the draft, if it gets one.
std::optional<std::size_t> readPlainJoint(const JsonValue& value, const std::string& label, Draft& draft) {
    const std::string_view type = value["type"].text();
    if (type.empty()) throw value["type"].mustBe("a type of joint, such as 'revolute'");
    std::optional<JointKind> kind = kindOf(value, type);
    if (!kind) {
        draft.notes.add(type == "mouse" ? "Mouse joints are left out" : "Joints of an unknown type are left out",
                        label);
        return std::nullopt;
    }
    if (type == "rope") draft.notes.add("Rope joints become distance joints with a max_length", label);
    const std::size_t bodyCount = draft.bodies.size();
    addJoint(draft, value, std::move(*kind),
             {indexOf(value["bodyA"], bodyCount, "bodies"), indexOf(value["bodyB"], bodyCount, "bodies")});
    return draft.joints.size() - 1;
}

}  // namespace

void readJoints(const JsonValue& world, Draft& draft, const Progress& progress) {
    Quota quota = SceneQuotas().joints;
    const std::vector<JsonValue> joints = itemsOf(world["joint"], quota);
    // Gears come last, and count only the other joints.
    std::vector<std::optional<std::size_t>> places;
    std::vector<std::size_t> gears;
    for (std::size_t index = 0; index < joints.size(); ++index) {
        if (joints[index]["type"].text() == "gear") {
            gears.push_back(index);
        } else {
            places.push_back(readPlainJoint(joints[index], labelOf(joints[index], "joint", index), draft));
        }
        progress.report(index, joints.size());
    }
    for (const std::size_t index : gears) {
        const JsonValue& gear = joints[index];
        const auto first = places[indexOf(gear["joint1"], places.size(), "joints that are not gears")];
        const auto second = places[indexOf(gear["joint2"], places.size(), "joints that are not gears")];
        if (first && second) {
            addJoint(draft, gear, GearJoint{.ratio = numberOf(gear["ratio"])}, {*first, *second});
        } else {
            draft.notes.add("Gears on a joint that is left out are left out too", labelOf(gear, "joint", index));
        }
    }
}

}  // namespace b2scene::exchange::rube
