#include "model/exchange/game_code/table.h"

#include <algorithm>

#include "model/base/text.h"

namespace b2scene::exchange::code {
namespace {

constexpr std::string_view kWordsOfCode =
    "const constexpr static final public private export local let var val unsigned short int uint16 uint16_t enum "
    "class struct namespace interface object package import using typedef return function fun if for end";

std::optional<Part> partOfLabel(const Token& token) {
    const std::string word = lowercase(token.unquoted());
    if (isAmong(word, "mask maskbits mask_bits")) return Part::Mask;
    return isAmong(word, "category categorybits category_bits") ? std::optional(Part::Category) : std::nullopt;
}

/// A bracket that runs over several lines is one line with them, and so is an operator with its operands.
std::vector<Tokens> linesOf(Tokens tokens) {
    std::vector<Tokens> lines;
    for (const Token* at = tokens.data(); at < endOf(tokens); at = after(at)) {
        const bool continues =
            !lines.empty() && (!at->startsLine || at->isAny("| {") ||
                               (at[-1].isAny("| =") && lines.back().size() > 1 && holdsAny(lines.back(), "=")));
        if (continues && !(at->startsLine && at->is("{") && after(at)[-1].line == at->line)) {
            lines.back() = {lines.back().data(), after(at)};
        } else {
            lines.emplace_back(at, after(at));
        }
    }
    return lines;
}

/// The words and the expressions of a row. One ends where the next starts without an operator between them.
std::vector<Tokens> cellsOf(Tokens row) {
    std::vector<Tokens> cells;
    bool isInCell = false;
    for (const Token* at = row.data(); at < endOf(row); at = after(at)) {
        if (at->isAny(", ; : =")) {
            isInCell = false;
        } else if (at->isAny("{ [") || (at->is("(") && findOutside(inside(at), ",") != after(at) - 1)) {
            const std::vector<Tokens> inner = cellsOf(inside(at));
            cells.insert(cells.end(), inner.begin(), inner.end());
            isInCell = false;
        } else {
            const bool followsCast = at[-1].is(")") && integerTypeOf({at - 2, 1}, Language::Plain);
            const bool startsOperand = at->kind != Token::Kind::Sign || at->isAny("( ~ -");
            if (!isInCell || (startsOperand && at[-1].endsOperand() && !followsCast)) cells.emplace_back(at, at);
            cells.back() = {cells.back().data(), after(at)};
            isInCell = true;
        }
    }
    return cells;
}

bool isDeclaration(Tokens line) {
    if (line[0].isAny(kWordsOfCode))
        return findOutside(line, "= { ;") != endOf(line) || line[0].isAny("package import");
    const Token* sign = findOutside(line, "=");
    if (sign == endOf(line) || partOfLabel(sign[-1])) return false;
    // `wall = 4, 1` is a row.
    const Tokens value(sign + 1, endOf(line));
    return cellsOf(value).size() != 2 || findOutside(value, "= {") != endOf(line);
}

bool isHeading(Tokens line) {
    return std::ranges::all_of(cellsOf(line), [](Tokens cell) {
        return cell.size() == 1 && (partOfLabel(cell[0]) || isAmong(lowercase(cell[0].unquoted()), "name type"));
    });
}

/// A line that no language has.
bool showsTable(Tokens line) {
    const bool isCall = line.back().isAny(") ; }") && findOutside(line, "(") != endOf(line) &&
                        (line.back().is(";") || line[1].is("(") || line.back().is("}"));
    if (isDeclaration(line) || line[0].isAny(kWordsOfCode) || isCall || line.front().line != line.back().line)
        return false;
    const std::vector<Tokens> cells = cellsOf(line);
    const auto isCode = [](const Token& token) {
        return token.isAny("-> => then") ||
               ((&token)[-1].is(".") && (partOfField(token.text) || (&token)[1].is("("))) ||
               takesCategoryNumbers(token, Language::Lua);
    };
    return cells.size() >= 3 && std::ranges::none_of(line, isCode);
}

class RowReader {
public:
    RowReader(Evaluator& evaluator, const Scope& scope) : evaluator_(evaluator), place_{&scope, endOf(scope.extent)} {}

