#pragma once

#include "model/collision/matrix.h"
#include "model/edit/selection.h"

// Finding items by what they are.
namespace b2scene {

/// Calls `visit(part)` for an item and for all that it is made of, until that returns true. Says whether it did.
bool anyPartOf(const Scene& scene, const ItemRef& item, const std::function<bool(const ItemRef&)>& visit);

/// Such as `value>5 tag:coin layer:"Far sky" red`: conditions and plain words, all of which must hold.
class Query {
public:
    explicit Query(std::string_view text);

    /// These are left to the caller, who knows what an item is called in the user's language.
    const Names& words() const { return words_; }

    /// Whether each condition holds for the item or for one of its parts.
    bool conditionsHoldFor(const Scene& scene, const Matrix& matrix, const ItemRef& item) const;

private:
    struct Condition {
        std::string key;  // of a field, a property's name, or one of tag, prefab, shape, x and y
        std::string relation;
        std::string value;  // if empty, having the key is enough
    };

    Names words_;
    std::vector<Condition> conditions_;
};

/// The visible, unlocked items that are like a selected one: instances of the same prefab, bodies of the same type with
/// the same kinds of shape, filters, materials, tags and pictures, such fixtures, joints of a type, and images of a
/// file.
Selection similarTo(const Scene& scene, const Matrix& matrix, const Selection& selection);

}  // namespace b2scene
