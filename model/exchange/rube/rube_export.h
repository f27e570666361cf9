#pragma once

#include <filesystem>
#include <string>

#include "model/base/progress.h"
#include "model/compile/compiled_scene.h"
#include "model/exchange/notes.h"

namespace b2scene::exchange {

struct RubeExport {
    std::string text;
    std::vector<Note> report;  // what the format cannot hold
};

struct ExportFolders {
    std::filesystem::path scene;   // from which the scene's image paths start
    std::filesystem::path output;  // from which the export's will
};

/// The JSON that R.U.B.E. exports and its loaders read. The scene must have no errors. Throws only Cancelled.
RubeExport exportRube(const Scene& scene, const CompiledScene& compiled, const ExportFolders& folders,
                      const Progress& progress = {});

/// Whether exportRube wrote the file, as opposed to R.U.B.E. or anything else.
bool isRubeExport(const std::filesystem::path& file);

}  // namespace b2scene::exchange
