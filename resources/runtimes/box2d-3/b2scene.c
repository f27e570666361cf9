// The b2scene runtime for Box2D 3.1. b2scene.h describes it.
#include "b2scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _MSC_VER
#include <intrin.h>
#define B2S_INCREMENT(counter) _InterlockedExchangeAdd(counter, 1)
#define B2S_PREFETCH(item) (void)(item)
#else
#define B2S_INCREMENT(counter) __atomic_fetch_add(counter, 1, __ATOMIC_RELAXED)
// By cache lines. It is a macro because GCC drops the call of a function that only prefetches.
#define B2S_PREFETCH(item) \
    for (size_t byte = 0; byte < sizeof *(item); byte += 64) __builtin_prefetch((const char*)(item) + byte)
#endif

/// Makes room for `wanted` elements of a list, and fills the new ones with zeros.
#define B2S_RESERVE(Type, list, capacity, wanted) ((list) = (Type*)reserve(list, &(capacity), wanted, sizeof(Type)))

static const float kSlop = 0.005f;           // m
static const float kRestingDepth = 0.02f;    // m
static const float kSteepestLanding = 0.5f;  // the cosine of 60 degrees

typedef struct BodyRecord {
    b2BodyId id;
    const b2sBody* baked;
    b2sInstance* instance;
} BodyRecord;

typedef struct ShapeRecord {
    b2ShapeId id;
    const b2sFixture* baked;
} ShapeRecord;

typedef struct JointRecord {
    b2JointId id;
    const b2sJoint* baked;
} JointRecord;

/// By body, not by contact: a hero's feet must not catch on a platform that the head went through.
typedef struct Passage {
    b2BodyId body;
    b2BodyId platform;
    const b2sFixture* fixture;
} Passage;

typedef struct Follower {
    b2BodyId body;
    const b2sBody* baked;
    b2Transform frame;  // of the path's offsets
    b2Vec2 offset;
    b2Vec2 left;  // where the last step left the body
    double time;
    int next;  // the first keyframe that is later than that
} Follower;

struct b2sInstance {
    b2sStage* stage;
    const b2sLevel* level;
    int place;  // among the stage's instances
    int firstGroup;
    b2BodyId* bodies;
    b2JointId* joints;
    b2ShapeId* shapes;
    int shapeCount, shapeCapacity;
};

struct b2sStage {
    b2WorldId world;
    b2PreSolveFcn* gameCallback;
    void* gameContext;
    int lastGroup;
    b2sInstance** instances;
    int instanceCount, instanceCapacity;
    BodyRecord* bodies;  // by an id's index
    int bodyCapacity;
    ShapeRecord* shapes;  // likewise
    int shapeCapacity;
    JointRecord* joints;  // likewise
    int jointCapacity;
    Follower* followers;
    int followerCount, followerCapacity;
    // During a step the workers only read the passages, and each writes what it sees to a slot of its own.
    Passage* passages;  // sorted
    int passageCount, passageCapacity;
    Passage* sightings;
    int sightingCapacity;
    long sightingCount;
};

static void* reserve(void* list, int* capacity, int wanted, size_t size) {
    if (list && wanted <= *capacity) return list;
    const int grown = b2MaxInt(b2MaxInt(wanted, 2 * *capacity), 1);
    char* larger = (char*)realloc(list, (size_t)grown * size);
    if (!larger) {
        fputs("b2scene: out of memory\n", stderr);
        abort();
    }
    memset(larger + (size_t)*capacity * size, 0, (size_t)(grown - *capacity) * size);
    *capacity = grown;
    return larger;
}

static void* allocate(int count, size_t size) {
    int capacity = 0;
    return reserve(NULL, &capacity, count, size);
}

// Labels and look-ups.

bool b2sHasTag(const b2sLabel* label, const char* tag) {
    for (int at = 0; label && at < label->tagCount; ++at) {
        if (strcmp(label->tags[at], tag) == 0) return true;
    }
    return false;
}

const b2sProperty* b2sFindProperty(const b2sLabel* label, const char* name) {
    for (int at = 0; label && at < label->propertyCount; ++at) {
        if (strcmp(label->properties[at].name, name) == 0) return &label->properties[at];
    }
    return NULL;
}

double b2sGetNumber(const b2sLabel* label, const char* name, double fallback) {
    const b2sProperty* property = b2sFindProperty(label, name);
    return property && (property->type == b2s_int || property->type == b2s_float) ? property->number : fallback;
}

const char* b2sGetText(const b2sLabel* label, const char* name, const char* fallback) {
    const b2sProperty* property = b2sFindProperty(label, name);
    return property && property->text ? property->text : fallback;
}

