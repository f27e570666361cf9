#include "model/edit/alignment.h"
#include "model/edit/arithmetic.h"
#include "model/edit/arrangement.h"
#include "model/edit/copies.h"
#include "model/edit/layering.h"
#include "model/edit/naming.h"
#include "model/edit/removal.h"
#include "model/pointing/search.h"
#include "model/scene/layers.h"
#include "tests/model/edit/drawing.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;

class LevelDesign : public testing::Test {
protected:
    std::vector<double> xs() const {
        std::vector<double> all;
        for (const BodyId id : scene.bodies().ids()) all.push_back(scene[id].position.x);
        return all;
    }

    Names found(const std::string& text) const {
        Names names;
        for (const BodyId id : scene.bodies().ids()) {
            if (Query(text).conditionsHoldFor(scene, Matrix(scene.collision), id)) names.push_back(scene[id].name);
        }
        return names;
    }

    const Body& body(const std::string& name) const { return scene[bodyNamed(scene, name)]; }

    Scene scene = sceneFrom(R"(
collision: {materials: [{name: Ice, friction: 0.05}]}
layers: [{name: Far sky}]
bodies:
- {name: a, layer: Far sky, tags: [coin], properties: {value: 5, opens: {body: c}}, fixtures: [{box: {size: [2, 2]}}]}
- {name: b, position: [3, 1], tags: [coin], properties: {value: 10}, fixtures: [{box: {size: [1, 1]}}]}
- {name: c, position: [12, 5], properties: {loot: {list: [gold, key]}}, fixtures: [{box: {size: [6, 1]}, material: Ice}]})");
};

TEST_F(LevelDesign, AligningGoesByEdgesAndDistributingByCentresOrGaps) {
    scene.apply(edit::distribute(scene, allBodies(scene), edit::Along::X, edit::Spacing::Centers));
    EXPECT_THAT(xs(), ElementsAre(0, 6, 12));
    scene.apply(edit::distribute(scene, allBodies(scene), edit::Along::X, edit::Spacing::Gaps));
    EXPECT_THAT(xs(), ElementsAre(0, 5, 12));
    scene.apply(edit::align(scene, allBodies(scene), edit::Along::X, edit::AlignedEdge::Lower));
    EXPECT_THAT(xs(), ElementsAre(0, -0.5, 2));
}

TEST_F(LevelDesign, EachItemScalesAndTurnsAboutItsOwnOriginAndARagdollStaysWhole) {
    scene.apply(edit::transformEach(scene, allBodies(scene), 1.2, 45));
    EXPECT_THAT(xs(), ElementsAre(0, 3, 12));
    EXPECT_THAT(shapeAs<Box>(scene, "b").size, isAt(1.2, 1.2));
    EXPECT_EQ(body("b").angle, 45);

    Scene doll = drawnRagdoll();
    const auto reach = [&doll] {
        return distance(doll[bodyNamed(doll, "arm")].position, doll[bodyNamed(doll, "leg")].position);
    };
    const double before = reach();
    doll.apply(edit::transformEach(doll, allBodies(doll), 2, 0));
    EXPECT_NEAR(reach(), 2 * before, 1e-3);
}

TEST_F(LevelDesign, SearchGoesByWhatThingsAre) {
    EXPECT_THAT(found("value>5"), ElementsAre("b"));
    EXPECT_THAT(found("value >= 5"), ElementsAre("a", "b"));
    EXPECT_THAT(found("friction<0.1"), ElementsAre("c")) << "it has that from its material";
    EXPECT_THAT(found("material:ice"), ElementsAre("c"));
    EXPECT_THAT(found("tag:coin x>1"), ElementsAre("b"));
    EXPECT_THAT(found("layer:\"Far sky\""), ElementsAre("a"));
    EXPECT_THAT(found("loot:key"), ElementsAre("c"));
    EXPECT_THAT(found("value>many"), ElementsAre());
    EXPECT_EQ(similarTo(scene, Matrix(scene.collision), bodiesNamed(scene, {"a"})), bodiesNamed(scene, {"a", "b"}));
}

TEST_F(LevelDesign, ALayerHidesAndLocksItsItemsWhichFollowItsNameAndOutliveIt) {
    const BodyId a = bodyNamed(scene, "a");
    scene.apply(edit::rename(scene, LayerRef{}, "Sky"));
    scene.apply(edit::setFlag(scene, {LayerRef{}}, edit::Flag::Hidden, true));
    scene.apply(edit::setFlag(scene, {LayerRef{}}, edit::Flag::Locked, true));
    EXPECT_TRUE(isHidden(scene, a) && isLocked(scene, a));
    EXPECT_FALSE(isHidden(scene, bodyNamed(scene, "b")));
    scene.apply(edit::clearFlagEverywhere(scene, edit::Flag::Locked));
    commit(scene, edit::remove(scene, {LayerRef{}}));
    EXPECT_EQ(scene[a].layer, "");
    EXPECT_FALSE(isHidden(scene, a));
}

TEST_F(LevelDesign, ALinkFollowsRenamesAndCopiesAndIsEmptiedWithItsBody) {
    const auto target = [this](const char* name) {
        return std::get<BodyLink>(body(name).metadata.properties.back().value).body;
    };
    scene.apply(edit::rename(scene, bodyNamed(scene, "c"), "door"));
    commit(scene, edit::duplicate(scene, bodiesNamed(scene, {"a", "door"}), {0, 9}));
    EXPECT_EQ(target("a"), "door");
    EXPECT_EQ(target("a2"), "door2");
    commit(scene, edit::remove(scene, bodiesNamed(scene, {"door"})));
    EXPECT_EQ(target("a"), "");
}

TEST(Arithmetic, GivesANumberOrAChangeOfTheOldOne) {
    for (const auto& [text, result] : std::map<std::string, double>{{"3/4", 0.75},
                                                                    {"0.1 + 0.2", 0.3},
                                                                    {"-2", -2},
                                                                    {"2 * (1 - -3) ", 8},
                                                                    {"*1.2", 12},
                                                                    {"+=3", 13},
                                                                    {"-=1+2", 7},
                                                                    {"/4", 2.5}})
        EXPECT_EQ(edit::parseArithmetic(text).value().appliedTo(10), result) << text;
    for (const std::string& text :
         Names{"", "1/0", "/0", "2 3", "(1", "1+", "nan", "inf", "*", std::string(100'000, '(')})
        EXPECT_FALSE(edit::parseArithmetic(text)) << text.substr(0, 9);
}

}  // namespace
}  // namespace b2scene::test
