#include "model/yaml/value_reader.h"

#include <algorithm>

#include "model/base/overloaded.h"
#include "model/yaml/scalars.h"

namespace b2scene::yaml {
namespace {

constexpr std::string_view kCommaHint = " A comma separates values; write decimals with a point, as in 1.5.";

bool isPlain(const Node& node) {
    return node.kind == Node::Kind::Scalar && !node.quoted;
}

bool hasDecimalComma(std::string text) {
    const bool hasComma = text.find(',') != std::string::npos;
    std::ranges::replace(text, ',', '.');
    return hasComma && parseNumber(text);
}

template <class Parse>
auto readScalar(std::string_view key, std::string_view expected, const Node& node, Parse parse) {
    const auto value = node.kind == Node::Kind::Scalar ? parse(node.text) : std::nullopt;
    if (!value) throw wrongType(key, expected, node);
    return *value;
}

double readNumber(std::string_view key, const Node& node) {
    return readScalar(key, "a number", node, parseNumber);
}

int readInteger(std::string_view key, const Node& node) {
    return readScalar(key, "a whole number", node, [](const std::string& text) -> std::optional<int> {
        const auto integer = parseInteger(text);
        const std::optional<double> number = integer ? static_cast<double>(*integer) : parseNumber(text);
        if (!number || std::trunc(*number) != *number || std::abs(*number) > std::numeric_limits<int>::max())
            return std::nullopt;
        return static_cast<int>(*number);
    });
}

Color readColor(std::string_view key, const Node& node) {
    return readScalar(key, R"(a colour such as "#4f9dff")", node, parseColor);
}

Vec2 readVector(std::string_view key, const Node& node) {
    if (node.kind != Node::Kind::Sequence || node.children.size() != 2) {
        const bool tooMany = node.kind == Node::Kind::Sequence && node.children.size() > 2 && isPlain(node.children[0]);
        throw ReadError(ProblemCode::WrongType, node.position,
                        concat(quote(key), " takes two numbers, as in [1, 2], not ", describe(node), ".",
                               tooMany ? kCommaHint : ""));
    }
    return {readNumber(key, node.children[0].resolved()), readNumber(key, node.children[1].resolved())};
}

Points readPoints(std::string_view key, const Node& node) {
    if (node.kind != Node::Kind::Sequence) throw wrongType(key, "a list of points, as in [[0, 0], [1, 0]]", node);
    if (!node.children.empty() && parseNumber(node.children[0].resolved().text))
        throw ReadError(ProblemCode::WrongType, node.children[0].position,
                        concat(quote(key), " takes points, each in brackets of its own, as in [[0, 0], [1, 0]]."));
    Points points;
    points.reserve(node.children.size());
    for (const Node& child : node.children) points.push_back(readVector(key, child.resolved()));
    return points;
}

Segment readSegment(std::string_view key, const Node& node) {
    const Points points = readPoints(key, node);
    if (points.size() != 2) throw wrongType(key, "two points, as in [[0, 0], [1, 0]]", node);
    return {points[0], points[1]};
}

PixelRect readRect(std::string_view key, const Node& node) {
    if (node.kind != Node::Kind::Sequence || node.children.size() != 4)
        throw wrongType(key, "x, y, width and height in pixels, as in [32, 0, 16, 16]", node);
    const auto at = [&](std::size_t index) { return readInteger(key, node.children[index].resolved()); };
    return {at(0), at(1), at(2), at(3)};
}

/// One name stands for a list of one.
Names readNames(std::string_view key, const Node& node) {
    if (node.kind == Node::Kind::Scalar) return {node.text};
    if (node.isVacant()) return {};
    if (node.kind != Node::Kind::Sequence) throw wrongType(key, "a name or a list of names", node);
    Names names;
    for (const Node& child : node.children) names.push_back(readText(key, child.resolved()));
    return names;
}

Choice readChoice(const FieldInfo& field, const Node& node) {
    const auto found = std::ranges::find(field.choices, lowercase(node.text));
    if (found != field.choices.end()) return static_cast<Choice>(found - field.choices.begin());
    const Names choices(field.choices.begin(), field.choices.end());
    throw ReadError(ProblemCode::WrongType, node.position,
                    concat(quote(field.key), " must be one of ", join(choices, ", "), ", not ", describe(node), ".",
                           suggestion(node.text, choices)));
}

CategorySet readCategorySet(const FieldInfo& field, const Entry& entry) {
    const Node& node = entry.value->resolved();
    // Where keys have quotes too, as in JSON, quotes say nothing.
    if (field.role == Role::Mask && node.is("all") && (!node.quoted || entry.key->quoted)) return AllCategories{};
    if (!isPlain(node)) return readNames(field.key, node);
    const std::string word = lowercase(node.text);
    if (field.role == Role::Mask && word == "-1") return AllCategories{};
    // 010 could be two, eight or ten, so it is a name.
    const bool leadingZero =
        word.size() > 1 && word[0] == '0' && word.find_first_not_of("0123456789") == std::string::npos;
    if (const auto bits = parseUnsigned(word); bits && !leadingZero) return *bits;
    if (word.starts_with("0x") || (parseNumber(word) && !leadingZero)) {
        throw wrongType(field.key, "a name, or up to 64 bits as a whole number such as 0x000E", node);
    }
    return Names{node.text};
}

GroupChoice readGroup(std::string_view key, const Node& node) {
    if (isPlain(node) && (parseInteger(node.text) || looksLikeNumber(node.text))) return readInteger(key, node);
    return readText(key, node);
}

/// The value of a mapping's one key, if that is the given one.
Node* soleValueOf(Node& node, std::string_view key) {
    const std::vector<Entry> entries = node.kind == Node::Kind::Mapping ? entriesOf(node) : std::vector<Entry>();
    return entries.size() == 1 && entries[0].key->text == key ? &entries[0].value->resolved() : nullptr;
}

ListedValue readListedValue(std::string_view name, Node& node) {
    if (node.kind == Node::Kind::Sequence) {
        if (node.children.size() == 2 && parseNumber(node.children[0].resolved().text)) return readVector(name, node);
        throw ReadError(ProblemCode::WrongType, node.position,
                        concat(quote(name), " takes two numbers, as in [1, 2], not ", describe(node), ".",
                               node.children.size() > 2 && parseNumber(node.children[0].text) ? kCommaHint : "",
                               " A list is written {list: [gold, key]}."));
    }
    if (const Node* color = soleValueOf(node, "color")) return readColor("color", *color);
    if (const Node* body = soleValueOf(node, "body"))
        return BodyLink{body->kind == Node::Kind::Empty ? "" : readText("body", *body)};
    if (node.kind != Node::Kind::Scalar || node.isNull()) {
        throw wrongType(
            name,
            R"(true or false, a number, text, [x, y], {color: "#ff8800"}, {body: door} or a {list: [...]} of those)",
            node);
    }
    if (node.quoted) return node.text;
    if (const auto flag = parseFlag(node.text)) return *flag;
    if (const auto integer = parseInteger(node.text)) return *integer;
    const auto number = parseNumber(node.text);
    if (number && node.text.find_first_of(".eE") != std::string::npos) return *number;
    if (looksLikeNumber(node.text)) throw wrongType(name, "a finite number that fits 64 bits, or text in quotes", node);
    if (hasDecimalComma(node.text)) throw wrongType(name, "a number, or text in quotes", node);
    return node.text;
}

PropertyValue readPropertyValue(std::string_view name, Node& node) {
    Node* elements = soleValueOf(node, "list");
    if (!elements) return asProperty(readListedValue(name, node));
    if (!elements->isVacant() && elements->kind != Node::Kind::Sequence)
        throw wrongType("list", "a list, as in [gold, key]", *elements);
    PropertyList list;
    for (Node& element : elements->children) list.push_back(readListedValue(name, element.resolved()));
    return list;
}

Properties readProperties(std::string_view key, Node& node) {
    if (node.isVacant()) return {};
    if (node.kind != Node::Kind::Mapping) throw wrongType(key, "a mapping, as in {lives: 3}", node);
    Properties properties;
    for (const auto& [name, value] : entriesOf(node)) {
        if (value->kind == Node::Kind::Empty && parseNumber(name->text))
            throw unknownKey(*name, "the properties", kCommaHint);
        Property& property =
            properties.emplace_back(Property{name->text, readPropertyValue(name->text, value->resolved())});
        for (Node* part : {name, value}) {
            for (std::string& text : takeComments(*part)) property.comments.push_back({"", std::move(text)});
        }
    }
    return properties;
}

/// A key without a value leaves a list, a text or an "auto" as it is. Anywhere else something has gone missing.
Value readNothing(const FieldInfo& field, const Entry& entry) {
    const Names comments = entry.key->comments ? entry.key->comments->after : Names();
    const bool takesText = std::holds_alternative<Color>(field.prototype) ||
                           std::holds_alternative<std::string>(field.prototype) ||
                           std::holds_alternative<CategorySet>(field.prototype);
    if (takesText && !comments.empty() && !comments[0].empty() && comments[0][0] != ' ') {
        throw ReadError(ProblemCode::WrongType, entry.key->position,
                        concat(quote(field.key), " has no value, because # starts a comment. Put it in quotes: \"#",
                               comments[0], "\"."));
    }
    const bool mayBeEmpty = field.isOptional() || field.defaultValue == Value(std::string()) ||
                            field.defaultValue == Value(Names()) || field.defaultValue == Value(Properties());
    if (field.required || !mayBeEmpty)
        throw ReadError(ProblemCode::WrongType, entry.key->position, concat(quote(field.key), " has no value."));
    return field.defaultValue;
}

}  // namespace

Value readValue(const FieldInfo& field, const Entry& entry) {
    Node& node = entry.value->resolved();
    const std::string_view key = field.key;
    // Where a name is expected, the word null is one, except in JSON.
    const bool takesName =
        !entry.key->quoted && (std::holds_alternative<CategorySet>(field.prototype) || field.required || key == "name");
    if (node.kind == Node::Kind::Empty || (node.isNull() && !takesName)) return readNothing(field, entry);

    return std::visit(Overloaded{
                          [](Unset unset) -> Value { return unset; },
                          [&](bool /*type*/) -> Value { return readScalar(key, "true or false", node, parseFlag); },
                          [&](int /*type*/) -> Value { return readInteger(key, node); },
                          [&](double /*type*/) -> Value { return readNumber(key, node); },
                          [&](Choice /*type*/) -> Value { return readChoice(field, node); },
                          [&](const std::string& /*type*/) -> Value { return readText(key, node); },
                          [&](Vec2 /*type*/) -> Value { return readVector(key, node); },
                          [&](const Segment& /*type*/) -> Value { return readSegment(key, node); },
                          [&](const Points& /*type*/) -> Value { return readPoints(key, node); },
                          [&](PixelRect /*type*/) -> Value { return readRect(key, node); },
                          [&](Color /*type*/) -> Value { return readColor(key, node); },
                          [&](const Names& /*type*/) -> Value { return readNames(key, node); },
                          [&](const CategorySet& /*type*/) -> Value { return readCategorySet(field, entry); },
                          [&](const GroupChoice& /*type*/) -> Value { return readGroup(key, node); },
                          [&](const Properties& /*type*/) -> Value { return readProperties(key, node); },
                      },
                      field.prototype);
}

std::string readText(std::string_view key, const Node& node) {
    if (node.kind != Node::Kind::Scalar) throw wrongType(key, "text", node);
    return node.text;
}

ReadError wrongType(std::string_view key, std::string_view expected, const Node& node) {
    std::string_view hint;
    const bool looksNumeric = node.text.find_first_of("0123456789") != std::string::npos;
    if (hasDecimalComma(node.text)) {
        hint = " Write decimals with a point, not a comma.";
    } else if (looksNumeric && countCharacters(node.text) != node.text.size()) {
        hint = " It holds a character that is not ASCII.";
    } else if (isPlain(node) && node.text.find(':') != std::string::npos) {
        hint = " Is a space missing after the colon?";
    }
    return {ProblemCode::WrongType, node.position,
            concat(quote(key), " must be ", expected, ", not ", describe(node), ".", hint)};
}

ReadError unknownKey(const Node& key, std::string_view place, const Names& known) {
    std::string hint = suggestion(key.text, known);
    if (parseNumber(key.text)) {
        hint = kCommaHint;
    } else if (key.text.find(':') != std::string::npos) {
        hint = " A colon needs a space after it.";
    } else if (key.text.find("\xC2\xA0") != std::string::npos) {
        hint = " It holds a no-break space.";
    } else if (hint.empty()) {
        hint = concat(" The keys there are ", join(known, ", "), ".");
    }
    return unknownKey(key, place, hint);
}

ReadError unknownKey(const Node& key, std::string_view place, std::string_view hint) {
    return {ProblemCode::UnknownKey, key.position, concat("Unknown key ", quote(key.text), " in ", place, ".", hint)};
}

}  // namespace b2scene::yaml
