#pragma once

#include <cstddef>

// The most that one scene holds. They bound the time and the memory that any file can take.
namespace b2scene {

constexpr std::size_t kMostBodies = 500'000;
constexpr std::size_t kMostJoints = 500'000;
constexpr std::size_t kMostFixtures = 1'000'000;  // of all bodies together
constexpr std::size_t kMostImages = 500'000;      // with the backdrops
constexpr std::size_t kMostPoints = 5'000'000;    // of all polygons and chains together

constexpr std::size_t kMostChainPoints = 200'000;
constexpr std::size_t kMostPolygonPoints = 10'000;  // splitting an outline takes quadratic time

}  // namespace b2scene
