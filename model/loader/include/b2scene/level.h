#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include <b2scene/stage.h>

namespace b2scene {

/// A scene in a world of its own, with the scene's settings: a world, a Stage and one Instance. It moves as it does in
/// the editor.
class Level : public Instance {
public:
    /// These throw LoadError, as Prefab's do.
    static Level load(const std::filesystem::path& file);
    static Level loadFromMemory(std::string_view bytes, const std::filesystem::path& path = "<memory>",
                                const FileReader& reader = {});

    /// Starts, or starts again, without reading the file.
    explicit Level(const Prefab& prefab);
    ~Level();
    Level(Level&& other) noexcept;
    Level& operator=(Level&& other) noexcept;

    /// One step, with the scene's own time step and iterations.
    void step();

    /// These stay where they are when the level is moved.
    b2World& world() const;
    Stage& stage() const;
    const Prefab& prefab() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace b2scene
