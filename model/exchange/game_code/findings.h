#pragma once

#include "model/exchange/game_code/evaluator.h"
#include "model/exchange/game_code/filter_words.h"

namespace b2scene::exchange::code {

/// A filter in the game's own numbers, which may be negative or wider than its engine takes.
struct FoundFilter {
    std::string name;
    Value category;
    Value mask;
    Value group;
    const SourceFile* file = nullptr;
    const Token* at = nullptr;
};

/// What the readers of assignments, of names and of tables add up.
struct Findings {
    std::vector<FoundFilter> filters;
    std::set<const Symbol*> usedAsBits;  // in a category or a mask
    std::set<const Symbol*> usedAsCategory;
    std::set<const Symbol*> usedAsGroup;

    // Each place that sets a filter ends up in one of these, or is reported without a particular reason.
    std::set<const Token*> understood;
    std::map<const Token*, std::string> failures;
    std::map<const Token*, std::string> leftOver;  // it has a value, but its filter has none

    void noteUse(Part part, const Value& value) {
        (part == Part::Group ? usedAsGroup : usedAsBits).insert(value.constants.begin(), value.constants.end());
        if (part == Part::Category) usedAsCategory.insert(value.constants.begin(), value.constants.end());
    }
};

/// What a part is where nothing sets it.
Value defaultOf(Part part, Language language);

/// Follows each definition and fixture from where its filter is set to where it is used.
void readAssignments(Evaluator& evaluator, Findings& findings);

/// Finds pairs such as CATEGORY_SHIP and MASK_SHIP. It goes by what the assignments showed.
void readPairs(Evaluator& evaluator, Findings& findings);

/// The constants that are categories, whether or not a mask is known for them.
Symbols categoryConstants(Evaluator& evaluator, const Findings& findings);

}  // namespace b2scene::exchange::code
