#include "model/edit/collision/bit_expression.h"

#include <algorithm>
#include <charconv>

#include "model/edit/refusal.h"

namespace b2scene::edit {
namespace {

constexpr int kDeepestExpression = 50;
constexpr std::string_view kSigns = ",;:=|&^+-~<>(){}[]\"'#";
constexpr std::string_view kSpaces = " \t\r";
/// From the loosest to the tightest.
constexpr std::array<std::string_view, 5> kOperators{"|", "^", "&", "<<", "+"};

bool startsWithDigit(const std::string& token) {
    return token[0] >= '0' && token[0] <= '9';
}

Bits readBitsLiteral(const std::string& token) {
    std::string digits = lowercase(token.substr(0, token.find_last_not_of("uUlL") + 1));
    std::erase(digits, '_');
    int base = 10;
    if (digits.starts_with("0x") || digits.starts_with("0b")) {
        base = digits[1] == 'x' ? 16 : 2;
        digits.erase(0, 2);
    } else if (digits[0] == '0' && digits.find_first_not_of('0') < digits.size() - 1) {
        throw Refusal(concat(quote(token), " could be octal, decimal or hex. Start it with 0x, or leave out the 0."));
    }
    Bits value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (error != std::errc() || end != digits.data() + digits.size())
        throw Refusal(concat(quote(token), " is not a whole number of up to 64 bits."));
    return value;
}

Bits operate(std::string_view sign, Bits left, Bits right) {
    if (sign == "|") return left | right;
    if (sign == "^") return left ^ right;
    if (sign == "&") return left & right;
    if (sign == "+") return left + right;
    if (right >= kCategoryLimit) throw Refusal(concat("There is no bit ", right, "."));
    return left << right;
}

}  // namespace

BitExpression::BitExpression(std::string_view line, const Constants& constants) : constants_(constants) {
    const std::string breaks = concat(kSigns, kSpaces);
    while (!line.empty()) {
        const std::size_t size =
            line.starts_with("<<") ? 2 : std::clamp<std::size_t>(line.find_first_of(breaks), 1, line.size());
        const bool isCast = line.starts_with("(short)");
        if (!isCast && kSpaces.find(line[0]) == std::string_view::npos) tokens_.emplace_back(line.substr(0, size));
        line.remove_prefix(isCast ? line.find(')') + 1 : size);
    }
}

bool BitExpression::startsValue(std::size_t at) const {
    while (at < tokens_.size() && (tokens_[at] == "(" || tokens_[at] == "~" || tokens_[at] == "-")) ++at;
    return at < tokens_.size() && (startsWithDigit(tokens_[at]) || constants_.contains(tokens_[at]));
}

bool BitExpression::skip(std::string_view token) {
    const bool found = !atEnd() && tokens_[next_] == token;
    if (found) ++next_;
    return found;
}

Bits BitExpression::takeOperation(std::size_t level, int depth) {
    if (level == kOperators.size()) return takeOperand(depth);
    Bits value = takeOperation(level + 1, depth);
    while (skip(kOperators.at(level))) value = operate(kOperators.at(level), value, takeOperation(level + 1, depth));
    return value;
}

Bits BitExpression::takeOperand(int depth) {
    if (depth > kDeepestExpression) throw Refusal("The expression is nested too deeply.");
    if (skip("~")) return ~takeOperand(depth + 1);
    if (skip("-")) return 0 - takeOperand(depth + 1);
    if (skip("(")) {
        const Bits value = takeOperation(0, depth + 1);
        skip(")");  // in "player(1, 2)" it comes later
        return value;
    }
    if (atEnd()) throw Refusal("A number is missing at the end.");
    const std::string token = take();
    if (startsWithDigit(token)) return readBitsLiteral(token);
    const auto constant = constants_.find(token);
    if (constant == constants_.end()) throw Refusal(concat(quote(token), " is not a number or a constant from above."));
    return constant->second;
}

}  // namespace b2scene::edit
