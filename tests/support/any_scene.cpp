#include "tests/support/any_scene.h"

#include "model/base/lists.h"
#include "model/compile/compiled_scene.h"
#include "model/scene/fields.h"
#include "model/scene/overrides.h"
#include "model/scene/scene_edit.h"
#include "tests/support/any_value.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

/// A fixture gets one of its shapes, and a body may get its mass override or a path.
template <class Item>
void openAnySection(Item& item) {
    std::vector<const Section<Item>*> optional;
    for (const Section<Item>& section : tableOf<Item>()) {
        if (section.open) optional.push_back(&section);
    }
    if (!optional.empty() && (std::is_same_v<Item, Fixture> || oneIn(3))) anyOf(optional)->open(item);
}

template <class Item>
Item anyItem(Flavor flavor) {
    Item item;
    openAnySection(item);
    forEachField(item, [&](const Section<Item>& /*section*/, const Field<Item>& field) {
        if (field.alwaysWritten || oneIn(flavor == Flavor::Awkward ? 2 : 4)) field.set(item, anyValue(field, flavor));
    });
    item.comments = anyComments(flavor);
    return item;
}

template <class Item>
std::vector<Item> anyItems(Flavor flavor, int most) {
    std::vector<Item> items(static_cast<std::size_t>(anyInt(0, most)));
    for (Item& item : items) item = anyItem<Item>(flavor);
    return items;
}

template <class Item>
Item named(Item item, Flavor flavor, std::string_view stem, int number) {
    if (flavor != Flavor::Awkward || item.name.empty()) item.name = concat(stem, number);
    return item;
}

void removeItem(SceneEdit& edit, const ItemRef& item) {
    if (const auto* fixture = std::get_if<FixtureRef>(&item))
        return eraseAt(edit[fixture->body].fixtures, fixture->index);
    if (const auto* image = std::get_if<ImageRef>(&item)) return eraseAt(edit.imagesOf(image->body), image->index);
    if (const auto* control = std::get_if<ControlRef>(&item)) return eraseAt(edit.settings().controls, control->index);
    if (const auto* rule = std::get_if<RuleRef>(&item)) return eraseAt(edit.settings().rules, rule->index);
    if (const auto* test = std::get_if<TestRef>(&item)) return eraseAt(edit.settings().tests, test->index);
    if (const auto* hold = std::get_if<KeyHoldRef>(&item)) return eraseAt(edit[hold->test].keys, hold->index);
    if (const auto* one = std::get_if<ExpectationRef>(&item)) return eraseAt(edit[one->test].expect, one->index);
    if (const auto* layer = std::get_if<LayerRef>(&item); layer && !edit[*layer].category.empty())
        return edit[*layer].category.clear();
    if (const auto* body = std::get_if<BodyId>(&item)) return edit.remove(*body);
    if (const auto* joint = std::get_if<JointId>(&item)) return edit.remove(*joint);
    if (const auto* instance = std::get_if<InstanceId>(&item)) return edit.remove(*instance);
    if (std::holds_alternative<MatrixRef>(item)) {
        edit.collision() = {};
    } else {
        edit.settings() = {};
    }
}

template <class Id, class Item>
void editAnyItem(SceneEdit& edit, const ItemList<Id, Item>& items, Item other) {
    if (items.empty() || oneIn(4)) {
        edit.add(std::move(other));
        return;
    }
    const Id id = anyOf(items.ids());
    switch (anyInt(0, 3)) {
        case 0:
            other.name = items[id].name;
            edit[id] = std::move(other);
            break;
        case 1: edit[id].name = other.name; break;
        case 2: edit.remove(id); break;
        default:
            const Id place = anyOf(items.ids());
            edit.moveTo(id, place);
            edit.moveTo(place, id);
    }
}

}  // namespace

Body anyBody(Flavor flavor) {
    Body body = named(anyItem<Body>(flavor), flavor, "b", anyInt(0, kNamesInUse - 1));
    if (oneIn(2)) body.type = BodyType::Dynamic;
    if (body.path && flavor != Flavor::Awkward) body.type = BodyType::Kinematic;
    body.fixtures = anyItems<Fixture>(flavor, 3);
    if (oneIn(4)) body.images = anyItems<Image>(flavor, 2);
    for (Image& image : flavor == Flavor::Awkward ? std::span<Image>() : body.images) image.layer.clear();
    return body;
}

Joint anyJoint(Flavor flavor) {
    return named(anyItem<Joint>(flavor), flavor, "j", anyInt(0, kNamesInUse - 1));
}

SceneInstance anyInstance(Flavor flavor) {
    return named(anyItem<SceneInstance>(flavor), flavor, "i", anyInt(0, kNamesInUse - 1));
}

