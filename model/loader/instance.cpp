#include <charconv>

#include <b2scene/instance.h>

#include "model/loader/instance_state.h"

namespace b2scene {
namespace {

using detail::InstanceState;

/// What a handle stands for. Each list is of what still exists and has a description that `accepts` takes.
class InstanceView {
public:
    /// `state` is null for a handle that holds nothing.
    InstanceView(InstanceState* state, std::size_t part)
        : state_(state), part_(state ? state->prefab->parts[part] : kNothing) {}

    std::optional<std::size_t> indexIn(detail::NameIndexes detail::PrefabData::*list, std::string_view name) const {
        if (!state_) return std::nullopt;
        const detail::NameIndexes& indexes = *state_->prefab.*list;
        const auto found = part_.path.empty() ? indexes.find(name) : indexes.find(concat(part_.path, "/", name));
        return found == indexes.end() ? std::nullopt : std::optional(found->second);
    }

    template <class Accepts>
    std::vector<b2Body*> bodies(Accepts accepts) const {
        if (state_) state_->strikeLostBodies(part_.bodies);
        std::vector<b2Body*> found;
        for (std::size_t index = part_.bodies.first; index < part_.bodies.end; ++index) {
            b2Body* body = state_->bodies[index].body;
            if (body && accepts(state_->prefab->bodies[index].info)) found.push_back(body);
        }
        return found;
    }

    template <class Accepts>
    std::vector<b2Joint*> joints(Accepts accepts) const {
        std::vector<b2Joint*> found;
        for (std::size_t index = part_.joints.first; index < part_.joints.end; ++index) {
            if (state_->joints[index] && accepts(state_->prefab->joints[index])) found.push_back(state_->joints[index]);
        }
        return found;
    }

    template <class Accepts>
    std::vector<Pieces> fixtures(Accepts accepts) const {
        std::vector<Pieces> found;
        for (std::size_t body = part_.bodies.first; body < part_.bodies.end; ++body) {
            const std::vector<Pieces>& all = state_->bodies[body].fixtures;
            for (std::size_t index = 0; index < all.size(); ++index) {
                if (!all[index].empty() && accepts(state_->prefab->bodies[body].fixtures[index]))
                    found.push_back(all[index]);
            }
        }
        return found;
    }

private:
    inline static const detail::Part kNothing{};

    InstanceState* state_;
    const detail::Part& part_;
};

bool anyItem(const ItemInfo& /*info*/) {
    return true;
}

auto taggedWith(std::string_view tag) {
    return [tag](const ItemInfo& info) { return info.hasTag(tag); };
}

Pieces fixtureOfBody(const InstanceState& state, std::size_t body, std::string_view nameOrIndex) {
    const std::vector<Pieces>& fixtures = state.bodies[body].fixtures;
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        if (!fixtures[index].empty() && state.prefab->bodies[body].fixtures[index].name() == nameOrIndex)
            return fixtures[index];
    }
    std::size_t index = fixtures.size();
    const char* end = nameOrIndex.data() + nameOrIndex.size();
    const bool isNumber = std::from_chars(nameOrIndex.data(), end, index).ptr == end;
    return isNumber && index < fixtures.size() ? fixtures[index] : Pieces();
}

WorldPlacement startOf(const InstanceState* state, std::size_t part) {
    return state ? detail::composed(state->placement, state->prefab->parts[part].origin) : WorldPlacement();
}

}  // namespace

Instance::operator bool() const {
    return state_ && !state_->isRemoved(part_);
}

Instance Instance::instance(std::string_view path) const {
    const auto part = InstanceView(state_.get(), part_).indexIn(&detail::PrefabData::partIndexes, path);
    return part && !state_->isRemoved(*part) ? Instance(state_, *part) : Instance();
}

std::vector<Instance> Instance::instances() const {
    std::vector<Instance> found;
    if (!state_) return found;
    const std::vector<detail::Part>& parts = state_->prefab->parts;
    for (std::size_t part = part_ + 1; part < parts[part_].end; part = parts[part].end) {
        if (!state_->isRemoved(part)) found.push_back({state_, part});
    }
    return found;
}

Instance Instance::parent() const {
    return !state_ || part_ == 0 ? Instance() : Instance(state_, state_->prefab->parts[part_].parent);
}

std::string Instance::name() const {
    if (!state_) return {};
    const std::string& path = state_->prefab->parts[part_].path;
    return path.substr(path.rfind('/') + 1);
}

Prefab Instance::prefab() const {
    if (!state_) throw std::logic_error("b2scene: an instance that holds nothing has no prefab.");
    return Prefab(part_ == 0 ? state_->prefab : state_->prefab->partAlone(part_));
}

b2Vec2 Instance::startPosition() const {
    return startOf(state_.get(), part_).position;
}

float Instance::startAngle() const {
    return startOf(state_.get(), part_).angle;
}

b2Body* Instance::body(std::string_view name) const {
    const auto index = InstanceView(state_.get(), part_).indexIn(&detail::PrefabData::bodyIndexes, name);
    return index ? state_->bodyAt(*index) : nullptr;
}

std::vector<b2Body*> Instance::bodies() const {
    return InstanceView(state_.get(), part_).bodies(anyItem);
}

std::vector<b2Body*> Instance::bodiesTagged(std::string_view tag) const {
    return InstanceView(state_.get(), part_).bodies(taggedWith(tag));
}

Pieces Instance::fixture(std::string_view path) const {
    if (path.empty() || path.back() == '/') return {};
    const InstanceView view(state_.get(), part_);
    if (const std::size_t slash = path.rfind('/'); slash != std::string_view::npos) {
        const auto owner = view.indexIn(&detail::PrefabData::bodyIndexes, path.substr(0, slash));
        return owner ? fixtureOfBody(*state_, *owner, path.substr(slash + 1)) : Pieces();
    }
    const auto named = view.fixtures([path](const ItemInfo& info) { return info.name() == path; });
    return named.empty() ? Pieces() : named.front();
}

std::vector<Pieces> Instance::fixturesTagged(std::string_view tag) const {
    return InstanceView(state_.get(), part_).fixtures(taggedWith(tag));
}

b2Joint* Instance::joint(std::string_view name) const {
    const auto index = InstanceView(state_.get(), part_).indexIn(&detail::PrefabData::jointIndexes, name);
    return index ? state_->joints[*index] : nullptr;
}

std::vector<b2Joint*> Instance::joints() const {
    return InstanceView(state_.get(), part_).joints(anyItem);
}

std::vector<b2Joint*> Instance::jointsTagged(std::string_view tag) const {
    return InstanceView(state_.get(), part_).joints(taggedWith(tag));
}

std::vector<PlacedImage> Instance::images() const {
    std::vector<PlacedImage> placed;
    if (!*this) return placed;
    const detail::PrefabData& data = *state_->prefab;
    state_->strikeLostBodies(data.parts[part_].bodies);
    for (const std::size_t index : data.imagesOfParts[part_]) {
        const detail::PrefabImage& image = data.images[index];
        b2Body* owner = image.body ? state_->bodies[*image.body].body : nullptr;
        if (image.body ? !owner : state_->isRemoved(image.part)) continue;
        const WorldPlacement at = owner ? WorldPlacement{owner->GetPosition(), owner->GetAngle()} : state_->placement;
        placed.push_back(
            {image.info, owner, b2Mul(at.frame(), image.info->localCenter), at.angle + image.info->localAngle});
    }
    return placed;
}

}  // namespace b2scene
