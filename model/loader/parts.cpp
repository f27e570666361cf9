#include "model/loader/parts.h"

#include "model/base/box2d_math.h"
#include "model/motion/motion.h"

namespace b2scene::detail {
namespace {

/// Adds the instances of the scene that the last part is.
void addPartsOf(const Scene& scene, const edit::Motion& outer, std::vector<Part>& parts) {
    const std::size_t parent = parts.size() - 1;
    const std::string start = parent == 0 ? "" : parts[parent].path + "/";
    const auto ownBackdrops =
        std::ranges::count_if(scene.settings.images, [](const Image& image) { return !image.placedBy; });
    std::size_t body = parts[parent].bodies.first + scene.bodies().ownIds().size();
    std::size_t joint = parts[parent].joints.first + scene.joints().ownIds().size();
    std::size_t backdrop = parts[parent].backdrops.first + static_cast<std::size_t>(ownBackdrops);
    const auto take = [](std::size_t& next, std::size_t count) {
        return IndexRange{std::exchange(next, next + count), next};
    };

    for (const InstanceId id : scene.instances().ids()) {
        const Scene& prefab = *scene[id].prefab();
        const edit::Motion own = edit::motionOf(scene[id]);
        const edit::Motion motion{own.map.then(outer.map), outer.turn + (outer.map.mirrors() ? -own.turn : own.turn)};
        parts.push_back({{start + scene[id].name, take(body, prefab.bodies().size()),
                          take(joint, prefab.joints().size()), take(backdrop, prefab.settings.images.size())},
                         parent,
                         0,
                         {toBox2D(motion.map.offset), toFloatRadians(motion.turn)}});
        addPartsOf(prefab, motion, parts);
    }
    parts[parent].end = parts.size();
}

}  // namespace

std::vector<Part> partsOf(const Scene& scene) {
    std::vector<Part> parts{
        {{"", {0, scene.bodies().size()}, {0, scene.joints().size()}, {0, scene.settings.images.size()}}}};
    addPartsOf(scene, {}, parts);
    return parts;
}

std::vector<Part> partsWithin(std::span<const Part> parts, std::size_t index, const Blueprint& whole,
                              const Blueprint& alone) {
    const Part& top = parts[index];
    std::vector<std::size_t> jointsKept{0};  // before each of the part's
    for (std::size_t joint = top.joints.first; joint < top.joints.end; ++joint) {
        const std::size_t next = jointsKept.back();
        const bool isKept =
            next < alone.joints().size() && alone.joints()[next].definition == whole.joints()[joint].definition;
        jointsKept.push_back(isKept ? next + 1 : next);
    }
    const auto within = [](IndexRange range, IndexRange outer) {
        return IndexRange{range.first - outer.first, range.end - outer.first};
    };
    std::vector<Part> inner;
    for (const Part& part : parts.first(top.end).subspan(index)) {
        const IndexRange joints = within(part.joints, top.joints);
        const bool isTop = &part == &top;
        inner.push_back({{isTop ? "" : part.path.substr(top.path.size() + 1),
                          within(part.bodies, top.bodies),
                          {jointsKept[joints.first], jointsKept[joints.end]},
                          within(part.backdrops, top.backdrops)},
                         isTop ? 0 : part.parent - index,
                         part.end - index,
                         part.origin});
    }
    return inner;
}

WorldPlacement composed(const WorldPlacement& outer, const WorldPlacement& inner) {
    return {b2Mul(outer.frame(), inner.position), outer.angle + inner.angle};
}

WorldPlacement placementTaking(const WorldPlacement& origin, const WorldPlacement& place) {
    const float turn = place.angle - origin.angle;
    return {place.position - b2Mul(b2Rot(turn), origin.position), turn};
}

}  // namespace b2scene::detail
