#include "model/edit/prefabs/path_changes.h"

#include "model/edit/removal.h"
#include "model/scene/names.h"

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
bool mayAlterPaths(const std::vector<Part>& before, const std::vector<Part>& after) {
    if (after.size() < before.size()) return true;
    const auto kept = std::span(after).first(before.size());
    if (!std::ranges::equal(before, kept, {}, &Part::name, &Part::name)) return true;
    const auto differing = std::ranges::mismatch(before, kept).in1;
    return differing != before.end() && std::ranges::count(after, *differing) > 0;
}

OverrideKind overrideKindFor(NameKind kind) {
    return kind == NameKind::Body ? OverrideKind::Body : OverrideKind::Joint;
}

void followInOverrides(SceneEdit& edit, InstanceId id, const PathMap& map, Names& losses) {
    const Scene& scene = edit.original();
    std::vector<Override> overrides;
    for (OverrideRef ref{id}; scene.contains(ref); ++ref.index) {
        Override given = scene[id].overrides[ref.index];
        given.item = map(scene[id], given.kind, given.item);
        if (given.item.empty() && !scene[id].overrides[ref.index].item.empty()) {
            losses.push_back(describe(scene, ref) + " is removed.");
            continue;
        }
        for (const NameKind kind : {NameKind::Body, NameKind::Joint}) {
            mapReferences(given, kind, [&](const std::string& name) {
                return isOuterName(scene, kind, name) ? name : map(scene[id], overrideKindFor(kind), name);
            });
        }
        overrides.push_back(std::move(given));
    }
    if (overrides != scene[id].overrides) edit[id].overrides = std::move(overrides);
}

/// Redirects those that have a new path, and returns those that have gone.
NameSet followInReferences(SceneEdit& edit, NameKind kind, const PathMap& map) {
    const Scene& scene = edit.original();
    NameSet instances;
    for (const InstanceId id : scene.instances().ids()) instances.insert(scene[id].name);
    Successors::Paths successors;
    NameSet gone;
    for (const std::string& path : pathsInto(scene, kind, instances)) {
        const SceneInstance& instance = scene[*instanceOnPath(scene, path)];
        const std::string inside = map(instance, overrideKindFor(kind), pathInside(path));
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
    }
    if (change.settings && mayAlterPaths(change.settings->before.images, change.settings->after.images))
        backdrops_ = {change.settings->before.images, change.settings->after.images};
}

std::string PathChanges::operator()(OverrideKind kind, const std::string& path) const {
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
    const std::string start = isBackdrop ? names_.instances.at(owner) : (*this)(OverrideKind::Body, owner);
    return start.empty() || part.empty() ? "" : concat(start, "/", part);
}

Change followPrefab(const Scene& scene, const PathMap& map, Names& losses) {
    SceneEdit edit(scene);
    for (const InstanceId id : scene.instances().ids()) followInOverrides(edit, id, map, losses);
    const NameSet bodies = followInReferences(edit, NameKind::Body, map);
    const NameSet joints = followInReferences(edit, NameKind::Joint, map);
    letGoOf(edit, bodies, joints);
    tellOfLostNames(scene, NameKind::Body, bodies, losses);
    tellOfLostNames(scene, NameKind::Joint, joints, losses);
    return edit.finish();
}

}  // namespace b2scene::edit
