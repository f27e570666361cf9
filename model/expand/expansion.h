#pragma once

#include "model/base/progress.h"
#include "model/expand/prefabs.h"
#include "model/motion/assembly.h"

namespace b2scene {

/// An authored scene together with what its instances place, as one flat scene. Its own items keep their handles, and a
/// placed one keeps its handle while its instance is edited. An edit places anew only the instances that it concerns.
class Expansion {
public:
    Expansion(Scene authored, Prefabs prefabs, const Progress& progress = {});

    const Scene& scene() const { return scene_; }
    const Prefabs& prefabs() const { return prefabs_; }
    Scene release() && { return std::move(scene_); }

    /// Takes a change of the authored scene, and newer prefabs unless those are null. Returns the change of the flat
    /// one. If this is cancelled, the object is of no more use.
    Change apply(const Change& change, const Prefabs* newer = nullptr, const Progress& progress = {});

    /// About how many items that would place.
    std::size_t workFor(const Change& change, const Prefabs* newer) const;

    /// The limit that this change would make the instances pass. Then none would be placed.
    Excess excessAfter(const Change& change, const Prefabs& prefabs) const;

private:
    /// What an instance adds to the settings.
    struct Extras {
        std::vector<Image> backdrops;
        std::vector<Control> controls;
        std::vector<Rule> rules;
        bool operator==(const Extras&) const = default;
    };

    /// What instances had placed, for those that may have lost their rank.
    using Former = std::map<InstanceId, std::pair<std::vector<BodyId>, std::vector<JointId>>>;

    void openBooks();
    std::set<InstanceId> concernedBy(const Change& change, const Prefabs* newer) const;
    void reserveGroups(const Change& change, std::set<InstanceId>& stale);
    void reserveGroupsOf(InstanceId id, std::set<InstanceId>& stale);
    Change ownPartOf(const Change& change) const;
    Change place(std::set<InstanceId> stale, const Former& former, bool hasNewSettings, const Progress& progress);
    edit::Assembly placeOne(InstanceId id, Change& change);
    Placing findPlacing(InstanceId id);
    bool replaceExtras(InstanceId id, const Extras& extras);
    Settings settingsWithExtras() const;

    Scene scene_;
    Prefabs prefabs_;
    std::optional<Tally> own_;  // none until there is an instance, so that other scenes never pay for it
    Excess excess_;
    GroupIssuer groups_;
    std::map<InstanceId, Extras> extras_;
};

/// Without the backdrops, controls and rules that instances have placed.
Settings withoutPlacedItems(Settings settings);

}  // namespace b2scene
