#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <utility>

#include "model/scene/fields.h"
#include "model/yaml/source_map.h"
#include "model/yaml/value_reader.h"

namespace b2scene::yaml {

constexpr std::size_t kMostReadErrors = 50;

/// Gathers errors, so that one run shows several. Passing a limit ends the reading.
struct ReadLog {
    Problems problems;
    SourceMap sources;
    std::vector<ItemRef> doubtfulMasks;

    template <class Read>
    void attempt(Read&& read) {
        if (problems.size() == kMostReadErrors) return;
        try {
            read();
        } catch (const ReadError& error) {
            if (error.problem().code == ProblemCode::OverLimit) throw;
            if (problems.size() < kMostReadErrors) problems.push_back(error.problem());
        }
    }
};

/// A key that the field table does not cover, such as a list of other items.
struct ExtraKey {
    std::string_view key;
    std::function<void(Node& value)> read;
};

inline void keepComments(Comments& comments, std::string_view key, Names texts) {
    for (std::string& text : texts) comments.push_back({std::string(key), std::move(text)});
}

inline void keepComments(Comments& comments, std::string_view key, Node& node) {
    if (node.mayHoldComments) keepComments(comments, key, takeComments(node));
}

inline void keepCommentsAbove(Comments& comments, Node& node) {
    if (node.comments) keepComments(comments, "", std::exchange(node.comments->above, {}));
}

/// See ReadResult::doubtfulMasks.
inline bool isDoubtfulMask(const FieldInfo& field, const Value& value, const Entry& entry) {
    return field.role == Role::Mask && value != Value(CategorySet(AllCategories{})) &&
           lowercase(entry.value->resolved().text) == "all";
}

/// Reads one mapping into one item, as the item's field table directs.
template <class Item>
class ItemReader {
public:
    /// `place` names the item in messages: "a fixture".
    ItemReader(Item& item, ItemRef ref, std::string_view place, ReadLog& log)
        : item_(item), ref_(ref), place_(place), log_(log) {}

    void read(Node& node, std::initializer_list<ExtraKey> extras = {}) {
        Node& mapping = node.resolved();
        log_.sources.add(ref_, "", node.position);
        if (mapping.kind != Node::Kind::Mapping) {
            throw ReadError(
                ProblemCode::WrongType, node.position,
                concat("This must be ", place_, ", a mapping of keys to values, not ", describe(mapping), "."));
        }
        keepCommentsAbove(item_.comments, node);
        if (!mapping.children.empty()) keepCommentsAbove(item_.comments, mapping.children[0]);

        std::vector<Entry> entries = entriesOf(mapping);
        readDecisiveField(entries, node.position);
        const std::size_t errorsBefore = log_.problems.size();
        for (const Entry& entry : entries) log_.attempt([&] { readEntry(entry, extras); });
        if (log_.problems.size() == errorsBefore) requireKeys(entries, "", node.position);
        keepComments(item_.comments, "", node);
    }

    /// The keys of the nested mappings that the item gave, such as its shape.
    const std::vector<std::string_view>& sections() const { return sections_; }

private:
    static const Entry* findEntry(const std::vector<Entry>& entries, std::string_view key) {
        const auto found = std::ranges::find_if(entries, [key](const Entry& entry) { return entry.key->text == key; });
        return found == entries.end() ? nullptr : &*found;
    }

    /// Such as a joint's type.
    void readDecisiveField(const std::vector<Entry>& entries, Position position) {
        static const Field<Item>* const field = [] {
            const Field<Item>* found = nullptr;
            forEachField(Item{}, [&found](const Section<Item>& /*section*/, const Field<Item>& row) {
                if (row.decidesOthers) found = &row;
            });
            return found;
        }();
        if (!field) return;
        const Entry* entry = findEntry(entries, field->key);
        if (!entry && field->required) throw missingKey(field->key, place_, position);
        if (entry) field->set(item_, readValue(*field, *entry));
    }

    void readEntry(const Entry& entry, std::initializer_list<ExtraKey> extras) {
        const std::string& key = entry.key->text;
        if (const Field<Item>* field = findField(item_, "", key)) return readField(*field, entry);
        if (const auto* extra = std::ranges::find(extras, key, &ExtraKey::key); extra != extras.end()) {
            log_.sources.add(ref_, extra->key, entry.key->position);
            keepComments(item_.comments, key, *entry.key);
            extra->read(entry.value->resolved());
            return keepComments(item_.comments, key, *entry.value);
        }
        const Table<Item>& table = tableOf<Item>();
        if (const auto section = std::ranges::find(table, key, &Section<Item>::key);
            section != table.end() && !key.empty()) {
            return readSection(*section, entry);
        }
        if (const Names homes = sectionsWith(key); !homes.empty())
            throw unknownKey(*entry.key, place_, concat(" It belongs inside ", join(homes, " or "), "."));
        Names known = keysIn("");
        for (const ExtraKey& extra : extras) known.emplace_back(extra.key);
        throw unknownKey(*entry.key, place_, known);
    }