static const BodyRecord* recordOf(const b2sStage* stage, b2BodyId body) {
    const bool isKnown = body.index1 > 0 && body.index1 < stage->bodyCapacity;
    return isKnown && B2_ID_EQUALS(stage->bodies[body.index1].id, body) ? &stage->bodies[body.index1] : NULL;
}

const b2sBody* b2sBodyInfo(const b2sStage* stage, b2BodyId body) {
    return recordOf(stage, body) ? recordOf(stage, body)->baked : NULL;
}

b2sInstance* b2sInstanceOf(const b2sStage* stage, b2BodyId body) {
    return recordOf(stage, body) ? recordOf(stage, body)->instance : NULL;
}

const b2sFixture* b2sFixtureInfo(const b2sStage* stage, b2ShapeId shape) {
    const bool isKnown = shape.index1 > 0 && shape.index1 < stage->shapeCapacity;
    return isKnown && B2_ID_EQUALS(stage->shapes[shape.index1].id, shape) ? stage->shapes[shape.index1].baked : NULL;
}

const b2sJoint* b2sJointInfo(const b2sStage* stage, b2JointId joint) {
    const bool isKnown = joint.index1 > 0 && joint.index1 < stage->jointCapacity;
    return isKnown && B2_ID_EQUALS(stage->joints[joint.index1].id, joint) ? stage->joints[joint.index1].baked : NULL;
}

b2BodyId b2sGetBody(const b2sInstance* instance, int index) {
    const bool exists = index >= 0 && index < instance->level->bodyCount && b2Body_IsValid(instance->bodies[index]);
    return exists ? instance->bodies[index] : b2_nullBodyId;
}

b2JointId b2sGetJoint(const b2sInstance* instance, int index) {
    const bool exists = index >= 0 && index < instance->level->jointCount && b2Joint_IsValid(instance->joints[index]);
    return exists ? instance->joints[index] : b2_nullJointId;
}

