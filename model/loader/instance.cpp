#include <charconv>

#include <b2scene/instance.h>

#include "model/loader/instance_state.h"

namespace b2scene {
namespace {

using detail::InstanceState;

std::optional<std::size_t> indexNamed(const detail::NameIndexes& indexes, std::string_view name) {
    const auto found = indexes.find(name);
    return found == indexes.end() ? std::nullopt : std::optional(found->second);
}

/// Each of these three lists what still exists and has a description that `accepts` takes.
template <class Accepts>
std::vector<b2Body*> bodiesWhere(InstanceState* state, Accepts accepts) {
    if (state) state->strikeLostBodies();
    std::vector<b2Body*> found;
    for (std::size_t index = 0; state && index < state->bodies.size(); ++index) {
        b2Body* body = state->bodies[index].body;
        if (body && accepts(state->prefab->bodies[index].info)) found.push_back(body);
    }
    return found;
}

template <class Accepts>
std::vector<b2Joint*> jointsWhere(const InstanceState* state, Accepts accepts) {
    std::vector<b2Joint*> found;
    for (std::size_t index = 0; state && index < state->joints.size(); ++index) {
        if (state->joints[index] && accepts(state->prefab->joints[index])) found.push_back(state->joints[index]);
    }
    return found;
}

template <class Accepts>
std::vector<Pieces> fixturesWhere(const InstanceState* state, Accepts accepts) {
    std::vector<Pieces> found;
    for (std::size_t body = 0; state && body < state->bodies.size(); ++body) {
        const std::vector<Pieces>& fixtures = state->bodies[body].fixtures;
        for (std::size_t index = 0; index < fixtures.size(); ++index) {
            if (!fixtures[index].empty() && accepts(state->prefab->bodies[body].fixtures[index]))
                found.push_back(fixtures[index]);
        }
    }
    return found;
}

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

}  // namespace

Instance::operator bool() const {
    return state_ && !state_->removed;
}

b2Body* Instance::body(std::string_view name) const {
    const auto index = state_ ? indexNamed(state_->prefab->bodyIndexes, name) : std::nullopt;
    return index ? state_->bodyAt(*index) : nullptr;
}

std::vector<b2Body*> Instance::bodies() const {
    return bodiesWhere(state_.get(), anyItem);
}

std::vector<b2Body*> Instance::bodiesTagged(std::string_view tag) const {
    return bodiesWhere(state_.get(), taggedWith(tag));
}

Pieces Instance::fixture(std::string_view path) const {
    if (!state_ || path.empty() || path.back() == '/') return {};
    if (const std::size_t slash = path.find('/'); slash != std::string_view::npos) {
        const auto owner = indexNamed(state_->prefab->bodyIndexes, path.substr(0, slash));
        return owner ? fixtureOfBody(*state_, *owner, path.substr(slash + 1)) : Pieces();
    }
    const auto named = fixturesWhere(state_.get(), [path](const ItemInfo& info) { return info.name() == path; });
    return named.empty() ? Pieces() : named.front();
}

std::vector<Pieces> Instance::fixturesTagged(std::string_view tag) const {
    return fixturesWhere(state_.get(), taggedWith(tag));
}

b2Joint* Instance::joint(std::string_view name) const {
    const auto index = state_ ? indexNamed(state_->prefab->jointIndexes, name) : std::nullopt;
    return index ? state_->joints[*index] : nullptr;
}

std::vector<b2Joint*> Instance::joints() const {
    return jointsWhere(state_.get(), anyItem);
}

std::vector<b2Joint*> Instance::jointsTagged(std::string_view tag) const {
    return jointsWhere(state_.get(), taggedWith(tag));
}

std::vector<PlacedImage> Instance::images() const {
    std::vector<PlacedImage> placed;
    if (!*this) return placed;
    state_->strikeLostBodies();
    for (const detail::PrefabImage& image : state_->prefab->images) {
        b2Body* owner = image.body ? state_->bodies[*image.body].body : nullptr;
        if (image.body && !owner) continue;
        const WorldPlacement at = owner ? WorldPlacement{owner->GetPosition(), owner->GetAngle()} : state_->placement;
        placed.push_back(
            {image.info, owner, b2Mul(at.frame(), image.info->localCenter), at.angle + image.info->localAngle});
    }
    return placed;
}

}  // namespace b2scene
