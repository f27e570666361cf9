#include <algorithm>
#include <bit>

#include "model/base/text.h"
#include "model/exchange/game_code/builtins.h"
#include "model/exchange/game_code/findings.h"

namespace b2scene::exchange::code {
namespace {

/// A constant whose name, or that of its class, says what it is.
struct Labelled {
    const Symbol* symbol = nullptr;
    NameRole role;
};

bool mayBeConstant(const Symbol& symbol) {
    const bool isTable =
        isScript(symbol.scope->file->language) && !symbol.value.empty() && symbol.value[0].isAny("{ [ function");
    return !isTable && !symbol.scope->runs() && !symbol.parameters && (!symbol.value.empty() || symbol.ordinal >= 0) &&
           symbol.kind != Symbol::Kind::Parameter && symbol.kind != Symbol::Kind::Import &&
           symbol.kind != Symbol::Kind::Entry;
}

std::optional<Labelled> labelOf(const Symbol& symbol) {
    // Tables with the engine's own field names are read as assignments.
    const bool isField =
        partOfField(symbol.name()) && (symbol.scope->kind == Scope::Kind::Table || !symbol.owner.empty());
    if (!mayBeConstant(symbol) || isField) return std::nullopt;
    Labelled labelled{&symbol, roleOfName(symbol.name())};
    if (labelled.role.part && !labelled.role.isVague) return labelled;
    const NameRole owner = roleOfName(ownerOf(symbol));
    if (!owner.part || (owner.isVague && labelled.role.part))
        return labelled.role.part ? std::optional(labelled) : std::nullopt;
    return Labelled{&symbol, {owner.part, owner.isVague, labelled.role.stem}};
}

std::optional<Value> valueIfAny(Evaluator& evaluator, const Symbol& symbol) {
    try {
        return evaluator.valueOf(symbol);
    } catch (const Unevaluable&) {
        return std::nullopt;
    }
}

bool isOneBit(const Value& value) {
    const std::int64_t number = value.number.value;
    return std::has_single_bit(static_cast<std::uint64_t>(number)) || number == INT16_MIN || number == INT32_MIN;
}

class PairReader {
public:
    PairReader(Evaluator& evaluator, Findings& findings) : evaluator_(evaluator), findings_(findings) {
        for (const SourceFile& file : evaluator.program().files) {
            for (const Token& token : contentOf(file.read.tokens)) {
                numbersCategories_ = numbersCategories_ || takesCategoryNumbers(token, file.language);
                showsAssignments_ = showsAssignments_ || setsFilter(token, file.language);
            }
        }
        for (const FoundFilter& filter : findings.filters) {
            if (!filter.mask.constants.empty()) assignedMasks_.insert(filter.mask.constants.back());
        }
    }

    void read() {
        std::vector<Labelled> masks;
        for (const Symbol& symbol : evaluator_.program().symbols) {
            const auto labelled = labelOf(symbol);
            if (labelled && labelled->role.part == Part::Mask) masks.push_back(*labelled);
            if (labelled && labelled->role.part != Part::Mask) partners_.emplace(keyOf(*labelled), *labelled);
        }
        for (const Labelled& mask : masks) {
            if (assignedMasks_.contains(mask.symbol)) continue;  // the code says what it goes with
            try {
                readPair(mask);
            } catch (const Unevaluable& reason) {
                findings_.failures.emplace(mask.symbol->at, reason.what());
            }
        }
        for (const Labelled& mask : masks) noteIfAlone(*mask.symbol);
    }

private:
    using Key = std::pair<std::string, const Scope*>;

    /// A bare `mask` goes with the `category` beside it.
    static Key keyOf(const Labelled& labelled) {
        const bool isBare = labelled.role.stem.empty();
        return {keyOfName(isBare ? ownerOf(*labelled.symbol) : labelled.role.stem),
                isBare ? labelled.symbol->scope : nullptr};
    }

    /// The nearest: in the same class, in the same file, or anywhere.
    Symbols partnersOf(const Labelled& mask, Part part) {
        std::array<Symbols, 3> byDistance;
        for (auto [at, end] = partners_.equal_range(keyOf(mask)); at != end; ++at) {
            evaluator_.spend(1);
            const Symbol* symbol = at->second.symbol;
            const bool isAlone = evaluator_.program().files.size() == 1 && !showsAssignments_;
            if (at->second.role.part != part ||
                !shareNames(symbol->scope->file->language, mask.symbol->scope->file->language) ||
                (at->second.role.isVague && !isAlone && !findings_.usedAsBits.contains(symbol)))
                continue;
            const bool isBeside = symbol->scope == mask.symbol->scope;
            const std::size_t distance = symbol->scope->file == mask.symbol->scope->file ? 1 : 2;
            byDistance.at(isBeside ? 0 : distance).push_back(symbol);
        }
        const auto* nearest = std::ranges::find_if_not(byDistance, &Symbols::empty);
        return nearest == byDistance.end() ? Symbols() : *nearest;
    }

