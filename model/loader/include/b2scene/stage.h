#pragma once

#include <cstdint>
#include <memory>
#include <tuple>
#include <vector>

#include <b2scene/instance.h>
#include <b2scene/prefab.h>

namespace b2scene {

namespace detail {
class StageState;
}

/// What spawning does with a prefab's collision groups.
enum class GroupIndexes {
    AsInFile,  ///< so that they match those of the exported header, and of other spawnings
    Fresh,     ///< ones that nothing in the world has, for every group
    /// Fresh ones for each negative group on two or more bodies that joints link into one, so that two ragdolls collide
    /// with each other. The others, such as a team's, are as in the file.
    FreshIfJointed,
};

/// A fixture as it was when its touch began. This stays valid when the fixture is destroyed.
struct TouchSide {
    ItemInfo fixture;  ///< empty for the game's own, as is `body`
    ItemInfo body;
    b2FixtureUserData fixtureData;
    b2BodyUserData bodyData;
};

/// Two fixtures began or ceased to touch. A fixture of several pieces is given by its first.
struct TouchEvent {
    b2Fixture* a = nullptr;  ///< null once it is destroyed, as is `b`
    b2Fixture* b = nullptr;
    bool began = false;
    std::uint64_t id = 0;  ///< the same in a begin and its end, and in no other event of the stage
    TouchSide sideA{};     ///< an end has its sides in the order of its begin
    TouchSide sideB{};

    /// For `auto [a, b, began] = event`.
    template <std::size_t kIndex>
    const auto& get() const& {
        return std::get<kIndex>(std::tie(a, b, began));
    }
    template <std::size_t kIndex>
    auto& get() & {
        return std::get<kIndex>(std::tie(a, b, began));
    }
    template <std::size_t kIndex>
    auto&& get() && {
        return std::move(get<kIndex>());
    }
};

/// Spawns scenes into a world that the game owns, and steps it. A world has one stage, which is destroyed before it.
/// The world's contact listener and all user data stay the game's.
class Stage {
public:
    /// Takes the world's destruction listener for itself. Throws LoadError if the game's Box2D is not the loader's.
    explicit Stage(b2World& world);
    /// Leaves the bodies in the world. Its instances find nothing from then on.
    ~Stage();
    Stage(Stage&& other) noexcept;
    Stage& operator=(Stage&& other) = delete;  // the old one would take the new one's listener off the world

    b2World& world() const;

    /// Puts the scene's origin at `position`, turned by `angle` radians.
    ///
    /// Throws, and leaves the world as it was: std::logic_error inside one of Box2D's callbacks, std::invalid_argument
    /// for a place that is not finite or beyond 1,000 km, and LoadError when filters or groups run out or the game's
    /// filter header does not match the scene's matrix.
    Instance spawn(const Prefab& prefab, b2Vec2 position = {0, 0}, float angle = 0,
                   GroupIndexes groups = GroupIndexes::FreshIfJointed);

    /// b2World::Step with one-way platforms, conveyors and paths. The world's contact listener hears every call.
    void step(float timeStep, int velocityIterations, int positionIterations);

    /// These take the game's own things too, and ignore null. A gear goes with either of its joints. Called from a
    /// listener while the stage steps or destroys, they wait until it has finished, and asking twice is harmless. Like
    /// Box2D's own, they must not be called from any other callback, such as a ray cast's.
    void remove(const Instance& instance);
    void destroy(b2Body* body);
    void destroy(b2Fixture* piece);  ///< and the other pieces of the file's fixture
    void destroy(const Pieces& fixture);
    void destroy(b2Joint* joint);

    /// `one_way` and `surface_speed`, in m/s. Setting one piece sets all of the file's fixture, and wakes what lies on
    /// it. These take the game's own fixtures too.
    bool isOneWay(const b2Fixture* piece) const;
    void setOneWay(b2Fixture* piece, bool oneWay);
    float surfaceSpeed(const b2Fixture* piece) const;
    void setSurfaceSpeed(b2Fixture* piece, float speed);  ///< throws std::invalid_argument unless it is finite

    /// Lets a body fall through the one-way platforms that it stands on, once. False if it stands on none.
    bool dropThrough(b2Body* body);

    /// Halts a body on its path, or lets it go on from there. False if it has no path.
    bool setPathPaused(b2Body* body, bool paused);

    /// In place of b2World::SetDestructionListener. While it hears of something, info() still describes that.
    void setDestructionListener(b2DestructionListener* listener);

    /// Each is empty for null and for what the game made itself.
    ItemInfo info(const b2Body* body) const;
    ItemInfo info(const b2Fixture* piece) const;
    ItemInfo info(const b2Joint* joint) const;
    /// The innermost: for a body that a level has placed, that instance and not the level.
    Instance instanceOf(const b2Body* body) const;

    /// All the pieces of the same fixture. One that the game made is its own only piece.
    Pieces piecesOf(b2Fixture* piece) const;

    /// Off at first, since it takes a pass over the contacts in each step.
    void setTouchEventsEnabled(bool enabled);
    /// Those of the last step: one begin and one end for each pair of fixtures, however many pieces they have. A
    /// disabled contact, as on the way through a one-way platform, is no touch. Destroying things while going through
    /// the list is safe.
    const std::vector<TouchEvent>& touchEvents() const;

    /// The verdict of two filters, with bits above 15 and groups: for a game's own b2ContactFilter.
    static bool shouldCollide(const b2Fixture* a, const b2Fixture* b);

private:
    std::unique_ptr<detail::StageState> state_;
};

}  // namespace b2scene

template <>
struct std::tuple_size<b2scene::TouchEvent> : std::integral_constant<std::size_t, 3> {};

template <std::size_t kIndex>
struct std::tuple_element<kIndex, b2scene::TouchEvent>
    : std::tuple_element<kIndex, std::tuple<b2Fixture*, b2Fixture*, bool>> {};
