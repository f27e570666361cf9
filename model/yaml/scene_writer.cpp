#include "model/yaml/scene_writer.h"

#include <utility>

#include "model/scene/fields.h"
#include "model/scene/references.h"
#include "model/yaml/block_writer.h"
#include "model/yaml/value_writer.h"

namespace b2scene {
namespace yaml {
namespace {

/// Calls `write(field, value)` for each field of the section that belongs in the file.
template <class Item, class Write>
void forEachWritten(const Section<Item>& section, const Item& item, Write&& write) {
    for (const Field<Item>& field : section.fields) {
        const Value value = field.get(item);
        if (field.alwaysWritten || value != field.defaultFor(item)) write(field, value);
    }
}

template <class Item>
std::string flowMapping(const Section<Item>& section, const Item& item) {
    std::string text = "{";
    forEachWritten(section, item, [&](const FieldInfo& field, const Value& value) {
        text += concat(text.size() > 1 ? ", " : "", field.key, ": ", formatValue(field, value, Context::Flow));
    });
    return text + "}";
}

void writeField(BlockWriter& block, const FieldInfo& field, const Value& value) {
    if (const auto* properties = std::get_if<Properties>(&value)) {
        block.entry(field.key, "");
        for (const Property& property : *properties) {
            block.mapping(property.comments)
                .entry(formatText(property.name, Context::Block), formatProperty(property.value, Context::Block));
        }
    } else if (field.role == Role::Prose && suitsLiteralBlock(std::get<std::string>(value))) {
        block.literal(field.key, std::get<std::string>(value));
    } else {
        block.entry(field.key, formatValue(field, value, Context::Block));
    }
}

template <class Item>
void writeFields(BlockWriter& block, const Item& item) {
    for (const Section<Item>& section : tableOf<Item>()) {
        if (!section.appliesTo(item)) continue;
        if (section.open) {
            block.entry(section.key, flowMapping(section, item));
            continue;
        }
        bool started = false;
        forEachWritten(section, item, [&](const FieldInfo& field, const Value& value) {
            if (section.key.empty()) return writeField(block, field, value);
            if (!std::exchange(started, true)) block.entry(section.key, "");
            block.entry(field.key, formatValue(field, value, Context::Block), 1);
        });
    }
}

template <class Item>
void writeBlockList(BlockWriter& parent, std::string_view key, const std::vector<Item>& items) {
    if (!items.empty()) parent.entry(key, "");
    for (const Item& item : items) {
        BlockWriter block = parent.element(item.comments);
        writeFields(block, item);
    }
}

template <class Item>
std::string oneLine(const Item& item) {
    return flowMapping(tableOf<Item>().front(), item);
}

std::string oneLine(const Pair& pair) {
    return concat("[", formatText(pair.first, Context::Flow), ", ", formatText(pair.second, Context::Flow), "]");
}

std::string oneLine(const Override& given) {
    std::string text = concat("{", kOverrideKeys.at(static_cast<std::size_t>(given.kind)), ": ",
                              formatText(given.item, Context::Flow));
    std::string_view section;
    for (const OverriddenValue& one : given.values) {
        if (one.section != section && !section.empty()) text += "}";
        text += ", ";
        if (std::exchange(section, one.section) != one.section && !section.empty()) text += concat(section, ": {");
        text += concat(one.field->key, ": ", formatValue(*one.field, one.value, Context::Flow));
    }
    return text + (section.empty() ? "}" : "}}");
}

template <class Item>
void writeFlowList(BlockWriter& parent, std::string_view key, const std::vector<Item>& items) {
    if (!items.empty()) parent.entry(key, "");
    for (const Item& item : items) parent.element(item.comments).line(oneLine(item));
}

void writeCollision(BlockWriter& top, const Collision& collision) {
    if (collision == Collision{}) return;
    top.blankLine();
    if (collision.link) return top.entry("collision", formatText(collision.link->file, Context::Block));
    top.entry("collision", "");
    BlockWriter block = top.mapping(collision.comments);
    writeFlowList(block, "categories", collision.categories);
    writeFlowList(block, "pairs", collision.pairs);
    writeFlowList(block, "presets", collision.presets);
    writeFlowList(block, "groups", collision.groups);
    writeFlowList(block, "materials", collision.materials);
    writeFlowList(block, "exports", collision.exports);
    writeFields(block, collision);
    // Without a key below them, its comments would be read as the next section's.
    if (collision == Collision{.comments = collision.comments}) block.line("categories: []");
}

template <class Id, class Item>
void writeItems(BlockWriter& top, std::string_view key, const ItemList<Id, Item>& items) {
    if (items.empty()) return;
    top.blankLine();
    top.entry(key, "");
    for (const Id id : items.ids()) {
        const Item& item = items[id];
        BlockWriter block = top.element(item.comments);
        writeFields(block, item);
        if constexpr (std::is_same_v<Item, Body>) {
            writeBlockList(block, "fixtures", item.fixtures);
            writeBlockList(block, "images", item.images);
        } else if constexpr (std::is_same_v<Item, SceneInstance>) {
            writeFlowList(block, "overrides", item.overrides);
        }
    }
}

void writeTests(BlockWriter& top, const std::vector<LevelTest>& tests) {
    if (tests.empty()) return;
    top.blankLine();
    top.entry("tests", "");
    for (const LevelTest& test : tests) {
        BlockWriter block = top.element(test.comments);
        writeFields(block, test);
        writeFlowList(block, "keys", test.keys);
        writeFlowList(block, "expect", test.expect);
    }
}

/// Last, since nobody reads it.
void writeConverted(BlockWriter& top, const std::string& digests) {
    if (digests.empty()) return;
    top.blankLine();
    if (suitsLiteralBlock(digests)) return top.literal("converted", digests);
    top.entry("converted", formatText(digests, Context::Block));
}

int formatNeededBy(const Scene& scene) {
    int format = scene.settings.converted.empty() ? 1 : 2;
    const auto raise = [&format]<class Item>(const Item& item) {
        forEachField(item, [&](const Section<Item>& /*section*/, const Field<Item>& field) {
            if (format == kFormat || (field.since <= format && field.role != Role::GameData)) return;
            const Value value = field.get(item);
            if (field.alwaysWritten || value != field.defaultFor(item))
                format = std::max(format, formatOf(field, value));
        });
    };
    if (!scene.collision.link) forEachEntry(scene.collision, raise);
    forEachItem(scene, [&raise](auto /*ref*/, const auto& item) { raise(item); });
    return format;
}

void writeDocument(std::string& out, const Scene& scene) {
    const Settings& settings = scene.settings;
    BlockWriter top(out, settings.comments, 0, BlockWriter::Style::Mapping);
    top.entry("b2scene", std::to_string(formatNeededBy(scene)));
    writeFields(top, settings);
    writeCollision(top, scene.collision);
    if (!settings.layers.empty()) top.blankLine();
    writeFlowList(top, "layers", settings.layers);
    writeItems(top, "bodies", scene.bodies());
    writeItems(top, "joints", scene.joints());
    writeItems(top, "instances", scene.instances());
    if (!settings.images.empty()) top.blankLine();
    writeBlockList(top, "images", settings.images);
    if (!settings.controls.empty()) top.blankLine();
    writeFlowList(top, "controls", settings.controls);
    if (!settings.rules.empty()) top.blankLine();
    writeFlowList(top, "rules", settings.rules);
    writeTests(top, settings.tests);
    writeConverted(top, settings.converted);
    for (const Comment& comment : settings.closingComments) top.line("#" + comment.text);
}

}  // namespace
}  // namespace yaml

std::string writeScene(const Scene& scene) {
    std::string out;
    yaml::writeDocument(out, scene);
    return out;
}

}  // namespace b2scene
