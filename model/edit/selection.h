#pragma once

#include <set>
#include <vector>

#include "model/scene/scene.h"

namespace b2scene {

using Selection = std::set<ItemRef>;

/// The selected items of one kind, such as BodyId or FixtureRef.
template <class Ref>
std::vector<Ref> selected(const Selection& selection) {
    std::vector<Ref> refs;
    for (auto at = selection.lower_bound(Ref{}); at != selection.end() && std::holds_alternative<Ref>(*at); ++at)
        refs.push_back(std::get<Ref>(*at));
    return refs;
}

template <class Ref>
bool hasSelected(const Selection& selection) {
    const auto first = selection.lower_bound(Ref{});
    return first != selection.end() && std::holds_alternative<Ref>(*first);
}

/// The bodies that are selected or have a selected part.
std::set<BodyId> bodiesIn(const Selection& selection);

/// The fixtures that are open for editing: those that are selected themselves or have a selected point.
std::set<FixtureRef> openFixtures(const Selection& selection);

/// The fixtures that are selected, belong to a selected body, or have a selected point.
std::set<FixtureRef> fixturesIn(const Scene& scene, const Selection& selection);

/// With the bodies and backdrops that its instances place.
Selection withContents(const Scene& scene, Selection selection);

/// The instances that are selected, or that have placed something which is.
std::set<InstanceId> instancesIn(const Scene& scene, const Selection& selection);

/// What an edit did, and what should be selected after it.
struct Edited {
    Change change;
    Selection selection;
};

}  // namespace b2scene
