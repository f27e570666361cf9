#pragma once

#include <box2d/b2_body.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_world.h>

namespace b2scene {

/// While it lives, it stands before the world's contact filter and refuses every body whose place is NaN. Such a body
/// overlaps everything, and a thousand of them make one step take minutes, before anyone can stop the run.
class RunawayFilter : private b2ContactFilter {
public:
    explicit RunawayFilter(b2World& world) : world_(world), next_(world.GetContactManager().m_contactFilter) {
        world_.SetContactFilter(this);
    }
    RunawayFilter(const RunawayFilter&) = delete;
    RunawayFilter& operator=(const RunawayFilter&) = delete;

    ~RunawayFilter() override {
        // A game's listener may have set another meanwhile.
        if (world_.GetContactManager().m_contactFilter == this) world_.SetContactFilter(next_);
    }

private:
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override {
        return a->GetBody()->GetPosition().IsValid() && b->GetBody()->GetPosition().IsValid() &&
               (!next_ || next_->ShouldCollide(a, b));
    }

    b2World& world_;
    b2ContactFilter* next_;
};

}  // namespace b2scene
