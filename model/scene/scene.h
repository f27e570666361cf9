#pragma once

#include <string>
#include <vector>

#include "model/scene/change.h"

namespace b2scene {

/// The newest; a file has the lowest that it needs.
constexpr int kFormat = 2;

using Bodies = ItemList<BodyId, Body>;
using Joints = ItemList<JointId, Joint>;
using Instances = ItemList<InstanceId, SceneInstance>;

/// Plain data, which may be unfinished or invalid. CompiledScene checks it.
///
/// As it is authored, a scene holds only its own items. An Expansion adds those that its instances place, after its
/// own.
class Scene {
public:
    Settings settings;
    Collision collision;

    const Bodies& bodies() const { return bodies_; }
    const Joints& joints() const { return joints_; }
    const Instances& instances() const { return instances_; }

    BodyId add(Body body);
    JointId add(Joint joint);
    InstanceId add(SceneInstance instance);
    void apply(const Change& change);

    /// By the name that they use. A body stands for its parts too.
    struct Referrers {
        NameIndex<BodyId> bodies;
        NameIndex<JointId> joints;
        NameIndex<InstanceId> instances;
    };
    const Referrers& referrersToBodies() const { return toBodies_; }
    const Referrers& referrersToJoints() const { return toJoints_; }
    std::vector<JointId> jointsOn(const std::string& body) const;
    std::vector<JointId> gearsOn(const std::string& joint) const { return toJoints_.joints.all(joint); }

    const NameIndex<InstanceId>& instancesByFile() const { return byFile_; }
    /// The instance that has placed an item, or the body that it is a part of.
    std::optional<InstanceId> placerOf(const ItemRef& item) const;
    std::span<const BodyId> bodiesOf(InstanceId id) const { return bodies_.placedIds(instances_.slot(id).rank); }
    std::span<const JointId> jointsOf(InstanceId id) const { return joints_.placedIds(instances_.slot(id).rank); }
    std::vector<ImageRef> backdropsOf(InstanceId id) const;
    /// Whether it places nothing that can be seen, as when its prefab is missing.
    bool isPlaceholder(InstanceId id) const;

    /// Whether it has no body, backdrop or instance.
    bool isBare() const { return bodies_.empty() && instances_.empty() && settings.images.empty(); }

    bool contains(const ItemRef& item) const;
    const Body& operator[](BodyId id) const { return bodies_[id]; }
    const Joint& operator[](JointId id) const { return joints_[id]; }
    const Fixture& operator[](FixtureRef ref) const { return bodies_[ref.body].fixtures[ref.index]; }
    const Image& operator[](ImageRef ref) const { return imagesOf(ref.body)[ref.index]; }
    const Control& operator[](ControlRef ref) const { return settings.controls[ref.index]; }
    const Rule& operator[](RuleRef ref) const { return settings.rules[ref.index]; }
    const LevelTest& operator[](TestRef ref) const { return settings.tests[ref.index]; }
    const KeyHold& operator[](KeyHoldRef ref) const { return (*this)[ref.test].keys[ref.index]; }
    const Expectation& operator[](ExpectationRef ref) const { return (*this)[ref.test].expect[ref.index]; }
    const Layer& operator[](LayerRef ref) const { return settings.layers[ref.index]; }
    const SceneInstance& operator[](InstanceId id) const { return instances_[id]; }
    const Settings& operator[](SceneRef /*ref*/) const { return settings; }

    /// A body's images, or with no body the backdrops.
    const std::vector<Image>& imagesOf(std::optional<BodyId> body) const {
        return body ? bodies_[*body].images : settings.images;
    }

    bool operator==(const Scene& other) const;

private:
    enum class Way { In, Out };

    /// For a body, a joint or an instance, which may be null.
    template <class Id, class Item>
    void index(Id id, const Item* item, Way way);

    Bodies bodies_;
    Joints joints_;
    Instances instances_;
    NameIndex<InstanceId> byFile_;
    Referrers toBodies_;
    Referrers toJoints_;
};

}  // namespace b2scene
