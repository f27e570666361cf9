#include "model/compile/mass.h"

#include <span>

#include "model/base/box2d_math.h"
#include "model/compile/box2d_pieces.h"

namespace b2scene {
namespace {

constexpr std::size_t kMostStepwisePieces = 64;

std::vector<b2MassData> massesOfPieces(const BodyDefinition& body) {
    std::vector<b2MassData> masses;
    for (const FixtureDefinition& fixture : body.fixtures) {
        for (const Piece& piece : fixture.shape->pieces) {
            const float density = fixture.density * piece.densityShare;
            if (density <= 0) continue;
            if (const auto* circle = std::get_if<CirclePiece>(&piece.shape))
                lowered(*circle).ComputeMass(&masses.emplace_back(), density);
            if (const auto* polygon = std::get_if<PolygonPiece>(&piece.shape))
                lowered(*polygon).ComputeMass(&masses.emplace_back(), density);
        }
    }
    return masses;
}

std::optional<std::string> rangeFault(std::span<const b2MassData> masses) {
    float mass = 0;
    float inertia = 0;
    for (const b2MassData& piece : masses) {
        mass += piece.mass;
        inertia += piece.I;
    }
    if (!std::isfinite(inertia)) return "its inertia is too large for Box2D. Lower its density or its size.";
    if (mass > 0 && !std::isnormal(mass)) return "its mass is too small for Box2D. Raise its density.";
    return std::nullopt;
}

/// Box2D holds inertia about the origin and subtracts the centre's share, which can leave only rounding error.
std::optional<MassProperties> aboutCenter(const b2MassData& total, bool turns) {
    if (!std::isfinite(total.I) || !total.center.IsValid()) return std::nullopt;
    if (!turns || total.I <= 0) return MassProperties{total.mass, lifted(total.center), 0};
    const float inertia = total.I - total.mass * b2Dot(total.center, total.center);
    if (inertia <= 2 * b2_epsilon * total.I || !std::isfinite(1 / inertia)) return std::nullopt;
    return MassProperties{total.mass, lifted(total.center), inertia};
}

/// In the order of b2Body::ResetMassData, newest first, so that the rounding is the same.
std::optional<MassProperties> sumMasses(std::span<const b2MassData> masses, bool turns) {
    b2MassData total{0, {0, 0}, 0};
    for (auto piece = masses.rbegin(); piece != masses.rend(); ++piece) {
        total.mass += piece->mass;
        total.center += piece->mass * piece->center;
        total.I += piece->I;
    }
    if (total.mass > 0) total.center *= 1 / total.mass;
    return aboutCenter(total, turns);
}

}  // namespace

std::optional<std::string> compileMass(BodyDefinition& body, const std::optional<MassData>& given) {
    const bool turns = !body.fixedRotation;
    const std::vector<b2MassData> masses = massesOfPieces(body);
    if (auto fault = rangeFault(masses)) return fault;
    const auto total = sumMasses(masses, turns);
    if (!total)
        return "its fixtures are too small for their distance from its origin, so Box2D cannot work out its inertia. "
               "Move the origin nearer to them.";
    body.mass = *total;

    body.sumsMassStepwise = body.angularVelocity != 0 && masses.size() <= kMostStepwisePieces;
    for (std::size_t count = 1; body.sumsMassStepwise && count < masses.size(); ++count) {
        body.sumsMassStepwise = sumMasses(std::span(masses).first(count), turns).has_value();
    }

    if (given) {
        const MassProperties stated{toFloat(given->mass), toVec2f(given->center), toFloat(given->inertia)};
        const auto overridden = aboutCenter(lowered(stated), turns);
        if (!std::isfinite(1 / stated.mass)) return "the mass in mass_data is too small for Box2D.";
        if (!overridden) return "the inertia in mass_data is too small for a centre so far from the origin.";
        body.massOverride = stated;
        body.mass = *overridden;
    }
    return std::nullopt;
}

}  // namespace b2scene
