#include "model/motion/rounding.h"
#include "model/pointing/grips.h"
#include "model/scene/shape_points.h"

namespace b2scene::edit {
namespace {

constexpr double kSmallestExtent = 0.01;  // m

// Which way each handle of a rectangle lies from its centre.
constexpr std::array<Vec2, 4> kCornerSigns{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
constexpr std::array<Vec2, 4> kSideSigns{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

Vec2 timesEach(Vec2 a, Vec2 b) {
    return {a.x * b.x, a.y * b.y};
}

Grip pointGrip(HandleRole role, std::size_t index, Vec2& point) {
    return {role, index, point, [&point](Vec2 to) { updateLength(point, to); }};
}

/// The size at which one side or corner is at `to`, and the opposite one where it is now.
Vec2 sizeReaching(const Box& box, Vec2 signs, Vec2 to) {
    const Vec2 size = timesEach(Pose::at(box.center, box.angle).toLocal(to), signs) + box.size / 2;
    return {signs.x == 0 ? box.size.x : std::max(size.x, kSmallestExtent),
            signs.y == 0 ? box.size.y : std::max(size.y, kSmallestExtent)};
}

Box resized(Box box, Vec2 signs, Vec2 size) {
    const Box before = box;
    updateLength(box.size, size);
    updateLength(box.center, Pose::at(box.center, box.angle).toWorld(timesEach(box.size - before.size, signs) / 2));
    return box;
}

/// `resize(signs, to)` is called for a side or a corner.
Grips rectangleGrips(const Box& box, Vec2& center, const std::function<void(Vec2, Vec2)>& resize) {
    Grips grips;
    const auto add = [&](HandleRole role, std::span<const Vec2> places) {
        for (std::size_t index = 0; index < places.size(); ++index) {
            const Vec2 signs = places[index];
            grips.push_back({role, index, Pose::at(box.center, box.angle).toWorld(timesEach(box.size, signs) / 2),
                             [resize, signs](Vec2 to) { resize(signs, to); }});
        }
    };
    add(HandleRole::Corner, kCornerSigns);
    add(HandleRole::Side, kSideSigns);
    grips.push_back(pointGrip(HandleRole::Center, 0, center));
    return grips;
}

Grips ownGrips(Box& box) {
    return rectangleGrips(box, box.center,
                          [&box](Vec2 signs, Vec2 to) { box = resized(box, signs, sizeReaching(box, signs, to)); });
}

Grips ownGrips(Circle& circle) {
    const auto resize = [&circle](Vec2 to) {
        updateLength(circle.radius, std::max(distance(to, circle.center), kSmallestExtent / 2));
    };
    return {{HandleRole::Radius, 0, circle.center + Vec2{circle.radius, 0}, resize},
            pointGrip(HandleRole::Center, 0, circle.center)};
}

Grips ownGrips(Capsule& capsule) {
    const Vec2 middle = midpoint(capsule.points[0], capsule.points[1]);
    const Vec2 across = leftOf(normalized(capsule.points[1] - capsule.points[0]));
    const auto resize = [&capsule, middle, across](Vec2 to) {
        updateLength(capsule.radius, std::max(std::abs(dot(to - middle, across)), kSmallestExtent / 2));
    };
    return {{HandleRole::Radius, 0, middle + across * capsule.radius, resize}};
}

Grips ownGrips(Chain& chain) {
    const Points& points = chain.points;
    if (chain.loop || points.size() < 2) return {};
    const auto ghostGrip = [](std::size_t index, std::optional<Vec2>& ghost, Vec2 straightOn) {
        return Grip{HandleRole::Ghost, index, ghost.value_or(straightOn), [&ghost, straightOn](Vec2 to) {
                        Vec2 moved = ghost.value_or(straightOn);
                        updateLength(moved, to);
                        if (ghost || moved != straightOn) ghost = moved;
                    }};
    };
    return {ghostGrip(0, chain.previous, points[0] * 2 - points[1]),
            ghostGrip(1, chain.next, points.back() * 2 - points[points.size() - 2])};
}

Grips ownGrips(Polygon& /*hasOnlyPoints*/) {
    return {};
}

Grips ownGrips(Edge& /*hasOnlyPoints*/) {
    return {};
}

}  // namespace

Grips gripsOf(Shape& shape) {
    Grips grips;
    for (Vec2& point : pointsOf(shape)) grips.push_back(pointGrip(HandleRole::Point, grips.size(), point));
    const Grips others = std::visit([](auto& kind) { return ownGrips(kind); }, shape);
    grips.insert(grips.end(), others.begin(), others.end());
    return grips;
}

Grips gripsOf(Image& image, const NaturalSize& naturalSize) {
    const auto size = sizeOf(image, naturalSize);
    if (!size || size->x <= 0 || size->y <= 0) return {pointGrip(HandleRole::Center, 0, image.center)};
    const Box frame{*size, image.center, image.angle};
    return rectangleGrips(frame, image.center, [&image, frame](Vec2 signs, Vec2 to) {
        Vec2 wanted = sizeReaching(frame, signs, to);
        if (signs.x != 0 && signs.y != 0 && !image.repeat)
            wanted = frame.size * (dot(wanted, frame.size) / dot(frame.size, frame.size));
        const Box box = resized(frame, signs, wanted);
        if (box.size != frame.size) image.size = box.size;
        image.center = box.center;
    });
}

}  // namespace b2scene::edit
