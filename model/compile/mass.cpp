#include "model/compile/mass.h"

#include "model/base/box2d_math.h"

namespace b2scene {
namespace {

constexpr std::size_t kMostStepwisePieces = 64;

std::vector<b2MassData> massesOfPieces(const BodyDefinition& body) {
    std::vector<b2MassData> masses;
    for (const FixtureDefinition& fixture : body.fixtures) {
        for (const Piece& piece : fixture.shape->pieces) {
            const float density = fixture.def.density * piece.densityShare;
            if (density <= 0) continue;
            if (const auto* circle = std::get_if<b2CircleShape>(&piece.shape))
                circle->ComputeMass(&masses.emplace_back(), density);
            if (const auto* polygon = std::get_if<b2PolygonShape>(&piece.shape))
                polygon->ComputeMass(&masses.emplace_back(), density);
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
    if (!turns || total.I <= 0) return MassProperties{total.mass, total.center, 0};
    const float inertia = total.I - total.mass * b2Dot(total.center, total.center);
    if (inertia <= 2 * b2_epsilon * total.I || !std::isfinite(1 / inertia)) return std::nullopt;
    return MassProperties{total.mass, total.center, inertia};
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

std::optional<std::string> compileMass(BodyDefinition& body) {
    const bool turns = !body.def.fixedRotation;
    const std::vector<b2MassData> masses = massesOfPieces(body);
    if (auto fault = rangeFault(masses)) return fault;
    const auto total = sumMasses(masses, turns);
    if (!total)
        return "its fixtures are too small for their distance from its origin, so Box2D cannot work out its inertia. "
               "Move the origin nearer to them.";
    body.mass = *total;

    body.sumsMassStepwise = body.def.angularVelocity != 0 && masses.size() <= kMostStepwisePieces;
    for (std::size_t count = 1; body.sumsMassStepwise && count < masses.size(); ++count) {
        body.sumsMassStepwise = sumMasses(std::span(masses).first(count), turns).has_value();
    }

    if (const auto& given = body.source->massData) {
        b2MassData data{toFloat(given->mass), toBox2D(given->center), 0};
        if (given->inertia > 0) data.I = toFloat(given->inertia) + data.mass * b2Dot(data.center, data.center);
        const auto overridden = aboutCenter(data, turns);
        if (!std::isfinite(1 / data.mass)) return "the mass in mass_data is too small for Box2D.";
        if (!overridden) return "the inertia in mass_data is too small for a centre so far from the origin.";
        body.massOverride = data;
        body.mass = *overridden;
    }
    return std::nullopt;
}

}  // namespace b2scene
