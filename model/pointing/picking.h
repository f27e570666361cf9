#pragma once

#include <vector>

#include "model/edit/selection.h"
#include "model/pointing/spatial_index.h"

namespace b2scene {

/// Answers what lies where. What is hidden is not there for it, nor is what is locked unless asked for. A
/// layer of a map would lie under every click, so only everything() has it.
class Picker {
public:
    enum class Locked { Skip, Include };

    Picker(const Scene& scene, const SpatialIndex& index, Locked locked = Locked::Skip)
        : scene_(scene), index_(index), locked_(locked) {}

    /// Front to back: joints, fixtures, bodies without fixtures, placeholders, then images. `reach` is how far off a
    /// thin thing may be.
    std::vector<ItemRef> partsAt(Vec2 point, double reach) const;

    /// What clicks there select, in turn. A fixture or an image stands for its body, unless a part of that body is
    /// selected. In the same way, what an instance places stands for the instance.
    std::vector<ItemRef> targetsAt(Vec2 point, double reach, const Selection& current) const;

    /// What a rubber band takes: the points of the selected fixtures if it holds any, or else the bodies, instances and
    /// backdrops whose outlines it touches or surrounds. Without a body, it takes the joints that it surrounds.
    Selection within(const Bounds& band, const Selection& current) const;

    /// The scene's own bodies, joints, backdrops and instances.
    Selection everything() const;

private:
    bool isReachable(const ItemRef& item) const;
    /// The item, or its instance unless that is among those whose items are being edited.
    ItemRef wholeOf(const ItemRef& item, const std::set<InstanceId>& entered) const;
    void addJointsAt(Vec2 point, double reach, std::vector<ItemRef>& parts) const;
    void addImagesAt(Vec2 point, const std::vector<BodyId>& bodies, std::vector<ItemRef>& parts) const;
    Selection pointsWithin(const Bounds& band, const Selection& current) const;

    const Scene& scene_;
    const SpatialIndex& index_;
    Locked locked_;
};

/// The instances of which an item is selected.
std::set<InstanceId> enteredInstances(const Scene& scene, const Selection& selection);

}  // namespace b2scene
