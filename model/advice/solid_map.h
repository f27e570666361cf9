#pragma once

#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "model/advice/convex.h"
#include "model/advice/ranked_body.h"
#include "model/geometry/bounds_tree.h"
#include "model/geometry/stretch_tree.h"

namespace b2scene {

/// The most solids that are looked at along one ray.
constexpr std::size_t kMostAlongRay = 4096;

/// One convex part of a fixture that is no sensor.
struct Solid {
    const BodyDefinition* body = nullptr;
    std::size_t index = 0;  // of the fixture
    Convex shape;

    FixtureRef ref() const { return {body->id, index}; }
    const FixtureDefinition& fixture() const { return body->fixtures[index]; }
};

/// A chain loop whose bounds hold some point.
struct NearbyLoop {
    FixtureRef ref;
    double area = 0;  // m²
    int winding = 0;  // around that point; positive if it is solid from the outside, and 0 if it is too tangled to tell
};

inline Pose poseOf(const BodyDefinition& body) {
    return Pose::at(toVec2(body.position), toDegrees(body.angle));
}

/// Calls `visit(fixture, piece)` with the indexes of each piece that is no sensor's, in file order.
template <class Visit>
void forEachSolidPiece(const BodyDefinition& body, Visit visit) {
    for (std::size_t fixture = 0; fixture < body.fixtures.size(); ++fixture) {
        const FixtureDefinition& one = body.fixtures[fixture];
        for (std::size_t piece = 0; !one.sensor && piece < one.shape->pieces.size(); ++piece) visit(fixture, piece);
    }
}

/// In file order.
void forEachSolid(const BodyDefinition& body, const std::function<void(const Solid&)>& visit);

/// The shorter side of its solids, in its own frame.
double widthOf(const BodyDefinition& body);

/// Finds the bodies and the solids in an area. The answers do not depend on the order of edits. A copy is cheap until
/// a body moves in it.
class SolidMap {
public:
    enum class Among { Static, All };

    /// Only handles below `count` can be placed or asked about.
    void makeRoom(std::size_t count) { entries_.resize(count); }

    /// `reach` holds the body's solids, and whatever else a change must be seen in. With a null body it is taken out.
    void place(BodyId id, RankedBody body, const Bounds& reach);

    /// Null for one that is not here.
    const BodyDefinition* body(BodyId id) const { return ranked(id).definition.get(); }
    const RankedBody& ranked(BodyId id) const { return entries_[static_cast<std::size_t>(id)].body; }
    Bounds reachOf(BodyId id) const;
    /// As the free function, in constant time for a large body too.
    double widthOf(BodyId id) const;

    /// In file order. Nothing if they are more than `most`, so that a crowd never takes quadratic time.
    std::optional<std::vector<BodyId>> bodiesReaching(const Bounds& area, Among among, std::size_t most) const;

    /// Each adds those of one body in file order. It returns false if that would make more than `most`, or if more than
    /// so many of the body's pieces have bounds there.
    bool addSolids(BodyId id, const Bounds& area, std::size_t most, std::vector<Solid>& solids) const;
    bool addLoops(BodyId id, Vec2 point, std::size_t most, std::vector<NearbyLoop>& loops) const;

private:
    struct Entry {
        RankedBody body;
        Vec2f lower;
        Vec2f upper;
    };

    struct Trees {
        BoundsTree still;
        BoundsTree moving;

        BoundsTree& of(const BodyDefinition& body) { return body.type == BodyType::Static ? still : moving; }
    };

    struct Part {
        std::size_t fixture = 0;
        std::size_t piece = 0;
        std::optional<double> loopArea;  // m²
        StretchTree segments;
    };

    /// Of a body with many solids, or with a loop.
    struct Parts {
        std::vector<Part> parts;
        BoundsTree tree;
        double width = 0;  // m
    };

    const Parts& partsOf(const BodyDefinition& body) const;
    /// In file order. Nothing if they are more than `most`.
    std::optional<std::vector<const Part*>> partsIn(const BodyDefinition& body, const Bounds& area,
                                                    std::size_t most) const;

    std::vector<Entry> entries_;  // by handle
    std::shared_ptr<Trees> trees_ = std::make_shared<Trees>();
    mutable std::unordered_map<BodyId, std::shared_ptr<const Parts>> parts_;  // made when they are first needed
};

}  // namespace b2scene
