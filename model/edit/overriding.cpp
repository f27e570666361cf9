#include "model/edit/overriding.h"

#include "model/base/lists.h"
#include "model/base/refusal.h"
#include "model/edit/properties.h"
#include "model/scene/references.h"
#include "model/yaml/value_writer.h"

namespace b2scene::edit {
namespace {

void eraseValue(Override& given, std::string_view section, std::string_view key) {
    std::erase_if(given.values,
                  [&](const OverriddenValue& one) { return one.section == section && one.field->key == key; });
}

void eraseProperty(Override& given, const std::string& name) {
    auto& properties = std::get<Properties>(valueIn(given, "", "properties"));
    properties = withoutProperty(std::move(properties), name);
    if (properties.empty()) eraseValue(given, "", "properties");
}

void recordProperties(Override& given, const Properties& original, const Properties& before, const Properties& after) {
    const auto find = [](const Properties& list, const Property& like) {
        const auto found = std::ranges::find(list, like.name, &Property::name);
        return found == list.end() ? nullptr : &*found;
    };
    for (const Property& old : before) {
        if (find(after, old)) continue;
        if (find(original, old))
            throw Refusal(concat("The property ", quote(old.name),
                                 " comes from the prefab. Here it can only get another value."));
        eraseProperty(given, old.name);
    }
    for (const Property& now : after) {
        if (const Property* old = find(before, now); old && old->value == now.value) continue;
        auto& properties = std::get<Properties>(valueIn(given, "", "properties"));
        properties = withProperty(std::move(properties), now.name, now.value);
    }
}

/// `isNew` says that the item has just got this section, so that its values start from the prefab's or the defaults.
template <class Item>
void recordSection(Override& given, const Section<Item>& section, bool isNew, const Item& original, Item& working,
                   const Item& after) {
    for (const Field<Item>& field : section.fields) {
        const Value value = field.get(after);
        const bool startsOtherwise = section.appliesTo(original) ? field.get(original) != value : field.required;
        if (value == field.get(working) && !(isNew && startsOtherwise)) continue;
        if (field.key == "name") throw Refusal("An item keeps the name that it has in the prefab.");
        if (const auto* properties = std::get_if<Properties>(&value)) {
            recordProperties(given, std::get<Properties>(field.get(original)), std::get<Properties>(field.get(working)),
                             *properties);
        } else {
            valueIn(given, section.key, field.key) = value;
        }
        field.set(working, value);
    }
}

void addFieldsOf(const Scene& scene, OverrideRef ref, std::vector<OverriddenField>& fields) {
    for (const OverriddenValue& one : scene[ref.instance].overrides[ref.index].values) {
        const auto* properties = std::get_if<Properties>(&one.value);
        if (!properties) fields.push_back({ref, one.section, one.field});
        for (const Property& property : properties ? std::span(*properties) : std::span<const Property>())
            fields.push_back({ref, one.section, one.field, property.name});
    }
}

/// A shape without its size, or a key of a type of joint that the item no longer has.
void dropUnsuitable(Override& given, const Scene& prefab) {
    const auto source = findOverridden(prefab, given.kind, given.item);
    if (!source) return;
    std::visit(
        [&](auto ref) {
            if constexpr (requires { prefab[ref].metadata; }) {
                auto item = prefab[ref];
                applyOverride(item, given);
                std::erase_if(given.values, [&item](const OverriddenValue& one) {
                    return !findField(item, one.section, one.field->key);
                });
            }
        },
        *source);
}

}  // namespace

Override& overrideFor(SceneInstance& instance, const Scene& prefab, const ItemRef& source) {
    const auto last =
        std::find_if(instance.overrides.rbegin(), instance.overrides.rend(), OverrideTarget(prefab, source));
    return last != instance.overrides.rend()
               ? *last
               : instance.overrides.emplace_back(Override{*overrideKindOf(source), overridePathOf(prefab, source)});
}

template <class Item>
void recordDifferences(Override& given, const Item& original, Item before, const Item& after) {
    std::vector<const Section<Item>*> gained;
    for (const Section<Item>& section : tableOf<Item>()) {
        if (section.appliesTo(after) && !section.appliesTo(before)) gained.push_back(&section);
        if (std::is_same_v<Item, Body> && !section.appliesTo(after) && section.appliesTo(original))
            throw Refusal(concat("The prefab gives this body its ", quote(section.key),
                                 ". Here that can only get other values."));
    }
    for (const Section<Item>& section : tableOf<Item>()) {
        if (!section.appliesTo(after)) continue;
        if (!section.appliesTo(before)) section.open(before);
        recordSection(given, section, std::ranges::count(gained, &section) > 0, original, before, after);
    }
    const Override recorded = given;
    std::erase_if(given.values, [&](const OverriddenValue& one) {
        const bool goesWithoutSaying = one.value == one.field->defaultValue && isDisplaced(recorded, one.field->key);
        return goesWithoutSaying || !findField(after, one.section, one.field->key);
    });
}

template void recordDifferences(Override&, const Body&, Body, const Body&);
template void recordDifferences(Override&, const Fixture&, Fixture, const Fixture&);
template void recordDifferences(Override&, const Joint&, Joint, const Joint&);
template void recordDifferences(Override&, const Image&, Image, const Image&);

std::optional<std::string> applyOverrideTo(SceneEdit& edit, const ItemRef& item, const Override& given) {
    return std::visit(
        [&](auto ref) {
            if constexpr (requires { edit[ref].metadata; }) return applyOverride(edit[ref], given);
            return std::optional<std::string>();
        },
        item);
}

void dropEmptyOverrides(SceneInstance& instance) {
    std::erase_if(instance.overrides,
                  [](const Override& given) { return given.values.empty() && given.comments.empty(); });
}

std::vector<OverriddenField> overriddenFieldsOf(const Scene& scene, const Selection& selection) {
    std::set<OverrideRef> refs;
    const auto add = [&](const ItemRef& item, const auto& /*value*/) {
        std::ranges::copy(overridesOn(scene, item), std::inserter(refs, refs.end()));
    };
    for (const ItemRef& item : scene.instances().empty() ? Selection() : selection) {
        if (const auto* instance = std::get_if<InstanceId>(&item)) {
            for (OverrideRef ref{*instance}; scene.contains(ref); ++ref.index) refs.insert(refs.end(), ref);
        } else if (const auto* body = std::get_if<BodyId>(&item)) {
            forEachPart(*body, scene[*body], add);
        } else {
            const auto* point = std::get_if<PointRef>(&item);
            add(point ? point->fixture : item, item);
        }
    }
    std::vector<OverriddenField> fields;
    for (const OverrideRef ref : refs) addFieldsOf(scene, ref, fields);
    return fields;
}

std::vector<OverriddenField> overriddenFieldsOf(const Scene& scene, std::span<const ItemRef> items,
                                                std::string_view section, std::string_view key) {
    std::vector<OverriddenField> fields;
    for (const ItemRef& item : items) {
        std::vector<OverriddenField> all;
        for (const OverrideRef ref : overridesOn(scene, item)) addFieldsOf(scene, ref, all);
        std::ranges::copy_if(all, std::back_inserter(fields), [&](const OverriddenField& one) {
            return one.section == section && shownKeyOf(scene[one.ref.instance], one.field->key) == key;
        });
    }
    return fields;
}

std::string describe(const Scene& scene, const OverriddenField& overridden) {
    const Override& given = scene[overridden.ref.instance].overrides[overridden.ref.index];
    const Value& value = *findValue(given, overridden.section, overridden.field->key);
    if (!overridden.property)
        return concat(given.item, ": ", overridden.field->key, " = ",
                      yaml::formatValue(*overridden.field, value, yaml::Context::Flow));
    const Property& property = *std::ranges::find(std::get<Properties>(value), *overridden.property, &Property::name);
    return concat(given.item, ": ", property.name, " = ", yaml::formatProperty(property.value, yaml::Context::Flow));
}

void revert(SceneEdit& edit, std::span<const OverriddenField> fields) {
    std::set<OverrideRef> touched;
    for (const OverriddenField& one : fields) {
        Override& given = edit[one.ref.instance].overrides[one.ref.index];
        one.property ? eraseProperty(given, *one.property) : eraseValue(given, one.section, one.field->key);
        touched.insert(one.ref);
    }
    // From the back, so that the indexes of those still to go hold.
    for (auto ref = touched.rbegin(); ref != touched.rend(); ++ref) {
        SceneInstance& instance = edit[ref->instance];
        if (instance.prefab()) dropUnsuitable(instance.overrides[ref->index], *instance.prefab());
        if (instance.overrides[ref->index].values.empty()) eraseAt(instance.overrides, ref->index);
    }
}

Change revert(const Scene& scene, std::span<const OverriddenField> fields) {
    SceneEdit edit(scene);
    revert(edit, fields);
    return edit.finish();
}

}  // namespace b2scene::edit
