#include "model/exchange/tiled/record.h"

#include <bit>

#include "model/base/refusal.h"
#include "model/motion/motion.h"

namespace b2scene::tiled {
namespace {

constexpr std::string_view kDigestDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t kDigestLength = 6;
constexpr std::string_view kTagPrefix = "tags.";
constexpr std::string_view kPropertyPrefix = "properties.";

/// FNV-1a, over bytes that are the same on every system.
class Digester {
public:
    Digest digest() const { return Digest{static_cast<std::uint32_t>((state_ ^ state_ >> 32U) & 0x3FFF'FFFFU)}; }

    template <class Held>
    Digester& add(const Held& held) {
        if constexpr (std::is_same_v<Held, double>) {
            addWord(std::bit_cast<std::uint64_t>(held + 0.0));  // without the sign of a zero
        } else if constexpr (std::is_integral_v<Held> || std::is_enum_v<Held>) {
            addWord(static_cast<std::uint64_t>(held));
        } else if constexpr (std::is_same_v<Held, Vec2>) {
            add(held.x).add(held.y);
        } else if constexpr (std::is_same_v<Held, PixelRect>) {
            add(held.x).add(held.y).add(held.width).add(held.height);
        } else if constexpr (std::is_same_v<Held, Color>) {
            add(held.red).add(held.green).add(held.blue).add(held.alpha);
        } else if constexpr (std::is_same_v<Held, BodyLink>) {
            add(held.body).add(true);
        } else if constexpr (std::is_convertible_v<Held, std::string_view>) {
            for (const char letter : held) addByte(static_cast<std::uint8_t>(letter));
            addByte(0xFF);
        } else if constexpr (std::ranges::range<Held>) {
            for (const auto& element : held) add(element);
        } else if constexpr (requires { held.valueless_by_exception(); }) {
            std::visit([this](const auto& inner) { this->add(inner); }, held);
        }
        return *this;
    }

private:
    void addByte(std::uint8_t byte) { state_ = (state_ ^ byte) * 0x100'0000'01B3U; }
    void addWord(std::uint64_t word) {
        for (unsigned shift = 0; shift < 64; shift += 8) addByte(static_cast<std::uint8_t>(word >> shift));
    }

    std::uint64_t state_ = 0xCBF2'9CE4'8422'2325U;
};

std::optional<Digest> parseDigest(std::string_view text) {
    std::size_t number = 0;
    for (const char letter : text) {
        if (kDigestDigits.find(letter) == std::string_view::npos) return std::nullopt;
        number = number * kDigestDigits.size() + kDigestDigits.find(letter);
    }
    return Digest{static_cast<std::uint32_t>(number)};
}

std::string_view takeUpTo(std::string_view& text, char separator) {
    const std::string_view first = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    return first;
}

bool parseWords(std::string_view words, ItemRecord& item) {
    for (Digests* part = &item.own; !words.empty();) {
        const std::string_view word = takeUpTo(words, ' ');
        if (word == "fixture" || word == "image") {
            part = &(word == "image" ? item.images : item.fixtures).emplace_back();
        } else if (!word.empty()) {
            if (word.size() != 2 * kDigestLength) return false;
            const auto key = parseDigest(word.substr(0, kDigestLength));
            const auto value = parseDigest(word.substr(kDigestLength));
            if (!key || !value) return false;
            part->entries.insert(std::ranges::upper_bound(part->entries, std::pair(*key, *value)), {*key, *value});
        }
    }
    return true;
}

void addFacets(Facets& facets, const FieldInfo& field, const Value& value) {
    if (const auto* properties = std::get_if<Properties>(&value)) {
        for (const Property& one : *properties)
            facets[concat(kPropertyPrefix, one.name)] = Digester().add(one.value).digest();
    } else if (field.key == "tags") {
        for (const std::string& tag : std::get<Names>(value)) facets[concat(kTagPrefix, tag)] = {};
    } else {
        facets[std::string(field.key)] = Digester().add(value).digest();
    }
}

Digest digestOfShape(const Fixture& fixture) {
    Digester shape;
    forEachField(fixture, [&](const Section<Fixture>& section, const Field<Fixture>& field) {
        if (section.key.empty()) return;
        if (const Value value = field.get(fixture); value != field.defaultValue) shape.add(field.key).add(value);
    });
    return shape.add(kShapeKeys.at(fixture.shape.index())).digest();
}

/// Keeps the place of one that is there.
template <class Element, class Key>
void takeElement(std::vector<Element>& list, const std::vector<Element>& source, const std::string& name, Key key) {
    const auto own = std::ranges::find(list, name, key);
    const auto given = std::ranges::find(source, name, key);
    if (own == list.end()) {
        if (given != source.end()) list.push_back(*given);
    } else if (given == source.end()) {
        list.erase(own);
    } else if constexpr (std::is_same_v<Element, Property>) {
        own->value = given->value;
    }
}

template <class Item>
auto& gameDataOf(Item& item) {
    if constexpr (requires { item.metadata; }) {
        return item.metadata.properties;
    } else {
        return item.properties;
    }
}

}  // namespace

Digest digestOf(std::string_view text) {
    return Digester().add(text).digest();
}

std::string textOf(Digest digest) {
    std::string text(kDigestLength, ' ');
    auto number = static_cast<std::size_t>(digest);
    for (auto digit = text.rbegin(); digit != text.rend(); ++digit, number /= kDigestDigits.size())
        *digit = kDigestDigits[number % kDigestDigits.size()];
    return text;
}

Digests::Digests(const Facets& facets) {
    for (const auto& [key, value] : facets) set(key, value);
}

std::optional<Digest> Digests::operator[](std::string_view key) const {
    const Digest wanted = digestOf(key);
    const auto found = std::ranges::lower_bound(entries, std::pair(wanted, Digest{}));
    return found != entries.end() && found->first == wanted ? std::optional(found->second) : std::nullopt;
}

void Digests::set(std::string_view key, Digest value) {
    const Digest wanted = digestOf(key);
    const auto found = std::ranges::lower_bound(entries, std::pair(wanted, Digest{}));
    if (found != entries.end() && found->first == wanted) {
        found->second = value;
    } else {
        entries.emplace(found, wanted, value);
    }
}

Record parseRecord(std::string_view text) {
    Record record;
    while (!text.empty()) {
        std::string_view line = takeUpTo(text, '\n');
        if (line.empty()) continue;
        const auto [item, isNew] = record.try_emplace(std::string(takeUpTo(line, ' ')));
        if (!isNew || !parseWords(line, item->second)) {
            throw edit::Refusal(concat("Under 'converted' in the scene's file, the line ", quote(item->first),
                                       " is damaged or stands twice. Delete it, and update again."));
        }
    }
    return record;
}

std::string formatRecord(const Record& record) {
    std::string text;
    const auto write = [&text](std::string_view word, const Digests& digests) {
        text += word;
        for (const auto& [key, value] : digests.entries) text += concat(" ", textOf(key), textOf(value));
    };
    for (const auto& [key, item] : record) {
        write(key, item.own);
        for (const Digests& fixture : item.fixtures) write(" fixture", fixture);
        for (const Digests& image : item.images) write(" image", image);
        text += '\n';
    }
    return text;
}

template <class Item>
Facets facetsOf(const Item& item, const Terms& terms) {
    Facets facets;
    forEachField(item, [&](const Section<Item>& section, const Field<Item>& field) {
        if (!section.key.empty() || (std::is_same_v<Item, Settings> && field.role != Role::GameData)) return;
        Value value = field.get(item);
        if (value == field.defaultValue) return;
        if (const auto kind = kindNamedBy(field.role); kind && terms.contains(*kind))
            replaceNamesIn(value, field.role, terms.at(*kind));
        addFacets(facets, field, value);
    });
    if constexpr (std::is_same_v<Item, Fixture>) facets["shape"] = digestOfShape(item);
    return facets;
}

template <class Item>
void takeFacet(Item& item, const Item& source, const std::string& key) {
    if (key.starts_with(kPropertyPrefix))
        return takeElement(gameDataOf(item), gameDataOf(source), key.substr(kPropertyPrefix.size()), &Property::name);
    if constexpr (requires { item.metadata; }) {
        if (key.starts_with(kTagPrefix))
            return takeElement(item.metadata.tags, source.metadata.tags, key.substr(kTagPrefix.size()),
                               std::identity());
    }
    if constexpr (std::is_same_v<Item, Fixture>) {
        if (key == "shape") return edit::replaceShape(item, source.shape);
    }
    const Field<Item>& field = *findField(item, "", key);
    field.set(item, field.get(source));
}

template Facets facetsOf(const Body&, const Terms&);
template Facets facetsOf(const Fixture&, const Terms&);
template Facets facetsOf(const Image&, const Terms&);
template Facets facetsOf(const Settings&, const Terms&);
template void takeFacet(Body&, const Body&, const std::string&);
template void takeFacet(Fixture&, const Fixture&, const std::string&);
template void takeFacet(Image&, const Image&, const std::string&);
template void takeFacet(Settings&, const Settings&, const std::string&);

}  // namespace b2scene::tiled
