#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include <nlohmann/json_fwd.hpp>

#include "model/compile/compiled_scene.h"

namespace b2scene::engines {

constexpr int kBakedVersion = 1;

using Tree = nlohmann::ordered_json;

/// Where a scene's pictures are, and what their baked paths start from.
struct PictureFolders {
    std::filesystem::path scene;
    std::filesystem::path project;
};

/// A level as docs/baked-levels.md describes it. Every target is written from these trees, an item at a time, so that a
/// large level is never a tree as a whole.
class BakedLevel {
public:
    /// The scene has no errors, and outlasts this. Without folders the pictures are left out.
    BakedLevel(const Scene& scene, const CompiledScene& compiled, std::optional<PictureFolders> folders);

    /// All but the bodies and the joints. This and body() throw edit::Refusal if a picture's size cannot be had.
    Tree head();

    std::size_t bodyCount() const { return blueprint_.bodies().size(); }
    Tree body(std::size_t index);

    /// In the order of their creation.
    std::size_t jointCount() const { return blueprint_.joints().size(); }
    Tree joint(std::size_t index) const;

    /// Those whose sizes have been read so far.
    std::vector<std::filesystem::path> measuredPictures() const;

private:
    Tree fixture(const FixtureDefinition& definition, const Blueprint::Fixture& labelled) const;
    Tree images(const std::vector<Blueprint::Image>& images);
    Vec2f naturalSizeOf(const Blueprint::Image& image);

    const Scene& scene_;
    const CompiledScene& compiled_;
    Blueprint blueprint_;
    std::optional<PictureFolders> folders_;
    std::map<std::string, Vec2> pixels_;        // by the scene's path
    std::map<std::string, std::string> paths_;  // likewise
};

}  // namespace b2scene::engines
