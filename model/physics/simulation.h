#pragma once

#include <memory>
#include <optional>

#include "model/physics/path_followers.h"
#include "model/physics/surfaces.h"
#include "model/physics/wide_filters.h"
#include "model/physics/world_builder.h"
#include "model/scene/scene.h"

namespace b2scene {

/// A world of its own, built from a blueprint and stepped with the scene's settings.
class Simulation {
public:
    explicit Simulation(const Blueprint& blueprint, const Progress& progress = {});
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    void step();
    int stepCount() const { return stepCount_; }

    b2World& world() { return *world_; }
    const b2World& world() const { return *world_; }
    const BuiltScene& built() const { return built_; }
    const World& settings() const { return settings_; }

    /// Draws what the flags of `draw` ask for.
    void debugDraw(b2Draw& draw) const;

    /// Hears of every contact. It must outlive the steps.
    void setObserver(b2ContactListener* observer) { surfaces_.setObserver(observer); }

    /// The first body whose state is NaN or infinite. Stepping on from there is slow and means nothing.
    std::optional<BodyId> findRunaway() const;

    /// Each takes over, from new definitions of the same items, the values that can change in a running world.
    void retune(const World& settings);
    void retune(const std::shared_ptr<const BodyDefinition>& definition);
    void retune(const std::shared_ptr<const JointDefinition>& definition);

    /// Wakes what the body holds or would meet.
    void setEnabled(BodyId id, bool enabled);
    /// Puts a body back to its start, at rest, and with it the dynamic bodies that joints tie to it.
    void respawn(BodyId id);

    bool isPassage(b2Contact& contact) const { return surfaces_.isPassage(contact); }

    /// The filter for a fixture that is added to the world from outside.
    b2Filter encode(const Filter& filter);
    Filter filterOf(const b2Fixture& piece) const { return wideFilters_.decode(piece.GetFilterData()); }
    /// To be called before a body that was added from outside is destroyed.
    void forget(const b2Body& body) { surfaces_.forget(&body); }

private:
    void keepGearsSafe();

    World settings_;
    /// Its own, since live toggles would fill the one that games share.
    std::unique_ptr<FilterTable> filterTable_ = std::make_unique<FilterTable>();
    WideFilters wideFilters_{*filterTable_};
    bool wide_;
    std::unique_ptr<b2World> world_;  // too large for the stack
    BuiltScene built_;
    Surfaces surfaces_;
    PathFollowers paths_;
    std::vector<std::size_t> gears_;  // places among the joints
    int stepCount_ = 0;
    bool subStepped_ = false;  // in the last step, which Box2D may then have left unfinished
};

/// What the editor and the command line say of a body that findRunaway() found.
std::string runawayMessage(const Scene& scene, BodyId body, int step);

/// The body, and the dynamic bodies that joints tie to it directly or through each other.
std::vector<b2Body*> jointedTo(b2Body& body);

}  // namespace b2scene
