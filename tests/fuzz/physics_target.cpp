#include <cmath>
#include <cstdio>
#include <cstdlib>

#include <fuzzer/FuzzedDataProvider.h>

#include "model/play/run.h"
#include "model/scene/fields.h"
#include "model/scene/scene_edit.h"
#include "model/yaml/scene_writer.h"
#include "tests/fuzz/targets.h"
#include "tests/support/any_value.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

FuzzedDataProvider* drawnFrom = nullptr;

template <class Item>
void tuneAnyField(Item& item) {
    std::vector<const Field<Item>*> live;
    forEachField(item, [&live](const Section<Item>& /*section*/, const Field<Item>& field) {
        if (field.live) live.push_back(&field);
    });
    const Field<Item>& field = *anyOf(live);
    // An awkward number is out of range, and must be held back.
    const bool awkward = std::holds_alternative<double>(field.prototype) && oneIn(8);
    field.set(item, anyValue(field, awkward ? Flavor::Awkward : Flavor::Extreme));
}

Change anyTuning(const Scene& scene) {
    SceneEdit edit(scene);
    if (oneIn(4)) tuneAnyField(edit.settings());
    if (oneIn(8)) edit.collision() = anyCollision(Flavor::Extreme);
    if (!scene.joints().empty() && oneIn(2)) tuneAnyField(edit[anyOf(scene.joints().ids())]);
    if (!scene.bodies().empty()) {
        Body& body = edit[anyOf(scene.bodies().ids())];
        if (oneIn(2)) tuneAnyField(body);
        for (Fixture& fixture : body.fixtures) {
            if (oneIn(2)) tuneAnyField(fixture);
        }
    }
    return edit.finish();
}

Vec2 anyPlace() {
    return std::get<Vec2>(anyValue(*findField(Body{}, "", "position"), Flavor::Extreme));
}

Input anyInput(const Scene& scene) {
    switch (anyInt(scene.bodies().empty() ? 1 : 0, 5)) {
        case 0: return Grab{anyOf(scene.bodies().ids()), anyPlace()};
        case 1: return Drag{anyPlace()};
        case 2: return LetGo{};
        case 3: return Bomb{anyPlace(), anyPlace(), "C0"};
        case 4: return KeyUp{anyOf({"Left", "Space", "A"})};
        default: return KeyDown{anyOf({"Left", "Space", "A"})};
    }
}

}  // namespace

// The generators of the property tests draw from these two, so here the fuzzer's bytes make the scene.
int anyInt(int lowest, int highest) {
    return drawnFrom->ConsumeIntegralInRange(lowest, highest);
}

double anyNumber(double lowest, double highest) {
    return std::lerp(lowest, highest, drawnFrom->ConsumeIntegral<std::uint16_t>() / 65535.0);
}

void fuzzPhysics(std::string_view bytes) {
    constexpr int kSteps = 16;
    FuzzedDataProvider provider(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    drawnFrom = &provider;

    Scene scene = soundPart(anyScene(Flavor::Extreme));
    if (std::getenv("B2SCENE_FUZZ_PRINT")) std::fputs(writeScene(scene).c_str(), stderr);
    Run run(scene, CompiledScene(scene));
    for (int step = 0; step < kSteps && !run.runaway(); ++step) {
        if (oneIn(3)) run.input(anyInput(scene));
        if (oneIn(3)) {
            const Change change = anyTuning(scene);
            scene.apply(change);
            run.follow(scene, change);
        }
        run.step();
    }
    // Play stops at a body that is NaN, but a game steps on.
    scene = soundPart(scene);
    Simulation unwatched(*CompiledScene(scene).blueprint(scene));
    while (unwatched.stepCount() < kSteps) unwatched.step();
}

}  // namespace b2scene::test
