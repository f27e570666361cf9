#pragma once

#include "model/scene/references.h"
#include "model/scene/scene_edit.h"

// How the scenes that place a prefab follow an edit of it. This is read from the edit's change, so no edit declares it.
namespace b2scene::edit {

/// What has become of an item.
struct Fate {
    std::string path;           // empty if it has gone
    bool hasNewOrigin = false;  // of a body: its own, a part's or one of a joint's
    const Replacement<Joint>* retyping = nullptr;
    bool mayBeItsTwin = false;  // one of several equal parts has gone, and nothing tells which
};

/// What a change of an authored scene does to the paths of its items.
class PathChanges {
public:
    explicit PathChanges(const Change& change);

    bool empty() const {
        return names_.bodies.empty() && names_.joints.empty() && names_.instances.empty() && parts_.empty() &&
               !backdrops_ && newOrigins_.empty() && retyped_.empty();
    }

    Fate operator()(OverrideKind kind, const std::string& path) const;

private:
    std::string pathAfter(OverrideKind kind, const std::string& path) const;

    Successors names_;
    std::map<std::string, Replacement<std::shared_ptr<const Body>>, std::less<>> parts_;  // by the body's old name
    std::optional<Replacement<std::vector<Image>>> backdrops_;
    NameSet newOrigins_;
    NameSet jointsOnNewOrigins_;
    std::map<std::string, Replacement<Joint>, std::less<>> retyped_;
};

/// The same for a path within an instance, whose prefab may be the changed scene or hold it.
using PathMap = std::function<Fate(const SceneInstance&, OverrideKind, const std::string& path)>;

/// Updates the overrides and the references of an authored scene. Adds a sentence to `losses` for each that goes or
/// shifts.
Change followPrefab(const Scene& scene, const PathMap& map, Names& losses);

}  // namespace b2scene::edit
