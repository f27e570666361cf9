#pragma once

#include <map>
#include <string>

#include "model/collision/matrix.h"

// What the targets share in writing their files.
namespace b2scene::codegen {

/// Replaces each @key@ of a pattern. The values are not searched in turn, so they may hold any text.
std::string fill(std::string_view pattern, const std::map<std::string_view, std::string>& values);

/// The notice that a file is generated, and the matrix, on lines that start with `marker`.
std::string openingComment(const Matrix& matrix, const Names& labels, std::string_view marker);

/// A string literal for C and C++, in ASCII.
std::string cLiteral(std::string_view text);
/// A string literal for Java and TypeScript, in ASCII.
std::string javaLiteral(const std::string& text);
std::string luaLiteral(std::string_view text);

}  // namespace b2scene::codegen
