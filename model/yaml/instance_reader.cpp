#include "model/yaml/instance_reader.h"

#include "model/scene/overrides.h"

namespace b2scene::yaml {
namespace {

/// Which keys the item has is not known until its prefab is read, so this takes those of any item of its kind.
class OverrideReader {
public:
    OverrideReader(Override& given, OverrideRef ref, ReadLog& log) : given_(given), ref_(ref), log_(log) {}

    void read(Node& node) {
        log_.sources.add(ref_, "", node.position);
        if (node.resolved().kind != Node::Kind::Mapping)
            throw wrongType("overrides", "a list of mappings, as in - {body: torso, angle: 10}", node.resolved());
        const std::vector<Entry> entries = entriesOf(node.resolved());
        const Entry& subject = readSubject(entries, node.position);
        for (const Entry& entry : entries) {
            if (&entry != &subject) log_.attempt([&] { readEntry(entry); });
        }
        // It is written on one line, so all its comments go above that.
        keepComments(given_.comments, "", node);
        for (OverriddenValue& one : given_.values) {
            auto* properties = std::get_if<Properties>(&one.value);
            for (Property& property : properties ? std::span(*properties) : std::span<Property>())
                std::ranges::move(std::exchange(property.comments, {}), std::back_inserter(given_.comments));
        }
    }

private:
    const Entry& readSubject(const std::vector<Entry>& entries, Position position) {
        const Entry* subject = nullptr;
        for (const Entry& entry : entries) {
            const auto* key = std::ranges::find(kOverrideKeys, entry.key->text);
            if (key == kOverrideKeys.end()) continue;
            if (subject) {
                throw ReadError(ProblemCode::RepeatedKey, entry.key->position,
                                concat("An override is for one item, but this has a ", subject->key->text, " and a ",
                                       *key, ". Put a dash before each."));
            }
            subject = &entry;
            given_.kind = static_cast<OverrideKind>(key - kOverrideKeys.begin());
            given_.item = readText(*key, entry.value->resolved());
        }
        if (subject) return *subject;
        throw ReadError(ProblemCode::MissingKey, position,
                        "An override says what it is for, by one of the keys body, fixture, joint and image.");
    }

    void readEntry(const Entry& entry) {
        const std::string& key = entry.key->text;
        if (key == "name")
            throw unknownKey(*entry.key, "an override", " An item keeps the name that it has in the prefab.");
        if (key.empty() || keysIn(key).empty()) return readField("", entry);
        Node& mapping = entry.value->resolved();
        if (mapping.kind != Node::Kind::Mapping)
            throw wrongType(key, concat("a mapping, as in {", keysIn(key).front(), ": ...}"), mapping);
        for (const Entry& inner : entriesOf(mapping)) readField(key, inner);
    }

    void readField(std::string_view section, const Entry& entry) {
        const FieldInfo* field = overridableField(given_.kind, section, entry.key->text);
        if (!field) {
            const std::string_view kind = kOverrideKeys.at(static_cast<std::size_t>(given_.kind));
            throw unknownKey(*entry.key, section.empty() ? concat("the override of a ", kind) : quote(section),
                             keysIn(section));
        }
        log_.sources.add(ref_, field->key, entry.key->position);
        // Without a value, it is the material's.
        const bool inherits = entry.value->resolved().isNull() && given_.kind == OverrideKind::Fixture &&
                              section.empty() && findField(Fixture(), "", field->key)->inherits;
        Value value = inherits ? Unset{} : readValue(*field, entry);
        if (field->role == Role::FilePath) value = withForwardSlashes(std::get<std::string>(std::move(value)));
        if (isDoubtfulMask(*field, value, entry)) log_.doubtfulMasks.emplace_back(ref_);
        valueIn(given_, section, field->key) = std::move(value);
    }

    Names keysIn(std::string_view sectionKey) const {
        return visitKind(given_.kind, [sectionKey]<class Item>(std::type_identity<Item> /*type*/) {
            Names keys;
            const auto add = [&keys](std::string_view key) {
                if (key != "name" && std::ranges::count(keys, key) == 0) keys.emplace_back(key);
            };
            for (const Section<Item>& section : tableOf<Item>()) {
                if (sectionKey.empty() && !section.key.empty()) add(section.key);
                if (section.key != sectionKey) continue;
                for (const Field<Item>& field : section.fields) add(field.key);
            }
            return keys;
        });
    }

    Override& given_;
    OverrideRef ref_;
    ReadLog& log_;
};

}  // namespace

void readInstance(Node& node, SceneInstance& instance, InstanceId id, ReadLog& log) {
    const auto readOverrides = [&](Node& list) {
        readEach("overrides", list, log, [&](Node& element, std::size_t index) {
            OverrideReader(instance.overrides.emplace_back(), {id, index}, log).read(element);
        });
    };
    ItemReader(instance, id, "an instance", log).read(node, {{"overrides", readOverrides}});
}

}  // namespace b2scene::yaml
