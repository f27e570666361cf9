#include "model/scene/names.h"

#include "model/base/overloaded.h"

namespace b2scene {
namespace {

std::string describeInMatrix(const Collision& collision, MatrixRef ref) {
    switch (ref.list) {
        case MatrixList::Categories: return "Category " + quote(collision.categories[ref.index].name);
        case MatrixList::Pairs:
            return concat("Pair ", quote(collision.pairs[ref.index].first), ", ",
                          quote(collision.pairs[ref.index].second));
        case MatrixList::Presets: return "Preset " + quote(collision.presets[ref.index].name);
        case MatrixList::Groups: return "Group " + quote(collision.groups[ref.index].name);
        case MatrixList::Materials: return "Material " + quote(collision.materials[ref.index].name);
        case MatrixList::Exports: return "Export " + quote(collision.exports[ref.index].file);
    }
    return {};
}

}  // namespace

std::string NameSource::like(const std::string& wish) {
    if (claim(wish)) return wish;
    return next(withoutNumber(wish), 2);
}

std::string NameSource::next(const std::string& stem, int lowest) {
    int& number = nextNumber_.try_emplace(stem, lowest).first->second;
    while (!claim(concat(stem, number))) ++number;
    return concat(stem, number++);
}

bool NameSource::claim(const std::string& name) {
    return !isTaken_(name) && given_.insert(name).second;
}

std::string pathOf(const Scene& scene, FixtureRef fixture) {
    const std::string& name = scene[fixture].name;
    return concat(scene[fixture.body].name, "/", name.empty() ? concat(fixture.index) : name);
}

std::optional<FixtureRef> findFixture(const Scene& scene, const std::string& path) {
    const std::size_t slash = path.rfind('/');
    const auto body = slash == std::string::npos ? std::nullopt : scene.bodies().find(path.substr(0, slash));
    const auto index = body ? findPart(scene[*body].fixtures, path.substr(slash + 1)) : std::nullopt;
    return index ? std::optional(FixtureRef{*body, *index}) : std::nullopt;
}

std::optional<InstanceId> instanceOnPath(const Scene& scene, const std::string& path) {
    const std::size_t slash = path.find('/');
    return slash == std::string::npos ? std::nullopt : scene.instances().find(path.substr(0, slash));
}

std::string plainName(std::string path) {
    std::ranges::replace(path, '/', '_');
    return path;
}

std::string successorOf(const std::string& path, const Successors::Paths& items, const Successors::Paths& instances) {
    if (const auto found = items.find(path); found != items.end()) return found->second;
    for (std::size_t slash = path.rfind('/'); slash != std::string::npos && slash > 0;
         slash = path.rfind('/', slash - 1)) {
        const auto found = instances.find(std::string_view(path).substr(0, slash));
        if (found != instances.end()) return found->second.empty() ? "" : found->second + path.substr(slash);
    }
    return path;
}

std::string nameOf(const Scene& scene, TestRef test) {
    return scene[test].name.empty() ? concat("test ", test.index + 1) : scene[test].name;
}

std::string describe(const Scene& scene, const ItemRef& item) {
    return std::visit(
        Overloaded{
            [](SceneRef /*ref*/) { return std::string("Scene"); },
            [&](BodyId id) { return "Body " + quote(scene[id].name); },
            [&](FixtureRef ref) { return "Fixture " + quote(pathOf(scene, ref)); },
            [&](PointRef ref) { return concat("Point ", ref.index, " of ", quote(pathOf(scene, ref.fixture))); },
            [&](JointId id) { return "Joint " + quote(scene[id].name); },
            [&](ImageRef ref) { return "Image " + quote(scene[ref].name.empty() ? scene[ref].file : scene[ref].name); },
            [&](ControlRef ref) { return "Control " + quote(scene[ref].key); },
            [&](RuleRef ref) { return "Rule " + quote(join(scene[ref].touch, " touches ")); },
            [&](TestRef ref) { return "Test " + quote(nameOf(scene, ref)); },
            [&](KeyHoldRef ref) { return describe(scene, ref.test); },
            [&](ExpectationRef ref) { return describe(scene, ref.test); },
            [&](MatrixRef ref) { return describeInMatrix(scene.collision, ref); },
            [&](InstanceId id) { return "Instance " + quote(scene[id].name); },
            [&](LayerRef ref) { return "Layer " + quote(scene[ref].name); },
            [&](OverrideRef ref) {
                const SceneInstance& instance = scene[ref.instance];
                return "Override of " + quote(instance.name + "/" + instance.overrides[ref.index].item);
            },
        },
        item);
}

}  // namespace b2scene
