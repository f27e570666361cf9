#include "model/scene/fields.h"
#include "tests/model/play/edited_run.h"
#include "tests/support/any_value.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

/// Live or not, and valid or not.
template <class Item>
void scrambleSomeFields(Item& item) {
    const Item before = item;
    forEachField(before, [&](const Section<Item>& section, const Field<Item>& field) {
        if (section.appliesTo(item) && oneIn(field.live ? 3 : 40)) field.set(item, anyValue(field, Flavor::Everyday));
    });
}

void retuneAtRandom(SceneEdit& edit) {
    for (const BodyId id : edit.original().bodies().ids()) {
        if (oneIn(2)) continue;
        scrambleSomeFields(edit[id]);
        for (Fixture& fixture : edit[id].fixtures) scrambleSomeFields(fixture);
    }
    for (const JointId id : edit.original().joints().ids()) scrambleSomeFields(edit[id]);
    if (oneIn(4)) edit.collision() = anyCollision(Flavor::Everyday);
    if (oneIn(4)) edit.settings() = anySettings(Flavor::Everyday);
}

Input anyInput(const Run& run) {
    const auto anyPoint = [] { return Vec2{anyNumber(-5, 5), anyNumber(-5, 5)}; };
    const auto bodies = run.played().scene().bodies().ids();
    const Bindings& bindings = run.played().bindings();
    const std::string key = bindings.empty() ? "A" : anyOf(bindings).key;
    return anyOf<Input>({Grab{bodies.empty() || oneIn(4) ? kBomb : anyOf(bodies), anyPoint() / 10}, Drag{anyPoint()},
                         LetGo{}, Bomb{anyPoint(), anyPoint() * 10, "C1"}, KeyDown{key}, KeyUp{key}});
}

TEST(Run, OfAnySceneWithAnyEditsInputsAndRewindsReplaysBitForBit) {
    forAll(60, [] {
        EditedRun any(soundPart(anyScene(Flavor::Everyday)));
        for (int round = 0; round < 12; ++round) {
            if (oneIn(4)) any.run.seek(anyInt(0, any.run.cursor()));
            if (oneIn(2)) any.edit(retuneAtRandom);
            any.run.input(anyInput(any.run));
            any.steps(anyInt(0, 8));
        }
        any.steps(any.run.recording().lastStep() - any.run.cursor() + 1);
        if (any.run.runaway()) return;
        const int end = any.run.cursor();
        const std::vector<float> first = motionOf(any.run);
        any.run.seek(0);
        any.steps(end);
        EXPECT_EQ(motionOf(any.run), first);
    });
}

}  // namespace
}  // namespace b2scene::test
