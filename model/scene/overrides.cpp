#include "model/scene/overrides.h"

#include "model/base/overloaded.h"
#include "model/scene/names.h"
#include "model/scene/references.h"

namespace b2scene {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kRivalKeys{{{"category", "preset"},
                                                                                   {"frequency", "stiffness"},
                                                                                   {"frequency", "damping"},
                                                                                   {"damping_ratio", "stiffness"},
                                                                                   {"damping_ratio", "damping"}}};

struct OverridableRow {
    std::string_view section;
    const FieldInfo* field = nullptr;
};

/// In the order of the table. A key that several types of joint have is there several times.
std::span<const OverridableRow> overridableRows(OverrideKind kind) {
    return visitKind(kind, []<class Item>(std::type_identity<Item> /*type*/) {
        static const std::vector<OverridableRow> rows = [] {
            std::vector<OverridableRow> found;
            for (const Section<Item>& section : tableOf<Item>()) {
                for (const Field<Item>& field : section.fields) {
                    if (field.key != "name") found.push_back({section.key, &field});
                }
            }
            return found;
        }();
        return std::span<const OverridableRow>(rows);
    });
}

const OverridableRow* findRow(OverrideKind kind, std::string_view section, std::string_view key) {
    for (const OverridableRow& row : overridableRows(kind)) {
        if (row.section == section && row.field->key == key) return &row;
    }
    return nullptr;
}

Properties mergedProperties(Properties properties, const Properties& overriding) {
    std::map<std::string_view, const PropertyValue*> unused;
    for (const Property& property : overriding) unused[property.name] = &property.value;
    for (Property& property : properties) {
        if (const auto given = unused.extract(property.name)) property.value = *given.mapped();
    }
    for (const Property& property : overriding) {
        if (unused.contains(property.name)) properties.push_back(property);
    }
    return properties;
}

/// Gives the item another shape, or a mass override, if the override has all that this takes.
template <class Item>
std::optional<std::string> openSection(Item& item, const Override& given, std::string_view key) {
    const auto section = std::ranges::find(tableOf<Item>(), key, &Section<Item>::key);
    if (key.empty() || section->appliesTo(item)) return std::nullopt;
    for (const Field<Item>& field : section->fields) {
        if (field.required && !findValue(given, key, field.key))
            return concat("the prefab's has no ", quote(key), ", and a new one needs ", quote(field.key), ".");
    }
    section->open(item);
    return std::nullopt;
}

std::optional<ItemRef> findOverriddenImage(const Scene& prefab, const std::string& path) {
    const std::size_t slash = path.rfind('/');
    const auto body = slash == std::string::npos ? std::nullopt : prefab.bodies().find(path.substr(0, slash));
    const auto index = findPart(prefab.imagesOf(body), body ? path.substr(slash + 1) : path);
    return index ? std::optional<ItemRef>(ImageRef{body, *index}) : std::nullopt;
}

template <class Placed>
std::size_t indexAmongSiblings(const std::vector<Placed>& list, std::size_t index) {
    std::size_t first = index;
    while (first > 0 && list[first - 1].placedBy == list[index].placedBy) --first;
    return index - first;
}

/// The same part of another body.
ItemRef onBody(const ItemRef& item, BodyId body) {
    return std::visit(Overloaded{
                          [body](FixtureRef ref) -> ItemRef {
                              return FixtureRef{body, ref.index};
                          },
                          [body](PointRef ref) -> ItemRef {
                              return PointRef{{body, ref.fixture.index}, ref.index};
                          },
                          [body](ImageRef ref) -> ItemRef {
                              return ImageRef{body, ref.index};
                          },
                          [body](const auto& /*whole*/) -> ItemRef { return body; },
                      },
                      item);
}

std::map<FixtureRef, Fixture> overriddenFixturesOf(const SceneInstance& instance) {
    std::map<FixtureRef, Fixture> fixtures;
    for (const Override& given : instance.overrides) {
        if (given.kind != OverrideKind::Fixture) continue;
        if (const auto item = findOverridden(*instance.prefab(), given.kind, given.item)) {
            const FixtureRef ref = std::get<FixtureRef>(*item);
            applyOverride(fixtures.try_emplace(ref, (*instance.prefab())[ref]).first->second, given);
        }
    }
    return fixtures;
}

}  // namespace

