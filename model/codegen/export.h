#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "model/collision/matrix.h"

namespace b2scene::codegen {

/// Says why a target cannot hold a matrix or take a name.
class ExportError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An engine and a language that filters can be exported for.
struct Target {
    std::string_view title;
    std::string_view usualFile;
    std::string_view nameSpaceLabel;  // what the language makes of Export::nameSpace; empty if nothing
    int bitCount = 0;                 // how many category bits it can hold
    std::string (*write)(const Matrix&, const Export&) = nullptr;
};

const Target& targetOf(ExportTarget target);

/// The text of the exported file, for a matrix without errors. Throws ExportError.
std::string generate(const Matrix& matrix, const Export& request);

enum class Freshness { Current, Stale, Refused };

/// Compares a remembered export with its file. `folder` is that of the file that holds the matrix.
Freshness freshnessOf(const Matrix& matrix, const Export& request, const std::filesystem::path& folder);

/// Whether it is a baked level, which needs no other check before it is replaced.
bool isBaked(const std::filesystem::path& file);

/// Whether the file holds something that neither an export of filters nor a bake wrote.
bool isForeign(const std::filesystem::path& file);

/// Replaces any file but a scene. It leaves a current one untouched, so that the game is not rebuilt. Throws
/// ExportError and FileError.
void writeExport(const Matrix& matrix, const Export& request, const std::filesystem::path& folder);

/// Throws ExportError if the file is a scene, which a slip of the hand must not replace with code.
void refuseToReplaceScene(const std::filesystem::path& file);

}  // namespace b2scene::codegen
