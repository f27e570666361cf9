#pragma once

#include <deque>
#include <map>
#include <memory>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "model/play/sandbox.h"

namespace b2scene {

constexpr std::size_t kRecordingCap = std::size_t{256} << 20;  // bytes

struct RecordedBody {
    b2Vec2 position{0, 0};  // m, of the origin
    float angle = 0;        // radians, not wrapped
    b2Vec2 velocity{0, 0};  // m/s, of the centre of mass
    float spin = 0;         // radians/s
    bool awake = false;

    Pose pose() const;
    bool operator==(const RecordedBody&) const = default;
};

/// What a joint exerts on its body B.
struct JointLoad {
    b2Vec2 force{0, 0};  // N
    float torque = 0;    // N·m
    bool operator==(const JointLoad&) const = default;
};

/// What a run looked like after each step. Beyond its cap it forgets the oldest steps.
class Recording {
public:
    using Touching = std::unordered_set<FixturePair, FixturePair::Hash>;

    /// Starts with the sandbox before its first step.
    Recording(const Sandbox& sandbox, std::size_t cap);

    /// The sandbox is one step past lastStep().
    void record(const Sandbox& sandbox);
    /// Forgets the steps after this one.
    void cut(int step);

    int firstStep() const { return firstStep_; }
    int lastStep() const { return firstStep_ + static_cast<int>(frames_.size()) - 1; }
    std::size_t bytes() const { return bytes_ + events_.size() * sizeof(ContactEvent); }
    std::size_t cap() const { return cap_; }

    /// Simulated time, which is not a multiple of the step if the step rate was edited.
    double secondsAt(int step) const { return frame(step).seconds; }
    /// The first step at or after that time, or the last.
    int stepAt(double seconds) const;
    /// Null for a static body, for one that the run does not have, and for the bomb before there is one.
    const RecordedBody* stateOf(BodyId body, int step) const;
    /// Null for a joint that the run does not have.
    const JointLoad* loadOf(JointId joint, int step) const;
    /// Nothing while no rule has acted on the body.
    std::optional<Presence> presenceOf(BodyId body, int step) const;

    Touching touchingAt(int step) const;

    /// By step.
    const std::deque<ContactEvent>& events() const { return events_; }
    /// How many events came before the first of events().
    std::size_t forgottenEvents() const { return forgottenEvents_; }

private:
    struct Snapshot {
        std::vector<RecordedBody> bodies;  // those that can move, then the bomb
        std::vector<JointLoad> joints;
        std::size_t bytes() const;
        bool operator==(const Snapshot&) const = default;
    };

    struct Frame {
        std::shared_ptr<const Snapshot> snapshot;  // shared by the steps in which nothing moves
        double seconds = 0;
    };

    const Frame& frame(int step) const { return frames_.at(static_cast<std::size_t>(step - firstStep_)); }
    Snapshot snapshotOf(const Sandbox& sandbox) const;
    void push(Snapshot snapshot, double seconds);
    void discount(const Frame& frame);
    void forgetOldest();

    std::size_t cap_;
    std::vector<std::size_t> movers_;  // places in the built scene
    std::unordered_map<BodyId, std::size_t> bodyPlaces_;
    std::unordered_map<JointId, std::size_t> jointPlaces_;
    std::deque<Frame> frames_;
    int firstStep_ = 0;
    std::size_t bytes_ = 0;  // of the frames
    std::deque<ContactEvent> events_;
    std::size_t forgottenEvents_ = 0;
    std::map<std::pair<BodyId, int>, Presence> presences_;  // from a step on
    Touching touching_;                                     // after the last step
};

}  // namespace b2scene
