#pragma once

#include "model/edit/selection.h"

namespace b2scene::edit {

/// A selection by kind, without the items that are gone or are part of another selected item.
struct Targets {
    std::set<BodyId> bodies;
    std::set<FixtureRef> fixtures;
    std::set<PointRef> points;
    std::set<JointId> joints;
    std::set<ImageRef> images;
    std::set<ControlRef> controls;
    std::set<RuleRef> rules;
    std::set<TestRef> tests;
    std::set<KeyHoldRef> keyHolds;
    std::set<ExpectationRef> expectations;
    std::set<InstanceId> instances;
    std::set<LayerRef> layers;
};

Targets targetsOf(const Scene& scene, const Selection& selection);

Selection stillIn(const Scene& scene, Selection selection);

/// Without the items that are gone, or locked.
Selection unlockedIn(const Scene& scene, const Selection& selection);

/// Throws Refusal for an item that an instance has placed. `verb` goes on from "cannot be", as in "deleted".
void refuseIfPlaced(const Scene& scene, const ItemRef& item, std::string_view verb);

/// The joints that end at any of the bodies.
std::set<JointId> jointsOn(const Scene& scene, const std::set<BodyId>& bodies);
std::set<JointId> gearsOn(const Scene& scene, const std::set<JointId>& joints);

/// Body A and body B. Nothing for a gear, or for a joint that names a body which does not exist.
std::optional<std::array<BodyId, 2>> endsOf(const Scene& scene, const Joint& joint);

/// A body's frame, or with no body the world's.
Pose frameOf(const Scene& scene, std::optional<BodyId> body);

template <class Id, class Item>
std::vector<Id> inFileOrder(const ItemList<Id, Item>& list, const std::set<Id>& ids) {
    std::vector<Id> ordered(ids.begin(), ids.end());
    std::ranges::sort(ordered, {}, [&list](Id id) { return list.slot(id).rank; });
    return ordered;
}

}  // namespace b2scene::edit