std::optional<OverrideKind> overrideKindOf(const ItemRef& item) {
    if (std::holds_alternative<BodyId>(item)) return OverrideKind::Body;
    if (std::holds_alternative<FixtureRef>(item)) return OverrideKind::Fixture;
    if (std::holds_alternative<JointId>(item)) return OverrideKind::Joint;
    return std::holds_alternative<ImageRef>(item) ? std::optional(OverrideKind::Image) : std::nullopt;
}

const FieldInfo* overridableField(OverrideKind kind, std::string_view section, std::string_view key) {
    const OverridableRow* row = findRow(kind, section, key);
    return row ? row->field : nullptr;
}

const Value* findValue(const Override& given, std::string_view section, std::string_view key) {
    for (const OverriddenValue& one : given.values) {
        if (one.section == section && one.field->key == key) return &one.value;
    }
    return nullptr;
}

Value& valueIn(Override& given, std::string_view section, std::string_view key) {
    const OverridableRow* row = findRow(given.kind, section, key);
    const auto place = std::ranges::lower_bound(given.values, row, {}, [&given](const OverriddenValue& one) {
        return findRow(given.kind, one.section, one.field->key);
    });
    if (place != given.values.end() && place->field == row->field) return place->value;
    return given.values.insert(place, {row->section, row->field, row->field->defaultValue})->value;
}

bool isDisplaced(const Override& given, std::string_view key) {
    return std::ranges::any_of(given.values, [key](const OverriddenValue& one) {
        const auto arePair = [&](const auto& rivals) {
            return rivals == std::pair(key, one.field->key) || rivals == std::pair(one.field->key, key);
        };
        return std::ranges::any_of(kRivalKeys, arePair) && one.value != one.field->defaultValue;
    });
}

std::string_view shownKeyOf(const SceneInstance& instance, std::string_view key) {
    for (const auto& [one, other] : {std::pair("lower_angle", "upper_angle"), std::pair("previous", "next")}) {
        if (instance.flip && (key == one || key == other)) return key == one ? other : one;
    }
    return key;
}

void spellOutInnerNames(const Scene& scene, SceneInstance& instance) {
    for (const NameKind kind : {NameKind::Body, NameKind::Joint}) {
        mapReferences(instance, kind, [&](const std::string& name) {
            const std::string path = concat(instance.name, "/", name);
            const bool isPlaced =
                kind == NameKind::Body ? scene.bodies().find(path).has_value() : scene.joints().find(path).has_value();
            return isPlaced && !isOuterName(scene, kind, name) ? path : name;
        });
    }
}

template <class Item>
std::optional<std::string> applyOverride(Item& item, const Override& given) {
    for (const auto& [first, second] : kRivalKeys) {
        for (const std::string_view key : {first, second}) {
            if (const Field<Item>* field = isDisplaced(given, key) ? findField(item, "", key) : nullptr)
                field->set(item, field->defaultValue);
        }
    }
    std::optional<std::string> fault;
    for (const OverriddenValue& one : given.values) {
        if (auto incomplete = openSection(item, given, one.section)) {
            fault = std::move(incomplete);
        } else if (const Field<Item>* field = findField(item, one.section, one.field->key); !field) {
            fault = concat("a joint of its type has no ", quote(one.field->key), ".");
        } else if (const auto* properties = std::get_if<Properties>(&one.value)) {
            field->set(item, mergedProperties(std::get<Properties>(field->get(item)), *properties));
        } else {
            field->set(item, one.value);
        }
    }
    return fault;
}

template std::optional<std::string> applyOverride(Body&, const Override&);
template std::optional<std::string> applyOverride(Fixture&, const Override&);
template std::optional<std::string> applyOverride(Joint&, const Override&);
template std::optional<std::string> applyOverride(Image&, const Override&);

std::optional<ItemRef> findOverridden(const Scene& prefab, OverrideKind kind, const std::string& path) {
    switch (kind) {
        case OverrideKind::Body: return prefab.bodies().find(path);
        case OverrideKind::Fixture: return findFixture(prefab, path);
        case OverrideKind::Joint: return prefab.joints().find(path);
        case OverrideKind::Image: break;
    }
    return findOverriddenImage(prefab, path);
}

std::string overridePathOf(const Scene& prefab, const ItemRef& item) {
    const auto partPath = [&](auto ref) {
        const auto body = bodyOf(ref);
        const std::string start = body ? prefab[*body].name + "/" : "";
        const bool nameServes = findOverridden(prefab, *overrideKindOf(ref), start + prefab[ref].name) == item;
        return nameServes ? start + prefab[ref].name : concat(start, ref.index);
    };
    if (const auto* fixture = std::get_if<FixtureRef>(&item)) return partPath(*fixture);
    if (const auto* image = std::get_if<ImageRef>(&item)) return partPath(*image);
    const auto* joint = std::get_if<JointId>(&item);
    return joint ? prefab[*joint].name : prefab[std::get<BodyId>(item)].name;
}

