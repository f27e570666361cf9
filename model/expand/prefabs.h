#pragma once

#include <mutex>

#include "model/expand/own_groups.h"
#include "model/expand/prefab_file.h"
#include "model/scene/references.h"
#include "model/scene/tally.h"

// The scenes that a scene places, and those that they place. They are read and measured before anything is expanded.
namespace b2scene {

struct PrefabScene;

/// Why a prefab cannot be placed.
struct PrefabFailure {
    ProblemCode code = ProblemCode::BadInstance;
    std::string cause;
    bool isInherited = false;  // from a prefab that it places, so the cause names both

    bool operator==(const PrefabFailure&) const = default;
};

/// How much a scene comes to when it is expanded.
struct PlacedSize {
    Tally tally;
    std::size_t text = 0;  // bytes

    Excess add(const PlacedSize& prefab, std::size_t copies);
};

/// What the instances of one scene place.
struct Prefabs {
    SceneHome home;                                                   // of that scene
    std::map<std::string, std::shared_ptr<const PrefabScene>> files;  // by the paths that the instances give

    /// Null if it was not asked for.
    const PrefabScene* find(const std::string& file) const;

    /// What can be told without expanding it.
    std::optional<InstanceFault> faultOf(const std::string& file) const;

    /// Whether one of these is new, or not what it was.
    bool supersede(const Prefabs& earlier) const;

    /// Each once, the nested ones too.
    std::vector<std::shared_ptr<const PrefabScene>> all() const;
};

/// It never changes, and any thread may use it.
struct PrefabScene {
    struct Expanded {
        std::shared_ptr<const Scene> scene;  // null if there is a failure
        std::optional<PrefabFailure> failure;
        PrefabGroups groups;
        bool hasLinks = false;
        bool hasImages = false;
    };

    std::shared_ptr<const PrefabFile> file;
    std::vector<Group> namedGroups;  // of the outermost scene's matrix
    Prefabs nested;
    std::optional<PrefabFailure> failure;
    PlacedSize size;
    bool namesEntries = false;  // a category, a preset, a group or a material

    /// It is made when it is first asked for.
    const Expanded& expanded() const;

private:
    mutable std::once_flag once_;
    mutable Expanded expanded_;
};

/// The paths that a scene's instances give.
NameSet prefabFilesOf(const Scene& scene);

/// How many give each path once the change is made. A path that it takes away has 0.
using InstanceCounts = std::map<std::string, std::size_t>;
InstanceCounts instanceCountsOf(const Scene& scene, const Change& change = {});

/// A prefab that means what it meant in `earlier` is the same object again.
Prefabs gatherPrefabs(const SceneHome& home, const NameSet& files, const std::vector<Group>& namedGroups,
                      const PrefabReader& read, const Prefabs& earlier = {});

/// Gives each instance of an authored scene its prefab as `placing`, but places nothing.
Scene withPrefabsNoted(Scene scene, const Prefabs& prefabs);

/// Takes `placing` away again, in a change of such a scene.
Change withoutPlacings(Change change);

}  // namespace b2scene
