#pragma once

#include "model/expand/expansion.h"

namespace b2scene {

/// A scene file that has opened, with its prefabs read and placed.
class ExpandedFile {
public:
    explicit ExpandedFile(SceneFile file, const FileAccess& files = FileAccess::disk());

    const std::filesystem::path& path() const { return file_.path; }
    /// Empty unless it shares a matrix.
    const std::filesystem::path& matrixPath() const { return file_.matrixPath; }
    const Expansion& expansion() const { return expansion_; }
    const Scene& scene() const { return expansion_.scene(); }
    const Prefabs& prefabs() const { return expansion_.prefabs(); }

    /// Gives problems of the scene their file, line and column, and sorts them by those. One that lies in a prefab is
    /// kept once, however many instances have it, and its message says where the first of them is.
    void locate(Problems& problems) const;

private:
    SceneFile file_;  // its scene has moved on
    Expansion expansion_;
};

}  // namespace b2scene
