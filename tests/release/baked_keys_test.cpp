// Every key of version 1 of the baked JSON, and what it means.
#include "release_2.h"

namespace {

class BakedKeys : public Release2 {
protected:
    static nlohmann::json baked(const char* pointer = "") {
        return nlohmann::json::parse(cli("bake scenes/baking.yaml --target json").out)
            .at(nlohmann::json::json_pointer(pointer));
    }
};

TEST_F(BakedKeys, OfTheLevel) {
    expectHolds(baked(), R"({
        "b2scene_baked": 1, "name": "Yard", "description": "Every key of a baked level.", "follow": "cart",
        "pixels_per_meter": 8, "bit_count": 34, "own_groups": [-1], "shared_groups": [-4],
        "properties": {"open": true, "lives": 3, "pace": 1.5, "word": "hi", "aim": {"x": 1, "y": 2},
                       "paint": {"r": 16, "g": 32, "b": 48, "a": 64}, "opens": {"body": "lift"}, "loot": ["gold", 2]},
        "world": {"gravity": {"x": 1, "y": -9}, "hertz": 50, "velocity_iterations": 5, "position_iterations": 2,
                  "allow_sleep": false, "warm_starting": false, "continuous": false, "sub_stepping": true},
        "layers": [{"name": "Back"}, {"name": "Front"}],
        "images": [{"name": "", "file": "../foreign/map.tmx", "map_layer": "Ground", "layer": "Back",
                    "size": {"x": 8, "y": 4}, "smooth": true, "flip": false}]})");
}

TEST_F(BakedKeys, OfBodies) {
    expectHolds(baked(), R"({"bodies": [
        {"name": "cart", "tags": ["wood"], "properties": {"load": 7}, "type": "dynamic", "layer": "Front",
         "position": {"x": 1, "y": 2}, "angle": 1.571, "linear_velocity": {"x": 3, "y": 4}, "angular_velocity": 3.142,
         "linear_damping": 0.25, "angular_damping": 0.5, "gravity_scale": 2, "fixed_rotation": false, "bullet": true,
         "allow_sleep": false, "awake": true, "enabled": true, "path": null,
         "mass_data": {"mass": 4.0, "center": {"x": 1.0, "y": 0.0}, "inertia": 1.667, "overridden": false}},
        {"name": "weight", "layer": "", "fixed_rotation": true, "bullet": false, "allow_sleep": true, "awake": false},
        {"name": "flywheel", "enabled": false, "fixtures": [], "images": [],
         "mass_data": {"mass": 7.0, "center": {"x": 0.5, "y": -1.0}, "inertia": 3.0, "overridden": true}},
        {"name": "lift", "type": "kinematic", "path": {"repeats": true, "keyframes": [
            {"time": 0.0, "offset": {"x": 0, "y": 0}}, {"time": 1.5, "offset": {"x": 0, "y": 3}},
            {"time": 2.0, "offset": {"y": 3}}, {"time": 3.5, "offset": {"y": 0}}, {"time": 4.0, "offset": {"y": 0}}]}},
        {"name": "ground", "type": "static"}]})");
}

TEST_F(BakedKeys, OfFixtures) {
    expectHolds(baked("/bodies/0/fixtures"), R"([{
        "name": "bed", "tags": ["flat"], "properties": {"grip": 1}, "material": "Ice", "density": 2, "friction": 0.05,
        "restitution": 0.3, "restitution_threshold": 4, "sensor": false, "one_way": false, "surface_speed": 0,
        "filter": {"category": 2, "category_high": 0, "mask": 2, "mask_high": 2, "mask_is_all": false, "group": -1},
        "pieces": [{"type": "polygon", "center": {"x": 1.0, "y": 0.0}, "density": 2}]}])");
    expectHolds(baked("/bodies/1/fixtures"), R"([{
        "material": "", "sensor": true, "filter": {"category": 0, "category_high": 2, "mask": 2, "mask_high": 0},
        "shape": {"type": "circle", "center": {"x": 0, "y": 1}, "radius": 0.5},
        "pieces": [{"type": "circle", "center": {"x": 0, "y": 1}, "radius": 0.5}]}])");
    expectHolds(baked("/bodies/4/fixtures/0"), R"({"one_way": true, "surface_speed": 1.5,
        "filter": {"category": 1, "mask": 4294967295, "mask_high": 4294967295, "mask_is_all": true}})");
}

