#pragma once

#include "model/scene/scene_edit.h"

// How the scenes that place a prefab follow an edit of it. This is read from the edit's change, so no edit declares it.
namespace b2scene::edit {

/// What a change of an authored scene does to the paths of its items.
class PathChanges {
public:
    explicit PathChanges(const Change& change);

    bool empty() const {
        return names_.bodies.empty() && names_.joints.empty() && names_.instances.empty() && parts_.empty() &&
               !backdrops_;
    }

    /// What a path has become; empty if its item has gone.
    std::string operator()(OverrideKind kind, const std::string& path) const;

private:
    Successors names_;
    std::map<std::string, Replacement<std::shared_ptr<const Body>>, std::less<>> parts_;  // by the body's old name
    std::optional<Replacement<std::vector<Image>>> backdrops_;
};

/// The same for a path within an instance, whose prefab may be the changed scene or hold it.
using PathMap = std::function<std::string(const SceneInstance&, OverrideKind, const std::string& path)>;

/// Updates the overrides and the references of an authored scene. Adds a sentence to `losses` for each that goes.
Change followPrefab(const Scene& scene, const PathMap& map, Names& losses);

}  // namespace b2scene::edit
