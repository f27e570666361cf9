#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "model/advice/convex.h"
#include "model/geometry/bounds_tree.h"

namespace b2scene {

/// One convex part of a fixture that is no sensor.
struct Solid {
    const BodyDefinition* body = nullptr;
    std::size_t index = 0;  // of the fixture
    Convex shape;

    FixtureRef ref() const { return {body->id, index}; }
    const FixtureDefinition& fixture() const { return body->fixtures[index]; }
};

inline Pose poseOf(const BodyDefinition& body) {
    return Pose::at(toVec2(body.position), toDegrees(body.angle));
}

/// In file order.
void forEachSolid(const BodyDefinition& body, const std::function<void(const Solid&)>& visit);

/// Finds the bodies and the solids in an area. The answers do not depend on the order of edits. A copy is cheap until
/// a body moves in it.
class SolidMap {
public:
    /// `reach` holds the body's solids, and whatever else a change must be seen in. With a null body it is taken out.
    void place(BodyId id, std::shared_ptr<const BodyDefinition> body, const Bounds& reach);

    /// Null for one that is not here.
    const BodyDefinition* body(BodyId id) const;
    Bounds reachOf(BodyId id) const;

    /// By handle. Nothing if they are more than `most`, so that a crowd never takes quadratic time.
    std::optional<std::vector<BodyId>> bodiesReaching(const Bounds& area, std::size_t most) const;

    /// Adds those of one body in file order, or returns false if that would make more than `most`.
    bool addSolids(BodyId id, const Bounds& area, std::size_t most, std::vector<Solid>& solids) const;

private:
    struct Entry {
        std::shared_ptr<const BodyDefinition> body;
        Vec2f lower;
        Vec2f upper;
    };

    /// Of a body with many solids.
    struct Parts {
        struct Part {
            std::uint32_t fixture = 0;
            std::uint32_t piece = 0;
            std::uint32_t segment = 0;
        };

        std::vector<Part> parts;
        BoundsTree tree;
    };

    const Parts& partsOf(const BodyDefinition& body) const;

    std::vector<Entry> entries_;  // by handle
    std::shared_ptr<BoundsTree> tree_ = std::make_shared<BoundsTree>();
    mutable std::unordered_map<BodyId, std::shared_ptr<const Parts>> parts_;  // made when they are first needed
};

}  // namespace b2scene
