#include "model/geometry/bounds_tree.h"

namespace b2scene {

void BoundsTree::place(std::size_t key, const Bounds& bounds) {
    if (key >= proxies_.size()) proxies_.resize(key + 1);
    if (proxies_[key]) {
        tree_.MoveProxy(*proxies_[key], toTree(bounds), b2Vec2_zero);
        return;
    }
    proxies_[key] = tree_.CreateProxy(toTree(bounds), nullptr);
    const auto proxy = static_cast<std::size_t>(*proxies_[key]);
    if (proxy >= keys_.size()) keys_.resize(proxy + 1);
    keys_[proxy] = key;
}

void BoundsTree::remove(std::size_t key) {
    if (key >= proxies_.size() || !proxies_[key]) return;
    tree_.DestroyProxy(*proxies_[key]);
    proxies_[key].reset();
}

b2AABB BoundsTree::toTree(const Bounds& bounds) const {
    // An invalid scene is indexed too, and the tree's sums must stay finite.
    const auto limited = [this](double value) {
        return static_cast<float>(std::fmax(-1e12, std::fmin(value * scale_, 1e12)));
    };
    return {{limited(bounds.lower.x), limited(bounds.lower.y)}, {limited(bounds.upper.x), limited(bounds.upper.y)}};
}

}  // namespace b2scene
