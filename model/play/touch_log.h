#pragma once

#include <set>
#include <vector>

#include "model/physics/simulation.h"

namespace b2scene {

/// Lists each pair of the file's fixtures that touches in a simulation, once.
class TouchLog : private b2ContactListener {
public:
    struct Touch {
        FixtureRef a;  // the earlier in the file
        FixtureRef b;
        int step = 0;  // the first in which they touched, counted from 1
    };

    explicit TouchLog(Simulation& simulation) : simulation_(simulation) { simulation.setObserver(this); }
    TouchLog(const TouchLog&) = delete;
    TouchLog& operator=(const TouchLog&) = delete;
    ~TouchLog() override { simulation_.setObserver(nullptr); }

    const std::vector<Touch>& touches() const { return touches_; }

private:
    void BeginContact(b2Contact* contact) override;

    Simulation& simulation_;
    std::set<std::pair<FixtureRef, FixtureRef>> seen_;
    std::vector<Touch> touches_;
};

}  // namespace b2scene
