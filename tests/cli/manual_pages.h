#pragma once

#include <string>
#include <vector>

#include "model/base/text.h"

namespace b2scene::test {

/// A piece of code in the README, under docs, or in the manual page of b2scene-cli.
struct Excerpt {
    std::string page;
    int line = 0;          // of its first line of code
    std::string language;  // what follows its fence; "span" for code within a line, "indented" if it has no fence
    std::string text;
    bool quotesSampleGame = false;

    std::string place() const { return concat(page, ":", line); }
};

/// The manual page gives its examples as "sh", and the synopsis of each command as a span.
const std::vector<Excerpt>& manualExcerpts();

Names linesOf(const std::string& text);

}  // namespace b2scene::test
