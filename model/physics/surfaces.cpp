#include "model/physics/surfaces.h"

#include <algorithm>
#include <utility>

#include <box2d/b2_distance.h>

#include "model/physics/runaway_filter.h"

namespace b2scene {
namespace {

constexpr float kSteepestLanding = 0.5F;            // the cosine of 60°
constexpr float kRestingDepth = 4 * b2_linearSlop;  // m; Box2D lets resting shapes overlap by up to three slops

/// One of a contact's two fixtures.
struct ContactSide {
    b2Fixture* piece = nullptr;
    int32 child = 0;
};

std::array<std::pair<ContactSide, ContactSide>, 2> bothWays(b2Contact& contact) {
    const ContactSide a{contact.GetFixtureA(), contact.GetChildIndexA()};
    const ContactSide b{contact.GetFixtureB(), contact.GetChildIndexB()};
    return {{{a, b}, {b, a}}};
}

bool isSolid(const b2Contact& contact) {
    return !contact.GetFixtureA()->IsSensor() && !contact.GetFixtureB()->IsSensor();
}

b2AABB boundsIn(const b2Transform& frame, const ContactSide& side) {
    b2AABB bounds;
    side.piece->GetShape()->ComputeAABB(&bounds, b2MulT(frame, side.piece->GetBody()->GetTransform()), side.child);
    return bounds;
}

enum class Approach {
    Landing,
    Stepping,  // from ground of the same height, which meets the platform's corner sideways
    Passing,
};

/// A one-sided line, which a game may make one-way, first notices a body from below when that is half through.
bool risesThrough(const b2Fixture& platform, const ContactSide& comer, const b2WorldManifold& manifold) {
    const bool isOneSided =
        platform.GetType() == b2Shape::e_chain ||
        (platform.GetType() == b2Shape::e_edge && static_cast<const b2EdgeShape*>(platform.GetShape())->m_oneSided);
    if (!isOneSided || manifold.separations[0] > -2 * kRestingDepth) return false;
    const b2Body& body = *platform.GetBody();
    return b2Dot(comer.piece->GetBody()->GetLinearVelocity() - body.GetLinearVelocity(),
                 body.GetTransform().q.GetYAxis()) > 0;
}

Approach approachOf(const b2Contact& contact, const b2Fixture& platform, const ContactSide& comer) {
    const b2Transform& frame = platform.GetBody()->GetTransform();
    const b2Vec2 up = frame.q.GetYAxis();
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const b2Vec2 outward = &platform == contact.GetFixtureA() ? manifold.normal : -manifold.normal;
    if (b2Dot(outward, up) >= kSteepestLanding)
        return risesThrough(platform, comer, manifold) ? Approach::Passing : Approach::Landing;

    const bool secondIsHigher =
        contact.GetManifold()->pointCount == 2 && b2Dot(manifold.points[1] - manifold.points[0], up) > 0;
    const b2Vec2 point = manifold.points[secondIsHigher ? 1 : 0];
    const bool atItsFeet = boundsIn(frame, comer).lowerBound.y >= b2MulT(frame, point).y - kRestingDepth;
    const bool atTheTop = !platform.TestPoint(point + kRestingDepth * (3 * up - outward));
    return atItsFeet && atTheTop ? Approach::Stepping : Approach::Passing;
}

/// Whether a piece reaches into the convex hull of some points in the world.
bool reachesInto(const b2Fixture& piece, const std::vector<b2Vec2>& points) {
    b2DistanceInput input{};
    input.proxyA.Set(points.data(), static_cast<int32>(points.size()), 0);
    input.transformA.SetIdentity();
    input.transformB = piece.GetBody()->GetTransform();
    input.useRadii = true;
    for (int32 child = 0; child < piece.GetShape()->GetChildCount(); ++child) {
        input.proxyB.Set(piece.GetShape(), child);
        b2SimplexCache cache{};
        b2DistanceOutput output{};
        b2Distance(&output, &cache, &input);
        if (output.distance < b2_linearSlop) return true;
    }
    return false;
}

}  // namespace

void Surfaces::track(const BuiltBody& body) {
    for (std::size_t index = 0; index < body.fixtures.size(); ++index) {
        const FixtureDefinition& fixture = body.definition->fixtures[index];
        setTraits(body.fixtures[index], {fixture.oneWay, fixture.surfaceSpeed});
    }
}

Surfaces::Traits Surfaces::traitsOf(const b2Fixture* piece) const {
    const Surface* surface = find(piece);
    return surface ? Traits{surface->oneWay, surface->speed.value_or(0)} : Traits();
}

void Surfaces::setTraits(std::span<b2Fixture* const> pieces, const Traits& traits) {
    if (pieces.empty()) return;
    if (!find(pieces.front())) {
        if (!traits.oneWay && traits.speed == 0) return;
        const auto added = std::make_shared<Surface>(Surface{{pieces.begin(), pieces.end()}});
        for (const b2Fixture* piece : pieces) surfaces_[piece] = added;
    }
    Surface& surface = *surfaces_.at(pieces.front());
    surface.oneWay = traits.oneWay;
    if (surface.speed || traits.speed != 0) surface.speed = traits.speed;
}

bool Surfaces::dropThrough(b2Body& body) {
    bool drops = false;
    for (const b2ContactEdge* edge = body.GetContactList(); edge; edge = edge->next) {
        b2Contact& contact = *edge->contact;
        const Surface* surface =
            find(contact.GetFixtureA()->GetBody() == &body ? contact.GetFixtureB() : contact.GetFixtureA());
        if (!surface || !surface->oneWay || !contact.IsTouching() || !isSolid(contact)) continue;
        passages_.emplace(&body, surface);
        drops = true;
    }
    if (drops) body.SetAwake(true);
    return drops;
}

bool Surfaces::isPassage(b2Contact& contact) const {
    return !passages_.empty() && std::ranges::any_of(bothWays(contact), [this](const auto& sides) {
        return passages_.contains({sides.second.piece->GetBody(), find(sides.first.piece)});
    });
}

void Surfaces::forget(const b2Body* body) {
    std::erase_if(passages_, [body](const Passage& passage) { return passage.first == body; });
}

void Surfaces::forget(const b2Fixture* piece) {
    const auto entry = surfaces_.extract(piece);
    if (!entry) return;
    Surface& surface = *entry.mapped();
    surface.pieces.erase(piece);
    if (surface.pieces.empty())
        std::erase_if(passages_, [&surface](const Passage& passage) { return passage.second == &surface; });
}

void Surfaces::step(b2World& world, float timeStep, int velocityIterations, int positionIterations) {
    const RunawayFilter filter(world);
    world.Step(timeStep, velocityIterations, positionIterations);
    forgetFinishedPassages(world);
}

void Surfaces::BeginContact(b2Contact* contact) {
    screen(*contact);
    if (observer_) observer_->BeginContact(contact);
}

void Surfaces::EndContact(b2Contact* contact) {
    screen(*contact);
    if (observer_) observer_->EndContact(contact);
}

void Surfaces::PreSolve(b2Contact* contact, const b2Manifold* oldManifold) {
    screen(*contact);
    const auto speedOf = [this](const b2Fixture* piece) {
        const Surface* surface = find(piece);
        return surface ? surface->speed : std::nullopt;
    };
    const auto a = speedOf(contact->GetFixtureA());
    const auto b = speedOf(contact->GetFixtureB());
    // Box2D's tangent turns with its normal, so the sign is the same whichever fixture is the belt.
    if (a || b) contact->SetTangentSpeed(a.value_or(0) + b.value_or(0));
    if (observer_) observer_->PreSolve(contact, oldManifold);
}

void Surfaces::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    if (observer_) observer_->PostSolve(contact, impulse);
}

