#include "model/physics/surfaces.h"

#include <algorithm>
#include <utility>

#include "model/base/box2d_math.h"

namespace b2scene {
namespace {

constexpr float kSteepestLanding = 0.5F;  // the cosine of 60°

std::array<std::pair<b2Fixture*, b2Fixture*>, 2> bothWays(b2Contact& contact) {
    return {{{contact.GetFixtureA(), contact.GetFixtureB()}, {contact.GetFixtureB(), contact.GetFixtureA()}}};
}

}  // namespace

void Surfaces::track(const BuiltBody& body) {
    for (std::size_t index = 0; index < body.fixtures.size(); ++index) {
        const Fixture& fixture = body.definition->source->fixtures[index];
        for (const b2Fixture* piece : body.fixtures[index]) {
            if (fixture.oneWay || fixture.surfaceSpeed != 0 || surfaces_.contains(piece)) {
                surfaces_[piece] = {body.fixtures[index].front(), fixture.oneWay, toFloat(fixture.surfaceSpeed)};
            }
        }
    }
}

void Surfaces::beginContact(b2Contact& contact) {
    if (surfaces_.empty() || contact.GetManifold()->pointCount == 0) return;
    for (const auto& [piece, other] : bothWays(contact)) {
        const Surface* surface = find(piece);
        if (!surface || !surface->oneWay) continue;
        b2WorldManifold manifold;
        contact.GetWorldManifold(&manifold);
        const b2Vec2 outward = piece == contact.GetFixtureA() ? manifold.normal : -manifold.normal;
        if (b2Dot(outward, piece->GetBody()->GetWorldVector({0, 1})) < kSteepestLanding)
            passing_.emplace(other->GetBody(), surface->platform);
    }
}

void Surfaces::preSolve(b2Contact& contact) const {
    if (surfaces_.empty()) return;
    if (isPassing(contact)) contact.SetEnabled(false);
    const Surface* a = find(contact.GetFixtureA());
    const Surface* b = find(contact.GetFixtureB());
    // Box2D's tangent turns with its normal, so the sign is the same whichever fixture is the belt.
    if (a || b) contact.SetTangentSpeed((a ? a->speed : 0) + (b ? b->speed : 0));
}

void Surfaces::afterStep() {
    std::erase_if(passing_, [this](const auto& pair) { return !stillTouches(*pair.first, pair.second); });
}

void Surfaces::forget(const b2Body& body) {
    std::erase_if(passing_, [&body](const auto& pair) { return pair.first == &body; });
}

bool Surfaces::isPassing(b2Contact& contact) const {
    return !passing_.empty() && std::ranges::any_of(bothWays(contact), [this](const auto& pair) {
        const Surface* surface = find(pair.first);
        return surface && passing_.contains({pair.second->GetBody(), surface->platform});
    });
}

const Surfaces::Surface* Surfaces::find(const b2Fixture* piece) const {
    const auto found = surfaces_.find(piece);
    return found == surfaces_.end() ? nullptr : &found->second;
}

bool Surfaces::stillTouches(b2Body& body, const b2Fixture* platform) const {
    for (const b2ContactEdge* edge = body.GetContactList(); edge; edge = edge->next) {
        if (!edge->contact->IsTouching() || edge->contact->GetManifold()->pointCount == 0) continue;
        for (const auto& [piece, other] : bothWays(*edge->contact)) {
            const Surface* surface = find(piece);
            if (surface && surface->platform == platform) return true;
        }
    }
    return false;
}

}  // namespace b2scene
