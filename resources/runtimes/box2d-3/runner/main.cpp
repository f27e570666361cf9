// Runs a baked level for `simulate --engine box2d-3`. model/engines/engine_run.cpp describes what it prints.
// Arguments: the level's JSON, steps, and "trace" or "end". It is a program of its own, since Box2D 2.4 and 3 share
// names.
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <deque>
#include <fstream>
#include <map>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "../b2scene.h"

namespace {

using Json = nlohmann::json;

constexpr int kSubSteps = 4;

b2Vec2 vectorAt(const Json& json, const char* key) {
    return json.contains(key) ? b2Vec2{json[key].at("x"), json[key].at("y")} : b2Vec2_zero;
}

template <class Enum>
Enum choose(const Json& word, const std::map<std::string, Enum>& choices) {
    return choices.at(word.get<std::string>());
}

/// The part of a level that moves, as `bake --target c` would write it.
class LoadedLevel {
public:
    explicit LoadedLevel(const Json& json) : ownGroups_(json.at("own_groups").get<std::vector<int>>()) {
        for (const Json& body : json.at("bodies")) {
            indexes_[body.at("name")] = static_cast<int>(bodies_.size());
            bodies_.push_back(bodyOf(body));
        }
        for (const Json& joint : json.at("joints")) joints_.push_back(jointOf(joint));
        const Json& world = json.at("world");
        level_ = {.gravity = vectorAt(world, "gravity"),
                  .hertz = world.at("hertz"),
                  .allowSleep = world.at("allow_sleep"),
                  .continuous = world.at("continuous"),
                  .ownGroups = ownGroups_.data(),
                  .ownGroupCount = static_cast<int>(ownGroups_.size()),
                  .bodies = bodies_.data(),
                  .bodyCount = static_cast<int>(bodies_.size()),
                  .joints = joints_.data(),
                  .jointCount = static_cast<int>(joints_.size())};
    }

    const b2sLevel& level() const { return level_; }

private:
    b2sShape shapeOf(const Json& json) {
        std::vector<b2Vec2>& points = points_.emplace_back();
        const auto numbers = json.value("points", std::vector<float>());
        for (std::size_t at = 0; at < numbers.size(); at += 2) points.push_back({numbers[at], numbers[at + 1]});
        return {.type = choose<b2sShapeType>(json.at("type"), {{"circle", b2s_circle},
                                                               {"box", b2s_box},
                                                               {"capsule", b2s_capsule},
                                                               {"polygon", b2s_polygon},
                                                               {"edge", b2s_edge},
                                                               {"chain", b2s_chain}}),
                .points = points.data(),
                .pointCount = static_cast<int>(points.size()),
                .center = vectorAt(json, "center"),
                .radius = json.value("radius", 0.0F),
                .loop = json.value("loop", false),
                .previous = vectorAt(json, "previous"),
                .next = vectorAt(json, "next")};
    }

    b2sFixture fixtureOf(const Json& json) {
        std::vector<b2sShape>& pieces = pieces_.emplace_back();
        for (const Json& piece : json.at("pieces")) pieces.push_back(shapeOf(piece));
        const Json& filter = json.at("filter");
        const auto bits = [&filter](const std::string& key) {
            return filter.at(key + "_high").get<std::uint64_t>() << 32 | filter.at(key).get<std::uint64_t>();
        };
        return {.density = json.at("density"),
                .friction = json.at("friction"),
                .restitution = json.at("restitution"),
                .sensor = json.at("sensor"),
                .oneWay = json.at("one_way"),
                .surfaceSpeed = json.at("surface_speed"),
                .filter = {bits("category"), bits("mask"), filter.at("group")},
                .shape = shapeOf(json.at("shape")),
                .pieces = pieces.data(),
                .pieceCount = static_cast<int>(pieces.size())};
    }

