#include "model/edit/prefabs/equal_copies.h"

#include "model/expand/own_groups.h"
#include "model/motion/rounding.h"
#include "model/scene/names.h"

namespace b2scene::edit {
namespace {

// Twice what an edit rounds to.
constexpr double kPlaceTolerance = 2e-4;  // m
constexpr double kAngleTolerance = 0.02;  // degrees

template <class Item>
Vec2 positionOf(const Item& item) {
    if constexpr (std::is_same_v<Item, Image>) {
        return item.center;
    } else {
        return item.position;
    }
}

/// Gives `found` what a copy may have of its own from `expected`, so that the two can be compared. False if it lacks a
/// property, which no override could take away.
template <class Item>
bool levelOut(Item& found, const Item& expected) {
    found.comments = expected.comments;
    if constexpr (requires { found.layer; }) found.layer = expected.layer;
    if constexpr (requires { found.hidden; })
        std::tie(found.hidden, found.locked) = std::tie(expected.hidden, expected.locked);
    if constexpr (requires { found.metadata; }) {
        const Properties own = std::exchange(found.metadata.properties, expected.metadata.properties);
        return std::ranges::all_of(expected.metadata.properties, [&own](const Property& property) {
            return std::ranges::count(own, property.name, &Property::name) > 0;
        });
    }
    return true;
}

/// Apart from its groups.
bool isCopyOf(Body found, const Body& expected) {
    if (found.fixtures.size() != expected.fixtures.size() || found.images.size() != expected.images.size())
        return false;
    bool complete = levelOut(found, expected);
    for (std::size_t index = 0; index < found.fixtures.size(); ++index) {
        found.fixtures[index].group = expected.fixtures[index].group;
        complete = levelOut(found.fixtures[index], expected.fixtures[index]) && complete;
    }
    for (std::size_t index = 0; index < found.images.size(); ++index)
        complete = levelOut(found.images[index], expected.images[index]) && complete;
    std::tie(found.name, found.position, found.angle) = std::tie(expected.name, expected.position, expected.angle);
    return complete && found == expected;
}

bool isCopyOf(Image found, const Image& expected) {
    std::tie(found.name, found.center, found.angle) = std::tie(expected.name, expected.center, expected.angle);
    return levelOut(found, expected) && found == expected;
}

/// Apart from its overrides, which may name other items of the copy.
bool isCopyOf(const SceneInstance& found, const SceneInstance& expected) {
    return found.scene == expected.scene && found.flip == expected.flip && found.scale == expected.scale;
}

class CopyFinder {
public:
    CopyFinder(const Scene& scene, const Assembly& items, const std::vector<Group>& namedGroups)
        : scene_(scene),
          items_(items),
          namedGroups_(namedGroups),
          ownGroups_(groupsOf(sceneOf(items), namedGroups).own) {
        forEachItem(scene, [this]<class Item>(auto ref, const Item& item) {
            if constexpr (requires { item.layer; }) {
                if (std::is_same_v<Item, Body> || !bodyOf(ref)) byX_.emplace(positionOf(item).x, ref);
            } else if constexpr (std::is_same_v<Item, Fixture>) {
                ++groupSizes_[indexOf(item.group, namedGroups_)];
            }
        });
    }

    void take(const PrefabCopy& copy) {
        taken_.insert(copy.bodies.begin(), copy.bodies.end());
        taken_.insert(copy.joints.begin(), copy.joints.end());
        taken_.insert(copy.instances.begin(), copy.instances.end());
        taken_.insert(copy.backdrops.begin(), copy.backdrops.end());
        taken_.insert(copy.controls.begin(), copy.controls.end());
        taken_.insert(copy.rules.begin(), copy.rules.end());
    }

    /// Tries each item of the scene as the prefab's first.
    template <class Ref, class Item>
    std::vector<PrefabCopy> findAll(std::vector<Item> Assembly::*list) {
        std::array<Assembly, 2> variants{items_, items_};
        applyMotion(variants[1], motionOf({.flip = true}));
        std::vector<PrefabCopy> copies;
        forEachItem(scene_, [&]<class SomeRef>(SomeRef ref, const auto& found) {
            if constexpr (std::is_same_v<SomeRef, Ref>) {
                for (const bool flip : {false, true}) {
                    const Item& first = (variants.at(flip ? 1 : 0).*list).front();
                    if (taken_.contains(ref) || !looksLike(found, first)) continue;
                    const double angle = roundAngle(found.angle - first.angle);
                    const Vec2 position = positionOf(found) - Pose::at({}, angle).rotate(positionOf(first));
                    if (auto copy = matchAt({.position = roundLength(position), .angle = angle, .flip = flip}))
                        take(copies.emplace_back(std::move(*copy)));
                }
            }
        });
        return copies;
    }

private:
    /// A quick test of what turning leaves alone.
    template <class Item>
    static bool looksLike(const Item& found, const Item& expected) {
        if constexpr (std::is_same_v<Item, Body>) {
            return std::ranges::equal(found.fixtures, expected.fixtures, {}, &Fixture::shape, &Fixture::shape);
        } else {
            return isCopyOf(found, expected);
        }
    }

