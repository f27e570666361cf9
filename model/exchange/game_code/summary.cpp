#include "model/exchange/game_code/summary.h"

#include <algorithm>
#include <bit>

#include "model/scene/limits.h"
#include "model/yaml/source_text.h"

namespace b2scene::exchange::code {
namespace {

bool fitsSixteenBits(std::int64_t number) {
    return number >= -std::int64_t{0x10000} && number <= UINT16_MAX;
}

bool isNamed(const FoundFilter& filter) {
    return !filter.category.constants.empty() || !filter.file->rows.empty();
}

/// Names that stay apart also as identifiers in generated code.
class DistinctNames {
public:
    std::string like(std::string wish) {
        if (keyOfName(wish).empty() || yaml::validUtf8Length(wish) < wish.size()) wish = "Type";
        std::string name = wish;
        while (!keys_.insert(keyOfName(name)).second)
            name = concat(wish, "_", ++counts_.try_emplace(wish, 1).first->second);
        return name;
    }

private:
    std::set<std::string> keys_;
    std::map<std::string, int> counts_;
};

class Summary {
public:
    Summary(Evaluator& evaluator, Findings& findings)
        : evaluator_(evaluator), program_(evaluator.program()), findings_(findings) {
        const auto mentions = [this](std::string_view words) {
            return std::ranges::any_of(program_.files, [words](const SourceFile& file) {
                return file.language == Language::C && holdsAny(file.read.tokens, words);
            });
        };
        isBox2D2_ = mentions("b2FixtureDef b2Fixture") && !mentions("b2ShapeDef b2ShapeId");
    }

    GameReading make() {
        const Symbols categories = categoryConstants(evaluator_, findings_);
        isWide_ =
            std::ranges::any_of(findings_.filters,
                                [this](const FoundFilter& filter) {
                                    return isWide(filter.category, *filter.file) ||
                                           (!filter.file->rows.empty() && !fitsSixteenBits(filter.mask.number.value));
                                }) ||
            std::ranges::any_of(categories, [this](const Symbol* symbol) {
                return isWide(evaluator_.valueOf(*symbol), *symbol->scope->file);
            });
        // Those that are named after a constant have the first choice of names.
        std::stable_partition(findings_.filters.begin(), findings_.filters.end(), isNamed);
        for (const FoundFilter& filter : findings_.filters) addType(filter);
        for (const Symbol* category : categories) addCategory(*category);
        for (const Symbol* symbol : findings_.usedAsBits) {
            if (!symbol->scope->runs()) bitNames_.insert(symbol->name());
        }
        for (const Symbol* symbol : categories) bitNames_.insert(symbol->name());
        for (const SourceFile& file : program_.files) listSkipped(file);
        listConstants(categories);
        return std::move(reading_);
    }

private:
    /// How many bits a filter has in the engines of the file's language.
    int widthIn(const SourceFile& file) const {
        if (file.language == Language::Lua || (file.language == Language::C && isBox2D2_)) return kPlainBitCount;
        return hasIntsOf32Bits(file.language) ? 32 : kCategoryLimit;
    }
    static bool hasIntsOf32Bits(Language language) {
        return language == Language::Java || language == Language::Kotlin || language == Language::JavaScript;
    }

    static bool isAllOnes(std::int64_t number) { return number == INT32_MAX || number == UINT32_MAX; }

    bool isWide(const Value& category, const SourceFile& file) const {
        const std::int64_t number = category.number.value;
        return !fitsSixteenBits(number) && !isAllOnes(number) && widthIn(file) > kPlainBitCount;
    }

    Bits bitsOf(const Value& value, Part part, const SourceFile& file) const {
        const std::int64_t number = value.number.value;
        const auto bits = static_cast<Bits>(number);
        if (!isWide_ || widthIn(file) == kPlainBitCount) return bits & kPlainBits;
        return part == Part::Category && widthIn(file) == 32 ? bits & UINT32_MAX : bits;
    }

    void addType(const FoundFilter& found) {
        const std::int64_t category = found.category.number.value;
        const std::int64_t group = found.group.number.value;
        if (!fitsSixteenBits(category) && !isAllOnes(category) && widthIn(*found.file) == kPlainBitCount) {
            findings_.failures.emplace(found.at, concat("The category ", formatBits(static_cast<Bits>(category)),
                                                        " does not fit the engine's 16 bits."));
            return;
        }
        if (group < INT16_MIN || group > INT16_MAX) {
            findings_.failures.emplace(found.at, concat("The group ", group, " does not fit 16 bits."));
            return;
        }
        const Filter filter{bitsOf(found.category, Part::Category, *found.file),
                            bitsOf(found.mask, Part::Mask, *found.file), static_cast<int>(group)};
        filesWithFilters_.insert(found.file);
        // A table names each row itself.
        if (!known_.insert(filter).second && found.file->rows.empty()) return;
        if (reading_.filters.types.size() == kMostPresets)
            throw SourceOverLimit(concat("There are more than ", kMostPresets, " different filters."));
        const std::string fileName = std::filesystem::path(found.file->name).stem().string();
        reading_.filters.types.push_back({names_.like(found.name.empty() ? fileName : found.name), filter});
        if (isNamed(found)) covered_.insert(filter.category);
    }

