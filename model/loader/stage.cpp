#include <b2scene/stage.h>

#include "model/loader/box2d_check.h"
#include "model/loader/header_check.h"
#include "model/loader/spawn_filters.h"
#include "model/loader/stage_state.h"
#include "model/physics/filter_table.h"
#include "model/scene/field.h"

namespace b2scene {
namespace {

void requireIdle(const detail::StageState& stage, std::string_view what) {
    if (stage.isBusy())
        throw std::logic_error(concat("b2scene: a stage cannot ", what, " inside one of Box2D's callbacks."));
}

void requireSameWorld(const detail::StageState& stage, const b2Body& body) {
    if (body.GetWorld() != &stage.world()) throw std::invalid_argument("b2scene: that belongs to another world.");
}

}  // namespace

Stage::Stage(b2World& world) {
    detail::requireSameBox2D("<stage>");
    state_ = std::make_unique<detail::StageState>(world);
}

Stage::~Stage() = default;
Stage::Stage(Stage&& other) noexcept = default;

b2World& Stage::world() const {
    return state_->world();
}

Instance Stage::spawn(const Prefab& prefab, b2Vec2 position, float angle, GroupIndexes groups) {
    requireIdle(*state_, "spawn");
    const auto isInReach = [](float value) { return std::abs(value) <= kLargestLength; };
    if (!isInReach(position.x) || !isInReach(position.y) || !b2IsValid(angle))
        throw std::invalid_argument("b2scene: a spawn needs a finite angle and a position within 1,000 km.");

    detail::requireCurrentHeaders(prefab.data_);
    const detail::PrefabData& data = *prefab.data_;
    const std::map<Filter, b2Filter> filters = detail::encodeFilters(data, world(), groups, state_->freshGroups());

    const auto instance = std::make_shared<detail::InstanceState>(detail::InstanceState{
        prefab.data_, &world(), detail::placementTaking(data.parts.front().origin, {position, angle})});
    BuiltScene built = buildScene(
        world(), data.blueprint, [&filters](const Filter& filter) { return filters.at(filter); }, instance->placement);
    instance->bodies = std::move(built.bodies);
    for (const BuiltJoint& joint : built.joints) instance->joints.push_back(joint.joint);
    state_->add(instance);
    return {instance, 0};
}

void Stage::step(float timeStep, int velocityIterations, int positionIterations) {
    requireIdle(*state_, "step");
    state_->step(timeStep, velocityIterations, positionIterations);
}

void Stage::remove(const Instance& instance) {
    if (!instance) return;
    const std::vector<b2Body*> bodies = instance.bodies();
    if (!bodies.empty()) requireSameWorld(*state_, *bodies.front());
    instance.state_->removedParts.insert(instance.part_);
    state_->destroy({bodies.begin(), bodies.end()});
}

void Stage::destroy(b2Body* body) {
    if (!body) return;
    requireSameWorld(*state_, *body);
    state_->destroy({body});
}

void Stage::destroy(b2Fixture* piece) {
    if (!piece) return;
    requireSameWorld(*state_, *piece->GetBody());
    state_->destroy({piece});
}

void Stage::destroy(const Pieces& fixture) {
    for (const b2Fixture* piece : fixture) requireSameWorld(*state_, *piece->GetBody());
    state_->destroy({fixture.begin(), fixture.end()});
}

void Stage::destroy(b2Joint* joint) {
    if (!joint) return;
    requireSameWorld(*state_, *joint->GetBodyA());
    state_->destroy({joint});
}

bool Stage::isOneWay(const b2Fixture* piece) const {
    return state_->surfaces().traitsOf(piece).oneWay;
}

void Stage::setOneWay(b2Fixture* piece, bool oneWay) {
    if (!piece || oneWay == isOneWay(piece)) return;
    requireSameWorld(*state_, *piece->GetBody());
    state_->setTraits(*piece, {oneWay, surfaceSpeed(piece)});
}

float Stage::surfaceSpeed(const b2Fixture* piece) const {
    return state_->surfaces().traitsOf(piece).speed;
}

void Stage::setSurfaceSpeed(b2Fixture* piece, float speed) {
    if (!b2IsValid(speed)) throw std::invalid_argument("b2scene: a surface speed must be finite.");
    if (!piece || speed == surfaceSpeed(piece)) return;
    requireSameWorld(*state_, *piece->GetBody());
    state_->setTraits(*piece, {isOneWay(piece), speed});
}

bool Stage::dropThrough(b2Body* body) {
    return body && state_->surfaces().dropThrough(*body);
}

bool Stage::setPathPaused(b2Body* body, bool paused) {
    return state_->origins().find(body) && state_->paths().setPaused(body, paused);
}

void Stage::setDestructionListener(b2DestructionListener* listener) {
    state_->setDestructionListener(listener);
}

ItemInfo Stage::info(const b2Body* body) const {
    return state_->origins().infoOf(body);
}

ItemInfo Stage::info(const b2Fixture* piece) const {
    return state_->origins().infoOf(piece);
}

ItemInfo Stage::info(const b2Joint* joint) const {
    return state_->origins().infoOf(joint);
}

Instance Stage::instanceOf(const b2Body* body) const {
    const detail::Origin* origin = state_->origins().find(body);
    return origin ? Instance(origin->instance, origin->instance->prefab->bodies[origin->item].part) : Instance();
}

Pieces Stage::piecesOf(b2Fixture* piece) const {
    return state_->origins().piecesOf(piece);
}

void Stage::setTouchEventsEnabled(bool enabled) {
    state_->setTouchEventsEnabled(enabled);
}

const std::vector<TouchEvent>& Stage::touchEvents() const {
    return state_->touchEvents();
}

bool Stage::shouldCollide(const b2Fixture* a, const b2Fixture* b) {
    return b2scene_filters_v2::Module::This().ShouldCollide(a->GetFilterData(), b->GetFilterData());
}

}  // namespace b2scene
