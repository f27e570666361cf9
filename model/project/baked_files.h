#pragma once

#include "model/expand/prefabs.h"
#include "model/project/library.h"
#include "model/scene/scene_snapshot.h"

namespace b2scene::project {

/// A scene of a project as it is in memory, to be baked on any thread.
struct BakeJob {
    std::filesystem::path source;  // empty for one that has no file yet
    std::filesystem::path file;    // to be written
    std::filesystem::path sceneFolder;
    std::filesystem::path projectFolder;
    std::string fault;  // why it cannot be baked
    Revision sceneRevision{};
    Revision matrixRevision{};
    std::shared_ptr<const SceneSnapshot> scene;
    std::shared_ptr<const Collision> matrix;
    Prefabs prefabs;
};

/// A job for each scene of a project, open or not. It is empty unless the matrix names a folder under `baked`.
struct BakePlan {
    std::filesystem::path folder;
    std::vector<std::shared_ptr<const BakeJob>> jobs;
};

/// It looks at the disk for the project's scenes first.
BakePlan planBaking(Library& library, Document& member);

/// Of the scenes that the library knows. A job that has not changed is the same object as in the earlier plan.
BakePlan replanBaking(Library& library, Document& member, const BakePlan& earlier);

/// The text of its file. Throws edit::Refusal if the scene has errors.
std::string bake(const BakeJob& job, const Progress& progress = {});

}  // namespace b2scene::project
