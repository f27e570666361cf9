#pragma once

#include <string>
#include <vector>

#include "model/scene/change.h"

namespace b2scene {

/// The newest; a file has the lowest that it needs.
constexpr int kFormat = 2;

using Bodies = ItemList<BodyId, Body>;
using Joints = ItemList<JointId, Joint>;

/// Plain data, which may be unfinished or invalid. CompiledScene checks it.
class Scene {
public:
    Settings settings;
    Collision collision;

    const Bodies& bodies() const { return bodies_; }
    const Joints& joints() const { return joints_; }

    BodyId add(Body body);
    JointId add(Joint joint);
    void apply(const Change& change);

    /// By the name that they use. A body stands for its parts too.
    struct Referrers {
        NameIndex<BodyId> bodies;
        NameIndex<JointId> joints;
    };
    const Referrers& referrersToBodies() const { return toBodies_; }
    const Referrers& referrersToJoints() const { return toJoints_; }
    std::vector<JointId> jointsOn(const std::string& body) const { return toBodies_.joints.all(body); }
    std::vector<JointId> gearsOn(const std::string& joint) const { return toJoints_.joints.all(joint); }

    bool contains(const ItemRef& item) const;
    const Body& operator[](BodyId id) const { return bodies_[id]; }
    const Joint& operator[](JointId id) const { return joints_[id]; }
    const Fixture& operator[](FixtureRef ref) const { return bodies_[ref.body].fixtures[ref.index]; }
    const Image& operator[](ImageRef ref) const { return imagesOf(ref.body)[ref.index]; }
    const Control& operator[](ControlRef ref) const { return settings.controls[ref.index]; }
    const Settings& operator[](SceneRef /*ref*/) const { return settings; }

    /// A body's images, or with no body the backdrops.
    const std::vector<Image>& imagesOf(std::optional<BodyId> body) const {
        return body ? bodies_[*body].images : settings.images;
    }

    bool operator==(const Scene& other) const;

private:
    enum class Way { In, Out };

    /// For a body or a joint, which may be null.
    template <class Id, class Item>
    void index(Id id, const Item* item, Way way);

    Bodies bodies_;
    Joints joints_;
    Referrers toBodies_;
    Referrers toJoints_;
};

}  // namespace b2scene
