#pragma once

#include <cstddef>

// The most that one scene holds. They bound the time and the memory that any file can take.
namespace b2scene {

constexpr std::size_t kMostBodies = 500'000;
constexpr std::size_t kMostJoints = 500'000;
constexpr std::size_t kMostInstances = 500'000;   // with the nested ones
constexpr std::size_t kMostFixtures = 1'000'000;  // of all bodies together
constexpr std::size_t kMostImages = 500'000;      // with the backdrops
constexpr std::size_t kMostPoints = 5'000'000;    // of all polygons and chains together

constexpr std::size_t kMostFixturesOfBody = 200'000;  // the reader holds a whole body as a tree
constexpr std::size_t kMostPointsOfBody = 1'000'000;
constexpr std::size_t kMostChainPoints = 200'000;
constexpr std::size_t kMostPolygonPoints = 10'000;

constexpr std::size_t kMostControls = 10'000;
constexpr std::size_t kMostRules = 100'000;
constexpr std::size_t kMostTests = 1'000;
constexpr std::size_t kMostTestEntries = 100'000;  // held keys and expectations, of all tests together
constexpr int kMostTestSteps = 1'000'000;
constexpr std::size_t kMostLayers = 256;
constexpr std::size_t kMostPresets = 4'096;
constexpr std::size_t kMostGroups = 65'536;
constexpr std::size_t kMostMaterials = 4'096;
constexpr std::size_t kMostFolders = 1'000;
constexpr std::size_t kLongestPropertyName = 250;  // bytes; a YAML key ends within 1,024, and an escape takes four

constexpr std::size_t kDeepestInstance = 64;
constexpr std::size_t kLongestInstanceName = 250;  // bytes; it is a part of the name of all that it places
constexpr std::size_t kMostPlacedText = std::size_t{256} << 20;  // bytes of names, tags, properties and comments

}  // namespace b2scene
