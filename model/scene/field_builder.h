#pragma once

#include <initializer_list>
#include <optional>
#include <type_traits>
#include <utility>

#include "model/scene/field.h"

// The words in which the field tables are written.
namespace b2scene::fields {

template <class Member>
struct ValueCodec {
    static Value prototype() { return pack(Member{}); }
    static Value pack(const Member& member) {
        if constexpr (std::is_enum_v<Member>) {
            return static_cast<Choice>(member);
        } else {
            return Value(std::in_place_type<Member>, member);
        }
    }
    static Member unpack(Value value) {
        if constexpr (std::is_enum_v<Member>) {
            return static_cast<Member>(std::get<Choice>(value));
        } else {
            return std::get<Member>(std::move(value));
        }
    }
};

template <class Member>
struct ValueCodec<std::optional<Member>> {
    static Value prototype() { return ValueCodec<Member>::prototype(); }
    static Value pack(const std::optional<Member>& member) {
        return member ? ValueCodec<Member>::pack(*member) : Unset{};
    }
    static std::optional<Member> unpack(Value value) {
        if (std::holds_alternative<Unset>(value)) return std::nullopt;
        return ValueCodec<Member>::unpack(std::move(value));
    }
};

template <class Item>
class Builder {
public:
    explicit Builder(Field<Item> field) : field_(std::move(field)) {}

    Builder& label(std::string_view text) { return with(&FieldInfo::label, std::string(text)); }
    Builder& unit(std::string_view text) { return with(&FieldInfo::unit, text); }
    Builder& help(std::string_view text) { return with(&FieldInfo::help, text); }
    Builder& role(Role value) { return with(&FieldInfo::role, value); }
    Builder& onRemoval(Removal value) { return with(&FieldInfo::onRemoval, value); }
    Builder& since(int format) { return with(&FieldInfo::since, format); }
    Builder& decidesOthers() { return with(&FieldInfo::decidesOthers, true); }
    Builder& oneOf(std::span<const std::string_view> keys) { return with(&FieldInfo::choices, keys); }
    Builder& atLeast(double bound) { return with(&FieldInfo::minimum, bound); }
    Builder& atMost(double bound) { return with(&FieldInfo::maximum, bound); }
    Builder& within(double bound) { return atLeast(-bound).atMost(bound); }
    Builder& positive() { return atLeast(0).with(&FieldInfo::excludesMinimum, true); }
    Builder& metres() { return unit("m").within(kLargestLength); }
    Builder& degrees() { return unit("°").within(1e9); }
    Builder& alwaysWritten() { return with(&FieldInfo::alwaysWritten, true); }
    Builder& required() { return alwaysWritten().with(&FieldInfo::required, true); }
    Builder& live() { return with(&FieldInfo::live, true); }
    Builder& foremost() { return with(&FieldInfo::foremost, true); }
    Builder& filePath(Role kind = Role::FilePath) {
        field_.set = [set = field_.set](Item& item, Value path) {
            for (std::string& one : namesIn(path)) one = withForwardSlashes(std::move(one));
            set(item, std::move(path));
        };
        return role(kind);
    }
    Builder& shownIf(std::function<bool(const Item&)> matters) {
        field_.matters = std::move(matters);
        return *this;
    }

    Builder& inheritedIf(std::function<bool(const Item&)> inherits) {
        field_.inherits = std::move(inherits);
        return *this;
    }

    const Field<Item>& built() const { return field_; }

private:
    template <class Member>
    Builder& with(Member FieldInfo::*member, Member value) {
        field_.*member = std::move(value);
        return *this;
    }

    Field<Item> field_;
};

/// A field that is no plain member.
template <class Item>
Builder<Item> computedField(std::string_view key, const Value& prototype, std::function<Value(const Item&)> get,
                            std::function<void(Item&, Value)> set) {
    Field<Item> field;
    field.key = key;
    field.label = labelFor(key);
    field.prototype = prototype;
    field.defaultValue = get(Item{});
    field.get = std::move(get);
    field.set = std::move(set);
    return Builder<Item>(std::move(field));
}

template <class Item, class Member>
Builder<Item> field(std::string_view key, Member Item::*member) {
    using Codec = ValueCodec<Member>;
    return computedField<Item>(
        key, Codec::prototype(), [member](const Item& item) { return Codec::pack(item.*member); },
        [member](Item& item, Value value) { item.*member = Codec::unpack(std::move(value)); });
}

template <class Item>
Section<Item> section(std::string_view label, std::initializer_list<Builder<Item>> builders) {
    Section<Item> made;
    made.label = label;
    for (const Builder<Item>& builder : builders) made.fields.push_back(builder.built());
    return made;
}

/// A part's section as a section of the whole. `reach` leads from a whole, const or not, to its part.
template <class Whole, class Part, class Reach>
Section<Whole> lift(const Section<Part>& inner, Reach reach) {
    Section<Whole> outer;
    outer.label = inner.label;
    for (const Field<Part>& source : inner.fields) {
        Field<Whole>& lifted = outer.fields.emplace_back();
        static_cast<FieldInfo&>(lifted) = static_cast<const FieldInfo&>(source);
        lifted.get = [get = source.get, reach](const Whole& whole) { return get(std::invoke(reach, whole)); };
        lifted.set = [set = source.set, reach](Whole& whole, Value value) {
            set(std::invoke(reach, whole), std::move(value));
        };
        if (source.matters) {
            lifted.matters = [matters = source.matters, reach](const Whole& whole) {
                return matters(std::invoke(reach, whole));
            };
        }
    }
    return outer;
}

/// The section of one alternative of a variant member, present while the variant holds it.
template <class Whole, class Variant, class Part>
Section<Whole> alternative(Variant Whole::*member, const Section<Part>& inner) {
    Section<Whole> outer = lift<Whole>(
        inner, [member](auto& whole) -> auto& { return std::get<Part>(whole.*member); });
    outer.present = [member](const Whole& whole) { return std::holds_alternative<Part>(whole.*member); };
    return outer;
}

template <class Item>
Builder<Item> layerField() {
    return field("layer", &Item::layer).role(Role::LayerName).since(2).live().help("The layer that it is on");
}

/// What bodies, fixtures, joints and images share.
Section<Metadata> metadataSection();

}  // namespace b2scene::fields
