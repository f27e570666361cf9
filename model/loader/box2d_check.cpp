#include "model/loader/box2d_check.h"

#include <b2scene/box2d_build.h>

#include "model/loader/prefab_data.h"

namespace b2scene::detail {
namespace {

std::string& box2DDifference() {
    static std::string difference;
    return difference;
}

std::string_view releaseOf(const Box2DBuild& build) {
    constexpr int kMotorJointTypeOf241 = 11;
    return build.motorJointType == kMotorJointTypeOf241 ? "2.4.1" : "2.4.2";
}

std::string differenceOf(const Box2DBuild& game, const Box2DBuild& own) {
    if (game.motorJointType != own.motorJointType)
        return concat("The game uses Box2D ", releaseOf(game), ", and the loader was built with ", releaseOf(own), ".");
    Names settings;
    if (game.bodyDataSize != own.bodyDataSize) settings.emplace_back("b2BodyUserData");
    if (game.fixtureDataSize != own.fixtureDataSize) settings.emplace_back("b2FixtureUserData");
    if (game.jointDataSize != own.jointDataSize) settings.emplace_back("b2JointUserData");
    if (game.mostPolygonVertices != own.mostPolygonVertices) settings.emplace_back("b2_maxPolygonVertices");
    if (game.lengthUnitsPerMeter != own.lengthUnitsPerMeter) settings.emplace_back("b2_lengthUnitsPerMeter");
    if (settings.empty()) return {};
    return concat("The game and the loader were built with different B2_USER_SETTINGS: ", join(settings, ", "), ".");
}

}  // namespace

void Box2DBuild::announce() const {
    if (box2DDifference().empty()) box2DDifference() = differenceOf(*this, box2DOfThisFile());
}

void requireSameBox2D(const std::string& file) {
    if (box2DDifference().empty()) return;
    throwLoadError("other_box2d", file,
                   concat(box2DDifference(),
                          " Build the loader with the game's Box2D: add b2scene after it with "
                          "add_subdirectory or FetchContent."));
}

}  // namespace b2scene::detail