TEST_F(BakedKeys, OfShapesAndTheirPieces) {
    expectHolds(baked("/bodies/4/fixtures"), R"([
        {"shape": {"type": "box", "size": {"x": 4, "y": 2}, "center": {"x": 5, "y": 6}, "angle": 0.524}},
        {"shape": {"type": "capsule", "radius": 0.5, "points": [0, 0, 0, 2]}, "pieces": [{}, {}, {}]},
        {"shape": {"type": "polygon", "points": [0, 0, 0, 3, 3, 0]},
         "pieces": [{"type": "polygon", "center": {"x": 1.0, "y": 1.0}}]},
        {"shape": {"type": "edge", "points": [1, 2, 3, 5]}, "pieces": [{"type": "edge", "points": [1, 2, 3, 5]}]},
        {"shape": {"type": "chain", "points": [4, 1, 2, 1, 1, 0], "loop": false, "two_sided": false},
         "pieces": [{"type": "chain", "points": [4, 1, 2, 1, 1, 0], "loop": false,
                     "previous": {"x": 8, "y": 9}, "next": {"x": -3, "y": 7}}]},
        {"shape": {"loop": true}, "pieces": [{"points": [0, 0, 5, 0, 0, 4], "loop": true, "previous": {}, "next": {}}]},
        {"shape": {"two_sided": true}, "pieces": [{"points": [6, 3, 7, 5]}, {"points": [7, 5, 6, 3]}]}])");

    // The triangle is drawn clockwise, and its piece runs the other way.
    const auto at = baked("/bodies/4/fixtures/2/pieces/0/points").get<std::vector<double>>();
    ASSERT_EQ(at.size(), 6U);
    EXPECT_NEAR((at[2] - at[0]) * (at[5] - at[1]) - (at[3] - at[1]) * (at[4] - at[0]), 9, 1e-3);
}

TEST_F(BakedKeys, OfImages) {
    expectHolds(baked("/bodies/0/images"), R"([{
        "name": "skin", "tags": ["lit"], "properties": {"frames": 2}, "file": "art/sheet.png", "layer": "Front",
        "order": 3, "center": {"x": 0.5, "y": 1}, "size": {"x": 6, "y": 1}, "angle": 0.785, "flip": true,
        "opacity": 0.5, "tint": {"r": 255, "g": 128, "b": 0, "a": 64}, "smooth": false, "map_layer": null,
        "source": {"x": 1, "y": 2, "width": 16, "height": 4}, "repeat_size": {"x": 2, "y": 0.5}}])");
}

/// Both springs swing 4 kg once a second, at half the critical damping.
TEST_F(BakedKeys, OfJoints) {
    expectHolds(baked(), R"({"joints": [
        {"name": "axle", "tags": ["weak"], "properties": {"breaks": 9}, "type": "revolute", "body_a": "ground",
         "body_b": "cart", "collide_connected": true, "anchor_a": {"x": 1, "y": 2}, "anchor_b": {"x": 3, "y": 4},
         "reference_angle": 1.571, "limit": {"enabled": true, "lower": -0.785, "upper": 3.142},
         "motor": {"enabled": true, "speed": 6.283, "strength": 11}},
        {"type": "prismatic", "collide_connected": false, "axis": {"x": 0.6, "y": 0.8},
         "limit": {"enabled": false, "lower": -1, "upper": 2}, "motor": {"enabled": false, "speed": 3, "strength": 13}},
        {"type": "distance", "length": 4, "min_length": 1, "max_length": 6,
         "spring": {"frequency": 1.0, "damping_ratio": 0.5, "stiffness": 157.914, "damping": 25.133}},
        {"type": "wheel", "axis": {"x": 0.0, "y": 1.0}, "limit": {"enabled": false}, "motor": {"enabled": false},
         "spring": {"frequency": 1.0, "damping_ratio": 0.5, "stiffness": 157.914, "damping": 25.133}},
        {"type": "weld", "reference_angle": -1.571, "spring": {"frequency": 0, "stiffness": 0}},
        {"type": "pulley", "ground_anchor_a": {"x": 1, "y": 8}, "ground_anchor_b": {"x": 5, "y": 9},
         "length_a": 6.0, "length_b": 7.0, "ratio": 1.5},
        {"type": "friction", "max_force": 31, "max_torque": 37},
        {"type": "motor", "linear_offset": {"x": 2, "y": 3}, "angular_offset": 1.571, "max_force": 41, "max_torque": 43,
         "correction_factor": 0.8},
        {"type": "gear", "joint1": "axle", "joint2": "rail", "body_a": "cart", "body_b": "weight", "ratio": 2}]})");
}

}  // namespace
