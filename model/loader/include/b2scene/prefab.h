#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <b2scene/box2d_build.h>
#include <b2scene/item_info.h>

namespace b2scene {

namespace detail {
struct PrefabData;
}

/// One reason why a scene cannot be loaded. Lines and columns count from 1.
struct LoadProblem {
    std::string code;  ///< as in `b2scene-cli check --json`, such as "unknown_key"; or "stale_header" or "other_box2d"
    std::string message;
    std::string file;
    int line = 1;
    int column = 1;
};

/// A scene cannot be loaded. what() lists the problems, one to a line, as `file:line:column: error: message`.
class LoadError : public std::runtime_error {
public:
    /// For the library's own use.
    LoadError(const std::string& text, std::vector<LoadProblem> problems);

    const std::vector<LoadProblem>& problems() const { return *problems_; }

private:
    std::shared_ptr<const std::vector<LoadProblem>> problems_;  // copying an exception must not throw
};

/// Gives the bytes of a file from a game's own archive, or nothing if it has no such file.
using FileReader = std::function<std::optional<std::string>(const std::filesystem::path&)>;

/// A layer as the file has it. Later releases can add members at the end.
struct LayerInfo {
    std::string name;
    bool hidden = false;  ///< in the editor
    float opacity = 1;    ///< in the editor
};

/// A scene that is read and checked, ready to be spawned any number of times. It never changes and is cheap to copy.
/// Loading touches no world, so it may happen on any thread.
class Prefab {
public:
    /// Throws LoadError.
    static Prefab load(const std::filesystem::path& file);

    /// The same from the bytes of a file. `path` names them in problems, and the paths that they hold
    /// start from its folder. A shared matrix and the scenes of instances are read through `reader`, or without one
    /// from the disk.
    static Prefab loadFromMemory(std::string_view bytes, const std::filesystem::path& path = "<memory>",
                                 const FileReader& reader = {});

    /// The scene's file, its shared matrix, and those of its instances, each once: what to watch for hot reloading.
    const std::vector<std::filesystem::path>& files() const;

    /// The scene's own name and properties.
    ItemInfo info() const;
    const std::string& description() const;
    /// The name of the body that a camera should follow; empty if there is none.
    const std::string& followedBody() const;
    float pixelsPerMeter() const;
    /// From back to front.
    std::vector<LayerInfo> layers() const;

    float timeStep() const;  ///< seconds
    int velocityIterations() const;
    int positionIterations() const;
    /// Gives a world the scene's gravity and solver switches. Spawning leaves those alone.
    void applySettings(b2World& world) const;

private:
    friend class Instance;
    friend class Stage;
    explicit Prefab(std::shared_ptr<const detail::PrefabData> data) : data_(std::move(data)) {}

    std::shared_ptr<const detail::PrefabData> data_;
};

}  // namespace b2scene
