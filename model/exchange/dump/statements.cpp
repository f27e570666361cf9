#include "model/exchange/dump/statements.h"

#include <algorithm>
#include <charconv>
#include <limits>

#include "model/assets/quota.h"
#include "model/base/text.h"
#include "model/exchange/exact_numbers.h"

namespace b2scene::exchange::dump {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// The C++ name, with members and indexes, on which the text ends.
std::string_view lastName(std::string_view text) {
    constexpr std::string_view kNameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.[]";
    text = withoutBlanks(text);
    const std::string_view name = text.substr(text.find_last_not_of(kNameLetters) + 1);
    // A log's prefix may end in a bracket, as only the end of a name does.
    return name.substr(name.substr(0, name.size() - 1).rfind(']') + 1);
}

/// Reads from the end, since anything may stand before the statement.
Statement parseStatement(std::string_view text) {
    const auto call = [text](std::size_t nameEnd, std::size_t open) {
        return Statement{lastName(text.substr(0, nameEnd)), text.substr(open + 1, text.size() - open - 2)};
    };
    if (text.ends_with(')')) {
        if (const std::size_t at = text.rfind(".Set("); at != kNowhere) return call(at, at + 4);
        if (const std::size_t at = text.rfind(".CreateChain("); at != kNowhere) return call(at, at + 12);
        if (const std::size_t at = text.rfind("b2Vec2 g("); at != kNowhere) return call(at + 8, at + 8);
        if (const std::size_t at = text.rfind("CreateFixture("); at != kNowhere) return {text.substr(at, 13)};
        if (const std::size_t at = text.rfind("b2Free("); at != kNowhere) return {text.substr(at, 6)};
    }
    const std::string_view name = lastName(text);
    const std::string_view type = lastName(text.substr(0, text.size() - name.size()));
    if (type.starts_with("b2")) return {name, type};
    const std::size_t equals = text.rfind('=');
    if (equals == kNowhere) return {};
    return {lastName(text.substr(0, equals)), withoutBlanks(text.substr(equals + 1))};
}

float parseFloat(std::string_view text, const Statement& statement) {
    std::string digits(withoutBlanks(text));
    std::ranges::replace(digits, ',', '.');
    if (digits.ends_with('f') && !digits.ends_with("inf")) digits.pop_back();  // Box2D 2.3 writes float literals
    double value = 0;
    const auto [end, error] = readNumber(digits, value);
    if (std::isnan(value)) {
        throw SourceError(
            ProblemCode::OutOfRange, statement.offset,
            concat(quote(statement.target), " is NaN: the world had already blown up. Dump it some steps earlier."));
    }
    if (error != std::errc() || end != digits.data() + digits.size()) {
        throw SourceError(ProblemCode::WrongType, statement.offset,
                          concat(quote(statement.target), " must be a number, not ", quote(text), "."));
    }
    constexpr double kLargest = std::numeric_limits<float>::max();
    return static_cast<float>(std::clamp(value, -kLargest, kLargest));
}

std::int64_t parseBracketed(std::string_view text, const Statement& statement) {
    if (text == "true" || text == "false") return text == "true" ? 1 : 0;
    const std::string_view digits = text.substr(text.find_last_of("([") + 1);
    std::int64_t value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc()) {
        throw SourceError(ProblemCode::WrongType, statement.offset,
                          concat(quote(statement.target), " needs a whole number, not ", quote(text), "."));
    }
    return value;
}

}  // namespace

double Statement::number() const {
    return shortest(parseFloat(value, *this));
}

double Statement::degrees() const {
    return shortestDegrees(parseFloat(value, *this));
}

Vec2 Statement::vector() const {
    const std::size_t comma = value.find(", ");
    if (comma == kNowhere) {
        throw SourceError(ProblemCode::WrongType, offset,
                          concat(quote(target), " needs two numbers with ', ' between them, not ", quote(value), "."));
    }
    return {shortest(parseFloat(value.substr(0, comma), *this)), shortest(parseFloat(value.substr(comma + 2), *this))};
}

std::int64_t Statement::integer() const {
    return parseBracketed(value, *this);
}

std::int64_t Statement::index() const {
    return parseBracketed(target, *this);
}

std::optional<Statement> StatementScanner::next() {
    while (offset_ < text_.size()) {
        const auto* const start = text_.data() + offset_;
        const auto* const last = text_.data() + text_.size();
        const auto* const end =
            std::find_if(start, last, [](char letter) { return letter == ';' || letter == '\n' || letter == '\r'; });
        const std::string_view text = withoutBlanks({start, end});
        offset_ += static_cast<std::size_t>(end - start) + 1;
        if (end == last || *end != ';' || text.starts_with("//")) continue;
        Statement statement = parseStatement(text);
        if (statement.target.empty()) continue;
        statement.offset = static_cast<std::size_t>(statement.target.data() - text_.data());
        return statement;
    }
    return std::nullopt;
}

void Record::open(const Statement& declaration) {
    declaration_ = declaration;
    statements_.clear();
}

void Record::add(const Statement& statement) {
    constexpr std::size_t kMostStatements = 100;  // the longest that Box2D writes has 14
    Quota(kMostStatements, "lines in one definition").add(statements_.size() + 1, statement.offset);
    statements_.push_back(statement);
}

const Statement* Record::find(std::string_view target) const {
    const auto found = std::ranges::find(statements_.rbegin(), statements_.rend(), target, &Statement::target);
    return found == statements_.rend() ? nullptr : &*found;
}

const Statement& Record::operator[](std::string_view target) const {
    if (const Statement* statement = find(target)) return *statement;
    throw SourceError(ProblemCode::MissingKey, declaration_.offset,
                      concat("The line that sets ", target, " is missing or broken in this definition."));
}

}  // namespace b2scene::exchange::dump