Override anyOverride(Flavor flavor, OverrideKind kind, const std::string& path) {
    Override given{kind, path};
    visitKind(kind, [&]<class Item>(std::type_identity<Item> /*type*/) {
        const Item item = anyItem<Item>(flavor);
        forEachField(item, [&](const Section<Item>& section, const Field<Item>& field) {
            if (field.key == "name" || !oneIn(8)) return;
            Value value = anyValue(field, flavor);
            // An override stands on one line, which has no room for their comments.
            if (auto* properties = std::get_if<Properties>(&value)) {
                for (Property& property : *properties) property.comments.clear();
            }
            valueIn(given, section.key, field.key) = std::move(value);
        });
    });
    return given;
}

Collision anyCollision(Flavor flavor) {
    if (flavor == Flavor::Awkward && oneIn(8)) return {MatrixLink{withForwardSlashes(anyText())}};
    Collision collision{.comments = anyComments(flavor)};
    const int count = flavor == Flavor::Awkward ? anyInt(0, 3) : kNamesInUse;
    for (int index = 0; index < count; ++index) {
        Category& category = collision.categories.emplace_back(named(anyItem<Category>(flavor), flavor, "C", index));
        if (flavor != Flavor::Awkward) category.bit = index;
        for (const Category& other : collision.categories) {
            if (!oneIn(4)) collision.pairs.push_back({category.name, other.name, anyComments(flavor)});
        }
    }
    collision.presets = {named(anyItem<Preset>(flavor), flavor, "P", 0)};
    collision.groups = {named(anyItem<Group>(flavor), flavor, "G", 0)};
    collision.materials = {named(anyItem<Material>(flavor), flavor, "M", 0)};
    if (oneIn(4)) collision.folders = {"../levels"};
    if (flavor == Flavor::Awkward && oneIn(3)) {
        collision.engine = static_cast<Engine>(anyInt(0, static_cast<int>(kEngineKeys.size()) - 1));
        collision.baked = "../baked";
    }
    collision.exports = anyItems<Export>(flavor, 2);
    return collision;
}

Settings anySettings(Flavor flavor) {
    auto settings = anyItem<Settings>(flavor);
    settings.images = anyItems<Image>(flavor, 2);
    settings.controls = anyItems<Control>(flavor, 2);
    settings.rules = anyItems<Rule>(flavor, 4);
    for (Rule& rule : flavor == Flavor::Awkward ? std::span<Rule>() : settings.rules) {
        rule = {rule.touch};
        rule.*anyOf({&Rule::remove, &Rule::respawn, &Rule::enable, &Rule::disable}) =
            oneIn(2) ? anyOf(rule.touch) : concat("b", anyInt(0, kNamesInUse - 1));
    }
    settings.tests = anyItems<LevelTest>(flavor, 1);
    for (LevelTest& test : settings.tests) {
        test.keys = anyItems<KeyHold>(flavor, 2);
        test.expect = anyItems<Expectation>(flavor, 3);
    }
    settings.layers = {named(anyItem<Layer>(flavor), flavor, "L", 0), named(anyItem<Layer>(flavor), flavor, "L", 1)};
    for (Layer& layer : settings.layers) layer.locked = layer.locked && flavor == Flavor::Awkward;
    settings.closingComments = anyComments(flavor);
    return settings;
}

Scene anyScene(Flavor flavor) {
    Scene scene;
    scene.settings = anySettings(flavor);
    if (!oneIn(8)) scene.collision = anyCollision(flavor);
    const int bodies = anyInt(flavor == Flavor::Awkward ? 0 : kNamesInUse, kNamesInUse + 1);
    for (int index = 0; index < bodies; ++index) scene.add(named(anyBody(flavor), flavor, "b", index));
    const int joints = anyInt(0, kNamesInUse + 1);
    for (int index = 0; index < joints; ++index) scene.add(named(anyJoint(flavor), flavor, "j", index));
    return scene;
}

Change anyRawChange(const Scene& scene) {
    SceneEdit edit(scene);
    if (oneIn(2)) editAnyItem(edit, scene.bodies(), anyBody(Flavor::Everyday));
    if (oneIn(2)) editAnyItem(edit, scene.joints(), anyJoint(Flavor::Everyday));
    if (oneIn(8)) edit.collision() = oneIn(3) ? Collision{} : anyCollision(Flavor::Everyday);
    if (oneIn(8)) edit.settings() = anySettings(Flavor::Everyday);
    return edit.finish();
}

Scene soundPart(Scene scene) {
    CompiledScene compiled(scene);
    while (!compiled.errors().empty()) {
        SceneEdit edit(scene);
        removeItem(edit, compiled.errors().all().front().item);
        const Change change = edit.finish();
        scene.apply(change);
        compiled.update(scene, change);
    }
    return scene;
}

}  // namespace b2scene::test
