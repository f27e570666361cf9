#pragma once

#include <box2d/box2d.h>

namespace b2scene::detail {

/// Hears of b2World::DestroyJoint and b2Body::DestroyFixture, of which Box2D tells no listener. Both do call a virtual
/// destructor, the joint's or the shape's. So a watched one is made, where it lies, a subclass that adds only that.
class DeathWatch {
public:
    DeathWatch(const DeathWatch&) = delete;
    DeathWatch& operator=(const DeathWatch&) = delete;

    /// Each is called as its object goes, when only its address is of use.
    virtual void noteDeath(b2Fixture* piece) = 0;
    virtual void noteDeath(b2Joint* joint) = 0;

protected:
    DeathWatch() = default;
    /// What still lives becomes Box2D's own class again, since it may outlast the loader's code.
    ~DeathWatch();

    void watch(b2Fixture& piece);
    void watch(b2Joint& joint);
};

/// A body has no virtual function, and one without fixtures goes without a word. This mark tells it from the next body
/// at its address, which the world's list cannot if it was the newest.
void markAsLoaded(b2Body& body);
bool isMarkedAsLoaded(const b2Body& body);

}  // namespace b2scene::detail
