#pragma once

#include "model/collision/matrix.h"
#include "model/compile/definitions.h"
#include "model/scene/settings.h"

namespace b2scene {

class CompiledScene;
class Scene;

/// What a game knows an item by. It changes no simulation.
struct ItemLabel {
    std::string name;
    Names tags;
    Properties properties;
    std::string layer;  // of a body, its parts or a backdrop; empty if it is on none
};

/// Places in a list, from `first` up to but not including `end`.
struct IndexRange {
    std::size_t first = 0;
    std::size_t end = 0;

    bool contains(std::size_t index) const { return first <= index && index < end; }
};

/// A scene without errors, as plain data from which a world is built with nothing else. Only CompiledScene makes one,
/// so nothing reaches an engine unchecked. Baking also reads the scene and the compiled scene, for the groups that are
/// each spawning's own and for the springs in both forms.
///
/// It shares the definitions with the compiled scene. The rest is copied here, so checking and editing never pay for
/// it.
class Blueprint {
public:
    struct Image {
        ItemLabel label;
        std::string file;  // relative to the scene
        std::optional<PixelRect> source;
        std::string mapLayer;
        Vec2f center;               // m, in its body's frame, or the scene's for a backdrop
        float angle = 0;            // radians
        std::optional<Vec2f> size;  // m; unset, its natural size: its pixels over the scene's pixels per metre
        float scale = 1;            // multiplies the natural size
        bool repeat = false;
        bool smooth = true;
        bool flip = false;  // left to right
        float opacity = 1;
        Color tint;
        int order = 0;  // higher is nearer
    };

    struct Settings {
        ItemLabel label;
        std::string description;
        std::string follow;  // the name of a body, or empty
        float pixelsPerMeter = 0;
        World world;
        std::vector<Layer> layers;  // from back to front
        std::vector<Image> backdrops;
    };

    struct Fixture {
        ItemLabel label;
        std::string material;  // its present name, or empty
    };

    struct Body {
        ItemLabel label;
        std::shared_ptr<const BodyDefinition> definition;
        std::vector<Fixture> fixtures;  // beside those of the definition
        std::vector<Image> images;
    };

    struct Joint {
        ItemLabel label;
        std::shared_ptr<const JointDefinition> definition;
    };

    const Settings& settings() const { return settings_; }
    const Matrix& matrix() const { return matrix_; }
    /// Whether the matrix or a fixture uses a bit above 15.
    bool isWide() const { return wide_; }

    /// Both are in file order.
    const std::vector<Body>& bodies() const { return bodies_; }
    const std::vector<Joint>& joints() const { return joints_; }
    /// Indexes into joints(), in the order of creation: file order, except that a gear waits for its two joints.
    const std::vector<std::size_t>& jointOrder() const { return jointOrder_; }

    /// What one instance has placed.
    struct Part {
        std::string path;  // of the instance
        IndexRange bodies;
        IndexRange joints;
        IndexRange backdrops;
    };

    /// That part alone, where it is, under the names that its prefab has. Joints to anything else are left out.
    Blueprint only(const Part& part) const;

private:
    friend CompiledScene;
    Blueprint() = default;
    Blueprint(const Scene& scene, const CompiledScene& compiled);

    Settings settings_;
    Matrix matrix_;
    bool wide_ = false;
    std::vector<Body> bodies_;
    std::vector<Joint> joints_;
    std::vector<std::size_t> jointOrder_;
};

}  // namespace b2scene
