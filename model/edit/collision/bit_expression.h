#pragma once

#include <map>
#include <string_view>

#include "model/scene/collision.h"

namespace b2scene::edit {

using Constants = std::map<std::string, Bits>;

/// Walks along a line of source code, and works out the numbers in it as C, Java or Lua would.
class BitExpression {
public:
    BitExpression(std::string_view line, const Constants& constants);

    bool atEnd() const { return next_ == tokens_.size(); }
    bool atValue() const { return startsValue(next_); }

    /// The next word, number or sign.
    std::string take() { return tokens_[next_++]; }
    /// The expression that starts here. Throws Refusal.
    Bits takeValue() { return takeOperation(0, 0); }

private:
    bool startsValue(std::size_t at) const;
    bool skip(std::string_view token);
    Bits takeOperation(std::size_t level, int depth);
    Bits takeOperand(int depth);

    Names tokens_;
    std::size_t next_ = 0;
    const Constants& constants_;
};

}  // namespace b2scene::edit
