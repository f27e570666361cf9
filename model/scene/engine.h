#pragma once

#include <array>
#include <string_view>

namespace b2scene {

/// What a game runs on.
enum class Engine { Box2D24, Box2D3, Planck, Love, Libgdx };

/// Both are in the order of Engine.
constexpr std::array<std::string_view, 5> kEngineKeys{"box2d-2.4", "box2d-3", "planck", "love", "libgdx"};
constexpr std::array<std::string_view, 5> kEngineTitles{"Box2D 2.4", "Box2D 3", "planck", "LÖVE", "libGDX"};

constexpr std::string_view keyOf(Engine engine) {
    return kEngineKeys.at(static_cast<std::size_t>(engine));
}
constexpr std::string_view titleOf(Engine engine) {
    return kEngineTitles.at(static_cast<std::size_t>(engine));
}

/// How many category bits it holds. Box2D 2.4 has its 64 through the loader and the header.
constexpr int bitCountOf(Engine engine) {
    return std::array{64, 64, 32, 16, 16}.at(static_cast<std::size_t>(engine));
}

/// These three descend from Box2D 2.3.
constexpr bool followsBox2D23(Engine engine) {
    return engine == Engine::Planck || engine == Engine::Love || engine == Engine::Libgdx;
}

/// Whether its sensors find overlaps by themselves, whatever the bodies' types, joints and shapes.
constexpr bool hasOverlapSensors(Engine engine) {
    return engine == Engine::Box2D3;
}

/// For a pair of fixtures.
constexpr bool overlapsDecide(Engine engine, bool eitherIsSensor) {
    return hasOverlapSensors(engine) && eitherIsSensor;
}

/// The runtimes give planck and LÖVE theirs.
constexpr bool hasOneSidedChains(Engine engine) {
    return engine != Engine::Libgdx;
}

}  // namespace b2scene
