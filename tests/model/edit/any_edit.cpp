#include "tests/model/edit/any_edit.h"

#include "model/edit/alignment.h"
#include "model/edit/arrangement.h"
#include "model/edit/bodies.h"
#include "model/edit/clipboard.h"
#include "model/edit/copies.h"
#include "model/edit/creation.h"
#include "model/edit/joints.h"
#include "model/edit/layering.h"
#include "model/edit/merge.h"
#include "model/edit/naming.h"
#include "model/edit/overriding.h"
#include "model/edit/paths.h"
#include "model/edit/removal.h"
#include "model/edit/shapes.h"
#include "model/edit/targets.h"
#include "model/edit/transform.h"
#include "model/pointing/handles.h"
#include "model/scene/shape_points.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

Vec2 anySpot() {
    return {anyNumber(-5, 5), anyNumber(-5, 5)};
}

Shape anyDrawnShape() {
    return anyOf<Shape>({Circle{anyNumber(0, 2), anySpot()}, Box{{anyNumber(0, 3), anyNumber(0, 3)}, anySpot()},
                         Capsule{0.3, {anySpot(), anySpot()}}, Polygon{{anySpot(), anySpot(), anySpot(), anySpot()}},
                         Edge{{anySpot(), anySpot()}}, Chain{{anySpot(), anySpot(), anySpot()}, oneIn(2)}});
}

std::vector<ItemRef> everyItemIn(const Scene& scene) {
    std::vector<ItemRef> items{SceneRef{}, BodyId{scene.bodies().nextNumber()}};
    for (const BodyId body : scene.bodies().ids()) {
        items.insert(items.end(), 2, body);
        for (const FixtureRef fixture : fixturesIn(scene, {body})) {
            items.emplace_back(fixture);
            if (!pointsOf(scene[fixture].shape).empty()) items.emplace_back(PointRef{fixture, 0});
        }
        if (!scene[body].images.empty()) items.emplace_back(ImageRef{body, 0});
    }
    items.insert(items.end(), scene.joints().ids().begin(), scene.joints().ids().end());
    for (const InstanceId instance : scene.instances().ids()) items.insert(items.end(), 4, instance);
    if (!scene.settings.layers.empty()) items.emplace_back(LayerRef{});
    if (!scene.settings.images.empty()) items.emplace_back(ImageRef{});
    if (!scene.settings.controls.empty()) items.emplace_back(ControlRef{});
    if (!scene.settings.rules.empty()) items.emplace_back(RuleRef{});
    if (!scene.settings.tests.empty()) items.emplace_back(TestRef{});
    return items;
}

Change anyDrag(const Scene& scene, const ItemRef& item) {
    const std::vector<edit::Handle> handles = edit::handlesOf(scene, item);
    return handles.empty() ? Change{} : edit::dragHandle(scene, anyOf(handles), anySpot());
}

}  // namespace

Edited anyEdit(const Scene& scene) {
    const std::vector<ItemRef> items = everyItemIn(scene);
    Selection some;
    for (int count = anyInt(1, 5); count > 0; --count) some.insert(anyOf(items));
    const auto body = [&] { return bodyOf(anyOf(items)); };
    const auto bodyOrFirst = [&] { return body().value_or(BodyId{}); };
    const auto jointType = [] { return static_cast<JointType>(anyInt(0, 8)); };
    const auto along = [] { return anyOf({edit::Along::X, edit::Along::Y}); };
    const auto bodyType = [] { return static_cast<BodyType>(anyInt(0, 2)); };

    switch (anyInt(0, 33)) {
        case 0: return {edit::move(scene, some, anySpot())};
        case 1: return {edit::rotate(scene, some, anySpot(), anyNumber(-400, 400))};
        case 2: return {edit::scale(scene, some, anySpot(), anySpot() / 3)};
        case 3: return {edit::mirror(scene, some, anyOf({edit::Axis::Vertical, edit::Axis::Horizontal}), anySpot())};
        case 4: return edit::duplicate(scene, some, anySpot());
        case 5: return edit::repeat(scene, {anyOf(items)}, {2, anyInt(1, 2)});
        case 6: return edit::remove(scene, some);
        case 7: return edit::addShape(scene, anyDrawnShape(), {bodyType(), "", oneIn(2) ? body() : std::nullopt});
        case 8: return edit::addImage(scene, {.file = "a.png"}, {{anySpot(), body()}});
        case 9: return edit::addJoint(scene, {jointType(), bodyOrFirst(), bodyOrFirst(), anySpot(), anySpot()});
        case 10: return {edit::changeJointType(scene, some, jointType())};
        case 11: return {edit::rename(scene, anyOf(items), concat("n", anyInt(0, 20)))};
        case 12: return edit::reorder(scene, some, oneIn(4) ? std::nullopt : std::optional(anyOf(items)));
        case 13: return {edit::setFlag(scene, some, edit::Flag::Hidden, oneIn(2))};
        case 14: return {edit::setFlag(scene, some, edit::Flag::Locked, oneIn(6))};
        case 15: return {edit::moveOrigin(scene, bodyOrFirst(), anySpot())};
        case 16: return {edit::centerOrigins(scene, some)};
        case 17: return edit::joinBodies(scene, some);
        case 18: return edit::splitFixtures(scene, some);
        case 19: return edit::paste(scene, edit::readSnippet(edit::copyText(scene, some, "/a")), {"/b", anySpot()});
        case 20: return {anyDrag(scene, anyOf(items))};
        case 21: return edit::insertPoint(scene, {bodyOrFirst(), 0}, anySpot());
        case 22: return {anyOf({&edit::convertToPolygon, &edit::convertToLoop, &edit::flipChains})(scene, some)};
        case 23: return {edit::simplify(scene, some, anyNumber(0, 1))};
        case 24: return edit::addTraced(scene, {body(), 0}, {30, 20}, {{{0, 0}, {30, 0}, {9, 20}}}, {bodyType()});
        case 25: return {edit::align(scene, some, along(), static_cast<edit::AlignedEdge>(anyInt(0, 2)))};
        case 26: return {edit::distribute(scene, some, along(), anyOf({edit::Spacing::Centers, edit::Spacing::Gaps}))};
        case 27: return {edit::transformEach(scene, some, anyNumber(0.5, 2), anyNumber(-90, 90))};
        case 28: return edit::addLayer(scene, some);
        case 29:
            return {
                edit::putOnLayer(scene, some, scene.settings.layers.empty() ? "" : anyOf(scene.settings.layers).name)};
        case 30: return {edit::revert(scene, edit::overriddenFieldsOf(scene, edit::stillIn(scene, some)))};
        case 31: return {edit::drawPath(scene, bodyOrFirst(), {anySpot(), anySpot()})};
        case 32: return {edit::removePaths(scene, some)};
        default: return edit::mergeIntoLoops(scene, some);
    }
}

}  // namespace b2scene::test
