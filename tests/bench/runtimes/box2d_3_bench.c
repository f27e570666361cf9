// runtime_rows.cpp says what this prints.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "level.h"

enum { kBuilds = 31, kSteps = 201 };

typedef struct Plain {
    b2BodyType type;
    b2Vec2 position;
    b2Vec2 size;  // 0 for a ball
} Plain;

static void buildPlainly(b2WorldId world, const Plain* plain, int count) {
    b2ShapeDef like = b2DefaultShapeDef();
    like.material.friction = 0.2f;
    like.enableContactEvents = like.enableSensorEvents = like.enableHitEvents = true;
    for (const Plain* item = plain; item != plain + count; ++item) {
        b2BodyDef def = b2DefaultBodyDef();
        def.type = item->type;
        def.position = item->position;
        const b2BodyId body = b2CreateBody(world, &def);
        if (item->size.x > 0) {
            const b2Polygon box = b2MakeBox(item->size.x / 2, item->size.y / 2);
            b2CreatePolygonShape(body, &like, &box);
        } else {
            const b2Circle ball = {{0, 0}, 0.5f};
            b2CreateCircleShape(body, &like, &ball);
        }
    }
}

static double now(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static int compareTimes(const void* a, const void* b) {
    return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b);
}

static void printMedian(double* times, size_t count) {
    qsort(times, count, sizeof *times, compareTimes);
    printf("%g\n", times[count / 2]);
}

int main(void) {
    const int count = baked_level.bodyCount;
    Plain* plain = calloc((size_t)count, sizeof *plain);
    for (int at = 0; at < count; ++at) {
        const b2sBody* body = &baked_level.bodies[at];
        plain[at] = (Plain){body->type, body->transform.p, body->fixtures->shape.size};
    }

    const b2WorldDef def = b2sWorldDefOf(&baked_level);
    static double times[4][kSteps];
    b2WorldId world = b2CreateWorld(&def);
    b2WorldId bare = b2CreateWorld(&def);
    b2sStage* stage = b2sCreateStage(world);
    for (int round = 0; round < kBuilds; ++round) {
        b2sDestroyStage(stage);
        b2DestroyWorld(world);
        world = b2CreateWorld(&def);
        stage = b2sCreateStage(world);
        double start = now();
        b2sSpawn(stage, &baked_level, b2Transform_identity);
        times[0][round] = now() - start;
        b2DestroyWorld(bare);
        bare = b2CreateWorld(&def);
        start = now();
        buildPlainly(bare, plain, count);
        times[1][round] = now() - start;
    }
    for (int round = 0; round < kSteps; ++round) {
        const double start = now();
        b2sStep(stage, 1.0f / 60, 4);
        const double middle = now();
        b2World_Step(bare, 1.0f / 60, 4);
        times[2][round] = middle - start;
        times[3][round] = now() - middle;
    }
    for (int column = 0; column < 4; ++column) printMedian(times[column], column < 2 ? kBuilds : kSteps);
    free(plain);
    return b2World_GetCounters(world).contactCount * 4 >= count * 3 &&
                   b2World_GetCounters(bare).contactCount * 4 >= count * 3
               ? 0
               : 1;
}
