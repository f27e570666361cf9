#include "model/edit/replacement.h"

#include <gmock/gmock.h>

#include "tests/support/any_scene.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

TEST(Replacing, AnySceneBecomesAnyOtherAndBackAndNamesakesKeepTheirHandles) {
    forAll(100, [] {
        Scene before = anyScene(Flavor::Everyday);
        before.apply(anyRawChange(before));
        const Scene wanted = oneIn(2) ? anyScene(Flavor::Everyday) : applied(before, anyRawChange(before));
        const Change change = edit::replaceWith(before, wanted);
        const Scene after = applied(before, change);
        ASSERT_TRUE(after == wanted);
        EXPECT_TRUE(applied(after, inverse(change)) == before);
        EXPECT_TRUE(edit::replaceWith(after, wanted).empty());
        for (const BodyId id : after.bodies().ids()) {
            EXPECT_EQ(after.bodies().ids()[after.bodies().indexOf(id)], id);
            if (before.bodies().findAll(after[id].name).size() == 1 &&
                after.bodies().findAll(after[id].name).size() == 1) {
                EXPECT_EQ(before.bodies().find(after[id].name), id);
            }
        }
    });
}

TEST(Replacing, OnlyWhatDiffersIsTouched) {
    const Change change = edit::replaceWith(sceneFrom("bodies: [{name: a}, {name: b}, {name: c}]"),
                                            sceneFrom("bodies: [{name: a, angle: 5}, {name: c}, {name: d}]"));
    EXPECT_EQ(change.bodies.size(), 3U);
    EXPECT_FALSE(change.settings || change.collision);
}

}  // namespace
}  // namespace b2scene::test
