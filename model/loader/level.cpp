#include <b2scene/level.h>

namespace b2scene {

struct Level::Parts {
    explicit Parts(Prefab source) : prefab(std::move(source)) { prefab.applySettings(world); }

    Prefab prefab;
    b2World world{b2Vec2(0, 0)};
    Stage stage{world};
};

Level Level::load(const std::filesystem::path& file) {
    return Level(Prefab::load(file));
}

Level Level::loadFromMemory(std::string_view bytes, const std::filesystem::path& path, const FileReader& reader) {
    return Level(Prefab::loadFromMemory(bytes, path, reader));
}

Level::Level(const Prefab& prefab) : parts_(std::make_unique<Parts>(prefab)) {
    Instance::operator=(stage().spawn(prefab, {0, 0}, 0, GroupIndexes::AsInFile));
}

Level::~Level() = default;
Level::Level(Level&& other) noexcept = default;
Level& Level::operator=(Level&& other) noexcept = default;

void Level::step() {
    const Prefab& settings = parts_->prefab;
    parts_->stage.step(settings.timeStep(), settings.velocityIterations(), settings.positionIterations());
}

b2World& Level::world() const {
    return parts_->world;
}

Stage& Level::stage() const {
    return parts_->stage;
}

const Prefab& Level::prefab() const {
    return parts_->prefab;
}

}  // namespace b2scene
