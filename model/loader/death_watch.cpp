#include "model/loader/death_watch.h"

#include <mutex>
#include <new>
#include <stdexcept>
#include <unordered_map>
#include <variant>

namespace b2scene::detail {
namespace {

struct Watch {
    DeathWatch* watcher;
    std::variant<b2Fixture*, b2Joint*> subject;
    void (*restore)(void* address);
};

/// By the address of the joint or shape, which has no room for a pointer to its watcher.
struct Watches {
    std::mutex mutex;  // worlds may live on different threads
    std::unordered_map<void*, Watch> all;
};

Watches& watches() {
    static Watches& kept = *new Watches;  // a stage that is itself static may need it last of all
    return kept;
}

template <class Plain>
struct Watched final : Plain {
    explicit Watched(const Plain& state) : Plain(state) {}
    Watched(const Watched&) = delete;
    Watched& operator=(const Watched&) = delete;

    ~Watched() override {
        std::unique_lock lock(watches().mutex);
        const Watch watch = watches().all.extract(this).mapped();
        lock.unlock();
        if (auto* const* fixture = std::get_if<b2Fixture*>(&watch.subject)) watch.watcher->noteDeath(*fixture);
        if (auto* const* joint = std::get_if<b2Joint*>(&watch.subject)) watch.watcher->noteDeath(*joint);
    }
};

/// Puts a `To` with the same state in the place of a `Plain`, whose destructor does not run.
template <class To, class Plain>
void changeClass(void* address) {
    static_assert(sizeof(To) == sizeof(Plain));
    Plain state = *static_cast<Plain*>(address);
    ::new (address) To(state);
    if constexpr (std::is_same_v<Plain, b2ChainShape>) state.m_vertices = nullptr;  // they stay the shape's
}

template <class Plain>
void watchAs(void* address, DeathWatch* watcher, std::variant<b2Fixture*, b2Joint*> subject) {
    const std::scoped_lock lock(watches().mutex);
    watches().all.insert_or_assign(address, Watch{watcher, subject, changeClass<Plain, Plain>});
    changeClass<Watched<Plain>, Plain>(address);
}

/// Box2D uses the low seven flags, and clears them all only in a new body.
constexpr uint16 kLoadedFlag = 0x8000;

}  // namespace

// An explicit instantiation may name a private member.
uint16 b2Body::*bodyFlags();
template <uint16 b2Body::*kFlags>
struct BodyFlagsAccess {
    friend uint16 b2Body::*bodyFlags() { return kFlags; }
};
template struct BodyFlagsAccess<&b2Body::m_flags>;

DeathWatch::~DeathWatch() {
    const std::scoped_lock lock(watches().mutex);
    std::erase_if(watches().all, [this](const auto& entry) {
        if (entry.second.watcher == this) entry.second.restore(entry.first);
        return entry.second.watcher == this;
    });
}

void DeathWatch::watch(b2Fixture& piece) {
    b2Shape* shape = piece.GetShape();
    switch (shape->GetType()) {
        case b2Shape::e_circle: return watchAs<b2CircleShape>(shape, this, &piece);
        case b2Shape::e_edge: return watchAs<b2EdgeShape>(shape, this, &piece);
        case b2Shape::e_polygon: return watchAs<b2PolygonShape>(shape, this, &piece);
        default: return watchAs<b2ChainShape>(shape, this, &piece);
    }
}

void DeathWatch::watch(b2Joint& joint) {
    switch (joint.GetType()) {
        case e_revoluteJoint: return watchAs<b2RevoluteJoint>(&joint, this, &joint);
        case e_prismaticJoint: return watchAs<b2PrismaticJoint>(&joint, this, &joint);
        case e_distanceJoint: return watchAs<b2DistanceJoint>(&joint, this, &joint);
        case e_wheelJoint: return watchAs<b2WheelJoint>(&joint, this, &joint);
        case e_weldJoint: return watchAs<b2WeldJoint>(&joint, this, &joint);
        case e_pulleyJoint: return watchAs<b2PulleyJoint>(&joint, this, &joint);
        case e_gearJoint: return watchAs<b2GearJoint>(&joint, this, &joint);
        case e_frictionJoint: return watchAs<b2FrictionJoint>(&joint, this, &joint);
        case e_motorJoint: return watchAs<b2MotorJoint>(&joint, this, &joint);
        default: throw std::logic_error("b2scene: a scene holds no such joint.");
    }
}

void markAsLoaded(b2Body& body) {
    body.*bodyFlags() |= kLoadedFlag;
}

bool isMarkedAsLoaded(const b2Body& body) {
    return (body.*bodyFlags() & kLoadedFlag) != 0;
}

}  // namespace b2scene::detail
