#pragma once

#include <optional>
#include <vector>

#include <box2d/b2_dynamic_tree.h>

#include "model/geometry/bounds.h"

namespace b2scene {

/// Box2D's dynamic tree over small integer keys.
class BoundsTree {
public:
    /// Box2D pads each entry by 0.1 units, so `unit` should be about the size of a typical entry.
    explicit BoundsTree(double unit = 1) : scale_(1 / unit) {}
    BoundsTree(const BoundsTree&) = delete;
    BoundsTree& operator=(const BoundsTree&) = delete;

    /// Adds the key or moves it.
    void place(std::size_t key, const Bounds& bounds);
    void remove(std::size_t key);

    /// Calls `visit(key)` for each entry in or near the area, until it returns false.
    template <class Visit>
    void query(const Bounds& area, Visit visit) const {
        struct Callback {
            const BoundsTree& self;
            Visit& visit;
            bool QueryCallback(int32 proxy) { return visit(self.keys_[static_cast<std::size_t>(proxy)]); }
        } callback{*this, visit};
        tree_.Query(&callback, toTree(area));
    }

private:
    b2AABB toTree(const Bounds& bounds) const;

    double scale_;
    b2DynamicTree tree_;
    std::vector<std::optional<int32>> proxies_;  // by key
    std::vector<std::size_t> keys_;              // by proxy
};

}  // namespace b2scene
