#include <algorithm>
#include <array>
#include <utility>

#include "model/base/text.h"
#include "model/exchange/game_code/limits.h"
#include "model/exchange/game_code/tokens.h"

namespace b2scene::exchange::code {
namespace {

/// The longest first.
constexpr auto kLongSigns = std::to_array<std::string_view>(
    {">>>=", ">>>", "<<=", ">>=", "===", "!==", "...", "||=", "?\?=", "<<", ">>", "<=", ">=",
     "==",   "!=",  "~=",  "&&",  "||",  "++",  "--",  "->",  "=>",   "::", "?.", "?:", "??",
     "..",   "**",  "//",  "|=",  "&=",  "^=",  "+=",  "-=",  "*=",   "/=", "%="});

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Any byte beyond ASCII counts, so the encoding of names and comments does not matter.
bool isLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' || letter == '$' ||
           static_cast<unsigned char>(letter) > 0x7F;
}

/// Follows #if and #else. Only a condition that is a literal is decided.
class Branches {
public:
    void follow(Tokens directive) {
        const Token& word = directive.front();
        if (word.isAny("if ifdef ifndef")) open_.push_back({.isSettled = isDisabled(), .branch = current()});
        if (open_.empty()) return;
        // An include guard asks nothing.
        const std::string_view guard = std::exchange(asked_, word.is("ifndef") ? directive.back().text : "");
        if (word.is("define") && directive.size() == 2 && directive[1].is(guard) && open_.size() == 1)
            open_.back().branch = 0;
        if (word.is("endif")) open_.pop_back();
        if (!word.isAny("if ifdef ifndef elif elifdef elifndef else")) return;

        Conditional& innermost = open_.back();
        const bool isLiteral = directive.size() == 2 && word.isAny("if elif");
        const bool holds = word.is("else") || (isLiteral && directive[1].isAny("1 true"));
        innermost.isDisabled = innermost.isSettled || (isLiteral && directive[1].isAny("0 false"));
        innermost.isOpenQuestion |= !innermost.isDisabled && !holds;
        innermost.isSettled |= holds;
        if (innermost.isOpenQuestion) innermost.branch = ++count_;
    }

    bool isDisabled() const { return !open_.empty() && open_.back().isDisabled; }
    int current() const { return open_.empty() ? 0 : open_.back().branch; }

private:
    struct Conditional {
        bool isSettled = false;  // no later branch can be taken
        int branch = 0;
        bool isDisabled = false;
        bool isOpenQuestion = false;
    };

    std::vector<Conditional> open_;
    std::string_view asked_;  // by the directive before, if that is #ifndef
    int count_ = 0;
};

class Tokenizer {
public:
    Tokenizer(std::string_view text, Language language) : text_(text), language_(language) {}

    TokenizedText read() {
        while (at_ < text_.size()) {
            if (skipBlank()) continue;
            if (peek() == '#' && startsLine_ && language_ != Language::Lua && language_ != Language::JavaScript) {
                isInDirective_ = true;
                ++at_;
            } else {
                takeToken();
            }
        }
        finishDirective();
        return {balanced(tokens_, language_), std::move(macros_)};
    }

private:
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
    bool sees(std::string_view start) const { return text_.substr(at_).starts_with(start); }
    bool seesLineEnd() const { return at_ >= text_.size() || peek() == '\n' || peek() == '\r'; }

    void advance(std::size_t count = 1) {
        for (; count > 0 && at_ < text_.size(); --count, ++at_) {
            if (peek() == '\n' || (peek() == '\r' && peek(1) != '\n')) ++line_;
        }
    }

    void advancePast(std::string_view end) {
        while (at_ < text_.size() && !sees(end)) advance();
        advance(end.size());
    }

    bool skipJoinedLineEnd() {
        const std::size_t size = sees("\\\r\n") ? 3 : 2;
        const bool joins = peek() == '\\' && (peek(1) == '\n' || peek(1) == '\r');
        if (joins) advance(size);
        return joins;
    }

    bool skipBlank() {
        if (seesLineEnd()) {
            finishDirective();
            startsLine_ = true;
        }
        const std::size_t size = sees("\xC2\xA0") ? 2 : 1;  // code from a web page has no-break spaces
        if (size == 1 && static_cast<unsigned char>(peek()) > ' ') return skipJoinedLineEnd() || skipComment();
        advance(size);
        return true;
    }

    bool skipComment() {
        const bool isPlain = language_ == Language::Plain;
        if ((language_ == Language::Lua || isPlain) && sees("--") && !(isPlain && seesDecrement())) {
            advance(2);
            if (!skipLongBracket()) skipRestOfLine();
        } else if (language_ != Language::Lua && sees("/*")) {
            skipBlockComment();
        } else if ((language_ != Language::Lua && sees("//")) || (isPlain && peek() == '#' && !seesDirective())) {
            skipRestOfLine();
        } else {
            return false;
        }
        return true;
    }

    bool seesDecrement() const { return peek(2) == ';' || peek(2) == ')'; }
    bool seesDirective() const {
        return startsLine_ && (sees("#define") || sees("#if") || sees("#el") || sees("#endif"));
    }

    void skipRestOfLine() {
        while (!seesLineEnd()) {
            if (language_ != Language::C || !skipJoinedLineEnd()) advance();
        }
    }

    void skipBlockComment() {
        advance(2);
        for (int depth = 1; depth > 0 && at_ < text_.size();) {
            const bool opens = language_ == Language::Kotlin && sees("/*");
            const bool closes = sees("*/");
            depth += static_cast<int>(opens) - static_cast<int>(closes);
            advance(opens || closes ? 2 : 1);
        }
    }

