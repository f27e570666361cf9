#include "model/edit/field_edit.h"

#include <algorithm>

#include <fmt/format.h>

#include "model/base/refusal.h"
#include "model/base/text.h"
#include "model/edit/collision/materials.h"
#include "model/edit/joints.h"
#include "model/edit/naming.h"
#include "model/geometry/joint_layout.h"
#include "model/motion/rounding.h"
#include "model/scene/overrides.h"
#include "model/scene/scene_edit.h"
#include "model/scene/shape_points.h"

namespace b2scene::edit {
namespace {

template <class Ref>
concept HasFields = requires(const Scene& scene, Ref ref) {
    scene[ref];
};

void compareWith(SharedField& shared, const Value& other) {
    if (other == shared.value) return;
    shared.mixed = true;
    const auto* mine = std::get_if<Vec2>(&shared.value);
    const auto* theirs = std::get_if<Vec2>(&other);
    shared.mixedAxes[0] = shared.mixedAxes[0] || !mine || !theirs || mine->x != theirs->x;
    shared.mixedAxes[1] = shared.mixedAxes[1] || !mine || !theirs || mine->y != theirs->y;
    if (auto* names = std::get_if<Names>(&shared.value)) {
        const std::set<std::string_view> others(std::get<Names>(other).begin(), std::get<Names>(other).end());
        std::erase_if(*names, [&others](const std::string& name) { return !others.contains(name); });
    }
    if (auto* properties = std::get_if<Properties>(&shared.value)) {
        std::map<std::string_view, const PropertyValue*> others;
        for (const Property& property : std::get<Properties>(other)) others[property.name] = &property.value;
        std::erase_if(*properties, [&](const Property& property) {
            const auto namesake = others.find(property.name);
            if (namesake == others.end() || namesake->second->index() != property.value.index()) return true;
            if (*namesake->second != property.value) shared.mixedProperties.insert(property.name);
            return false;
        });
    }
}

std::optional<double> automaticValue(const Scene& scene, const ItemRef& item, std::string_view key) {
    if (const auto* fixture = std::get_if<FixtureRef>(&item)) {
        const auto member = substanceMemberOf(key);
        if (!member) return std::nullopt;
        const Fixture inheriting{.sensor = scene[*fixture].sensor};
        return substanceOf(inheriting, materialOf(scene.collision, scene[*fixture])).*member;
    }
    const auto layout = key.starts_with("length") ? layOutJoint(scene, std::get<JointId>(item)) : std::nullopt;
    if (!layout) return std::nullopt;
    const std::size_t start = key == "length_b" ? 2 : 0;
    return roundLength(distance(layout->path[start], layout->path[start + 1]));
}

/// What the items so far have in common in one field of the first.
template <class Item>
struct Sharing {
    const Section<Item>* section;
    const Field<Item>* field;
    SharedField shared;
    bool matters = false;

    /// False if the item lacks the field.
    bool include(const Item& item) {
        // Joints of different types share a field only where it means the same.
        const Field<Item>* own = section->appliesTo(item) ? field : findField(item, section->key, field->key);
        if (!own || (own != field && own->unit != field->unit)) return false;
        const Value value = own->get(item);
        // A value that is out of range must stay in sight to be mended.
        matters = matters || !own->matters || own->matters(item) || rangeError(*own, value);
        if (own->inherits && own->inherits(item)) {
            shared.inherits = true;
            shared.overrides = shared.overrides || !std::holds_alternative<Unset>(value);
        }
        compareWith(shared, value);
        return true;
    }

