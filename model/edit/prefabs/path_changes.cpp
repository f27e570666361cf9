#include "model/edit/prefabs/path_changes.h"

#include "model/edit/body_measures.h"
#include "model/edit/removal.h"
#include "model/scene/names.h"
#include "model/scene/overrides.h"

namespace b2scene::edit {
namespace {

template <class Id, class Item>
Successors::Paths changedNames(const std::vector<ItemChange<Id, Item>>& changes, Successors::Paths known) {
    for (const auto& change : changes) {
        if (change.before.item && change.altersName())
            known.try_emplace(change.before.item->name, change.after.item ? change.after.item->name : "");
    }
    return known;
}

bool isRecognisable(const Fixture& a, const Fixture& b) {
    return a.shape == b.shape;
}

bool isRecognisable(const Image& a, const Image& b) {
    return a.file == b.file && a.center == b.center;
}

/// Parts have no handles, so one is known again by its value, its name, its place or its looks.
template <class Part>
std::optional<std::size_t> indexAfter(const std::vector<Part>& before, const std::vector<Part>& after,
                                      std::size_t index) {
    const Part& part = before[index];
    const auto find = [&after](auto matches, std::ptrdiff_t passed = 0) -> std::optional<std::size_t> {
        for (std::size_t at = 0; at < after.size(); ++at) {
            if (matches(after[at]) && passed-- == 0) return at;
        }
        return std::nullopt;
    };
    const bool sameCount = before.size() == after.size();
    const auto differing = std::ranges::mismatch(before, after);
    const bool isOneEdited =
        sameCount && differing.in1 != before.end() && std::equal(differing.in1 + 1, before.end(), differing.in2 + 1);
    if (isOneEdited || (sameCount && after[index] == part)) return index;
    const auto twinsBefore = std::count(before.begin(), before.begin() + static_cast<std::ptrdiff_t>(index), part);
    if (const auto same = find([&part](const Part& other) { return other == part; }, twinsBefore)) return same;
    if (const auto named = find([&part](const Part& other) { return !part.name.empty() && other.name == part.name; }))
        return named;
    if (sameCount) return index;
    return find(
        [&](const Part& other) { return isRecognisable(other, part) && std::ranges::count(before, other) == 0; });
}

/// Empty if it has gone.
template <class Part>
std::string nameOrIndexAfter(const std::vector<Part>& before, const std::vector<Part>& after,
                             const std::string& nameOrIndex) {
    const auto old = findPart(before, nameOrIndex);
    if (!old) return nameOrIndex;
    const auto now = indexAfter(before, after, *old);
    if (!now) return {};
    const bool wasByName = before[*old].name == nameOrIndex;
    return wasByName && findPart(after, after[*now].name) == now ? after[*now].name : concat(*now);
}

template <class Part>
bool losesATwin(const std::vector<Part>& before, const std::vector<Part>& after, const std::string& nameOrIndex) {
    const auto index = findPart(before, nameOrIndex);
    if (!index || after.size() >= before.size()) return false;
    const auto left = std::ranges::count(after, before[*index]);
    return left > 0 && left < std::ranges::count(before, before[*index]);
}

template <class Part>
bool mayAlterPaths(const std::vector<Part>& before, const std::vector<Part>& after) {
    if (after.size() < before.size()) return true;
    const auto kept = std::span(after).first(before.size());
    if (!std::ranges::equal(before, kept, {}, &Part::name, &Part::name)) return true;
    const auto differing = std::ranges::mismatch(before, kept).in1;
    return differing != before.end() && std::ranges::count(after, *differing) > 0;
}

/// Whether it has moved and its shapes have not.
bool hasNewOrigin(const Body& before, const Body& after) {
    if (before.position == after.position || before.angle != after.angle) return false;
    const auto placeOf = [](const Body& body) {
        const bool goesByImage = body.fixtures.empty() && !body.images.empty();
        return poseOf(body).toWorld(goesByImage ? body.images.front().center : localBoundsOf(body).center());
    };
    return distance(placeOf(before), placeOf(after)) < distance(before.position, after.position) / 2;
}

bool isPlace(const OverriddenValue& one) {
    const bool hasPoints = std::holds_alternative<Vec2>(one.value) || std::holds_alternative<Segment>(one.value) ||
                           std::holds_alternative<Points>(one.value);
    return hasPoints && one.field->unit == "m" && one.field->key != "size";
}

/// A motor's speed means something else on a slider than on a hinge.
bool outlasts(const OverriddenValue& one, const Replacement<Joint>& retyping) {
    const auto* before = findField(retyping.before, one.section, one.field->key);
    const auto* after = findField(retyping.after, one.section, one.field->key);
    return !before || (after && after->unit == before->unit);
}

/// False if nothing is left of it.
bool meetFate(Override& given, const Fate& fate, const std::string& title, Names& losses) {
    if (fate.path.empty() && !given.item.empty()) {
        losses.push_back(title + " is removed.");
        return false;
    }
    given.item = fate.path;
    if (fate.mayBeItsTwin) losses.push_back(title + " may pass to an equal part, since nothing tells them apart.");
    if (fate.hasNewOrigin && std::ranges::any_of(given.values, isPlace))
        losses.push_back(title + " counts from the old origin, so its item shifts.");
    if (!fate.retyping || findValue(given, "", "type")) return true;
    const std::size_t dropped = std::erase_if(given.values, [&](const OverriddenValue& one) {
        if (outlasts(one, *fate.retyping)) return false;
        losses.push_back(concat(title, " loses ", one.field->key, ", which does not suit the new type."));
        return true;
    });
    return dropped == 0 || !given.values.empty();
}

void tellOfShiftedAnchors(const Scene& scene, const std::string& body, Names& losses) {
    for (const JointId id : scene.jointsOn(body))
        losses.push_back(concat(describe(scene, id), " shifts with the origin of ", quote(body), "."));
}

OverrideKind overrideKindFor(NameKind kind) {
    return kind == NameKind::Body ? OverrideKind::Body : OverrideKind::Joint;
}

void followInOverrides(SceneEdit& edit, InstanceId id, const PathMap& map, Names& losses) {
    const Scene& scene = edit.original();
    std::vector<Override> overrides;
    for (OverrideRef ref{id}; scene.contains(ref); ++ref.index) {
        Override given = scene[id].overrides[ref.index];
        if (!meetFate(given, map(scene[id], given.kind, given.item), describe(scene, ref), losses)) continue;
        for (const NameKind kind : {NameKind::Body, NameKind::Joint}) {
            mapReferences(given, kind, [&](const std::string& name) {
                return isOuterName(scene, kind, name) ? name : map(scene[id], overrideKindFor(kind), name).path;
            });
        }
        overrides.push_back(std::move(given));
    }
    if (overrides != scene[id].overrides) edit[id].overrides = std::move(overrides);
}

/// Redirects those that have a new path, and returns those that have gone.
NameSet followInReferences(SceneEdit& edit, NameKind kind, const PathMap& map, Names& losses) {
    const Scene& scene = edit.original();
    NameSet instances;
    for (const InstanceId id : scene.instances().ids()) instances.insert(scene[id].name);
    Successors::Paths successors;
    NameSet gone;
    for (const std::string& path : pathsInto(scene, kind, instances)) {
        const SceneInstance& instance = scene[*instanceOnPath(scene, path)];
        const Fate fate = map(instance, overrideKindFor(kind), pathInside(path));
        if (fate.hasNewOrigin && kind == NameKind::Body) tellOfShiftedAnchors(scene, path, losses);
        const std::string& inside = fate.path;
        if (inside == pathInside(path)) continue;
        if (inside.empty()) {
            gone.insert(path);
        } else {
            successors[path] = concat(instance.name, "/", inside);
        }
    }
    redirect(edit, kind, successors);
    return gone;
}

void tellOfLostNames(const Scene& scene, NameKind kind, const NameSet& gone, Names& losses) {
    forEachReferrer(scene, kind, gone, [&]<class Ref>(Ref ref, const auto& item) {
        forEachReference(item, kind, [&](const FieldInfo& field, const std::string& name) {
            const bool goes = field.onRemoval == Removal::RemovesItem && !std::is_same_v<Ref, InstanceId>;
            if (gone.contains(name))
                losses.push_back(concat(describe(scene, ref), goes ? " goes with " : " loses ", quote(name), "."));
        });
    });
}

}  // namespace

PathChanges::PathChanges(const Change& change)
    : names_{changedNames(change.bodies, change.successors.bodies),
             changedNames(change.joints, change.successors.joints),
             changedNames(change.instances, change.successors.instances)} {
    for (const BodyChange& body : change.bodies) {
        const auto& [before, after] = std::tie(body.before.item, body.after.item);
        if (before && after &&
            (mayAlterPaths(before->fixtures, after->fixtures) || mayAlterPaths(before->images, after->images)))
            parts_[before->name] = {before, after};
        if (before && after && hasNewOrigin(*before, *after)) newOrigins_.insert(before->name);
    }
    for (const JointChange& joint : change.joints) {
        const auto& [before, after] = std::tie(joint.before.item, joint.after.item);
        if (!before || !after) continue;
        if (typeOf(*before) != typeOf(*after)) retyped_[before->name] = {*before, *after};
        if (newOrigins_.contains(before->bodyA) || newOrigins_.contains(before->bodyB))
            jointsOnNewOrigins_.insert(before->name);
    }
    if (change.settings && mayAlterPaths(change.settings->before.images, change.settings->after.images))
        backdrops_ = {change.settings->before.images, change.settings->after.images};
}

Fate PathChanges::operator()(OverrideKind kind, const std::string& path) const {
    Fate fate{pathAfter(kind, path)};
    if (kind == OverrideKind::Joint) {
        fate.hasNewOrigin = jointsOnNewOrigins_.contains(path);
        if (const auto found = retyped_.find(path); found != retyped_.end()) fate.retyping = &found->second;
        return fate;
    }
    const std::size_t slash = kind == OverrideKind::Body ? std::string::npos : path.rfind('/');
    const std::string body = path.substr(0, slash);
    fate.hasNewOrigin = newOrigins_.contains(body);
    if (slash == std::string::npos) {
        fate.mayBeItsTwin =
            kind == OverrideKind::Image && backdrops_ && losesATwin(backdrops_->before, backdrops_->after, path);
    } else if (const auto changed = parts_.find(body); changed != parts_.end()) {
        const auto& [before, after] = changed->second;
        const std::string part = path.substr(slash + 1);
        fate.mayBeItsTwin = kind == OverrideKind::Fixture ? losesATwin(before->fixtures, after->fixtures, part)
                                                          : losesATwin(before->images, after->images, part);
    }
    return fate;
}

std::string PathChanges::pathAfter(OverrideKind kind, const std::string& path) const {
    if (kind == OverrideKind::Joint) return successorOf(path, names_.joints, names_.instances);
    if (kind == OverrideKind::Body) return successorOf(path, names_.bodies, names_.instances);
    const std::size_t slash = path.rfind('/');
    if (slash == std::string::npos)
        return kind == OverrideKind::Image && backdrops_ ? nameOrIndexAfter(backdrops_->before, backdrops_->after, path)
                                                         : path;

    std::string part = path.substr(slash + 1);
    const std::string owner = path.substr(0, slash);
    if (const auto changed = parts_.find(owner); changed != parts_.end()) {
        const auto& [before, after] = changed->second;
        part = kind == OverrideKind::Fixture ? nameOrIndexAfter(before->fixtures, after->fixtures, part)
                                             : nameOrIndexAfter(before->images, after->images, part);
    }
    // A nested backdrop's path has an instance where the others have a body.
    const bool isBackdrop =
        kind == OverrideKind::Image && !names_.bodies.contains(owner) && names_.instances.contains(owner);
    const std::string start = isBackdrop ? names_.instances.at(owner) : pathAfter(OverrideKind::Body, owner);
    return start.empty() || part.empty() ? "" : concat(start, "/", part);
}

Change followPrefab(const Scene& scene, const PathMap& map, Names& losses) {
    SceneEdit edit(scene);
    for (const InstanceId id : scene.instances().ids()) followInOverrides(edit, id, map, losses);
    const NameSet bodies = followInReferences(edit, NameKind::Body, map, losses);
    const NameSet joints = followInReferences(edit, NameKind::Joint, map, losses);
    letGoOf(edit, bodies, joints);
    tellOfLostNames(scene, NameKind::Body, bodies, losses);
    tellOfLostNames(scene, NameKind::Joint, joints, losses);
    return edit.finish();
}

}  // namespace b2scene::edit