    std::optional<PrefabCopy> matchAt(const SceneInstance& place) {
        Assembly expected = items_;
        applyMotion(expected, motionOf(place));
        PrefabCopy copy{place};
        claimed_.clear();
        if (!locate(expected.bodies, copy.bodies) || !locate(expected.instances, copy.instances) ||
            !locate(expected.backdrops, copy.backdrops) || !hasSameGroups(copy))
            return std::nullopt;

        Successors names;
        for (std::size_t index = 0; index < copy.bodies.size(); ++index)
            names.bodies[expected.bodies[index].name] = scene_[copy.bodies[index]].name;
        for (std::size_t index = 0; index < copy.instances.size(); ++index)
            names.instances[expected.instances[index].name] = scene_[copy.instances[index]].name;
        expected.mapReferences(
            NameKind::Body, [&](const std::string& name) { return successorOf(name, names.bodies, names.instances); });
        if (!findJoints(expected, copy, names)) return std::nullopt;
        expected.mapReferences(
            NameKind::Joint, [&](const std::string& name) { return successorOf(name, names.joints, names.instances); });
        const auto overridesOf = [this](InstanceId id) -> const auto& {
            return scene_[id].overrides;
        };
        const bool fits =
            std::ranges::equal(copy.instances, expected.instances, {}, overridesOf, &SceneInstance::overrides);
        return fits && findEqual(expected.controls, copy.controls) && findEqual(expected.rules, copy.rules)
                   ? std::optional(std::move(copy))
                   : std::nullopt;
    }

    bool claim(const ItemRef& item) { return !taken_.contains(item) && claimed_.insert(item).second; }

    template <class Item, class Ref>
    bool locate(const std::vector<Item>& expected, std::vector<Ref>& found) {
        for (const Item& item : expected) {
            const auto fits = [&](const auto& entry) {
                const Ref* ref = std::get_if<Ref>(&entry.second);
                return ref && distance(positionOf(scene_[*ref]), positionOf(item)) <= 2 * kPlaceTolerance &&
                       std::abs(std::remainder(scene_[*ref].angle - item.angle, 360)) <= kAngleTolerance &&
                       isCopyOf(scene_[*ref], item) && claim(*ref);
            };
            const auto end = byX_.upper_bound(positionOf(item).x + kPlaceTolerance);
            const auto match = std::find_if(byX_.lower_bound(positionOf(item).x - kPlaceTolerance), end, fits);
            if (match == end) return false;
            found.push_back(std::get<Ref>(match->second));
        }
        return true;
    }

    /// A group that would become the instance's own must be the copy's alone now.
    bool hasSameGroups(const PrefabCopy& copy) const {
        std::map<int, int> renumbered;
        std::map<int, int> sizes;
        for (std::size_t body = 0; body < copy.bodies.size(); ++body) {
            for (FixtureRef ref{copy.bodies[body]}; scene_.contains(ref); ++ref.index) {
                const int wanted = indexOf(items_.bodies[body].fixtures[ref.index].group, namedGroups_);
                const int found = indexOf(scene_[ref].group, namedGroups_);
                if (found !=
                    (ownGroups_.contains(wanted) ? renumbered.try_emplace(wanted, found).first->second : wanted))
                    return false;
                if (ownGroups_.contains(wanted)) ++sizes[wanted];
            }
        }
        return std::ranges::all_of(renumbered, [&](const auto& entry) {
            return entry.second < 0 && sizes.at(entry.first) == groupSizes_.at(entry.second);
        });
    }

    /// Gears come last, since they name joints.
    bool findJoints(const Assembly& expected, PrefabCopy& copy, Successors& names) {
        copy.joints.resize(expected.joints.size());
        for (const bool gears : {false, true}) {
            for (std::size_t index = 0; index < expected.joints.size(); ++index) {
                Joint wanted = expected.joints[index];
                if ((typeOf(wanted) == JointType::Gear) != gears) continue;
                mapReferences(wanted, NameKind::Joint, [&](const std::string& name) {
                    return successorOf(name, names.joints, names.instances);
                });
                const auto found = findJoint(wanted);
                if (!found) return false;
                names.joints[wanted.name] = scene_[copy.joints[index] = *found].name;
            }
        }
        return true;
    }

    std::optional<JointId> findJoint(const Joint& wanted) {
        const auto* gear = std::get_if<GearJoint>(&wanted.kind);
        for (const JointId id : gear ? scene_.gearsOn(gear->joint1) : scene_.jointsOn(wanted.bodyB)) {
            Joint found = scene_[id];
            found.name = wanted.name;
            if (!scene_.placerOf(id) && levelOut(found, wanted) && found == wanted && claim(id)) return id;
        }
        return std::nullopt;
    }

    template <class Item, class Ref>
    bool findEqual(const std::vector<Item>& expected, std::vector<Ref>& refs) {
        for (const Item& wanted : expected) {
            Ref ref;
            for (; scene_.contains(ref); ++ref.index) {
                Item found = scene_[ref];
                if (levelOut(found, wanted) && found == wanted && claim(ref)) break;
            }
            if (!scene_.contains(ref)) return false;
            refs.push_back(ref);
        }
        return true;
    }

    const Scene& scene_;
    const Assembly& items_;
    const std::vector<Group>& namedGroups_;
    std::set<int> ownGroups_;
    std::multimap<double, ItemRef> byX_;  // bodies, backdrops and instances
    std::map<int, int> groupSizes_;       // in fixtures
    Selection taken_;
    Selection claimed_;  // for the copy that is being matched
};

}  // namespace

std::vector<PrefabCopy> findEqualCopies(const Scene& scene, const Assembly& items,
                                        const std::vector<Group>& namedGroups, const PrefabCopy* taken) {
    CopyFinder finder(scene, items, namedGroups);
    if (taken) finder.take(*taken);
    if (!items.bodies.empty()) return finder.findAll<BodyId>(&Assembly::bodies);
    if (!items.instances.empty()) return finder.findAll<InstanceId>(&Assembly::instances);
    return finder.findAll<ImageRef>(&Assembly::backdrops);
}

}  // namespace b2scene::edit
