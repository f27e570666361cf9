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
    const std::string stem = wish.substr(0, wish.find_last_not_of("0123456789") + 1);
    return next(stem, 2);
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
            [&](MatrixRef ref) { return describeInMatrix(scene.collision, ref); },
        },
        item);
}

}  // namespace b2scene
