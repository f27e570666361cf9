// Uses all of the runtime on yard.yaml, and then prints the verdicts of matrix.yaml's exported filters in a real world.
// It is built as C and as C++, and under ThreadSanitizer.
#include <assert.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "collision.h"
#include "yard.h"
#include "yard_collision.h"

enum { kWorkers = 3, kBalls = 600 };

typedef struct Job {
    b2TaskCallback* task;
    int from, to;
    uint32_t worker;
    void* context;
    pthread_t thread;
} Job;

static void* work(void* argument) {
    const Job* job = (const Job*)argument;
    job->task(job->from, job->to, job->worker, job->context);
    return NULL;
}

/// Threads for the tasks that are ranges, among them the one that calls pre-solve.
static void* enqueue(b2TaskCallback* task, int count, int least, void* context, void* unused) {
    (void)unused;
    Job jobs[kWorkers];
    const int parts = count >= 2 * least && count >= kWorkers ? kWorkers : 1;
    for (int part = 0; part < parts; ++part) {
        const Job job = {task, count * part / parts, count * (part + 1) / parts, (uint32_t)part, context, 0};
        jobs[part] = job;
        if (part > 0) pthread_create(&jobs[part].thread, NULL, work, &jobs[part]);
    }
    work(&jobs[0]);
    for (int part = 1; part < parts; ++part) pthread_join(jobs[part].thread, NULL);
    return NULL;
}

static void finish(void* task, void* unused) {
    (void)task, (void)unused;
}

static b2ShapeId addBall(b2WorldId world, float x, float y, float speed, const b2ShapeDef* def) {
    b2BodyDef body = b2DefaultBodyDef();
    body.type = b2_dynamicBody;
    body.position.x = x;
    body.position.y = y;
    body.linearVelocity.y = speed;
    const b2Circle circle = {{0, 0}, 0.2f};
    return b2CreateCircleShape(b2CreateBody(world, &body), def, &circle);
}

static void checkLabels(const b2sStage* stage, const b2sInstance* first) {
    assert(strcmp(baked_yard.label.name, "Двор \"1\" ?\?/ ]] */") == 0);
    const b2sBody* ledge = b2sBodyInfo(stage, b2sFindBody(first, "ledge"));
    const b2sLabel* label = &ledge->label;
    assert(b2sFindProperty(label, "count")->integer == 3 && b2sGetNumber(label, "speed", 0) == 1.5);
    assert(b2sFindProperty(label, "open")->type == b2s_bool && b2sGetNumber(label, "end", 7) == 7);
    assert(strcmp(b2sGetText(label, "end", ""), "a\nb") == 0 && strcmp(b2sGetText(label, "opens", ""), "lift") == 0);
    assert(b2sFindProperty(label, "aim")->vector.y == -2 && b2sFindProperty(label, "tint")->integer == 0xFF880040);
    assert(b2sFindProperty(label, "loot")->items[1].integer == 2 && !b2sFindProperty(NULL, "loot"));
    assert(strcmp(ledge->layer, "Front") == 0 && strcmp(ledge->images[0].file, "art/ledge.png") == 0);

    b2ShapeId shape = b2_nullShapeId;
    assert(b2sFindShapesTagged(first, "slippery", &shape, 1) == 1);
    assert(strcmp(b2sFixtureInfo(stage, shape)->material, "Ice") == 0);
    assert(b2sFindShapes(first, "lift", "deck", &shape, 1) == 1 && b2Shape_GetType(shape) == b2_capsuleShape);
    assert(own_ShapeIsOfType(shape, OWN_TYPE_ANY));
    assert(b2sFindJointsTagged(first, "weak", NULL, 0) == 1 && B2_IS_NON_NULL(b2sFindJoint(first, "neck")));
    assert(B2_IS_NULL(b2sFindBody(first, "nobody")));
    assert(b2sHasTag(&b2sJointInfo(stage, b2sFindJoint(first, "neck"))->label, "weak"));
    assert(!b2sJointInfo(stage, b2_nullJointId));
    assert(baked_yard.layerCount == 1 && strcmp(baked_yard.layers[0].name, "Front") == 0);
}

static int groupOf(const b2sInstance* instance, const char* body) {
    b2ShapeId shape = b2_nullShapeId;
    b2sFindShapes(instance, body, "", &shape, 1);
    return b2Shape_GetFilter(shape).groupIndex;
}

static bool countSolve(b2ShapeId a, b2ShapeId b, b2Manifold* manifold, void* context) {
    (void)a, (void)b, (void)manifold;
    __atomic_fetch_add((int*)context, 1, __ATOMIC_RELAXED);
    return true;
}

