#pragma once

#include <set>

#include "model/collision/matrix.h"
#include "model/scene/scene.h"

// Which fixtures, rules, tests and layers use which entries of a matrix.
namespace b2scene::project {

enum class Use {
    Has,    // it is of that category, preset, group or material, by name or by number
    Masks,  // only its own mask lists that category
    Names,  // a rule or a test has that category or preset as a side of a touch, or a layer as its `category`
};

class UseFinder {
public:
    explicit UseFinder(const Collision& collision) : matrix_(collision) {}

    /// Visits each entry once.
    void forEachUse(const Fixture& fixture, const std::function<void(MatrixRef, Use)>& visit) const;

private:
    Matrix matrix_;
};

struct UseCount {
    int having = 0;
    int masking = 0;

    int total() const { return having + masking; }
    bool operator==(const UseCount&) const = default;
};

/// Of the entries that are used at all.
using UseCounts = std::map<MatrixRef, UseCount>;

/// Counts fixtures only. The scene's own `collision` is not looked at, here and below.
UseCounts countUses(const Scene& scene, const Collision& collision);

struct FoundUse {
    ItemRef item;  // the fixture or the instance that decides on it; the rule; the test's expectation; the layer
    std::string caption;
    Use use = Use::Has;
};

/// The fixtures first. A prefab lists its rules itself.
std::vector<FoundUse> findUses(const Scene& scene, const Collision& collision, MatrixRef entry);

/// The rules, tests and layers that name a category or a preset, by their places in the scene's lists.
struct Mentions {
    std::set<std::size_t> rules;
    std::set<std::size_t> tests;
    std::set<std::size_t> layers;
};

/// Of the entries that are named at all.
std::map<MatrixRef, Mentions> findMentions(const Scene& scene, const Collision& collision);

/// Whether a name, a bit or an index differs. Pairs, colours and values are free to.
bool differInEntries(const Collision& a, const Collision& b);

/// Whether one of those of `before` is gone or has moved, so that not every level can stay as it is.
bool losesEntries(const Collision& before, const Collision& after);

/// Whether a change gives fixtures other categories, masks, presets, groups or materials, adds fixtures, or
/// alters rules, tests or the categories of layers.
bool altersUses(const Change& change);

/// A name that the scene uses, and that only `before` knows.
std::optional<std::string> findLostName(const Scene& scene, const Collision& before, const Collision& after);

/// Whether raw bits, raw indexes or own masks in a scene that was written for `before` would mean something else.
bool needsRewriting(const Scene& scene, const Collision& before, const Collision& after);

}  // namespace b2scene::project
