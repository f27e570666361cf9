#include "model/pointing/search.h"

#include <filesystem>

#include "model/base/overloaded.h"
#include "model/scene/layers.h"
#include "model/scene/references.h"
#include "model/yaml/scalars.h"

namespace b2scene {
namespace {

using Fact = std::variant<double, std::string>;
using Facts = std::vector<Fact>;

template <class Held>
void addFacts(Facts& facts, const Held& held) {
    if constexpr (std::is_same_v<Held, bool>) {
        facts.emplace_back(held ? "true" : "false");
    } else if constexpr (std::is_arithmetic_v<Held>) {
        facts.emplace_back(static_cast<double>(held));
    } else if constexpr (std::is_same_v<Held, std::string>) {
        if (!held.empty()) facts.emplace_back(held);
    } else if constexpr (std::is_same_v<Held, BodyLink>) {
        facts.emplace_back(held.body);
    } else if constexpr (std::is_same_v<Held, Color>) {
        facts.emplace_back(formatColor(held));
    } else if constexpr (std::is_same_v<Held, Vec2>) {
        facts.insert(facts.end(), {held.x, held.y});
    } else if constexpr (std::is_same_v<Held, Names> || std::is_same_v<Held, PropertyList>) {
        for (const auto& one : held) addFacts(facts, one);
    } else if constexpr (requires { held.index(); }) {
        std::visit([&facts](const auto& inner) { addFacts(facts, inner); }, held);
    }
}

/// What a fixture has in the end, wherever that comes from. False for any other key.
bool addResolvedFacts(Facts& facts, const Matrix& matrix, const Fixture& fixture, std::string_view key) {
    if (const auto member = substanceMemberOf(key)) {
        addFacts(facts, matrix.substanceOf(fixture).*member);
    } else if (key == "category") {
        addFacts(facts, matrix.namesOf(matrix.filterOf(fixture).category));
        addFacts(facts, fixture.preset);
    } else if (key == "material" && matrix.findMaterial(fixture.material)) {
        addFacts(facts, matrix.findMaterial(fixture.material)->name);
    } else if (key == "shape") {
        facts.emplace_back(std::string(kShapeKeys.at(fixture.shape.index())));
    } else {
        return false;
    }
    return true;
}

template <class Item>
Facts factsOf(const Matrix& matrix, const Item& item, const std::string& typedKey) {
    const std::string key = lowercase(typedKey);
    Facts facts;
    if constexpr (requires { item.metadata; }) {
        if (key == "tag") addFacts(facts, item.metadata.tags);
        for (const Property& property : item.metadata.properties) {
            if (equalIgnoringCase(property.name, typedKey)) addFacts(facts, property.value);
        }
    }
    if constexpr (requires { item.position; }) {
        if (key == "x" || key == "y") addFacts(facts, key == "x" ? item.position.x : item.position.y);
    }
    if constexpr (std::is_same_v<Item, SceneInstance>) {
        if (key == "prefab") addFacts(facts, Names{item.scene, std::filesystem::path(item.scene).stem().string()});
    }
    if constexpr (std::is_same_v<Item, Fixture>) {
        if (addResolvedFacts(facts, matrix, item, key)) return facts;
    }
    forEachField(item, [&](const Section<Item>& /*section*/, const Field<Item>& field) {
        if (field.key != key) return;
        const Value value = field.get(item);
        const auto* choice = std::get_if<Choice>(&value);
        addFacts(facts, choice ? Value(std::string(field.choices[static_cast<std::size_t>(*choice)])) : value);
    });
    return facts;
}

bool satisfies(const Fact& fact, const std::string& relation, const std::string& wanted) {
    if (wanted.empty()) return true;
    const auto* number = std::get_if<double>(&fact);
    const std::optional<double> bound = number ? yaml::parseNumber(wanted) : std::nullopt;
    const bool isEqual = number ? bound == *number : equalIgnoringCase(std::get<std::string>(fact), wanted);
    if (relation == "!=") return !isEqual;
    if (isEqual) return relation != "<" && relation != ">";
    return bound && (*number < *bound ? relation.starts_with('<') : relation.starts_with('>'));
}

void skipSpaces(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
}

/// Up to one of `ends`, or else what stands in double quotes.
std::string takeTerm(std::string_view& text, std::string_view ends) {
    const bool quoted = text.starts_with('"');
    text.remove_prefix(quoted ? 1 : 0);
    const std::string_view term = text.substr(0, text.find_first_of(quoted ? "\"" : ends));
    text.remove_prefix(std::min(term.size() + (quoted ? 1 : 0), text.size()));
    skipSpaces(text);
    return std::string(term);
}

std::string takeRelation(std::string_view& text) {
    for (const std::string_view relation : {"<=", ">=", "!=", "==", "<", ">", "=", ":"}) {
        if (!text.starts_with(relation)) continue;
        text.remove_prefix(relation.size());
        skipSpaces(text);
        return std::string(relation);
    }
    return {};
}

std::string likenessOf(const Matrix& matrix, const Fixture& fixture) {
    const Filter filter = matrix.filterOf(fixture);
    return concat("(", fixture.shape.index(), " ", filter.category, " ", filter.mask, " ", fixture.sensor, " ",
                  fixture.material, ")");
}

/// Equal for items that are alike, and empty for one that is like no other.
std::string likenessOf(const Scene& scene, const Matrix& matrix, const ItemRef& item) {
    return std::visit(Overloaded{
                          [&](BodyId id) {
                              const Body& body = scene[id];
                              std::string likeness =
                                  concat("body ", static_cast<int>(body.type), join(body.metadata.tags, "\n"));
                              for (const Fixture& fixture : body.fixtures) likeness += likenessOf(matrix, fixture);
                              for (const Image& image : body.images) likeness += image.file;
                              return likeness;
                          },
                          [&](FixtureRef ref) { return likenessOf(matrix, scene[ref]); },
                          [&](JointId id) { return concat("joint ", scene[id].kind.index()); },
                          [&](ImageRef ref) { return "image " + scene[ref].file; },
                          [&](InstanceId id) {
                              return "instance " + std::filesystem::path(scene[id].scene).lexically_normal().string();
                          },
                          [](const auto& /*other*/) { return std::string(); },
                      },
                      item);
}

}  // namespace

bool anyPartOf(const Scene& scene, const ItemRef& item, const std::function<bool(const ItemRef&)>& visit) {
    if (visit(item)) return true;
    const auto inAny = [&](const auto& parts) {
        return std::ranges::any_of(parts, [&](const ItemRef& part) { return anyPartOf(scene, part, visit); });
    };
    if (const auto* instance = std::get_if<InstanceId>(&item))
        return inAny(scene.bodiesOf(*instance)) || inAny(scene.jointsOf(*instance)) ||
               inAny(scene.backdropsOf(*instance));
    const auto* body = std::get_if<BodyId>(&item);
    bool found = false;
    if (body)
        forEachPart(*body, scene[*body], [&](const ItemRef& part, const auto& /*value*/) {
            found = found || (part != item && visit(part));
        });
    return found;
}

Query::Query(std::string_view text) {
    for (skipSpaces(text); !text.empty();) {
        const std::size_t before = text.size();
        std::string key = takeTerm(text, " <>=:!");
        std::string relation = takeRelation(text);
        if (!relation.empty()) {
            conditions_.push_back({std::move(key), std::move(relation), takeTerm(text, " ")});
        } else {
            words_.push_back(text.size() < before ? std::move(key) : takeTerm(text, " "));
        }
    }
}

bool Query::conditionsHoldFor(const Scene& scene, const Matrix& matrix, const ItemRef& item) const {
    return std::ranges::all_of(conditions_, [&](const Condition& condition) {
        const auto holds = [&]<class Ref>(const Ref& ref) {
            Facts facts;
            if constexpr (requires { scene[ref]; }) facts = factsOf(matrix, scene[ref], condition.key);
            return std::ranges::any_of(
                facts, [&](const Fact& fact) { return satisfies(fact, condition.relation, condition.value); });
        };
        return anyPartOf(scene, item, [&holds](const ItemRef& part) { return std::visit(holds, part); });
    });
}

Selection similarTo(const Scene& scene, const Matrix& matrix, const Selection& selection) {
    std::set<std::string> wanted;
    std::set<std::pair<std::size_t, bool>> kinds;  // with whether it is inside an instance
    const auto kindOf = [&scene](const ItemRef& item) {
        return std::pair(item.index(), scene.placerOf(item).has_value());
    };
    for (const ItemRef& item : selection) {
        wanted.insert(likenessOf(scene, matrix, item));
        kinds.insert(kindOf(item));
    }
    wanted.erase("");
    Selection similar = selection;
    const auto offer = [&](const ItemRef& item) {
        if (kinds.contains(kindOf(item)) && !isHidden(scene, item) && !isLocked(scene, item) &&
            wanted.contains(likenessOf(scene, matrix, item)))
            similar.insert(item);
        return false;
    };
    for (const BodyId id : scene.bodies().ids()) anyPartOf(scene, id, offer);
    std::ranges::for_each(scene.joints().ids(), offer);
    std::ranges::for_each(scene.instances().ids(), offer);
    for (ImageRef backdrop; scene.contains(backdrop); ++backdrop.index) offer(backdrop);
    return similar;
}

}  // namespace b2scene