    b2sBody bodyOf(const Json& json) {
        std::vector<b2sFixture>& fixtures = fixtures_.emplace_back();
        for (const Json& fixture : json.at("fixtures")) fixtures.push_back(fixtureOf(fixture));
        std::vector<b2sKeyframe>& keyframes = keyframes_.emplace_back();
        const Json path = json.value("path", Json::object());
        for (const Json& keyframe : path.value("keyframes", Json::array()))
            keyframes.push_back({keyframe.at("time"), vectorAt(keyframe, "offset")});
        const double angle = json.at("angle");
        const Json& mass = json.at("mass_data");
        return {.type = choose<b2BodyType>(
                    json.at("type"),
                    {{"static", b2_staticBody}, {"kinematic", b2_kinematicBody}, {"dynamic", b2_dynamicBody}}),
                .transform = {vectorAt(json, "position"),
                              {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))}},
                .linearVelocity = vectorAt(json, "linear_velocity"),
                .angularVelocity = json.at("angular_velocity"),
                .linearDamping = json.at("linear_damping"),
                .angularDamping = json.at("angular_damping"),
                .gravityScale = json.at("gravity_scale"),
                .fixedRotation = json.at("fixed_rotation"),
                .bullet = json.at("bullet"),
                .allowSleep = json.at("allow_sleep"),
                .awake = json.at("awake"),
                .enabled = json.at("enabled"),
                .massData = {mass.at("mass"), vectorAt(mass, "center"), mass.at("inertia")},
                .massOverridden = mass.at("overridden"),
                .keyframes = keyframes.data(),
                .keyframeCount = static_cast<int>(keyframes.size()),
                .pathRepeats = path.value("repeats", false),
                .fixtures = fixtures.data(),
                .fixtureCount = static_cast<int>(fixtures.size())};
    }

    b2sJoint jointOf(const Json& json) const {
        const Json limit = json.value("limit", Json::object());
        const Json motor = json.value("motor", Json::object());
        const Json spring = json.value("spring", Json::object());
        return {.type = choose<b2JointType>(json.at("type"), {{"revolute", b2_revoluteJoint},
                                                              {"prismatic", b2_prismaticJoint},
                                                              {"distance", b2_distanceJoint},
                                                              {"wheel", b2_wheelJoint},
                                                              {"weld", b2_weldJoint},
                                                              {"motor", b2_motorJoint}}),
                .bodyA = indexes_.at(json.at("body_a")),
                .bodyB = indexes_.at(json.at("body_b")),
                .collideConnected = json.at("collide_connected"),
                .anchorA = vectorAt(json, "anchor_a"),
                .anchorB = vectorAt(json, "anchor_b"),
                .axis = vectorAt(json, "axis"),
                .referenceAngle = json.value("reference_angle", 0.0F),
                .enableLimit = limit.value("enabled", false),
                .lower = limit.value("lower", 0.0F),
                .upper = limit.value("upper", 0.0F),
                .enableMotor = motor.value("enabled", false),
                .motorSpeed = motor.value("speed", 0.0F),
                .motorStrength = motor.value("strength", 0.0F),
                .frequency = spring.value("frequency", 0.0F),
                .dampingRatio = spring.value("damping_ratio", 0.0F),
                .length = json.value("length", 0.0F),
                .minLength = json.value("min_length", 0.0F),
                .maxLength = json.value("max_length", FLT_MAX),
                .linearOffset = vectorAt(json, "linear_offset"),
                .angularOffset = json.value("angular_offset", 0.0F),
                .maxForce = json.value("max_force", 0.0F),
                .maxTorque = json.value("max_torque", 0.0F),
                .correctionFactor = json.value("correction_factor", 0.0F)};
    }

    std::deque<std::vector<b2Vec2>> points_;
    std::deque<std::vector<b2sShape>> pieces_;
    std::deque<std::vector<b2sFixture>> fixtures_;
    std::deque<std::vector<b2sKeyframe>> keyframes_;
    std::map<std::string, int> indexes_;
    std::vector<int> ownGroups_;
    std::vector<b2sBody> bodies_;
    std::vector<b2sJoint> joints_;
    b2sLevel level_{};
};

void reportTouches(b2WorldId world, const b2sStage* stage, const b2sLevel& level) {
    const auto report = [&](b2ShapeId a, b2ShapeId b) {
        std::printf("touch");
        for (const b2ShapeId shape : {a, b}) {
            const b2sBody* body = b2sBodyInfo(stage, b2Shape_GetBody(shape));
            std::printf(" %td %td", body - level.bodies, b2sFixtureInfo(stage, shape) - body->fixtures);
        }
        std::printf("\n");
    };
    const b2ContactEvents contacts = b2World_GetContactEvents(world);
    for (int at = 0; at < contacts.beginCount; ++at)
        report(contacts.beginEvents[at].shapeIdA, contacts.beginEvents[at].shapeIdB);
    const b2SensorEvents sensors = b2World_GetSensorEvents(world);
    for (int at = 0; at < sensors.beginCount; ++at)
        report(sensors.beginEvents[at].sensorShapeId, sensors.beginEvents[at].visitorShapeId);
}

void run(const Json& json, int steps, bool traces) {
    const LoadedLevel loaded(json);
    const b2sLevel& level = loaded.level();
    const b2WorldDef def = b2sWorldDefOf(&level);
    const b2WorldId world = b2CreateWorld(&def);
    b2sStage* stage = b2sCreateStage(world);
    const b2sInstance* instance = b2sSpawn(stage, &level, b2Transform_identity);

    std::vector<double> angles;  // not wrapped, as Box2D's are
    for (const Json& body : json.at("bodies")) angles.push_back(body.at("angle"));
    const auto visitBodies = [&](bool printsMoving, bool printsStatic) {
        for (int index = 0; index < level.bodyCount; ++index) {
            const b2BodyId body = b2sGetBody(instance, index);
            const b2Transform pose = b2Body_GetTransform(body);
            double& angle = angles[static_cast<std::size_t>(index)];
            angle += std::remainder(std::atan2(pose.q.s, pose.q.c) - angle, 2 * B2_PI);
            if (level.bodies[index].type == b2_staticBody ? printsStatic : printsMoving)
                std::printf("body %d %.9g %.9g %.9g %.9g %d %d\n", index, pose.p.x, pose.p.y, angle,
                            b2Body_GetMass(body), int{b2Body_IsAwake(body)}, int{b2Body_IsEnabled(body)});
        }
    };
    for (int step = 0; step < steps; ++step) {
        b2sStep(stage, 1 / level.hertz, kSubSteps);
        reportTouches(world, stage, level);
        visitBodies(traces, false);
        std::printf("step\n");
        std::fflush(stdout);
    }
    visitBodies(true, true);
    std::printf("done\n");
    b2sDestroyStage(stage);
    b2DestroyWorld(world);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        if (argc < 4) throw std::invalid_argument("This program is for b2scene-cli simulate --engine box2d-3.");
        run(Json::parse(std::ifstream(argv[1])), std::stoi(argv[2]), std::string(argv[3]) == "trace");
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