    void addCategory(const Symbol& symbol) {
        const Bits bit = bitsOf(evaluator_.valueOf(symbol), Part::Category, *symbol.scope->file);
        if (!std::has_single_bit(bit) || !covered_.insert(bit).second) return;
        reading_.filters.categories.push_back({names_.like(roleOfName(symbol.name()).stem), std::countr_zero(bit)});
    }

    /// A call with one argument that names a category, and another that looks like a mask.
    bool isHandedFilter(const Token& callee) const {
        if (!callee.isWord() || !(&callee)[1].is("(") || callee.isAny("bor band bxor if while for") ||
            bitNames_.empty())
            return false;
        int withBits = 0;
        bool hasMask = false;
        for (const Tokens argument : split(inside(&callee + 1))) {
            const auto isBits = [this](const Token& token) { return bitNames_.contains(token.text); };
            if (std::ranges::none_of(argument, isBits) || holdsAny(argument, "{ == !=")) continue;
            ++withBits;
            hasMask = hasMask || holdsAny(argument, "| ~ or") || roleOfName(argument.back().text).part == Part::Mask;
        }
        return withBits > 1 && hasMask;
    }

    /// None where the token gives no cause to list its line.
    std::optional<std::string> reasonToSkip(const Token& token, const SourceFile& file) const {
        if (const auto failure = findings_.failures.find(&token); failure != findings_.failures.end())
            return failure->second;
        if (token.isAny("UseFPECollisionCategories DefaultFixtureCollidesWith DefaultFixtureCollisionCategories") &&
            (&token)[1].is("=") && (&token)[-1].is("."))
            return "This changes the engine's defaults or its rule, and the types that were found do not allow for "
                   "that.";
        if (findings_.understood.contains(&token)) return std::nullopt;
        if (isHandedFilter(token))
            return concat("A category and a mask seem to go to ", quote(token.text), ", which is not followed.");
        if (!setsFilter(token, file.language)) return std::nullopt;
        if (const auto left = findings_.leftOver.find(&token); left != findings_.leftOver.end()) return left->second;
        const auto declared = program_.declarations.find(&token);
        if (declared == program_.declarations.end())
            return "It is replaced before the filter is used, or set in a way that is not followed.";
        const Symbol* symbol = declared->second;
        if (symbol->kind == Symbol::Kind::Parameter || findings_.usedAsBits.contains(symbol) ||
            findings_.usedAsGroup.contains(symbol))
            return std::nullopt;
        return concat("No filter is known to take its value from this ", quote(token.text), ".");
    }

    void listSkipped(const SourceFile& file) {
        std::map<int, std::string> reasons;
        const auto look = [&](const std::vector<Token>& tokens, bool onlyFailures) {
            for (const Token& token : contentOf(tokens)) {
                const bool hasFailed = findings_.failures.contains(&token);
                const auto reason = onlyFailures && !hasFailed ? std::nullopt : reasonToSkip(token, file);
                if (reason && hasFailed) reasons.insert_or_assign(token.line, *reason);
                if (reason) reasons.emplace(token.line, *reason);
            }
        };
        look(file.read.tokens, false);
        for (const MacroText& macro : file.read.macros) look(macro.tokens, false);
        for (const std::vector<Token>& row : file.rows) look(row, true);
        for (const auto& [line, reason] : reasons) reading_.skipped.push_back({file.name, line, reason});
        if (!reasons.empty()) filesWithFilters_.insert(&file);
    }

    /// Those of the files that have to do with filters.
    void listConstants(const Symbols& categories) {
        for (const Symbol* symbol : categories) filesWithFilters_.insert(symbol->scope->file);
        for (const Symbol* symbol : findings_.usedAsBits) filesWithFilters_.insert(symbol->scope->file);
        for (const Symbol& symbol : program_.symbols) {
            const bool isGroup =
                findings_.usedAsGroup.contains(&symbol) || roleOfName(symbol.name()).part == Part::Group;
            const bool isUsed = findings_.usedAsBits.contains(&symbol) || findings_.usedAsGroup.contains(&symbol);
            const bool isNearFilters = program_.files.size() == 1 || filesWithFilters_.contains(symbol.scope->file);
            if (!isUsed && (symbol.scope->isLocal() || !isNearFilters)) continue;
            try {
                const Value value = evaluator_.valueOf(symbol);
                const std::int64_t number = value.number.value;
                GameConstant& constant = reading_.constants.emplace_back(
                    GameConstant{std::string(symbol.name()), static_cast<Bits>(number)});
                if (number < 0 && isGroup) constant.value = number;
                if (number < 0 && !isGroup && (isWide_ || fitsSixteenBits(number)))
                    constant.value = bitsOf(value, Part::Category, *symbol.scope->file);
            } catch (const Unevaluable&) {
                continue;  // it is no whole number, or it is listed where a filter needs it
            }
        }
    }

    Evaluator& evaluator_;
    const Program& program_;
    Findings& findings_;
    bool isBox2D2_ = false;
    bool isWide_ = false;  // a category lies above bit 15
    DistinctNames names_;
    std::set<std::string_view> bitNames_;
    std::set<Filter> known_;
    std::set<Bits> covered_;  // the categories that a type has
    std::set<const SourceFile*> filesWithFilters_;
    GameReading reading_;
};

}  // namespace

GameReading summarize(Evaluator& evaluator, Findings& findings) {
    return Summary(evaluator, findings).make();
}

}  // namespace b2scene::exchange::code