    void includeOtherKind(const Scene& scene, const ItemRef& other) {
        std::visit(
            [&]<class Ref>(const Ref& ref) {
                if constexpr (HasFields<Ref>) {
                    if (const auto* own = findField(scene[ref], section->key, field->key))
                        compareWith(shared, own->get(scene[ref]));
                }
            },
            other);
    }
};

/// Each with the key of its section.
std::set<std::pair<std::string_view, std::string_view>> overriddenKeysOf(const Scene& scene,
                                                                         std::span<const ItemRef> items) {
    std::set<std::pair<std::string_view, std::string_view>> overridden;
    for (const ItemRef& ref : scene.instances().empty() ? items.first(0) : items) {
        for (const OverrideRef given : overridesOn(scene, ref)) {
            for (const OverriddenValue& one : scene[given.instance].overrides[given.index].values)
                overridden.emplace(one.section, shownKeyOf(scene[given.instance], one.field->key));
        }
    }
    return overridden;
}

/// Item by item and not field by field, so that each of very many is fetched from memory once.
template <class Ref, class Item>
std::vector<SharedField> share(const Scene& scene, std::span<const ItemRef> items, const Item& first) {
    std::vector<Sharing<Item>> sharings;
    forEachField(first, [&](const Section<Item>& section, const Field<Item>& field) {
        if (field.key == "name" && items.size() > 1) return;
        // A body's image goes by its body.
        const bool takesLayer =
            !scene.settings.layers.empty() && (std::is_same_v<Ref, BodyId> || !bodyOf(items.front()));
        if (field.role == Role::LayerName && !takesLayer && field.get(first) == field.defaultValue) return;
        sharings.push_back(
            {&section,
             &field,
             {&field, section.key, section.label, field.get(first), automaticValue(scene, items.front(), field.key)}});
    });
    for (const ItemRef& ref : items) {
        if (!std::holds_alternative<Ref>(ref)) {
            for (Sharing<Item>& sharing : sharings) sharing.includeOtherKind(scene, ref);
            continue;
        }
        const Item& item = scene[std::get<Ref>(ref)];
        for (auto sharing = sharings.begin(); sharing != sharings.end();)
            sharing = sharing->include(item) ? std::next(sharing) : sharings.erase(sharing);
    }
    const auto overridden = overriddenKeysOf(scene, items);
    std::vector<SharedField> fields;
    for (Sharing<Item>& sharing : sharings) {
        sharing.shared.departsFromPrefab = overridden.contains({sharing.section->key, sharing.field->key});
        if (sharing.matters || sharing.shared.departsFromPrefab) fields.push_back(std::move(sharing.shared));
    }
    return fields;
}

template <class Item>
void keepConsistent(const Scene& /*scene*/, const Item& /*before*/, Item& /*item*/, std::string_view /*key*/) {}

/// An anchor stays where it is in the world when its end of the joint is given another body.
void keepConsistent(const Scene& scene, const Joint& before, Joint& joint, std::string_view key) {
    if ((key != "body_a" && key != "body_b") || !anchorsOf(joint)) return;
    const auto end = key == "body_a" ? &Joint::bodyA : &Joint::bodyB;
    const auto from = scene.bodies().find(before.*end);
    const auto to = scene.bodies().find(joint.*end);
    Vec2& anchor = key == "body_a" ? anchorsOf(joint)->a : anchorsOf(joint)->b;
    if (from && to) updateLength(anchor, poseOf(scene[*to]).toLocal(poseOf(scene[*from]).toWorld(anchor)));
}

/// What was just chosen displaces what would hide it: a category or a preset the other, and a material own values.
void keepConsistent(const Scene& scene, const Fixture& before, Fixture& fixture, std::string_view key) {
    if (key == "material" && fixture.material != before.material)
        yieldTo(materialOf(scene.collision, fixture), fixture);
    if (key == "category" && fixture.category) fixture.preset.clear();
    if (key == "preset" && !fixture.preset.empty()) fixture.category.reset();
}

/// An effect on a side follows that side.
void keepConsistent(const Scene& /*scene*/, const Rule& before, Rule& rule, std::string_view key) {
    for (std::size_t side = 0; key == "touch" && side < std::min(before.touch.size(), rule.touch.size()); ++side) {
        for (std::string* target : {&rule.remove, &rule.respawn, &rule.enable, &rule.disable}) {
            if (!target->empty() && *target == before.touch[side] && std::ranges::count(rule.touch, *target) == 0)
                *target = rule.touch[side];
        }
    }
}

/// Returns the whole change for a field that takes an edit of its own.
template <class Ref>
std::optional<Change> updateOne(SceneEdit& edit, Ref ref, std::span<const ItemRef> items, std::string_view sectionKey,
                                std::string_view key, const ValueUpdate& update) {
    const Scene& scene = edit.original();
    const auto* field = findField(scene[ref], sectionKey, key);
    if (!field) return std::nullopt;
    Value value = field->get(scene[ref]);
    if (const auto automatic = std::holds_alternative<Unset>(value) ? automaticValue(scene, ref, key) : std::nullopt)
        value = *automatic;
    value = update(value);
    if (const auto error = rangeError(*field, value)) throw Refusal(fmt::format("{} {}.", field->label, *error));
    if (key == "name" && !std::is_same_v<Ref, SceneRef>) return rename(scene, ref, std::get<std::string>(value));
    if (key == "type" && std::is_same_v<Ref, JointId>)
        return changeJointType(scene, {items.begin(), items.end()}, static_cast<JointType>(std::get<Choice>(value)));
    field->set(edit[ref], std::move(value));
    keepConsistent(scene, scene[ref], edit[ref], key);
    return std::nullopt;
}

std::size_t decimalsOf(double value) {
    const std::string digits = formatNumber(value);
    if (digits.find('e') != std::string::npos) return std::abs(value) < 1 ? 15 : 0;
    return digits.find('.') == std::string::npos ? 0 : digits.size() - digits.find('.') - 1;
}

}  // namespace

std::vector<SharedField> sharedFields(const Scene& scene, std::span<const ItemRef> items) {
    if (items.empty()) return {};
    return std::visit(
        [&]<class Ref>(const Ref& first) {
            if constexpr (HasFields<Ref>) return share<Ref>(scene, items, scene[first]);
            return std::vector<SharedField>();
        },
        items.front());
}

Change updateField(const Scene& scene, std::span<const ItemRef> items, std::string_view sectionKey,
                   std::string_view key, const ValueUpdate& update) {
    SceneEdit edit(scene);
    const auto updateItem = [&]<class Ref>(const Ref& ref) -> std::optional<Change> {
        if constexpr (HasFields<Ref>) return updateOne(edit, ref, items, sectionKey, key, update);
        return std::nullopt;
    };
    for (const ItemRef& item : items) {
        if (std::optional<Change> whole = std::visit(updateItem, item)) return *std::move(whole);
    }
    return edit.finish();
}

Change updatePoints(const Scene& scene, const Selection& selection, double Vec2::*axis,
                    const std::function<double(double)>& update) {
    SceneEdit edit(scene);
    for (const PointRef point : selected<PointRef>(selection)) {
        double& coordinate = pointsOf(edit[point.fixture].shape)[point.index].*axis;
        coordinate = update(coordinate);
    }
    return edit.finish();
}

double stepped(double value, double step) {
    const std::string digits = fmt::format("{:.{}f}", value + step, std::max(decimalsOf(value), decimalsOf(step)));
    readNumber(digits, value);
    return value + 0.0;
}

}  // namespace b2scene::edit
