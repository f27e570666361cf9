#include "model/play/footing.h"

namespace b2scene {

std::optional<b2Vec2> upFor(const b2Body& body) {
    b2Vec2 up = -body.GetGravityScale() * body.GetWorld()->GetGravity();
    return up.Normalize() > 0 ? std::optional(up) : std::nullopt;
}

std::optional<Footing> footingAt(const b2Body& body, const b2ContactEdge& edge) {
    constexpr float kSteepestGround = 0.4999F;       // the cosine of 60°, less rounding
    constexpr float kWidestGap = 4 * b2_linearSlop;  // m
    const b2Contact& contact = *edge.contact;
    const auto up = contact.IsTouching() && contact.IsEnabled() ? upFor(body) : std::nullopt;
    if (!up) return std::nullopt;
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const float way = contact.GetFixtureB()->GetBody() == &body ? 1 : -1;
    // A sensor's contact has no points. Contacts are from before the last step, in which the body may have jumped.
    for (int32 index = 0; index < contact.GetManifold()->pointCount; ++index) {
        if (way * b2Dot(manifold.normal, *up) >= kSteepestGround && manifold.separations[index] < kWidestGap)
            return Footing{edge.other, manifold.points[index], way * manifold.normal};
    }
    return std::nullopt;
}

std::optional<Footing> footingOf(const b2Body& body) {
    for (const b2ContactEdge* edge = body.GetContactList(); edge; edge = edge->next) {
        if (const auto footing = footingAt(body, *edge)) return footing;
    }
    return std::nullopt;
}

}  // namespace b2scene