    /// Lua's [[ ]] and [==[ ]==].
    bool skipLongBracket() {
        if (peek() != '[') return false;
        std::size_t level = 0;
        while (peek(level + 1) == '=') ++level;
        if (peek(level + 1) != '[') return false;
        advancePast(concat("]", std::string(level, '='), "]"));
        return true;
    }

    void skipQuoted(int depth = 0) {
        const char mark = peek();
        const bool spansLines = mark == '`' && language_ == Language::JavaScript;
        const bool interpolates = (spansLines || language_ == Language::Kotlin) && depth < kDeepestSource;
        advance();
        while (at_ < text_.size() && peek() != mark && (spansLines || !seesLineEnd())) {
            if (interpolates && sees("${")) {
                skipInterpolation(depth);
            } else if (!skipJoinedLineEnd()) {
                advance(peek() == '\\' ? 2 : 1);
            }
        }
        if (peek() == mark) advance();
    }

    void skipInterpolation(int depth) {
        advance(2);
        for (int braces = 1; braces > 0 && at_ < text_.size();) {
            braces += static_cast<int>(peek() == '{') - static_cast<int>(peek() == '}');
            if (peek() == '"' || peek() == '\'' || peek() == '`') {
                skipQuoted(depth + 1);
            } else {
                advance();
            }
        }
    }

    bool seesRegularExpression() const {
        if (language_ != Language::JavaScript || peek() != '/') return false;
        if (tokens_.empty()) return true;
        const Token& previous = tokens_.back();
        return previous.kind == Token::Kind::Sign ? !previous.isAny(") ] } ++ -- <") : previous.is("return");
    }

    void skipRegularExpression() {
        advance();
        for (bool isInClass = false; !seesLineEnd() && (isInClass || peek() != '/'); advance(peek() == '\\' ? 2 : 1)) {
            if (peek() == '[' || peek() == ']') isInClass = peek() == '[';
        }
        if (peek() == '/') advance();
    }

    bool skipText() {
        constexpr std::size_t kLongestRawDelimiter = 16;
        if (language_ == Language::C && sees("R\"")) {
            const std::string_view start = text_.substr(at_ + 2, kLongestRawDelimiter);
            advancePast(concat(")", start.substr(0, start.find('(')), "\""));
        } else if (language_ == Language::CSharp && (sees("@\"") || sees("@$\""))) {
            advancePast("\"");
            for (advancePast("\""); peek() == '"'; advancePast("\"")) advance();
        } else if (sees(R"(""")") && language_ != Language::C && !isScript(language_)) {
            advance(3);
            advancePast(R"(""")");
        } else if (peek() == '"' || peek() == '\'' || peek() == '`') {
            skipQuoted();
        } else if (seesRegularExpression()) {
            skipRegularExpression();
        } else {
            return language_ == Language::Lua && skipLongBracket();
        }
        return true;
    }

    /// Also one that is malformed or not whole, so that it is refused in one piece.
    void skipNumber() {
        while (isLetter(peek()) || isDigit(peek()) || (peek() == '.' && isDigit(peek(1))) ||
               (peek() == '\'' && (isDigit(peek(1)) || isLetter(peek(1))))) {
            if (sees("\xC2\xA0")) return;
            ++at_;
        }
    }

    Token::Kind skipToken() {
        if (skipText()) return Token::Kind::Text;
        if (isDigit(peek())) {
            skipNumber();
            return Token::Kind::Number;
        }
        if (isLetter(peek())) {
            while ((isLetter(peek()) || isDigit(peek())) && !sees("\xC2\xA0")) ++at_;
            return Token::Kind::Word;
        }
        const std::string_view rest = text_.substr(at_);
        const auto* sign = std::ranges::find_if(
            kLongSigns, [rest](std::string_view known) { return known[0] == rest[0] && rest.starts_with(known); });
        at_ += sign == kLongSigns.end() ? 1 : sign->size();
        return Token::Kind::Sign;
    }

    void takeToken() {
        Token token{.line = line_, .branch = branches_.current(), .startsLine = std::exchange(startsLine_, false)};
        const std::size_t start = at_;
        token.kind = skipToken();
        token.text = text_.substr(start, at_ - start);
        if (++count_ > kMostSourceTokens)
            throw SourceOverLimit(concat("There are more than ", kMostSourceTokens, " words and signs."));
        if (isInDirective_) {
            directive_.push_back(token);
        } else if (!branches_.isDisabled()) {
            tokens_.push_back(token);
        }
    }

    void finishDirective() {
        isInDirective_ = false;
        if (directive_.empty()) return;
        branches_.follow(directive_);
        if (directive_[0].is("define") && directive_.size() > 2 && !branches_.isDisabled()) {
            const std::string_view name = directive_[1].text;
            const bool takesArguments = directive_[2].is("(") && directive_[2].text.data() == name.data() + name.size();
            if (directive_[1].isWord())
                macros_.push_back({balanced(Tokens(directive_).subspan(1), language_), takesArguments});
        }
        directive_.clear();
    }

    std::string_view text_;
    Language language_;
    std::size_t at_ = 0;
    std::size_t count_ = 0;
    int line_ = 1;
    bool startsLine_ = true;
    bool isInDirective_ = false;
    Branches branches_;
    std::vector<Token> directive_;
    std::vector<Token> tokens_;
    std::vector<MacroText> macros_;
};

}  // namespace

TokenizedText tokenize(std::string_view text, Language language) {
    return Tokenizer(text, language).read();
}

}  // namespace b2scene::exchange::code
