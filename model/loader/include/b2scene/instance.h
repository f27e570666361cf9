#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <b2scene/item_info.h>
#include <b2scene/prefab.h>
#include <box2d/box2d.h>

namespace b2scene {

namespace detail {
struct InstanceState;
}

/// What one fixture of a file became. A capsule, a concave outline and a two-sided chain each take several b2Fixtures.
using Pieces = std::vector<b2Fixture*>;

/// A part of a picture, in pixels from its top left corner.
struct SourceRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// An image as the file has it. The loader opens no picture. Later releases can add members at the end.
struct ImageInfo {
    ItemInfo item;
    std::string file;            ///< as written, relative to the scene
    std::filesystem::path path;  ///< the scene's folder and `file`
    b2Vec2 localCenter{0, 0};    ///< metres, in its body's frame, or the scene's for a backdrop
    float localAngle = 0;        ///< radians
    std::optional<b2Vec2> size;  ///< metres; unset, the pixels of what is shown over Prefab::pixelsPerMeter()
    bool flip = false;           ///< left to right
    float opacity = 1;
    Rgba tint;
    int order = 0;                     ///< higher is nearer, within its layer
    float scale = 1;                   ///< multiplies the size that follows from the pixels
    std::optional<SourceRect> source;  ///< the part of the file that is shown; unset, all of it
    bool repeat = false;   ///< copies of the size that follows from the pixels fill `size`, from the top left
    bool smooth = true;    ///< false for pixel art, which is drawn with the nearest pixel
    std::string mapLayer;  ///< where `file` is a Tiled map, the one layer to draw; empty for all
};

/// An image and where it is now.
struct PlacedImage {
    std::shared_ptr<const ImageInfo> info;
    b2Body* body = nullptr;  ///< null for a backdrop
    b2Vec2 center{0, 0};     ///< metres, in the world
    float angle = 0;         ///< radians
};

/// A handle on one spawning of a prefab, or on an instance that the spawned scene places. Its copies are handles on the
/// same, and dropping them all removes nothing. A look-up finds only what still exists, so it never gives a dangling
/// pointer. Lists are in file order.
class Instance {
public:
    /// Holds nothing.
    Instance() = default;

    /// False for one that holds nothing or has been removed.
    explicit operator bool() const;
    friend bool operator==(const Instance& a, const Instance& b) { return a.state_ == b.state_ && a.part_ == b.part_; }
    friend bool operator!=(const Instance& a, const Instance& b) { return !(a == b); }

    /// One that this scene places, by its name or by a path such as "squad/guard1". Within it, items have the names
    /// that its prefab gives them. It holds nothing if there is none.
    Instance instance(std::string_view path) const;
    /// Those that this scene itself places.
    std::vector<Instance> instances() const;
    /// The one that places this. It holds nothing for a whole spawning.
    Instance parent() const;

    /// These four stay as they are after a removal, so that it can be spawned again. The name of a whole spawning is
    /// empty. The prefab of a placed instance is as the level has it: overridden, flipped and scaled. prefab() throws
    /// std::logic_error for a handle that holds nothing.
    std::string name() const;
    Prefab prefab() const;
    b2Vec2 startPosition() const;  ///< of its origin, in the world
    float startAngle() const;      ///< radians

    /// By its name, or by a path such as "guard1/torso". Null if there is none.
    b2Body* body(std::string_view name) const;
    std::vector<b2Body*> bodies() const;
    std::vector<b2Body*> bodiesTagged(std::string_view tag) const;

    /// By "body/fixture", by "body/0", or by the fixture's name alone, which finds the first. Empty if there is none.
    Pieces fixture(std::string_view path) const;
    std::vector<Pieces> fixturesTagged(std::string_view tag) const;

    /// Null if there is none.
    b2Joint* joint(std::string_view name) const;
    std::vector<b2Joint*> joints() const;
    std::vector<b2Joint*> jointsTagged(std::string_view tag) const;

    /// The backdrops and the bodies' images, from back to front.
    std::vector<PlacedImage> images() const;

private:
    friend class Stage;
    Instance(std::shared_ptr<detail::InstanceState> state, std::size_t part) : state_(std::move(state)), part_(part) {}

    std::shared_ptr<detail::InstanceState> state_;
    std::size_t part_ = 0;
};

}  // namespace b2scene