b2BodyId b2sFindBody(const b2sInstance* instance, const char* name) {
    const b2sLevel* level = instance->level;
    for (int low = 0, high = level->bodyCount; low < high;) {
        const int middle = low + (high - low) / 2;
        const int order = strcmp(name, level->bodies[level->bodiesByName[middle]].label.name);
        if (order == 0) return b2sGetBody(instance, level->bodiesByName[middle]);
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return b2_nullBodyId;
}

b2JointId b2sFindJoint(const b2sInstance* instance, const char* name) {
    for (int at = 0; at < instance->level->jointCount; ++at) {
        if (strcmp(instance->level->joints[at].label.name, name) == 0) return b2sGetJoint(instance, at);
    }
    return b2_nullJointId;
}

int b2sFindShapes(const b2sInstance* instance, const char* body, const char* fixture, b2ShapeId* shapes, int capacity) {
    const b2BodyId owner = b2sFindBody(instance, body);
    if (B2_IS_NULL(owner)) return 0;
    const int all = b2Body_GetShapeCount(owner);
    b2ShapeId* own = (b2ShapeId*)allocate(all, sizeof(b2ShapeId));
    int count = 0;
    for (int at = b2Body_GetShapes(owner, own, all) - 1; at >= 0; --at) {
        const b2sFixture* baked = b2sFixtureInfo(instance->stage, own[at]);
        if (baked && strcmp(baked->label.name, fixture) == 0 && count++ < capacity) shapes[count - 1] = own[at];
    }
    free(own);
    return count;
}

int b2sFindBodiesTagged(const b2sInstance* instance, const char* tag, b2BodyId* bodies, int capacity) {
    int count = 0;
    for (int at = 0; at < instance->level->bodyCount; ++at) {
        const b2BodyId body = instance->bodies[at];
        if (b2sHasTag(&instance->level->bodies[at].label, tag) && b2Body_IsValid(body) && count++ < capacity)
            bodies[count - 1] = body;
    }
    return count;
}

int b2sFindShapesTagged(const b2sInstance* instance, const char* tag, b2ShapeId* shapes, int capacity) {
    int count = 0;
    for (int at = 0; at < instance->shapeCount; ++at) {
        const b2ShapeId shape = instance->shapes[at];
        const b2sFixture* baked = b2Shape_IsValid(shape) ? b2sFixtureInfo(instance->stage, shape) : NULL;
        if (baked && b2sHasTag(&baked->label, tag) && count++ < capacity) shapes[count - 1] = shape;
    }
    return count;
}

int b2sFindJointsTagged(const b2sInstance* instance, const char* tag, b2JointId* joints, int capacity) {
    int count = 0;
    for (int at = 0; at < instance->level->jointCount; ++at) {
        const b2JointId joint = instance->joints[at];
        if (b2sHasTag(&instance->level->joints[at].label, tag) && b2Joint_IsValid(joint) && count++ < capacity)
            joints[count - 1] = joint;
    }
    return count;
}

// Shapes and bodies.

static void adopt(b2sInstance* instance, b2ShapeId shape, const b2sFixture* baked) {
    b2sStage* stage = instance->stage;
    B2S_RESERVE(ShapeRecord, stage->shapes, stage->shapeCapacity, shape.index1 + 1);
    stage->shapes[shape.index1].id = shape;
    stage->shapes[shape.index1].baked = baked;
    B2S_RESERVE(b2ShapeId, instance->shapes, instance->shapeCapacity, instance->shapeCount + 1);
    instance->shapes[instance->shapeCount++] = shape;
}

static b2ShapeDef shapeDefOf(const b2sInstance* instance, const b2sFixture* baked) {
    b2ShapeDef def = b2DefaultShapeDef();
    def.density = baked->density;
    def.material.friction = baked->friction;
    def.material.restitution = baked->restitution;
    def.material.tangentSpeed = baked->surfaceSpeed;
    def.filter = baked->filter;
    for (int at = 0; baked->filter.groupIndex < 0 && at < instance->level->ownGroupCount; ++at) {
        if (instance->level->ownGroups[at] == baked->filter.groupIndex)
            def.filter.groupIndex = instance->firstGroup - at;
    }
    def.isSensor = baked->sensor;
    def.enableSensorEvents = true;
    def.enableContactEvents = true;
    def.enableHitEvents = true;
    def.enablePreSolveEvents = baked->oneWay;
    def.updateBodyMass = false;
    return def;
}

/// Without b2ComputeHull, which drops corners that Box2D 2.4 keeps.
static b2Polygon polygonOf(const b2sShape* piece) {
    b2Polygon polygon;
    memset(&polygon, 0, sizeof polygon);
    polygon.count = piece->pointCount;
    polygon.centroid = piece->center;
    for (int at = 0; at < polygon.count; ++at) {
        const b2Vec2 next = piece->points[at + 1 < polygon.count ? at + 1 : 0];
        polygon.vertices[at] = piece->points[at];
        polygon.normals[at] = b2Normalize(b2RightPerp(b2Sub(next, piece->points[at])));
    }
    return polygon;
}

/// A loop is an open chain too, whose ghost points are its own: Box2D takes no loop of three points.
static void addChain(b2sInstance* instance, b2BodyId body, const b2sFixture* baked, const b2sShape* piece) {
    const b2ShapeDef like = shapeDefOf(instance, baked);
    const int segmentCount = piece->pointCount - (piece->loop ? 0 : 1);
    b2Vec2* points = (b2Vec2*)allocate(segmentCount + 3, sizeof(b2Vec2));
    for (int at = 0; at <= segmentCount; ++at) points[at + 1] = piece->points[at % piece->pointCount];
    points[0] = piece->loop ? points[segmentCount] : piece->previous;
    points[segmentCount + 2] = piece->loop ? points[2] : piece->next;

    b2ChainDef def = b2DefaultChainDef();
    def.points = points;
    def.count = segmentCount + 3;
    def.materials = &like.material;
    def.materialCount = 1;
    def.filter = like.filter;
    def.enableSensorEvents = true;
    b2ShapeId* segments = (b2ShapeId*)allocate(segmentCount, sizeof(b2ShapeId));
    b2Chain_GetSegments(b2CreateChain(body, &def), segments, segmentCount);
    for (int at = 0; at < segmentCount; ++at) {
        b2Shape_EnableContactEvents(segments[at], true);
        b2Shape_EnableHitEvents(segments[at], true);
        b2Shape_EnablePreSolveEvents(segments[at], baked->oneWay);
        adopt(instance, segments[at], baked);
    }
    free(segments);
    free(points);
}

// Box2D 3.1's continuous collision crashes on a fast segment at a one-way shape, and misjudges a one-way circle or
// capsule. So a dynamic body's lines are thin capsules, and what is round and one-way is a rounded box.

/// A sensor's chain too, which Box2D has only as segments.
static void addSegments(b2sInstance* instance, b2BodyId body, const b2sFixture* baked, const b2sShape* piece) {
    b2ShapeDef def = shapeDefOf(instance, baked);
    def.density = 0;
    const bool isDynamic = b2Body_GetType(body) == b2_dynamicBody;
    for (int at = piece->loop ? 0 : 1; at < piece->pointCount; ++at) {
        const b2Segment segment = {piece->points[(at > 0 ? at : piece->pointCount) - 1], piece->points[at]};
        const b2Capsule thin = {segment.point1, segment.point2, kSlop};
        adopt(instance,
              isDynamic ? b2CreateCapsuleShape(body, &def, &thin) : b2CreateSegmentShape(body, &def, &segment), baked);
    }
}

static b2ShapeId createRound(b2BodyId body, const b2ShapeDef* def, const b2sShape* shape) {
    const bool isCircle = shape->type == b2s_circle;
    const b2Circle circle = {shape->center, shape->radius};
    const b2Capsule capsule = {isCircle ? circle.center : shape->points[0], isCircle ? circle.center : shape->points[1],
                               shape->radius};
    if (!def->enablePreSolveEvents)
        return isCircle ? b2CreateCircleShape(body, def, &circle) : b2CreateCapsuleShape(body, def, &capsule);
    const b2Vec2 span = b2Sub(capsule.center2, capsule.center1);
    const float length = b2Length(span);
    const b2Rot along = {length > kSlop ? span.x / length : 1, length > kSlop ? span.y / length : 0};
    const float core = b2MinFloat(kSlop, shape->radius / 2);
    const b2Polygon box = b2MakeOffsetRoundedBox(
        length / 2 + core, core, b2Lerp(capsule.center1, capsule.center2, 0.5f), along, shape->radius - core);
    return b2CreatePolygonShape(body, def, &box);
}

static void addFixture(b2sInstance* instance, b2BodyId body, const b2sFixture* baked) {
    const b2ShapeDef def = shapeDefOf(instance, baked);
    const b2sShapeType type = baked->shape.type;
    if (type == b2s_circle || type == b2s_capsule) {
        adopt(instance, createRound(body, &def, &baked->shape), baked);
    } else if (type == b2s_edge || (type == b2s_chain && (baked->sensor || b2Body_GetType(body) == b2_dynamicBody))) {
        addSegments(instance, body, baked, baked->pieces);  // these have two sides already
    } else {
        for (const b2sShape* piece = baked->pieces; piece != baked->pieces + baked->pieceCount; ++piece) {
            if (type == b2s_chain) {
                addChain(instance, body, baked, piece);
            } else {
                const b2Polygon polygon = polygonOf(piece);
                adopt(instance, b2CreatePolygonShape(body, &def, &polygon), baked);
            }
        }
    }
}

static void weigh(b2BodyId body, const b2sBody* baked, const b2BodyDef* def) {
    b2Body_ApplyMassFromShapes(body);
    if (!baked->massOverridden) return;
    b2MassData mass = baked->massData;
    if (baked->fixedRotation) mass.rotationalInertia = 0;
    b2Body_SetMassData(body, mass);
    const b2Vec2 swing = b2CrossSV(def->angularVelocity, b2RotateVector(def->rotation, mass.center));
    if (baked->awake) b2Body_SetLinearVelocity(body, b2Add(def->linearVelocity, swing));
}

static b2BodyId addBody(b2sInstance* instance, const b2sBody* baked, b2Transform place) {
    b2sStage* stage = instance->stage;
    b2BodyDef def = b2DefaultBodyDef();
    def.type = baked->type;
    def.position = b2TransformPoint(place, baked->transform.p);
    def.rotation = b2MulRot(place.q, baked->transform.q);
    def.linearVelocity = b2RotateVector(place.q, baked->linearVelocity);
    def.angularVelocity = baked->angularVelocity;
    def.linearDamping = baked->linearDamping;
    def.angularDamping = baked->angularDamping;
    def.gravityScale = baked->gravityScale;
    def.fixedRotation = baked->fixedRotation;
    def.isBullet = baked->bullet;
    def.enableSleep = baked->allowSleep;
    def.isAwake = baked->awake;
    def.isEnabled = baked->enabled;
    def.allowFastRotation = baked->fixtureCount == 1 && baked->fixtures[0].shape.type == b2s_circle;  // a wheel
    const b2BodyId body = b2CreateBody(stage->world, &def);

    const BodyRecord record = {body, baked, instance};
    B2S_RESERVE(BodyRecord, stage->bodies, stage->bodyCapacity, body.index1 + 1);
    stage->bodies[body.index1] = record;
    for (int at = 0; at < baked->fixtureCount; ++at) addFixture(instance, body, &baked->fixtures[at]);
    if (baked->type != b2_staticBody) weigh(body, baked, &def);
    if (baked->keyframeCount > 0) {
        const Follower follower = {body, baked, {def.position, place.q}, {0, 0}, def.position, 0, 0};
        B2S_RESERVE(Follower, stage->followers, stage->followerCapacity, stage->followerCount + 1);
        stage->followers[stage->followerCount++] = follower;
    }
    return body;
}

/// Prefetches the next bodies, fixtures and pieces, since cache misses slow the spawning of a large level.
static void addBodies(b2sInstance* instance, b2Transform place) {
    const b2sLevel* level = instance->level;
    B2S_RESERVE(BodyRecord, instance->stage->bodies, instance->stage->bodyCapacity, level->bodyCount + 1);
    B2S_RESERVE(ShapeRecord, instance->stage->shapes, instance->stage->shapeCapacity, level->bodyCount + 1);
    B2S_RESERVE(b2ShapeId, instance->shapes, instance->shapeCapacity, level->bodyCount);
    instance->bodies = (b2BodyId*)allocate(level->bodyCount, sizeof(b2BodyId));
    for (int at = 0; at < level->bodyCount; ++at) {
        const b2sBody* body = &level->bodies[at];
        if (at + 3 < level->bodyCount) {
            B2S_PREFETCH(&body[3]);
            if (body[2].fixtureCount > 0) B2S_PREFETCH(body[2].fixtures);
            if (body[1].fixtureCount > 0 && body[1].fixtures->pieceCount > 0) B2S_PREFETCH(body[1].fixtures->pieces);
        }
        instance->bodies[at] = addBody(instance, body, place);
    }
}

// Joints. Box2D's definitions share the names of these members, and no type.

#define B2S_SET_ENDS(def)                                                        \
    ((def).bodyIdA = bodies[baked->bodyA], (def).bodyIdB = bodies[baked->bodyB], \
     (def).collideConnected = baked->collideConnected)
#define B2S_SET_ANCHORS(def) \
    (B2S_SET_ENDS(def), (def).localAnchorA = baked->anchorA, (def).localAnchorB = baked->anchorB)
#define B2S_SET_DRIVE(def)                                                           \
    ((def).enableLimit = baked->enableLimit, (def).enableMotor = baked->enableMotor, \
     (def).motorSpeed = baked->motorSpeed)

static b2JointId addJoint(b2WorldId world, const b2sJoint* baked, const b2BodyId* bodies) {
    const float kFarthest = 100000;  // m, as in Box2D
    switch (baked->type) {
        case b2_revoluteJoint: {
            b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
            B2S_SET_ANCHORS(def), B2S_SET_DRIVE(def);
            def.referenceAngle = b2UnwindAngle(baked->referenceAngle);
            def.lowerAngle = b2ClampFloat(baked->lower, -0.99f * B2_PI, 0.99f * B2_PI);
            def.upperAngle = b2ClampFloat(baked->upper, -0.99f * B2_PI, 0.99f * B2_PI);
            def.maxMotorTorque = baked->motorStrength;
            return b2CreateRevoluteJoint(world, &def);
        }
        case b2_prismaticJoint: {
            b2PrismaticJointDef def = b2DefaultPrismaticJointDef();
            B2S_SET_ANCHORS(def), B2S_SET_DRIVE(def);
            def.localAxisA = baked->axis;
            def.referenceAngle = b2UnwindAngle(baked->referenceAngle);
            def.lowerTranslation = baked->lower;
            def.upperTranslation = baked->upper;
            def.maxMotorForce = baked->motorStrength;
            return b2CreatePrismaticJoint(world, &def);
        }
        case b2_wheelJoint: {
            b2WheelJointDef def = b2DefaultWheelJointDef();
            B2S_SET_ANCHORS(def), B2S_SET_DRIVE(def);
            def.localAxisA = baked->axis;
            def.lowerTranslation = baked->lower;
            def.upperTranslation = baked->upper;
            def.maxMotorTorque = baked->motorStrength;
            def.enableSpring = baked->frequency > 0;
            def.hertz = baked->frequency;
            def.dampingRatio = baked->dampingRatio;
            return b2CreateWheelJoint(world, &def);
        }
        case b2_distanceJoint: {
            b2DistanceJointDef def = b2DefaultDistanceJointDef();
            B2S_SET_ANCHORS(def);
            def.enableSpring = def.enableLimit = baked->minLength < baked->maxLength;  // or else it is rigid
            def.length = b2MaxFloat(def.enableSpring ? baked->length : baked->minLength, kSlop);
            def.minLength = baked->minLength;
            def.maxLength = b2MinFloat(baked->maxLength, kFarthest);
            def.hertz = baked->frequency;
            def.dampingRatio = baked->dampingRatio;
            return b2CreateDistanceJoint(world, &def);
        }
        case b2_weldJoint: {
            b2WeldJointDef def = b2DefaultWeldJointDef();
            B2S_SET_ANCHORS(def);
            def.referenceAngle = b2UnwindAngle(baked->referenceAngle);
            def.angularHertz = baked->frequency;
            def.angularDampingRatio = baked->dampingRatio;
            return b2CreateWeldJoint(world, &def);
        }
        case b2_motorJoint: {
            b2MotorJointDef def = b2DefaultMotorJointDef();
            B2S_SET_ENDS(def);
            // Box2D 3.1 takes it in the world's axes.
            def.linearOffset = b2Body_GetWorldVector(def.bodyIdA, baked->linearOffset);
            def.angularOffset = baked->angularOffset;
            def.maxForce = baked->maxForce;
            def.maxTorque = baked->maxTorque;
            def.correctionFactor = baked->correctionFactor;
            return b2CreateMotorJoint(world, &def);
        }
        default: return b2_nullJointId;
    }
}

// Paths. A body moves by velocity, so that it carries riders, and aims at its path in each step, so that it does not
// drift.

static b2Vec2 advance(Follower* follower, float timeStep) {
    const b2sKeyframe* keyframes = follower->baked->keyframes;
    const b2sKeyframe* end = &keyframes[follower->baked->keyframeCount - 1];
    follower->time += (double)timeStep;
    if (follower->time >= end->time) {
        if (!follower->baked->pathRepeats || end->time <= 0) return end->offset;
        follower->time = fmod(follower->time, end->time);
        follower->next = 0;
    }
    while (keyframes[follower->next].time <= follower->time) ++follower->next;
    const b2sKeyframe* to = &keyframes[follower->next];
    const b2sKeyframe* from = to - 1;
    const double share = (follower->time - from->time) / (to->time - from->time);
    return b2MulAdd(from->offset, (float)share, b2Sub(to->offset, from->offset));
}

static void follow(Follower* follower, float timeStep) {
    const b2Vec2 position = b2Body_GetPosition(follower->body);
    // A game that moves the body takes the path along.
    follower->frame.p = b2Add(follower->frame.p, b2Sub(position, follower->left));
    if (timeStep <= 0 || !b2Body_IsEnabled(follower->body) || b2Body_GetType(follower->body) != b2_kinematicBody)
        return;
    const b2Vec2 before = follower->offset;
    follower->offset = advance(follower, timeStep);
    const b2Vec2 way = b2Sub(b2TransformPoint(follower->frame, follower->offset), position);
    const bool rests = b2DistanceSquared(before, follower->offset) <= 0 && b2Length(way) < kSlop;
    b2Body_SetLinearVelocity(follower->body, b2MulSV(rests ? 0 : 1 / timeStep, way));
}

// One-way platforms.

static int comparePassages(const void* first, const void* second) {
    const Passage* a = (const Passage*)first;
    const Passage* b = (const Passage*)second;
    const uint64_t keys[][2] = {{b2StoreBodyId(a->body), b2StoreBodyId(b->body)},
                                {b2StoreBodyId(a->platform), b2StoreBodyId(b->platform)},
                                {(uintptr_t)a->fixture, (uintptr_t)b->fixture}};
    for (int at = 0; at < 3; ++at) {
        if (keys[at][0] != keys[at][1]) return keys[at][0] < keys[at][1] ? -1 : 1;
    }
    return 0;
}

static bool isAmong(const Passage* passage, const Passage* sorted, int count) {
    return count > 0 && bsearch(passage, sorted, (size_t)count, sizeof(Passage), comparePassages) != NULL;
}

bool b2sIsPassing(const b2sStage* stage, b2BodyId body, b2ShapeId platform) {
    if (!b2Shape_IsValid(platform)) return false;
    const Passage passage = {body, b2Shape_GetBody(platform), b2sFixtureInfo(stage, platform)};
    return isAmong(&passage, stage->passages, stage->passageCount);
}

/// The height of a shape's lowest point, in a frame.
static float lowestOf(b2ShapeId shape, b2Transform frame) {
    const b2Transform seen = b2InvMulTransforms(frame, b2Body_GetTransform(b2Shape_GetBody(shape)));
    switch (b2Shape_GetType(shape)) {
        case b2_circleShape: {
            const b2Circle circle = b2Shape_GetCircle(shape);
            return b2ComputeCircleAABB(&circle, seen).lowerBound.y;
        }
        case b2_capsuleShape: {
            const b2Capsule capsule = b2Shape_GetCapsule(shape);
            return b2ComputeCapsuleAABB(&capsule, seen).lowerBound.y;
        }
        case b2_polygonShape: {
            const b2Polygon polygon = b2Shape_GetPolygon(shape);
            return b2ComputePolygonAABB(&polygon, seen).lowerBound.y;
        }
        default: return seen.p.y;
    }
}

/// Runs on any worker. `sign` turns the manifold's normal away from the platform.
static bool stops(b2sStage* stage, b2ShapeId platform, b2ShapeId comer, const b2Manifold* manifold, float sign) {
    const b2sFixture* baked = b2sFixtureInfo(stage, platform);
    if (!baked || !baked->oneWay) return true;
    const Passage passage = {b2Shape_GetBody(comer), b2Shape_GetBody(platform), baked};
    if (!isAmong(&passage, stage->passages, stage->passageCount)) {
        const b2Transform frame = b2Body_GetTransform(passage.platform);
        const b2Vec2 outward = b2InvRotateVector(frame.q, b2MulSV(sign, manifold->normal));
        if (manifold->pointCount == 0 || outward.y >= kSteepestLanding) return true;

        // A body that steps on from ground of the same height meets the corner sideways, and is not on its way through.
        const b2Vec2 first = b2InvTransformPoint(frame, manifold->points[0].point);
        const b2Vec2 last = b2InvTransformPoint(frame, manifold->points[manifold->pointCount - 1].point);
        const b2Vec2 top = last.y > first.y ? last : first;
        const b2Vec2 above = {top.x - kRestingDepth * outward.x, top.y + kRestingDepth * (3 - outward.y)};
        if (lowestOf(comer, frame) >= top.y - kRestingDepth &&
            !b2Shape_TestPoint(platform, b2TransformPoint(frame, above)))
            return false;
    }
    const long slot = B2S_INCREMENT(&stage->sightingCount);
    if (slot < stage->sightingCapacity) stage->sightings[slot] = passage;
    return false;
}

static bool preSolve(b2ShapeId a, b2ShapeId b, b2Manifold* manifold, void* context) {
    b2sStage* stage = (b2sStage*)context;
    const bool aStops = stops(stage, a, b, manifold, 1);
    if (!stops(stage, b, a, manifold, -1) || !aStops) return false;
    return !stage->gameCallback || stage->gameCallback(a, b, manifold, stage->gameContext);
}

typedef struct GapSearch {
    const b2sStage* stage;
    const Passage* passage;
    bool found;
} GapSearch;

static float noteHit(b2ShapeId shape, b2Vec2 point, b2Vec2 normal, float fraction, void* context) {
    (void)point, (void)normal, (void)fraction;
    GapSearch* search = (GapSearch*)context;
    const Passage hit = {search->passage->body, b2Shape_GetBody(shape), b2sFixtureInfo(search->stage, shape)};
    search->found = search->found || comparePassages(&hit, search->passage) == 0;
    return search->found ? 0 : 1;
}

/// Whether the platform lies in a gap between the body's shapes, such as between a head and feet.
static bool straddles(const b2sStage* stage, const Passage* passage) {
    const b2QueryFilter any = {UINT64_MAX, UINT64_MAX};
    const int count = b2Body_GetShapeCount(passage->body);
    b2ShapeId* shapes = (b2ShapeId*)allocate(count, sizeof(b2ShapeId));
    b2Body_GetShapes(passage->body, shapes, count);
    GapSearch search = {stage, passage, false};
    for (int at = 0, first = -1; at < count && !search.found; ++at) {
        if (b2Shape_IsSensor(shapes[at])) continue;
        if (first < 0) first = at;
        const b2Vec2 from = b2AABB_Center(b2Shape_GetAABB(shapes[first]));
        const b2Vec2 way = b2Sub(b2AABB_Center(b2Shape_GetAABB(shapes[at])), from);
        if (b2Length(way) > kSlop) b2World_CastRay(stage->world, from, way, any, noteHit, &search);
    }
    free(shapes);
    return search.found;
}

/// Keeps those that were seen in this step, or that could not be.
static void settlePassages(b2sStage* stage) {
    const bool overflowed = stage->sightingCount > stage->sightingCapacity;
    const int seen = overflowed ? stage->sightingCapacity : (int)stage->sightingCount;
    B2S_RESERVE(Passage, stage->sightings, stage->sightingCapacity,
                2 * (int)stage->sightingCount + stage->passageCount);
    stage->sightingCount = 0;
    qsort(stage->sightings, (size_t)seen, sizeof(Passage), comparePassages);
    int count = seen;
    for (const Passage* old = stage->passages; old != stage->passages + stage->passageCount; ++old) {
        if (isAmong(old, stage->sightings, seen) || !b2Body_IsValid(old->body) || !b2Body_IsValid(old->platform))
            continue;
        const bool sleeps = !b2Body_IsAwake(old->body) && b2Body_IsEnabled(old->body);
        if (overflowed || sleeps || straddles(stage, old)) stage->sightings[count++] = *old;
    }
    qsort(stage->sightings, (size_t)count, sizeof(Passage), comparePassages);
    B2S_RESERVE(Passage, stage->passages, stage->passageCapacity, count);
    stage->passageCount = 0;
    for (int at = 0; at < count; ++at) {
        if (at == 0 || comparePassages(&stage->sightings[at - 1], &stage->sightings[at]) != 0)
            stage->passages[stage->passageCount++] = stage->sightings[at];
    }
}

// The stage.

b2WorldDef b2sWorldDefOf(const b2sLevel* level) {
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity = level->gravity;
    def.enableSleep = level->allowSleep;
    def.enableContinuous = level->continuous;
    return def;
}

b2sStage* b2sCreateStage(b2WorldId world) {
    b2sStage* stage = (b2sStage*)allocate(1, sizeof(b2sStage));
    stage->world = world;
    stage->lastGroup = INT16_MIN;  // below all that a scene can have
    B2S_RESERVE(Passage, stage->passages, stage->passageCapacity, 1);
    b2World_SetPreSolveCallback(world, preSolve, stage);
    return stage;
}

static void freeInstance(b2sInstance* instance) {
    free(instance->bodies);
    free(instance->joints);
    free(instance->shapes);
    free(instance);
}

void b2sDestroyStage(b2sStage* stage) {
    if (b2World_IsValid(stage->world))
        b2World_SetPreSolveCallback(stage->world, stage->gameCallback, stage->gameContext);
    for (int at = 0; at < stage->instanceCount; ++at) freeInstance(stage->instances[at]);
    free(stage->instances);
    free(stage->bodies);
    free(stage->shapes);
    free(stage->joints);
    free(stage->followers);
    free(stage->passages);
    free(stage->sightings);
    free(stage);
}

void b2sSetPreSolveCallback(b2sStage* stage, b2PreSolveFcn* callback, void* context) {
    stage->gameCallback = callback;
    stage->gameContext = context;
}

b2sInstance* b2sSpawn(b2sStage* stage, const b2sLevel* level, b2Transform place) {
    b2sInstance* instance = (b2sInstance*)allocate(1, sizeof(b2sInstance));
    instance->stage = stage;
    instance->level = level;
    instance->place = stage->instanceCount;
    B2S_RESERVE(b2sInstance*, stage->instances, stage->instanceCapacity, stage->instanceCount + 1);
    stage->instances[stage->instanceCount++] = instance;
    instance->firstGroup = stage->lastGroup - 1;
    stage->lastGroup -= level->ownGroupCount;

    addBodies(instance, place);
    instance->joints = (b2JointId*)allocate(level->jointCount, sizeof(b2JointId));
    for (int at = 0; at < level->jointCount; ++at) {
        const b2JointId joint = addJoint(stage->world, &level->joints[at], instance->bodies);
        instance->joints[at] = joint;
        B2S_RESERVE(JointRecord, stage->joints, stage->jointCapacity, joint.index1 + 1);
        stage->joints[joint.index1].id = joint;
        stage->joints[joint.index1].baked = &level->joints[at];
    }
    return instance;
}

void b2sRemove(b2sInstance* instance) {
    b2sStage* stage = instance->stage;
    for (int at = 0; at < instance->shapeCount; ++at) {
        const b2ShapeId shape = instance->shapes[at];
        if (b2sFixtureInfo(stage, shape)) stage->shapes[shape.index1].id = b2_nullShapeId;
    }
    for (int at = 0; at < instance->level->jointCount; ++at) {
        const b2JointId joint = instance->joints[at];
        if (b2sJointInfo(stage, joint)) stage->joints[joint.index1].id = b2_nullJointId;
    }
    for (int at = 0; at < instance->level->bodyCount; ++at) {
        const b2BodyId body = instance->bodies[at];
        if (b2sInstanceOf(stage, body) != instance) continue;
        stage->bodies[body.index1].id = b2_nullBodyId;
        if (b2Body_IsValid(body)) b2DestroyBody(body);
    }
    stage->instances[instance->place] = stage->instances[--stage->instanceCount];
    stage->instances[instance->place]->place = instance->place;
    freeInstance(instance);
}

void b2sStep(b2sStage* stage, float timeStep, int subStepCount) {
    int kept = 0;
    for (int at = 0; at < stage->followerCount; ++at) {
        if (!b2Body_IsValid(stage->followers[at].body)) continue;
        stage->followers[kept] = stage->followers[at];
        follow(&stage->followers[kept++], timeStep);
    }
    stage->followerCount = kept;
    B2S_RESERVE(Passage, stage->sightings, stage->sightingCapacity, 256 + stage->bodyCapacity);
    b2World_Step(stage->world, timeStep, subStepCount);
    for (int at = 0; at < kept; ++at) stage->followers[at].left = b2Body_GetPosition(stage->followers[at].body);
    if (timeStep > 0) settlePassages(stage);  // without time, Box2D looks at no contact
}