OverrideTarget::OverrideTarget(const Scene& prefab, const ItemRef& item) : prefab_(prefab), item_(item) {
    if (const auto body = bodyOf(item)) start_ = prefab[*body].name;
    if (const auto* joint = std::get_if<JointId>(&item)) start_ = prefab[*joint].name;
}

bool OverrideTarget::operator()(const Override& given) const {
    return given.item.starts_with(start_) && findOverridden(prefab_, given.kind, given.item) == item_;
}

ItemRef sourceOf(const Scene& scene, const ItemRef& placed) {
    const Scene& prefab = *scene[*scene.placerOf(placed)].prefab();
    if (const auto body = bodyOf(placed))
        return onBody(placed, prefab.bodies().ids()[indexInPrefab(scene.bodies().slot(*body).rank)]);
    if (const auto* joint = std::get_if<JointId>(&placed))
        return prefab.joints().ids()[indexInPrefab(scene.joints().slot(*joint).rank)];
    if (const auto* image = std::get_if<ImageRef>(&placed))
        return ImageRef{{}, indexAmongSiblings(scene.settings.images, image->index)};
    if (const auto* rule = std::get_if<RuleRef>(&placed))
        return RuleRef{indexAmongSiblings(scene.settings.rules, rule->index)};
    return ControlRef{indexAmongSiblings(scene.settings.controls, std::get<ControlRef>(placed).index)};
}

ItemRef placedFrom(const Scene& scene, InstanceId instance, const ItemRef& source) {
    const Scene& prefab = *scene[instance].prefab();
    if (const auto body = bodyOf(source))
        return onBody(source, scene.bodiesOf(instance)[prefab.bodies().indexOf(*body)]);
    if (const auto* joint = std::get_if<JointId>(&source))
        return scene.jointsOf(instance)[prefab.joints().indexOf(*joint)];
    return scene.backdropsOf(instance)[std::get<ImageRef>(source).index];
}

std::vector<OverrideRef> overridesOn(const Scene& scene, const ItemRef& placed) {
    std::vector<OverrideRef> refs;
    const auto placer = scene.placerOf(placed);
    if (!placer || scene[*placer].overrides.empty()) return refs;
    const SceneInstance& instance = scene[*placer];
    const OverrideTarget isMeant(*instance.prefab(), sourceOf(scene, placed));
    for (OverrideRef ref{*placer}; ref.index < instance.overrides.size(); ++ref.index) {
        if (isMeant(instance.overrides[ref.index])) refs.push_back(ref);
    }
    return refs;
}

void forEachDecidedFixture(const Scene& scene, const std::function<void(const DecidedFixture&)>& visit) {
    for (const InstanceId id : scene.instances().ids()) {
        const Scene* prefab = scene[id].prefab();
        if (!prefab) continue;
        std::map<FixtureRef, Fixture> fixtures = overriddenFixturesOf(scene[id]);
        for (const BodyId body : scene[id].placing->sharesMatrix ? std::span<const BodyId>() : prefab->bodies().ids()) {
            for (FixtureRef ref{body}; prefab->contains(ref); ++ref.index) fixtures.try_emplace(ref, (*prefab)[ref]);
        }
        for (auto& [ref, fixture] : fixtures) visit({id, ref, (*prefab)[ref.body], std::move(fixture)});
    }
}

void forEachStrandedOverride(const Scene& scene, const std::function<void(OverrideRef, const Fixture&)>& visit) {
    for (const InstanceId id : scene.instances().ids()) {
        if (!scene[id].placing || scene[id].prefab()) continue;
        for (OverrideRef ref{id}; scene.contains(ref); ++ref.index) {
            const Override& given = scene[id].overrides[ref.index];
            const auto isGiven = [&given](std::string_view key) { return findValue(given, "", key) != nullptr; };
            constexpr std::array<std::string_view, 5> kKeys{"category", "mask", "preset", "group", "material"};
            if (given.kind != OverrideKind::Fixture || std::ranges::none_of(kKeys, isGiven)) continue;
            Fixture fixture;
            applyOverride(fixture, given);
            visit(ref, fixture);
        }
    }
}

}  // namespace b2scene