    FoundFilter read(Tokens row) {
        std::vector<Tokens> cells;
        bool maskComesFirst = false;
        const std::vector<Tokens> all = cellsOf(row);
        for (const Tokens& cell : all) {
            const auto label = cell.size() == 1 ? partOfLabel(cell[0]) : std::nullopt;
            if (label == Part::Mask)
                maskComesFirst = std::ranges::count_if(std::span(&cell, all.data() + all.size()),
                                                       [](Tokens later) { return !partOfLabel(later[0]); }) == 2;
            if (!label && !(cell[0].is("name") && cell.data()[1].isAny(": ="))) cells.push_back(cell);
        }

        Names words;
        std::size_t next = 0;
        // A type may have the name of a constant: "WALL WALL PLAYER".
        for (; next < cells.size() && isName(cells[next]) && (next == 0 || !isConstant(cells[next])); ++next) {
            if (next > 0 && next + 2 >= cells.size() && cells.size() > 2) break;
            words.emplace_back();
            for (const Token& token : cells[next]) words.back() += token.unquoted();
        }
        const std::string name = join(words, " ");
        if (name.empty()) throw Unevaluable("The line does not start with a name.");
        if (cells.size() != next + 2)
            throw Unevaluable(concat(quote(name), " needs two numbers, a category and a mask."));
        FoundFilter filter{name,
                           evaluator_.evaluate(cells[next], place_),
                           evaluator_.evaluate(cells[next + 1], place_),
                           {},
                           &place_.file(),
                           row.data()};
        if (maskComesFirst) std::swap(filter.category, filter.mask);
        if (!names_.insert(name).second) throw Unevaluable(concat(quote(name), " is listed twice."));
        return filter;
    }

private:
    static bool isName(Tokens cell) {
        return !pathOf(cell).empty() || (cell.size() == 1 && cell[0].kind == Token::Kind::Text);
    }

    bool isConstant(Tokens cell) const {
        const std::vector<std::string_view> path = pathOf(cell);
        return !path.empty() && !(findSymbols(evaluator_.program(), path, place_).empty() &&
                                  findMacros(evaluator_.program(), path.back(), place_.file()).empty());
    }

    Evaluator& evaluator_;
    Place place_;
    std::set<std::string> names_;
};

}  // namespace

bool tokenizeAsTable(SourceFile& file) {
    TokenizedText read = tokenize(file.text, Language::Plain);
    const std::vector<Tokens> lines = linesOf(contentOf(read.tokens));
    const bool setsFields = std::ranges::any_of(contentOf(read.tokens), [](const Token& token) {
        return ((&token)[-1].isAny(". -> {") || (&token)[1].is("(") || partOfField(token.text) == Part::Group) &&
               setsFilter(token, Language::Lua);
    });
    const auto mayBeRow = [](Tokens line) { return !holdsAny(line, "= { ( ;") || cellsOf(line).size() == 3; };
    const bool isNoCode =
        !lines.empty() && std::ranges::all_of(lines, mayBeRow) && languageOfText(file.text) == Language::Plain;
    if (setsFields || (std::ranges::none_of(lines, showsTable) && !isNoCode)) return false;

    std::vector<Token> code;
    for (const Tokens line : lines) {
        if (isDeclaration(line)) {
            code.insert(code.end(), line.begin(), line.end());
            code.push_back({.text = ";", .line = line.back().line, .kind = Token::Kind::Sign});
        } else if (!isHeading(line)) {
            file.rows.push_back(balanced(line, Language::Plain));
        }
    }
    file.language = Language::Plain;
    file.read = {balanced(code, Language::Plain), std::move(read.macros)};
    return true;
}

void readRows(Evaluator& evaluator, const Scope& fileScope, Findings& findings) {
    RowReader reader(evaluator, fileScope);
    for (const std::vector<Token>& row : fileScope.file->rows) {
        try {
            findings.filters.push_back(reader.read(contentOf(row)));
        } catch (const Unevaluable& reason) {
            findings.failures.emplace(contentOf(row).data(), reason.what());
        }
    }
}

}  // namespace b2scene::exchange::code
