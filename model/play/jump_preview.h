#pragma once

#include <memory>
#include <set>

#include "model/play/clock.h"
#include "model/play/sandbox.h"

namespace b2scene {

/// The keys with which a body jumps and runs, by what their controls do to it.
struct Gait {
    BodyId body{};
    std::string jump;
    Names runs;  // at most one for each way
};

/// Of the first of the bodies that a key throws up against gravity.
std::optional<Gait> findGait(const Scene& scene, const Bindings& bindings, const std::set<BodyId>& bodies);

/// A body's jumps, each played with its own keys in the whole scene. It works in slices, as PathPreview does.
class JumpPreview {
public:
    enum class Start { Standing, Running };

    struct Arc {
        Start start = Start::Standing;
        Points points;  // of the body's feet
        Pose end;
        double height = 0;  // m above the start, at the top
        double width = 0;   // m to the side, at the end
        bool lands = false;
    };

    /// The body is first let down to the ground, from `from` or else from where it is.
    JumpPreview(std::shared_ptr<const Blueprint> blueprint, Script script, Gait gait, std::optional<Vec2> from);

    /// Takes at least one step, and more until the slice is used up.
    void advance(const Clock& clock, Seconds slice);
    bool isFinished() const { return trials_.empty(); }

    BodyId body() const { return gait_.body; }
    /// Those that are done. None if there is no ground, and a standing jump is left out where the running one is the
    /// same.
    const std::vector<Arc>& arcs() const { return arcs_; }

private:
    struct Trial {
        Start start = Start::Standing;
        std::string run;  // empty for straight up
    };

    enum class Phase { Dropping, RunningUp, Flying };

    void begin();
    void step();
    void drop();
    void runUp();
    void fly();
    void takeOff();
    void finishTrial();
    void enter(Phase phase);
    bool hasLasted(Seconds span) const;
    void shiftTo(b2Vec2 position);
    Vec2 feet() const;

    std::shared_ptr<const Blueprint> blueprint_;
    Script script_;
    Gait gait_;
    std::optional<Vec2> from_;
    std::vector<Trial> trials_;  // still to finish, the present one last
    std::vector<Arc> arcs_;

    // Of the present trial.
    std::unique_ptr<Sandbox> sandbox_;
    b2Body* body_ = nullptr;
    std::vector<TimedInput> keys_;  // for the next step
    Phase phase_ = Phase::Dropping;
    int phaseStart_ = 0;
    b2Vec2 stand_{0, 0};
    b2Vec2 lastVelocity_{0, 0};
    Vec2 up_;
    double feetDepth_ = 0;  // m below the centre of mass
    bool hasLeftGround_ = false;
    Arc arc_;
};

}  // namespace b2scene