const Surfaces::Surface* Surfaces::find(const b2Fixture* piece) const {
    if (surfaces_.empty()) return nullptr;
    const auto found = surfaces_.find(piece);
    return found == surfaces_.end() ? nullptr : found->second.get();
}

void Surfaces::screen(b2Contact& contact) {
    if (surfaces_.empty()) return;
    for (const auto& [side, other] : bothWays(contact)) {
        const Surface* surface = find(side.piece);
        if (!surface || !surface->oneWay) continue;
        const Passage passage{other.piece->GetBody(), surface};
        if (passages_.contains(passage)) {
            contact.SetEnabled(false);
        } else if (contact.IsTouching() && isSolid(contact)) {
            const Approach approach = approachOf(contact, *side.piece, other);
            if (approach != Approach::Landing) contact.SetEnabled(false);
            if (approach == Approach::Passing) passages_.insert(passage);
        }
    }
}

bool Surfaces::touches(b2Body& body, const Surface& platform) {
    for (const b2ContactEdge* edge = body.GetContactList(); edge; edge = edge->next) {
        const b2Contact& contact = *edge->contact;
        if (contact.IsTouching() && isSolid(contact) &&
            (platform.pieces.contains(contact.GetFixtureA()) || platform.pieces.contains(contact.GetFixtureB())))
            return true;
    }
    return false;
}

/// Whether the platform lies in a gap between the body's fixtures, such as between a head and feet.
bool Surfaces::straddles(b2Body& body, const Surface& platform) {
    std::vector<b2Vec2> centers;
    for (b2Fixture* piece = body.GetFixtureList(); piece; piece = piece->GetNext()) {
        if (!piece->IsSensor())
            centers.push_back(body.GetWorldPoint(boundsIn(body.GetTransform(), {piece}).GetCenter()));
    }
    return centers.size() > 1 && std::ranges::any_of(platform.pieces, [&centers](const b2Fixture* piece) {
               return reachesInto(*piece, centers);
           });
}

void Surfaces::forgetFinishedPassages(b2World& world) {
    if (passages_.empty()) return;
    // From the world's list, since a game may have destroyed a body of its own without a word.
    std::set<Passage> unfinished;
    for (b2Body* body = world.GetBodyList(); body; body = body->GetNext()) {
        for (auto at = passages_.lower_bound({body, nullptr}); at != passages_.end() && at->first == body; ++at) {
            if (!touches(*body, *at->second) && !straddles(*body, *at->second)) continue;
            unfinished.insert(*at);
            // Box2D enables a sensor's contact in each step, and calls no PreSolve for it.
            for (const b2ContactEdge* edge = body->GetContactList(); edge; edge = edge->next) {
                if (!isSolid(*edge->contact)) screen(*edge->contact);
            }
        }
    }
    passages_ = std::move(unfinished);
}

}  // namespace b2scene
