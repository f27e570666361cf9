#include "model/compile/engine_check.h"

#include <bit>
#include <cmath>

namespace b2scene {
namespace {

std::string whatItHolds(Engine engine) {
    return concat(titleOf(engine), " holds only the bits 0 to ", bitCountOf(engine) - 1);
}

}  // namespace

bool hasJoint(Engine engine, JointType type) {
    return engine != Engine::Box2D3 ||
           (type != JointType::Gear && type != JointType::Pulley && type != JointType::Friction);
}

std::string whatWideBitsNeed(Engine engine) {
    switch (engine) {
        case Engine::Box2D24:
            return "On Box2D 2.4 the game must use SetupFilter, and ShouldCollide in a contact filter of its own.";
        case Engine::Box2D3: return {};
        case Engine::Planck:
            return "planck has bits up to 31, but its default mask ends at 15, so the game must give each of its own "
                   "fixtures an exported filter.";
        case Engine::Love:
        case Engine::Libgdx: break;
    }
    return concat(titleOf(engine), " has no such bits, so what is on them must move to lower ones.");
}

void checkCategoriesForEngine(const Scene& scene, Problems& problems) {
    const Collision& collision = scene.collision;
    for (std::size_t index = 0; index < collision.categories.size(); ++index) {
        const int bit = collision.categories[index].bit;
        if (bit < bitCountOf(collision.engine) || bit >= kCategoryLimit) continue;
        Report(scene, MatrixRef{MatrixList::Categories, index}, problems)
            .add(ProblemCode::NotInEngine, "bit",
                 concat("it is on bit ", bit, ", and ", whatItHolds(collision.engine),
                        ". Move it to a free bit, or remove a category."));
    }
}

void checkFilterForEngine(Engine engine, const Matrix& matrix, const Filter& filter, const Report& report) {
    const int bitCount = bitCountOf(engine);
    if (std::countl_zero(filter.category) >= kCategoryLimit - bitCount) return;
    if (matrix.namesOf(filter.category >> bitCount << bitCount).empty())
        report.add(ProblemCode::NotInEngine, "category",
                   concat("its category is ", formatBits(filter.category), ", and ", whatItHolds(engine), "."));
}

void checkJointForEngine(Engine engine, const Joint& joint, const Report& report) {
    constexpr double kWidestLimit = 178;  // degrees
    const auto refuse = [&](std::string_view key, const std::string& lack) {
        report.add(ProblemCode::NotInEngine, key, concat(titleOf(engine), " ", lack, "."));
    };
    if (!hasJoint(engine, typeOf(joint)))
        refuse("type", concat("has no ", kJointTypeKeys.at(joint.kind.index()), " joint"));

    if (const auto* hinge = std::get_if<RevoluteJoint>(&joint.kind);
        hinge && engine == Engine::Box2D3 && hinge->limit.enabled &&
        std::max(std::abs(hinge->limit.lower), std::abs(hinge->limit.upper)) > kWidestLimit)
        refuse("enable_limit", concat("limits a hinge only within ", kWidestLimit, "° of its reference angle"));
    if (const auto* rod = std::get_if<DistanceJoint>(&joint.kind);
        rod && followsBox2D23(engine) && rod->minLength.value_or(0) > 0 && rod->minLength != rod->maxLength)
        refuse("min_length", "has no min_length");
    if (const auto* wheel = std::get_if<WheelJoint>(&joint.kind);
        wheel && engine == Engine::Libgdx && wheel->limit.enabled)
        refuse("enable_limit", "has no limit on a wheel joint");
    if (const auto* pulley = std::get_if<PulleyJoint>(&joint.kind);
        pulley && engine == Engine::Love && (pulley->lengthA || pulley->lengthB))
        refuse(pulley->lengthA ? "length_a" : "length_b",
               "takes a pulley's lengths as the scene stands. Leave them out");
}

}  // namespace b2scene
