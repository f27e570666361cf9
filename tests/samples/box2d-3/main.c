// The hero of the platformer runs right for two seconds, and collects what lies on the way.
#include <stdio.h>

#include "collision.h"
#include "crate.h"
#include "level1.h"

static double collectCoins(b2WorldId world, const b2sStage* stage) {
    double gold = 0;
    const b2SensorEvents events = b2World_GetSensorEvents(world);
    for (int at = 0; at < events.beginCount; ++at) {
        const b2ShapeId sensor = events.beginEvents[at].sensorShapeId;
        if (!collision_ShapeIsOfType(sensor, COLLISION_TYPE_COIN)) continue;  // nor is one that has just been taken
        const b2BodyId coin = b2Shape_GetBody(sensor);
        gold += b2sGetNumber(&b2sBodyInfo(stage, coin)->label, "value", 1);
        b2DestroyBody(coin);
    }
    return gold;
}

int main(void) {
    const b2WorldDef def = b2sWorldDefOf(&baked_level1);
    const b2WorldId world = b2CreateWorld(&def);
    b2sStage* stage = b2sCreateStage(world);
    const b2sInstance* level = b2sSpawn(stage, &baked_level1, b2Transform_identity);
    b2sSpawn(stage, &baked_crate, (b2Transform){{-14, 3}, b2Rot_identity});

    const b2BodyId hero = b2sFindBody(level, "hero/body");
    double gold = 0;
    for (int step = 0; step < 120; ++step) {
        b2Body_SetLinearVelocity(hero, (b2Vec2){6, b2Body_GetLinearVelocity(hero).y});
        b2sStep(stage, 1 / baked_level1.hertz, 4);
        gold += collectCoins(world, stage);
    }
    printf("%g gold, %d coins left\n", gold, b2sFindBodiesTagged(level, "coin", NULL, 0));
    b2sDestroyStage(stage);
    b2DestroyWorld(world);
    return 0;
}
