#pragma once

#include <map>
#include <optional>

#include "model/scene/scene.h"

namespace b2scene {

/// The scene that is edited, and the others that share its matrix. Those are looked for only if an edit asks.
class Scope {
public:
    using Scenes = std::vector<const Scene*>;

    /// Without `findOthers`, the scene is alone.
    Scope(const Scene& scene, std::function<Scenes()> findOthers = {})
        : scene_(scene), findOthers_(std::move(findOthers)) {}

    const Scene& scene() const { return scene_; }
    operator const Scene&() const { return scene_; }

    /// Their own `collision` may be out of date.
    Scenes others() const { return findOthers_ ? findOthers_() : Scenes(); }

    /// Of all the scenes, the edited one first. What an instance places counts as forEachDecidedFixture() says.
    void forEachFixture(const std::function<void(const Body&, const Fixture&)>& visit) const;

private:
    const Scene& scene_;
    std::function<Scenes()> findOthers_;
};

/// Hands out working copies of a scene's items, and turns what became of them into a Change. The scene is not touched.
class SceneEdit {
public:
    explicit SceneEdit(Scope scope)
        : scope_(std::move(scope)),
          bodies_(scene_.bodies()),
          joints_(scene_.joints()),
          instances_(scene_.instances()) {}

    const Scene& original() const { return scene_; }
    const Scope& scope() const { return scope_; }

    Settings& settings() { return settings_ ? *settings_ : settings_.emplace(scene_.settings); }
    Collision& collision() { return collision_ ? *collision_ : collision_.emplace(scene_.collision); }
    std::vector<Image>& imagesOf(std::optional<BodyId> body) {
        return body ? (*this)[*body].images : settings().images;
    }

    Body& operator[](BodyId id) { return *bodies_.draft(id).item; }
    Joint& operator[](JointId id) { return *joints_.draft(id).item; }
    Fixture& operator[](FixtureRef ref) { return (*this)[ref.body].fixtures[ref.index]; }
    Image& operator[](ImageRef ref) { return imagesOf(ref.body)[ref.index]; }
    Control& operator[](ControlRef ref) { return settings().controls[ref.index]; }
    Rule& operator[](RuleRef ref) { return settings().rules[ref.index]; }
    LevelTest& operator[](TestRef ref) { return settings().tests[ref.index]; }
    KeyHold& operator[](KeyHoldRef ref) { return (*this)[ref.test].keys[ref.index]; }
    Expectation& operator[](ExpectationRef ref) { return (*this)[ref.test].expect[ref.index]; }
    Layer& operator[](LayerRef ref) { return settings().layers[ref.index]; }
    SceneInstance& operator[](InstanceId id) { return *instances_.draft(id).item; }
    Settings& operator[](SceneRef /*ref*/) { return settings(); }

    BodyId add(Body body) { return bodies_.add(std::move(body)); }
    JointId add(Joint joint) { return joints_.add(std::move(joint)); }
    InstanceId add(SceneInstance instance) { return instances_.add(std::move(instance)); }
    void remove(BodyId id) { bodies_.draft(id).item.reset(); }
    void remove(JointId id) { joints_.draft(id).item.reset(); }
    void remove(InstanceId id) { instances_.draft(id).item.reset(); }

    /// Puts an item at the place in the file that another had. The caller moves that one too.
    void moveTo(BodyId id, BodyId place) { bodies_.draft(id).rank = scene_.bodies().slot(place).rank; }
    void moveTo(JointId id, JointId place) { joints_.draft(id).rank = scene_.joints().slot(place).rank; }
    void moveTo(InstanceId id, InstanceId place) { instances_.draft(id).rank = scene_.instances().slot(place).rank; }

    /// Makes a rewrite here, and hands it on to the other scenes. It must own all that it uses.
    void everywhere(Rewrite rewrite);

    /// Leaves out whatever ended up as it was.
    Change finish();

private:
    template <class Id, class Item>
    class Drafts {
    public:
        struct Draft {
            std::shared_ptr<Item> item;
            Rank rank = 0;
        };

        explicit Drafts(const ItemList<Id, Item>& list) : list_(list), nextNumber_(list.nextNumber()) {}

        Draft& draft(Id id) {
            const auto [at, isNew] = drafts_.try_emplace(id);
            if (isNew) at->second = {std::make_shared<Item>(list_[id]), list_.slot(id).rank};
            return at->second;
        }

        Id add(Item item) {
            drafts_[Id{nextNumber_}] = {std::make_shared<Item>(std::move(item)), nextNumber_};
            return Id{nextNumber_++};
        }

        std::vector<ItemChange<Id, Item>> finish() {
            std::vector<ItemChange<Id, Item>> changes;
            for (auto& [id, made] : drafts_) {
                const Slot<Item> before = list_.contains(id) ? list_.slot(id) : Slot<Item>{};
                ItemChange<Id, Item> change{id, before, {std::move(made.item), made.rank, before.placedBy}};
                if (change.before != change.after) changes.push_back(std::move(change));
            }
            drafts_.clear();
            return changes;
        }

    private:
        const ItemList<Id, Item>& list_;
        std::uint32_t nextNumber_;
        std::map<Id, Draft> drafts_;
    };

    Scope scope_;
    const Scene& scene_ = scope_.scene();
    std::vector<Rewrite> rewrites_;
    std::optional<Settings> settings_;
    std::optional<Collision> collision_;
    Drafts<BodyId, Body> bodies_;
    Drafts<JointId, Joint> joints_;
    Drafts<InstanceId, SceneInstance> instances_;
};

}  // namespace b2scene