static void useRuntime(void) {
    b2WorldDef def = b2sWorldDefOf(&baked_yard);
    def.workerCount = kWorkers;
    def.enqueueTask = enqueue;
    def.finishTask = finish;
    const b2WorldId world = b2CreateWorld(&def);
    b2sStage* stage = b2sCreateStage(world);
    int solves = 0;
    b2sSetPreSolveCallback(stage, countSolve, &solves);
    const b2Transform quarterTurn = {{100, 0}, {0, 1}};
    b2sInstance* first = b2sSpawn(stage, &baked_yard, b2Transform_identity);
    b2sInstance* turned = b2sSpawn(stage, &baked_yard, quarterTurn);
    checkLabels(stage, first);
    assert(b2sInstanceOf(stage, b2sFindBody(turned, "head")) == turned);
    assert(groupOf(first, "head") == groupOf(first, "foot") && groupOf(first, "head") != groupOf(turned, "head"));
    b2DestroyBody(b2sFindBody(first, "foot"));
    assert(b2sFindBodiesTagged(first, "doll", NULL, 0) == 1 && B2_IS_NULL(b2sFindJoint(first, "neck")));

    // The game's own bodies jump up through the ledge, so many that several workers see them.
    b2ShapeDef like = b2DefaultShapeDef();
    own_SetupFilter(&like, OWN_TYPE_DOLL);
    like.filter.groupIndex = -5;
    b2BodyId balls[kBalls];
    for (int at = 0; at < kBalls; ++at) balls[at] = b2Shape_GetBody(addBall(world, 1.5f, -1, at % 2 ? 7 : 4.8f, &like));
    b2ShapeId top = b2_nullShapeId;
    b2sFindShapes(first, "ledge", "top", &top, 1);
    int passing = 0;
    for (int step = 0; step < 120; ++step) {
        b2sStep(stage, 1.0f / 60, 4);
        passing += b2sIsPassing(stage, balls[1], top);
    }
    for (int at = 0; at < kBalls; ++at) {
        const float height = b2Body_GetPosition(balls[at]).y;
        assert(at % 2 ? fabsf(height - 0.3f) < 0.02f : height < -1);
    }
    assert(passing > 3 && passing < 20 && solves > 0 && !b2sBodyInfo(stage, balls[0]));
    assert(fabsf(b2Body_GetPosition(b2sFindBody(turned, "lift")).y - 12) < 0.01f);
    const b2JointId neck = b2sFindJoint(turned, "neck");
    assert(b2sJointInfo(stage, neck));
    b2sRemove(first);
    b2sRemove(turned);
    assert(!b2sJointInfo(stage, neck));
    b2sStep(stage, 1.0f / 60, 4);
    assert(b2World_GetCounters(world).bodyCount == kBalls && !b2sFixtureInfo(stage, top));
    b2DestroyWorld(world);
    b2sDestroyStage(stage);
}

static bool touchInAWorld(collision_FixtureType a, collision_FixtureType b) {
    const b2WorldDef def = b2DefaultWorldDef();
    const b2WorldId world = b2CreateWorld(&def);
    b2ShapeDef like = b2DefaultShapeDef();
    like.enableContactEvents = true;
    collision_SetupShapeFilter(addBall(world, 0, 0, 0, &like), b);
    collision_SetupFilter(&like, a);
    const b2ShapeId first = addBall(world, 0.1f, 0, 0, &like);
    b2World_Step(world, 1.0f / 60, 4);
    const b2ContactEvents events = b2World_GetContactEvents(world);
    const bool touch = events.beginCount == 1;
    assert(collision_ShapeIsOfType(first, a) && touch == collision_ShouldCollide(a, b));
    assert(!touch ||
           collision_MatchShapes(events.beginEvents->shapeIdA, events.beginEvents->shapeIdB, b, a, NULL, NULL));
    b2DestroyShape(first, false);
    assert(!collision_ShapeIsOfType(first, a));
    b2DestroyWorld(world);
    return touch;
}

int main(void) {
    useRuntime();
    for (int a = 0; a < COLLISION_FIXTURE_TYPE_COUNT; ++a) {
        printf("%s\t", collision_NameOf((collision_FixtureType)a));
        for (int b = 0; b < COLLISION_FIXTURE_TYPE_COUNT; ++b)
            printf("%d", touchInAWorld((collision_FixtureType)a, (collision_FixtureType)b));
        printf("\n");
    }
    return 0;
}
