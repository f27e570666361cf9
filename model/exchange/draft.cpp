#include "model/exchange/draft.h"

#include <utility>

#include "model/base/box2d_math.h"
#include "model/exchange/draft_filters.h"
#include "model/exchange/draft_names.h"
#include "model/exchange/exact_numbers.h"
#include "model/exchange/repairs.h"
#include "model/exchange/springs.h"
#include "model/physics/lowering.h"
#include "model/scene/scene_edit.h"

namespace b2scene::exchange {
namespace {

Vec2 centerOf(const StatedMass& stated, const Body& body) {
    return stated.center + poseOf(body).unrotate(stated.bodyPosition - body.position);
}

/// By more than the rounding of another program's sums.
bool massesDiffer(const StatedMass& stated, const Body& body, const MassProperties& summed) {
    const double lever = length(stated.center);
    const double inertia = stated.inertia.value_or(summed.inertia);
    const double inertiaSlack = 1e-3 * inertia + 1e-5 * stated.mass * lever * lever;
    return std::abs(stated.mass - summed.mass) > 5e-5 * stated.mass ||
           distance(centerOf(stated, body), toVec2(summed.center)) > 1e-4 * (1 + lever) ||
           (!body.fixedRotation && std::abs(inertia - summed.inertia) > inertiaSlack);
}

MassData massDataOf(const StatedMass& stated, const Body& body, const MassProperties& summed, Notes& notes) {
    notes.add("Masses that are not what the fixtures add up to are kept as mass_data", body.name);
    if (!stated.inertia && !body.fixedRotation)
        notes.add("An inertia that is lost in the file's rounding is taken from the fixtures", body.name);
    const double scaledInertia = summed.mass > 0 ? summed.inertia * stated.mass / summed.mass : 0;
    return {stated.mass, centerOf(stated, body), stated.inertia.value_or(withDigits(scaledInertia, 7))};
}

Change adoptMasses(const Scene& scene, const CompiledScene& compiled, Draft& draft) {
    SceneEdit edit(scene);
    for (const BodyId id : scene.bodies().ids()) {
        if (scene[id].type != BodyType::Dynamic) continue;
        const MassProperties& summed = compiled.body(id)->mass;
        const std::optional<StatedMass>& stated = draft.bodies[static_cast<std::size_t>(id)].statedMass;
        if (stated && massesDiffer(*stated, scene[id], summed)) {
            edit[id].massData = massDataOf(*stated, scene[id], summed, draft.notes);
        } else if (draft.madeForBox2D23 && summed.mass == 0) {
            edit[id].massData.emplace();
            draft.notes.add("Dynamic bodies without mass get the 1 kg that Box2D 2.3 gave them", scene[id].name);
        }
    }
    return edit.finish();
}

/// Takes away what Box2D adds to a spinning body's velocity as it finds the centre of mass.
Change velocitiesOfOrigins(const Scene& scene, const CompiledScene& compiled) {
    SceneEdit edit(scene);
    for (const BodyId id : scene.bodies().ids()) {
        const BodyDefinition& body = *compiled.body(id);
        const b2BodyDef def = lowered(body);
        const b2Vec2 lever = b2Mul(transformOf(body), lowered(body.mass.center)) - def.position;
        const b2Vec2 added = b2Cross(def.angularVelocity, lever);
        if (added != b2Vec2_zero) edit[id].linearVelocity = shortest(def.linearVelocity - added);
    }
    return edit.finish();
}

Change retuneSprings(const Scene& scene, const CompiledScene& compiled, Notes& notes) {
    SceneEdit edit(scene);
    for (const JointId id : scene.joints().ids()) {
        const Spring* spring = springOf(scene[id]);
        if (!spring || !spring->inHertz() || !compiled.joint(id)) continue;
        const Spring retuned = springFromBox2D23(scene, compiled, id);
        if (retuned == *spring) continue;
        std::visit(
            [&retuned](auto& kind) {
                if constexpr (requires { kind.spring; }) kind.spring = retuned;
            },
            edit[id].kind);
        notes.add("Springs get the frequency at which Box2D 2.4 makes them as stiff as 2.3 did at the start",
                  scene[id].name);
    }
    return edit.finish();
}

/// What the two versions of Box2D do differently, and no conversion can make up for.
void noteChangesSinceBox2D23(const Scene& scene, Notes& notes) {
    for (const BodyId id : scene.bodies().ids()) {
        const Body& body = scene[id];
        if (body.type == BodyType::Dynamic && body.enabled && !body.awake)
            notes.add("Box2D 2.3 woke bodies that start asleep near others; here they sleep until hit", body.name);
    }
    for (const JointId id : scene.joints().ids()) {
        const auto isLimited = [](const auto& kind) {
            if constexpr (requires { kind.limit; }) return kind.limit.enabled;
            return false;
        };
        if (std::visit(isLimited, scene[id].kind))
            notes.add("Box2D 2.4 solves limits differently, so joints at a limit may move otherwise", scene[id].name);
    }
}

/// Leaves out the values that Box2D ignores, so that the file says only what matters.
void dropIdleValues(Body& body, Notes& notes) {
    if (body.type == BodyType::Static) {
        body.awake = true;
        if (body.linearVelocity != Vec2{} || body.angularVelocity != 0)
            notes.add("The velocity of a static body has no effect here; a conveyor takes surface_speed", body.name);
    }
    for (Fixture& fixture : body.fixtures) {
        const std::optional<double> density = std::exchange(fixture.density, std::nullopt);
        if (!isLine(fixture.shape) && density != substanceOf(fixture, nullptr).density) fixture.density = density;
        dropDefaults(fixture);
        if (auto* chain = std::get_if<Chain>(&fixture.shape); chain && fixture.sensor) chain->twoSided = false;
    }
}

}  // namespace

Scene finish(Draft& draft, const Progress& progress) {
    nameItems(draft);
    Scene scene;
    scene.collision = nameFilters(draft);
    scene.settings = std::move(draft.settings);
    for (DraftBody& entry : draft.bodies) {
        dropIdleValues(entry.body, draft.notes);
        scene.add(std::move(entry.body));
        progress.stage(0.1, 0.2).report(scene.bodies().size(), draft.bodies.size());
    }
    for (DraftJoint& entry : draft.joints) scene.add(std::move(entry.joint));

    CompiledScene compiled(scene);
    progress.report(7, 10);
    const auto settle = [&](const Change& change) {
        scene.apply(change);
        compiled.update(scene, change);
        repair(scene, compiled, draft.notes);
    };
    // Masses follow from sound shapes, and velocities and springs from masses.
    repair(scene, compiled, draft.notes);
    settle(adoptMasses(scene, compiled, draft));
    progress.report(8, 10);
    if (draft.hasCenterVelocities) settle(velocitiesOfOrigins(scene, compiled));
    if (draft.madeForBox2D23) {
        settle(retuneSprings(scene, compiled, draft.notes));
        noteChangesSinceBox2D23(scene, draft.notes);
    }
    if (!compiled.errors().empty()) draft.notes.add("The scene has errors, which must be mended before it plays");
    progress.report(1, 1);
    return scene;
}

}  // namespace b2scene::exchange