    void readPair(const Labelled& mask) {
        const Symbols categories = partnersOf(mask, Part::Category);
        if (categories.empty()) return;
        const SourceFile* file = mask.symbol->scope->file;
        if (numbersCategories_ && file->language == Language::Lua && !findings_.usedAsBits.contains(mask.symbol))
            throw Unevaluable(
                "The game calls setCategory or setMask, so this may be the number of a category and not its bits.");
        FoundFilter filter{mask.role.stem.empty() ? std::string(ownerOf(*mask.symbol)) : mask.role.stem,
                           evaluator_.valueOf(categories, categories[0]->name(), {}),
                           evaluator_.valueOf(*mask.symbol),
                           {},
                           file,
                           mask.symbol->at};
        if (evaluator_.bitNumbers.contains(categories[0]) || categories[0]->ordinal >= 0)
            throw Unevaluable(concat(quote(categories[0]->name()), " is the number of a category and not its bits."));
        if (const Symbols groups = partnersOf(mask, Part::Group); !groups.empty())
            filter.group = evaluator_.valueOf(groups, groups[0]->name(), {});
        findings_.noteUse(Part::Category, filter.category);
        findings_.noteUse(Part::Mask, filter.mask);
        findings_.noteUse(Part::Group, filter.group);
        findings_.filters.push_back(std::move(filter));
    }

    /// A mask that is made of categories, but belongs to no type.
    void noteIfAlone(const Symbol& mask) {
        if (findings_.usedAsBits.contains(&mask)) return;
        const auto isCategory = [this](const Symbol* symbol) {
            const auto labelled = labelOf(*symbol);
            return findings_.usedAsCategory.contains(symbol) ||
                   (labelled && labelled->role.part == Part::Category && !labelled->role.isVague);
        };
        const auto value = valueIfAny(evaluator_, mask);
        if (value && std::ranges::any_of(value->constants, isCategory))
            findings_.failures.emplace(mask.at,
                                       concat("No category is known to go with the mask ", quote(mask.name()), "."));
    }

    Evaluator& evaluator_;
    Findings& findings_;
    std::multimap<Key, Labelled> partners_;
    std::set<const Symbol*> assignedMasks_;
    bool numbersCategories_ = false;
    bool showsAssignments_ = false;
};

/// Whether the constants that stand together are bits, or made of each other, and not a count or any numbers.
bool areFlags(Evaluator& evaluator, const Symbols& family) {
    return std::ranges::all_of(family, [&evaluator](const Symbol* symbol) {
        const auto value = valueIfAny(evaluator, *symbol);
        const auto isAllOrNone = [](std::int64_t number) {
            return number <= 0 || number == UINT16_MAX || number >= INT32_MAX || number == INT16_MAX;
        };
        return !value || (symbol->ordinal < 0 && !evaluator.bitNumbers.contains(symbol) &&
                          (isOneBit(*value) || value->constants.size() > 1 || isAllOrNone(value->number.value)));
    });
}

/// Those that are used as bits, and their families.
std::set<const Symbol*> candidatesForCategories(Evaluator& evaluator, const Findings& findings) {
    const Program& program = evaluator.program();
    const bool isAllThereIs = program.files.size() == 1 && findings.filters.empty() && findings.usedAsBits.empty() &&
                              findings.failures.empty();
    const auto isUsed = [&findings](const Symbol* symbol) { return findings.usedAsBits.contains(symbol); };

    // A family is an enum or a table, or the constants of a class or a file that are named alike.
    std::map<std::pair<const Scope*, bool>, Symbols> families;
    std::set<const Scope*> plainlyNamed;
    for (const Symbol& symbol : program.symbols) {
        const auto labelled = labelOf(symbol);
        if (!mayBeConstant(symbol) || (labelled && labelled->role.part != Part::Category)) continue;
        if (labelled && !labelled->role.isVague) plainlyNamed.insert(symbol.scope);
        families[{symbol.scope, labelled.has_value()}].push_back(&symbol);
    }
    std::set<const Symbol*> chosen = findings.usedAsBits;
    for (const auto& [key, family] : families) {
        const bool isLabelled = key.second;
        const bool isList = key.first->kind == Scope::Kind::Enum || key.first->kind == Scope::Kind::Table;
        const bool standsAlone = isLabelled
                                     ? isAllThereIs || (findings.usedAsBits.empty() && plainlyNamed.contains(key.first))
                                     : isAllThereIs && plainlyNamed.empty() && !families.contains({key.first, true});
        if ((standsAlone || ((isLabelled || isList) && std::ranges::any_of(family, isUsed))) &&
            areFlags(evaluator, family))
            chosen.insert(family.begin(), family.end());
    }

    return chosen;
}

}  // namespace

void readPairs(Evaluator& evaluator, Findings& findings) {
    PairReader(evaluator, findings).read();
}

Symbols categoryConstants(Evaluator& evaluator, const Findings& findings) {
    const std::set<const Symbol*> chosen = candidatesForCategories(evaluator, findings);
    Symbols categories;
    for (const Symbol& symbol : evaluator.program().symbols) {
        if (!chosen.contains(&symbol) || evaluator.bitNumbers.contains(&symbol) ||
            roleOfName(symbol.name()).stem.empty())
            continue;
        const auto value = valueIfAny(evaluator, symbol);
        const bool isMask = roleOfName(symbol.name()).part == Part::Mask && !findings.usedAsCategory.contains(&symbol);
        const std::array path{ownerOf(symbol), symbol.name()};
        const bool isEngines = builtinConstant(path, symbol.scope->file->language).has_value();
        if (value && isOneBit(*value) && !isMask && !isEngines) categories.push_back(&symbol);
    }
    return categories;
}

}  // namespace b2scene::exchange::code
