#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/base/color.h"
#include "model/base/text.h"
#include "model/scene/comments.h"
#include "model/scene/engine.h"

namespace b2scene {

using Bits = std::uint64_t;

constexpr int kCategoryLimit = 64;
constexpr int kPlainBitCount = 16;  // what a b2Filter holds

/// Includes categories that are added later.
struct AllCategories {
    bool operator==(const AllCategories&) const = default;
};

/// A `category` or `mask` as the file gives it.
using CategorySet = std::variant<Names, Bits, AllCategories>;

/// A group index, or the name of one.
using GroupChoice = std::variant<int, std::string>;

struct Category {
    std::string name;
    int bit = 0;
    std::optional<Color> color;  // unset, it follows from the bit
    Names formerly;              // old names, which levels may still use
    Comments comments;
    bool operator==(const Category&) const = default;
};

/// A ticked cell of the matrix.
struct Pair {
    std::string first;
    std::string second;
    Comments comments;
    bool operator==(const Pair&) const = default;
};

/// A named filter that the grid cannot express.
struct Preset {
    std::string name;
    std::optional<CategorySet> category;
    std::optional<CategorySet> mask;
    Names formerly;
    Comments comments;
    bool operator==(const Preset&) const = default;
};

struct Group {
    std::string name;
    int index = 0;
    Names formerly;
    Comments comments;
    bool operator==(const Group&) const = default;
};

/// What its fixtures have, unless they say otherwise.
struct Material {
    std::string name;
    std::optional<double> density;
    std::optional<double> friction;
    std::optional<double> restitution;
    std::optional<double> restitutionThreshold;
    Names formerly;
    Comments comments;

    bool operator==(const Material&) const = default;
};

enum class ExportTarget { Box2D24, Box2D3, Libgdx, Love, Planck, Json };

/// In the order of ExportTarget.
constexpr std::array<std::string_view, 6> kExportTargetKeys{"box2d-2.4", "box2d-3", "libgdx", "love", "planck", "json"};

/// Where the editor last exported the matrix.
struct Export {
    ExportTarget target = ExportTarget::Box2D24;
    std::string file;  // relative to the file that holds the matrix
    std::string nameSpace = "collision";
    Comments comments;
    bool operator==(const Export&) const = default;
};

/// A matrix that another file holds.
struct MatrixLink {
    std::string file;     // relative to the scene
    std::string failure;  // why it could not be read; empty if it was
    bool operator==(const MatrixLink&) const = default;
};

struct Collision {
    std::optional<MatrixLink> link;  // if set, the rest only shows what that file has, and is not saved with the scene
    std::vector<Category> categories;
    std::vector<Pair> pairs;
    std::vector<Preset> presets;
    std::vector<Group> groups;
    std::vector<Material> materials;
    std::vector<Export> exports;
    Names folders;  // that hold its levels, besides its own; relative to the file that holds the matrix
    Engine engine = Engine::Box2D24;
    std::string baked;  // the folder that its levels are baked into, likewise; empty if they are not
    Comments comments;
    bool operator==(const Collision&) const = default;
};

/// If so, one problem stands for every name that cannot be looked up.
inline bool isMatrixMissing(const Collision& collision) {
    return collision.link && !collision.link->failure.empty();
}

}  // namespace b2scene
