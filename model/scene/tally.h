#pragma once

#include <optional>
#include <string>

#include "model/scene/scene.h"

// Applies limits.h, so that the reader, the importers and the editor refuse the same scenes.
namespace b2scene {

/// A sentence that names the limit that is passed, or nothing.
using Excess = std::optional<std::string>;

/// Counts a scene's items as they come. Each `add` checks the item and the totals so far.
class Tally {
public:
    Tally() = default;
    explicit Tally(const Scene& scene);

    Excess add(const Body& body, std::size_t copies = 1);
    Excess add(const Joint& joint);
    Excess add(const SceneInstance& instance);
    Excess add(const Settings& settings);
    /// What so many instances of a prefab place.
    Excess add(const Tally& prefab, std::size_t copies);

    /// Bodies, joints and instances.
    std::size_t itemCount() const { return bodies_ + joints_ + instances_; }

    /// These keep a running count of a scene that is edited, in time by the size of the change.
    Excess excessAfter(const Change& change) const;
    void apply(const Change& change);

    bool operator==(const Tally&) const = default;

private:
    enum class Way { In, Out };

    void count(const Body& body, Way way, std::size_t copies = 1);
    Excess checkTotals() const;

    std::size_t bodies_ = 0;
    std::size_t joints_ = 0;
    std::size_t instances_ = 0;
    std::size_t controls_ = 0;
    std::size_t rules_ = 0;
    std::size_t fixtures_ = 0;
    std::size_t images_ = 0;
    std::size_t points_ = 0;
};

Excess findExcess(const Collision& collision);
Excess findExcess(const Scene& scene);

}  // namespace b2scene