    void readField(const Field<Item>& field, const Entry& entry) {
        log_.sources.add(ref_, field.key, entry.key->position);
        Value value = readValue(field, entry);
        if (isDoubtfulMask(field, value, entry)) log_.doubtfulMasks.push_back(ref_);
        field.set(item_, std::move(value));
        keepComments(item_.comments, field.key, *entry.key);
        keepComments(item_.comments, field.key, *entry.value);
    }

    void readSection(const Section<Item>& section, const Entry& entry) {
        Node& mapping = entry.value->resolved();
        keepComments(item_.comments, section.key, *entry.key);
        if (section.open ? mapping.isNull() : mapping.isVacant()) return;
        sections_.push_back(section.key);
        if (mapping.kind != Node::Kind::Mapping) {
            throw wrongType(section.key, concat("a mapping, as in {", section.fields[0].key, ": ...}"), mapping);
        }
        if (section.open) {
            section.open(item_);
            // Such a section is written on one line, so its comments go above that.
            keepComments(item_.comments, section.key, *entry.value);
        }
        log_.sources.add(ref_, section.key, entry.key->position);
        const std::vector<Entry> entries = entriesOf(mapping);
        for (const Entry& inner : entries) {
            const Field<Item>* field = findField(item_, section.key, inner.key->text);
            if (!field && findField(item_, "", inner.key->text))
                throw unknownKey(*inner.key, quote(section.key),
                                 concat(" It belongs beside it, as a key of ", place_, "."));
            if (!field) throw unknownKey(*inner.key, quote(section.key), keysIn(section.key));
            readField(*field, inner);
        }
        requireKeys(entries, section.key, entry.key->position);
    }

    void requireKeys(const std::vector<Entry>& entries, std::string_view sectionKey, Position position) const {
        for (const Section<Item>& section : tableOf<Item>()) {
            if (section.key != sectionKey || !section.appliesTo(item_)) continue;
            for (const Field<Item>& field : section.fields) {
                if (!field.required || findEntry(entries, field.key)) continue;
                throw missingKey(field.key, sectionKey.empty() ? std::string(place_) : quote(sectionKey), position);
            }
        }
    }

    static ReadError missingKey(std::string_view key, std::string_view place, Position position) {
        return {ProblemCode::MissingKey, position, concat("The key ", quote(key), " is missing from ", place, ".")};
    }

    /// The nested mappings that have this key, quoted.
    static Names sectionsWith(std::string_view key) {
        Names homes;
        for (const Section<Item>& section : tableOf<Item>()) {
            if (!section.key.empty() && std::ranges::count(section.fields, key, &FieldInfo::key) > 0)
                homes.push_back(quote(section.key));
        }
        return homes;
    }

    Names keysIn(std::string_view sectionKey) const {
        Names keys;
        for (const Section<Item>& section : tableOf<Item>()) {
            if (section.key == sectionKey && section.appliesTo(item_)) {
                for (const Field<Item>& field : section.fields) keys.emplace_back(field.key);
            } else if (sectionKey.empty() && !section.key.empty()) {
                keys.emplace_back(section.key);
            }
        }
        return keys;
    }

    Item& item_;
    ItemRef ref_;
    std::string_view place_;
    ReadLog& log_;
    std::vector<std::string_view> sections_;
};

/// Calls `read(element, index)` for each element of a list, which may be left empty.
template <class Read>
void readEach(std::string_view key, Node& list, ReadLog& log, Read&& read) {
    if (list.isVacant()) return;
    if (list.kind != Node::Kind::Sequence) throw wrongType(key, "a list, with a dash before each item", list);
    for (std::size_t i = 0; i < list.children.size(); ++i) log.attempt([&] { read(list.children[i], i); });
}

/// The key of a list of items that have only fields. `refAt` gives the handle for an index.
template <class Item, class RefAt>
ExtraKey listKey(std::string_view key, std::string_view place, std::vector<Item>& items, RefAt refAt, ReadLog& log) {
    return {key, [key, place, &items, refAt, &log](Node& list) {
                readEach(key, list, log, [&](Node& element, std::size_t index) {
                    ItemReader(items.emplace_back(), refAt(index), place, log).read(element);
                });
            }};
}

}  // namespace b2scene::yaml
