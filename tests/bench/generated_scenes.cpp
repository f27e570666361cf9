#include "tests/bench/generated_scenes.h"

#include <random>

namespace b2scene::bench {
namespace {

/// Gives numbers of two decimals, as a person would place things.
class Dice {
public:
    double between(double least, double most) {
        const double share = static_cast<double>(engine_()) / std::minstd_rand::max();
        return std::round((least + share * (most - least)) * 100) / 100;
    }

private:
    std::minstd_rand engine_;
};

Collision levelMatrix() {
    Collision collision;
    for (const char* name : {"Ground", "Prop", "Debris", "Guard", "Pickup", "Door"})
        collision.categories.push_back({name, static_cast<int>(collision.categories.size())});
    collision.pairs = {{"Ground", "Prop"}, {"Ground", "Debris"}, {"Ground", "Guard"}, {"Prop", "Prop"},
                       {"Prop", "Guard"},  {"Prop", "Door"},     {"Guard", "Pickup"}, {"Guard", "Door"}};
    return collision;
}

Fixture fixtureIn(const char* category, Shape shape) {
    return {.shape = std::move(shape), .category = Names{category}};
}

/// Concave about half of the time.
Polygon rockOutline(Dice& dice) {
    Polygon rock;
    for (int corner = 0; corner < 6; ++corner) {
        const Vec2 point = direction(corner * 60) * 0.55;
        rock.points.push_back({dice.between(point.x - 0.2, point.x + 0.2), dice.between(point.y - 0.2, point.y + 0.2)});
    }
    return rock;
}

/// The kinds come in turn, and a door follows the post that it hangs from.
enum class Thing { Platform, Crate, Ball, Rock, Coin, Guard, Plank, Slope, Post, Door, Count };

Body bodyOfKind(Thing kind, Dice& dice) {
    const auto loose = [&dice](const char* name, Fixture fixture) {
        fixture.friction = dice.between(0.3, 0.9);
        return Body{.name = name, .type = BodyType::Dynamic, .angle = dice.between(-90, 90), .fixtures = {fixture}};
    };
    const auto sensor = [](Fixture fixture) {
        fixture.sensor = true;
        return fixture;
    };
    switch (kind) {
        case Thing::Platform:
            return {.name = "platform", .fixtures = {fixtureIn("Ground", Box{{dice.between(1, 1.6), 0.4}})}};
        case Thing::Crate: return loose("crate", fixtureIn("Prop", Box{{dice.between(0.6, 1), dice.between(0.6, 1)}}));
        case Thing::Ball: return loose("ball", fixtureIn("Prop", Circle{dice.between(0.3, 0.7)}));
        case Thing::Rock: return loose("rock", fixtureIn("Debris", rockOutline(dice)));
        case Thing::Plank: return loose("plank", fixtureIn("Debris", Box{{dice.between(1, 1.5), 0.25}}));
        case Thing::Coin:
            return {
                .name = "coin", .fixtures = {sensor(fixtureIn("Pickup", Circle{0.3}))}, .metadata = {.tags = {"loot"}}};
        case Thing::Guard:
            return {.name = "guard",
                    .type = BodyType::Dynamic,
                    .fixedRotation = true,
                    .fixtures = {fixtureIn("Guard", Capsule{0.3, {Vec2{0, -0.3}, Vec2{0, 0.4}}}),
                                 sensor(fixtureIn("Guard", Box{{0.4, 0.2}, {0, -0.65}}))}};
        case Thing::Slope:
            return {.name = "slope",
                    .fixtures = {fixtureIn("Ground", Chain{{{0.8, 0.3}, {0, dice.between(-0.2, 0.2)}, {-0.8, -0.3}}})}};
        case Thing::Post: return {.name = "post", .fixtures = {fixtureIn("Ground", Box{{0.3, 1.4}})}};
        default: return {.name = "door", .type = BodyType::Dynamic, .fixtures = {fixtureIn("Door", Box{{1.6, 0.2}})}};
    }
}

Vec2 placeInGrid(int index, int columns, Vec2 pitch) {
    const std::div_t place = std::div(index, columns);
    return {place.rem * pitch.x, place.quot * pitch.y};
}

}  // namespace

Scene levelOf(int bodies) {
    Scene scene;
    scene.collision = levelMatrix();
    Dice dice;
    for (int index = 0; index < bodies; ++index) {
        const auto kind = static_cast<Thing>(index % static_cast<int>(Thing::Count));
        const Vec2 cell = placeInGrid(index / kBodiesInARoom, 10, kFirstRoom.size() + Vec2{16, 10}) +
                          placeInGrid(index % kBodiesInARoom, 40, {2, 2});
        Body body = bodyOfKind(kind, dice);
        body.name += concat("_", index);
        body.position = cell + Vec2{1, 1};
        if (kind < Thing::Post)
            body.position = {dice.between(cell.x + 0.8, cell.x + 1.2), dice.between(cell.y + 0.8, cell.y + 1.2)};
        if (kind == Thing::Door) {
            const RevoluteJoint hinge{.anchors = {{1.2, 0}, {-0.8, 0}}, .limit = {true, -45, 45}};
            scene.add(Joint{concat("hinge_", index), hinge, concat("post_", index - 1), body.name});
        }
        scene.add(std::move(body));
    }
    return scene;
}

Scene crowdOf(int bodies, const std::vector<Shape>& shapes) {
    const int columns = static_cast<int>(std::ceil(std::sqrt(bodies * 16.0 / 9)));
    Scene scene;
    Dice dice;
    for (int index = 0; index < bodies; ++index) {
        scene.add(Body{.name = concat("body_", index),
                       .type = BodyType::Dynamic,
                       .position = placeInGrid(index, columns, {1, 1}),
                       .angle = dice.between(-180, 180),
                       .fixtures = {{.shape = shapes[static_cast<std::size_t>(index) % shapes.size()]}}});
    }
    return scene;
}

Scene pyramidOf(int boxes) {
    const int rows = static_cast<int>(std::sqrt(2 * boxes));
    Scene scene;
    scene.settings.world.allowSleep = false;
    scene.add(Body{.name = "ground", .position = {0, -0.5}, .fixtures = {{.shape = Box{{4.0 * rows, 1}}}}});
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < rows - row; ++column) {
            scene.add(Body{.name = concat("box_", row, "_", column),
                           .type = BodyType::Dynamic,
                           .position = {(column + (row - rows) / 2.0) * 1.125, 0.5 + row * 1.015},
                           .fixtures = {{.shape = Box{}, .friction = 0.6}}});
        }
    }
    return scene;
}

}  // namespace b2scene::bench
