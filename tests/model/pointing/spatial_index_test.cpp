#include "model/pointing/spatial_index.h"

#include <gtest/gtest.h>

#include "model/edit/arrangement.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

TEST(SpatialIndex, AViewOfAFewBodiesOrOfMostListsThemInFileOrder) {
    Scene scene;
    for (int place = 0; place < 100; ++place)
        scene.add(Body{.name = concat(place), .position = {10.0 * place, 0}, .fixtures = {Fixture{}}});
    scene.apply(edit::reorder(scene, {bodyNamed(scene, "2")}, bodyNamed(scene, "0")).change);
    const SpatialIndex index(scene, {});

    for (const int count : {3, 90}) {
        Names expected{"2", "0", "1"};
        for (int place = 3; place < count; ++place) expected.push_back(concat(place));
        Names found;
        for (const BodyId id : index.bodiesNear(scene, Bounds::between({-5, -5}, {10.0 * count - 5, 5})))
            found.push_back(scene[id].name);
        EXPECT_EQ(found, expected);
    }
}

}  // namespace
}  // namespace b2scene::test
