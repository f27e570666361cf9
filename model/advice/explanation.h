#pragma once

#include <functional>
#include <set>

#include "model/compile/compiled_scene.h"

namespace b2scene {

enum class PairRule { SameBody, NoFixtures, Disabled, BodyTypes, Joint, Group, Mask, ShapePair, Sensor, OneSided };

/// Scripts use these names.
std::string_view nameOf(PairRule rule);

enum class Effect { Prevents, Allows, Qualifies };

/// An edit that removes one obstacle.
struct Fix {
    std::string label;
    std::function<Change(const Scene&)> make;  // for the scene that was explained
};

struct Reason {
    PairRule rule = PairRule::Mask;
    Effect effect = Effect::Prevents;
    std::string message;
    std::vector<Fix> fixes;
};

struct Explanation {
    bool collides = false;  // whether Box2D makes a contact once they overlap; for a sensor that pushes nothing
    std::vector<Reason> reasons;
};

/// One side of the question.
using Party = std::variant<BodyId, FixtureRef>;

/// Every rule that bears on whether the two can touch. Bodies do if any of their fixtures do.
Explanation explain(const Scene& scene, const CompiledScene& compiled, const Party& a, const Party& b);

/// The joints on a body that keep it from touching the body at their other end.
std::vector<std::pair<JointId, BodyId>> partingJoints(const Scene& scene, const CompiledScene& compiled, BodyId body);

/// Looks up "hero", "hero/feet" or "hero/0". Throws std::invalid_argument, with the nearest name.
Party findParty(const Scene& scene, const std::string& path);

/// Tells quickly, for many fixtures, whether one of a few chosen ones can touch them. It agrees with explain().
class Reach {
public:
    Reach(const Scene& scene, const CompiledScene& compiled, const std::set<FixtureRef>& chosen);

    bool includes(const BodyDefinition& body, std::size_t fixture) const;

private:
    struct Source {
        std::shared_ptr<const BodyDefinition> body;
        std::size_t fixture = 0;
        std::set<BodyId> joined;  // by joints that keep them apart
    };

    Engine engine_;
    std::vector<Source> sources_;
};

}  // namespace b2scene
