#include "model/base/box2d_math.h"
#include "model/exchange/rube/rube_json.h"
#include "model/exchange/springs.h"
#include "model/physics/lowering.h"

namespace b2scene::exchange::rube {
namespace {

/// Appends what one of the scene's joints becomes.
class JointWriter {
public:
    JointWriter(const Scene& scene, const CompiledScene& compiled, JointId id, const BodyPlaces& places, Json& list,
                Notes& notes)
        : definition_(*compiled.joint(id)),
          joint_(scene[id]),
          scene_(scene),
          compiled_(compiled),
          places_(places),
          list_(list),
          notes_(notes) {}

    void operator()(const b2RevoluteJointDef& def) {
        Json& json = startAnchored("revolute", def);
        json["refAngle"] = floatJson(def.referenceAngle);
        addLimit(json, def.enableLimit, def.lowerAngle, def.upperAngle);
        addTurningMotor(json, def);
    }

    void operator()(const b2PrismaticJointDef& def) {
        Json& json = startAnchored("prismatic", def);
        json["localAxisA"] = vectorJson(def.localAxisA);
        json["refAngle"] = floatJson(def.referenceAngle);
        addLimit(json, def.enableLimit, def.lowerTranslation, def.upperTranslation);
        json["enableMotor"] = def.enableMotor;
        json["motorSpeed"] = floatJson(def.motorSpeed);
        json["maxMotorForce"] = floatJson(def.maxMotorForce);
    }

    /// Box2D 2.3 has a distance joint without limits, and a rope joint without a spring.
    void operator()(const b2DistanceJointDef& def) {
        const bool rigid = def.minLength == def.maxLength;
        const bool sprung = !rigid && springOf(joint_)->pulls();
        if (rigid || sprung) {
            Json& json = startAnchored("distance", def);
            json["length"] = floatJson(rigid ? def.minLength : def.length);
            addSpring(json, "frequency", "dampingRatio", rigid ? Spring{} : convertedSpring());
        }
        if (rigid) return;
        if (def.minLength > b2_linearSlop) notes_.add("The format has no min_length", joint_.name);
        if (sprung && def.maxLength == std::numeric_limits<float>::max()) return;
        if (sprung) notes_.add("A spring with a max_length becomes a distance joint and a rope joint", joint_.name);
        startAnchored("rope", def)["maxLength"] = floatJson(def.maxLength);
    }

    void operator()(const b2WheelJointDef& def) {
        Json& json = startAnchored("wheel", def);
        json["localAxisA"] = vectorJson(def.localAxisA);
        addTurningMotor(json, def);
        addSpring(json, "springFrequency", "springDampingRatio", convertedSpring());
        if (def.enableLimit) notes_.add("The format has no enable_limit for a wheel", joint_.name);
    }

    void operator()(const b2WeldJointDef& def) {
        Json& json = startAnchored("weld", def);
        json["refAngle"] = floatJson(def.referenceAngle);
        addSpring(json, "frequency", "dampingRatio", convertedSpring());
    }

    void operator()(const b2PulleyJointDef& def) {
        Json& json = startAnchored("pulley", def);
        json["groundAnchorA"] = vectorJson(def.groundAnchorA);
        json["groundAnchorB"] = vectorJson(def.groundAnchorB);
        json["lengthA"] = floatJson(def.lengthA);
        json["lengthB"] = floatJson(def.lengthB);
        json["ratio"] = floatJson(def.ratio);
    }

    void operator()(const b2GearJointDef& def) { start("gear")["ratio"] = floatJson(def.ratio); }

    void operator()(const b2FrictionJointDef& def) {
        Json& json = startAnchored("friction", def);
        json["maxForce"] = floatJson(def.maxForce);
        json["maxTorque"] = floatJson(def.maxTorque);
    }

    void operator()(const b2MotorJointDef& def) {
        Json& json = start("motor");
        json["linearOffset"] = vectorJson(def.linearOffset);
        json["anchorA"] = vectorJson(def.linearOffset);  // where older loaders look for it
        json["anchorB"] = vectorJson(b2Vec2_zero);
        json["refAngle"] = floatJson(def.angularOffset);
        json["maxForce"] = floatJson(def.maxForce);
        json["maxTorque"] = floatJson(def.maxTorque);
        json["correctionFactor"] = floatJson(def.correctionFactor);
    }

private:
    Json& start(std::string_view type) {
        Json& json = list_.emplace_back(Json{{"name", joint_.name},
                                             {"type", type},
                                             {"bodyA", places_.at(definition_.bodyA)},
                                             {"bodyB", places_.at(definition_.bodyB)},
                                             {"collideConnected", joint_.collideConnected}});
        addMetadata(json, joint_.metadata, joint_.name, notes_);
        return json;
    }

    template <class Def>
    Json& startAnchored(std::string_view type, const Def& def) {
        Json& json = start(type);
        json["anchorA"] = vectorJson(def.localAnchorA);
        json["anchorB"] = vectorJson(def.localAnchorB);
        return json;
    }

    static void addLimit(Json& json, bool enabled, float lower, float upper) {
        json["enableLimit"] = enabled;
        json["lowerLimit"] = floatJson(lower);
        json["upperLimit"] = floatJson(upper);
    }

    template <class Def>
    static void addTurningMotor(Json& json, const Def& def) {
        json["enableMotor"] = def.enableMotor;
        json["motorSpeed"] = floatJson(def.motorSpeed);
        json["maxMotorTorque"] = floatJson(def.maxMotorTorque);
    }

    static void addSpring(Json& json, const char* frequencyKey, const char* dampingKey, const Spring& spring) {
        json[frequencyKey] = floatJson(toFloat(spring.frequency));
        json[dampingKey] = floatJson(toFloat(spring.dampingRatio));
    }

    Spring convertedSpring() {
        const Spring& given = *springOf(joint_);
        const Spring converted = springForBox2D23(scene_, compiled_, definition_.id);
        if (given.pulls() && converted != given)
            notes_.add("Springs get the frequency that makes them as stiff in Box2D 2.3 at the start", joint_.name);
        return converted;
    }

    const JointDefinition& definition_;
    const Joint& joint_;
    const Scene& scene_;
    const CompiledScene& compiled_;
    const BodyPlaces& places_;
    Json& list_;
    Notes& notes_;
};

}  // namespace

Json jointsJson(const Scene& scene, const CompiledScene& compiled, const BodyPlaces& places, Notes& notes) {
    Json list = Json::array();
    std::unordered_map<JointId, std::size_t> jointPlaces;
    std::vector<const JointDefinition*> gears;
    for (const JointId id : scene.joints().ids()) {
        const JointDefinition& definition = *compiled.joint(id);
        if (definition.geared) {
            gears.push_back(&definition);
            continue;
        }
        if (!gears.empty()) notes.add("Gears are made after all other joints, which changes a run slightly");
        jointPlaces[id] = list.size();
        std::visit(JointWriter(scene, compiled, id, places, list, notes), lowered(definition));
    }
    for (const JointDefinition* gear : gears) {
        std::visit(JointWriter(scene, compiled, gear->id, places, list, notes), lowered(*gear));
        list.back()["joint1"] = jointPlaces.at((*gear->geared)[0]);
        list.back()["joint2"] = jointPlaces.at((*gear->geared)[1]);
    }
    return list;
}

}  // namespace b2scene::exchange::rube
