#pragma once

#include "model/expand/prefabs.h"
#include "model/project/library.h"

namespace b2scene::project {

/// A scene of a project as it is in memory, to be baked on any thread.
struct BakeJob {
    std::filesystem::path source;  // empty for one that has no file yet
    std::filesystem::path file;    // to be written
    std::filesystem::path sceneFolder;
    std::filesystem::path projectFolder;
    std::string fault;  // why it does not read
    Scene scene;
    Prefabs prefabs;
};

/// One for each scene of the project, open or not, if its matrix names a folder under `baked`. Each is made only when
/// it is visited, so that no more than one scene is copied at a time.
void forEachBakeJob(Library& library, Document& member, const std::function<void(BakeJob)>& visit);

/// The text of its file. Throws edit::Refusal if the scene has errors.
std::string bake(BakeJob job, const Progress& progress = {});

}  // namespace b2scene::project
