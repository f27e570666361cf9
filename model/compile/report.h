#pragma once

#include "model/base/problem.h"
#include "model/scene/fields.h"
#include "model/scene/layers.h"
#include "model/scene/names.h"

namespace b2scene {

/// Adds one item's problems to a list, each under the item's name.
class Report {
public:
    Report(const Scene& scene, ItemRef item, Problems& problems) : scene_(scene), item_(item), problems_(problems) {}

    Report on(ItemRef item) const { return {scene_, item, problems_}; }

    void add(ProblemCode code, std::string_view key, std::string_view message,
             std::optional<Vec2> spot = std::nullopt) const {
        problems_.push_back({code, concat(describe(scene_, item_), ": ", message), item_, key, spot});
    }

    /// Whether all of the item's numbers are in range.
    template <class Item>
    bool checkRanges(const Item& item) const {
        const std::size_t before = problems_.size();
        forEachField(item, [&](const Section<Item>& /*section*/, const Field<Item>& field) {
            if (!field.mayHaveRange()) return;
            if (const auto error = rangeError(field, field.get(item)))
                add(ProblemCode::OutOfRange, field.key, concat(field.key, " ", *error, "."));
        });
        return problems_.size() == before;
    }

    void checkNoSlash(const std::string& name) const {
        if (name.find('/') != std::string::npos)
            add(ProblemCode::BadName, "name", "a name cannot hold '/', which separates paths such as hero/feet.");
    }

    template <class Id, class Item>
    void checkUniqueName(const ItemList<Id, Item>& items, Id id) const {
        const std::string& name = items[id].name;
        if (!items.slot(id).placedBy) checkNoSlash(name);
        if (name.empty()) add(ProblemCode::BadName, "name", "it needs a name.");
        if (items.repeatsAName(id))
            add(ProblemCode::RepeatedName, "name", "another has this name too. Names must be unique.");
    }

    void checkLayer(const std::string& layer) const {
        if (layer.empty() || findLayer(scene_.settings, layer)) return;
        Names known;
        for (const Layer& one : scene_.settings.layers) known.push_back(one.name);
        add(ProblemCode::UnknownName, "layer",
            concat("there is no layer named ", quote(layer), ".", suggestion(layer, known)));
    }

    void checkLinks(const Properties& properties) const {
        forEachLink(properties, [this](const std::string& body) {
            if (!body.empty() && !scene_.bodies().find(body))
                add(ProblemCode::UnknownName, "properties",
                    concat("a property names the body ", quote(body), ", and there is none."));
        });
    }

    /// The body or joint that a field names, or a problem.
    template <class Id, class Item>
    std::optional<Id> resolve(const ItemList<Id, Item>& items, std::string_view key, const std::string& name) const {
        if (const auto id = items.find(name)) return id;
        if (const auto instance = instanceOnPath(scene_, name); instance && !scene_[*instance].prefab()) {
            add(ProblemCode::UnknownName, key,
                concat(quote(name), " is missing, since the prefab of ", quote(scene_[*instance].name),
                       " cannot be placed."));
            return std::nullopt;
        }
        constexpr std::size_t kMostComparisons = 2'000'000;  // many faults must not take quadratic time
        Names candidates;
        std::size_t askers = scene_.joints().size() + scene_.settings.controls.size() + scene_.settings.rules.size();
        for (const LevelTest& test : scene_.settings.tests) askers += test.expect.size();
        if (items.size() * askers <= kMostComparisons) {
            for (const Id id : items.ids()) candidates.push_back(items[id].name);
        }
        add(ProblemCode::UnknownName, key,
            concat("there is no ", std::is_same_v<Id, BodyId> ? "body" : "joint", " named ", quote(name), ".",
                   suggestion(name, candidates)));
        return std::nullopt;
    }

private:
    const Scene& scene_;
    ItemRef item_;
    Problems& problems_;
};

}  // namespace b2scene
