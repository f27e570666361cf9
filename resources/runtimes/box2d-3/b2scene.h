// The b2scene runtime for Box2D 3.1. It builds the levels that `b2scene-cli bake --target c` writes.
// Compile b2scene.c with the game, as C11 or as C++. Units are metres, kilograms, seconds and radians.
#ifndef B2SCENE_RUNTIME_H
#define B2SCENE_RUNTIME_H

#include <box2d/box2d.h>
#include <stddef.h>

#define B2S_BAKED_VERSION 1

#ifdef __cplusplus
extern "C" {
#endif

// A baked level. It is constant data, and must outlast its instances.
// Baked headers fill these structs by position, so members may only be appended: never inserted, moved or removed.

typedef enum b2sValueType {
    b2s_bool,
    b2s_int,
    b2s_float,
    b2s_text,
    b2s_vector,
    b2s_color,
    b2s_body,
    b2s_list
} b2sValueType;

typedef struct b2sProperty {
    const char* name;  // empty for an item of a list
    b2sValueType type;
    int64_t integer;   // a bool, an int, or a colour as 0xRRGGBBAA
    double number;     // an int or a float
    const char* text;  // UTF-8 text, or the name of a body; otherwise NULL
    b2Vec2 vector;
    const struct b2sProperty* items;
    int itemCount;
} b2sProperty;

typedef struct b2sLabel {
    const char* name;
    const char* const* tags;
    int tagCount;
    const b2sProperty* properties;
    int propertyCount;
} b2sLabel;

typedef enum b2sShapeType { b2s_circle, b2s_box, b2s_capsule, b2s_polygon, b2s_edge, b2s_chain } b2sShapeType;

/// A shape as it is drawn, or a piece of one. What its type does not use is 0.
typedef struct b2sShape {
    b2sShapeType type;
    const b2Vec2* points;
    int pointCount;
    b2Vec2 center;
    float radius;
    b2Vec2 size;
    float angle;
    bool loop;
    bool twoSided;
    b2Vec2 previous;  // the ghost points of a piece
    b2Vec2 next;
    float density;  // of a piece
} b2sShape;

typedef struct b2sFixture {
    b2sLabel label;
    const char* material;
    float density;
    float friction;
    float restitution;
    bool sensor;
    bool oneWay;
    float surfaceSpeed;
    b2Filter filter;
    b2sShape shape;
    const b2sShape* pieces;
    int pieceCount;
} b2sFixture;

typedef struct b2sImage {
    b2sLabel label;
    const char* file;
    const char* layer;
    int order;
    b2Vec2 center;
    b2Vec2 size;
    float angle;
    bool flip;
    float opacity;
    uint32_t tint;  // 0xRRGGBBAA
    bool smooth;    // false for pixel art
    struct {
        int x, y, width, height;
    } source;              // the part of the file, in pixels from its top left; all 0 for the whole
    b2Vec2 repeatSize;     // of each of the copies that fill it from the top left; 0 if it is stretched
    const char* mapLayer;  // where the file is a Tiled map, the one layer to draw; or ""
} b2sImage;

typedef struct b2sKeyframe {
    double time;
    b2Vec2 offset;
} b2sKeyframe;

typedef struct b2sBody {
    b2sLabel label;
    const char* layer;
    b2BodyType type;
    b2Transform transform;
    b2Vec2 linearVelocity;  // of the origin
    float angularVelocity;
    float linearDamping;
    float angularDamping;
    float gravityScale;
    bool fixedRotation;
    bool bullet;
    bool allowSleep;
    bool awake;
    bool enabled;
    b2MassData massData;
    bool massOverridden;
    const b2sKeyframe* keyframes;  // of its path
    int keyframeCount;
    bool pathRepeats;
    const b2sFixture* fixtures;
    int fixtureCount;
    const b2sImage* images;
    int imageCount;
} b2sBody;

/// What its type does not use is 0.
typedef struct b2sJoint {
    b2sLabel label;
    b2JointType type;
    int bodyA;  // indexes into the level's bodies
    int bodyB;
    bool collideConnected;
    b2Vec2 anchorA;
    b2Vec2 anchorB;
    b2Vec2 axis;
    float referenceAngle;
    bool enableLimit;
    float lower;
    float upper;
    bool enableMotor;
    float motorSpeed;
    float motorStrength;
    float frequency;  // of its spring, in Hz
    float dampingRatio;
    float length;
    float minLength;
    float maxLength;
    b2Vec2 linearOffset;
    float angularOffset;
    float maxForce;
    float maxTorque;
    float correctionFactor;
} b2sJoint;

typedef struct b2sLayer {
    const char* name;
} b2sLayer;

typedef struct b2sLevel {
    b2sLabel label;
    const char* description;
    const char* follow;  // the name of a body, or empty
    float pixelsPerMeter;
    b2Vec2 gravity;
    float hertz;  // steps in a second
    bool allowSleep;
    bool continuous;
    const int* ownGroups;
    int ownGroupCount;
    const b2sLayer* layers;  // from back to front
    int layerCount;
    const b2sImage* images;  // the backdrops
    int imageCount;
    const b2sBody* bodies;
    int bodyCount;
    const int* bodiesByName;  // indexes, in the order of strcmp
    const b2sJoint* joints;
    int jointCount;
} b2sLevel;

/// These take a NULL label too, which has nothing.
bool b2sHasTag(const b2sLabel* label, const char* tag);
const b2sProperty* b2sFindProperty(const b2sLabel* label, const char* name);
double b2sGetNumber(const b2sLabel* label, const char* name, double fallback);
const char* b2sGetText(const b2sLabel* label, const char* name, const char* fallback);

/// Spawns into a world, and steps it with one-way platforms and paths. User data stays the game's. Call these functions
/// from one thread, and not from Box2D's callbacks. The world may have any number of workers.
typedef struct b2sStage b2sStage;
/// One spawning of a level.
typedef struct b2sInstance b2sInstance;

/// With the level's settings. Add your workers to it.
b2WorldDef b2sWorldDefOf(const b2sLevel* level);

/// One for a world. It takes the world's pre-solve callback.
b2sStage* b2sCreateStage(b2WorldId world);
/// Frees it and its instances, before or after the world. Their bodies stay.
void b2sDestroyStage(b2sStage* stage);
/// In place of b2World_SetPreSolveCallback. It hears of the contacts that no one-way platform has dropped.
void b2sSetPreSolveCallback(b2sStage* stage, b2PreSolveFcn* callback, void* context);

/// Its shapes have contact, hit and sensor events switched on. Each spawning gets its own index for a group such as a
/// ragdoll's.
b2sInstance* b2sSpawn(b2sStage* stage, const b2sLevel* level, b2Transform place);
/// Destroys what is left of it, and frees it. A single body or joint goes by Box2D's own functions.
void b2sRemove(b2sInstance* instance);
/// In place of b2World_Step.
void b2sStep(b2sStage* stage, float timeStep, int subStepCount);

/// Each gives a null id if there is none, or if it has been destroyed. The indexes are those of the level.
b2BodyId b2sGetBody(const b2sInstance* instance, int index);
b2JointId b2sGetJoint(const b2sInstance* instance, int index);
b2BodyId b2sFindBody(const b2sInstance* instance, const char* name);
b2JointId b2sFindJoint(const b2sInstance* instance, const char* name);

/// Each stores up to `capacity` ids, and returns how many there are in all.
int b2sFindShapes(const b2sInstance* instance, const char* body, const char* fixture, b2ShapeId* shapes, int capacity);
int b2sFindBodiesTagged(const b2sInstance* instance, const char* tag, b2BodyId* bodies, int capacity);
int b2sFindShapesTagged(const b2sInstance* instance, const char* tag, b2ShapeId* shapes, int capacity);
int b2sFindJointsTagged(const b2sInstance* instance, const char* tag, b2JointId* joints, int capacity);

/// What the level says of it; NULL for the game's own. A destroyed one, as in an end event, is known until its place is
/// used again or its instance is removed.
const b2sBody* b2sBodyInfo(const b2sStage* stage, b2BodyId body);
const b2sFixture* b2sFixtureInfo(const b2sStage* stage, b2ShapeId shape);
const b2sJoint* b2sJointInfo(const b2sStage* stage, b2JointId joint);
b2sInstance* b2sInstanceOf(const b2sStage* stage, b2BodyId body);

/// Whether a body is on its way through a one-way shape. That makes no contact event, but its sensors do see the shape.
bool b2sIsPassing(const b2sStage* stage, b2BodyId body, b2ShapeId platform);

#ifdef __cplusplus
}
#endif

#endif
