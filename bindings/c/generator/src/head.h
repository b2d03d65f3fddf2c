// Sinew @VERSION@, a 2D physics engine for games. This header is generated, for C99 and C++11 or later.
//
// Errors. A function returns SINEW_OK, or the kind of its error, whose message is `sinew_last_error()`. Results come
// through the last arguments, and are zero after an error. You may pass NULL for a result that you don't want,
// except to a getter, to a function that makes an object, and to the polygon toolkit. Of a list you may ask for the
// count alone. Text is UTF-8.
//
// Handles. A body, a rope and any other thing is a number that belongs to one world and needs no freeing. 0 is none.
// Any of them but a collider is also a SinewThing and a SinewTie. One that is stale or of another kind is an error.
//
// Definitions. Start each from its `sinew_default_` function, and set what you need. What stays unset has the engine's
// default. Don't read such a field: it holds a marker. Where a definition may be all defaults, NULL stands for that.
// The library copies what you pass. Definitions keep their size, so that a later library can have more fields.
//
// Memory. A list, a text, or a struct that comes by pointer is yours. One `sinew_free` releases it with all that it
// points to. An empty list is NULL.
//
// Callbacks. One is called only during the call that takes it, on the same thread, with the `context` of that call.
// What it is given lasts until it returns. It must return: no exception or `longjmp` may leave it.
//
// Threads. Calls on one object take turns, and different objects don't wait for each other.

#ifndef SINEW_H
#define SINEW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The version of this header.
#define SINEW_VERSION "@VERSION@"

/// The version of the library.
const char *sinew_version(void);

/// How a call went.
typedef int32_t SinewStatus;
enum {
    SINEW_OK = 0,
    /// A null pointer, or a value that makes no sense or lies past a limit.
    SINEW_INVALID = 1,
    /// A handle to something that has been removed.
    SINEW_GONE = 2,
    /// Saved bytes, a scene or a level that can't be read.
    SINEW_UNREADABLE = 3,
    /// A change to a world from a callback that may only read it.
    SINEW_BUSY = 4,
    /// A callback had no answer.
    SINEW_CALLBACK = 5,
    /// A fault of the engine's own.
    SINEW_INTERNAL = 6,
};

/// The message of this thread's latest error, or "". It lasts until this thread's next error.
const char *sinew_last_error(void);

/// What is told of an error. The message lasts until it returns.
typedef void (*SinewErrorFn)(void *context, SinewStatus status, const char *message);

/// Has every error on any thread reported, just before its call returns. NULL turns that off.
void sinew_set_error_handler(SinewErrorFn handler, void *context);

/// Releases a list, a text or a struct that a function has given you. NULL is allowed.
void sinew_free(const void *result);

/// A point or a vector. If only one of the two is set in a definition, the other is 0.
typedef struct SinewVec2 { float x, y; } SinewVec2;
/// A list of points.
typedef struct SinewPath { const SinewVec2 *points; size_t count; } SinewPath;
/// A pose. As a velocity, a force or an impulse, `angle` is the spin, the torque or the angular impulse.
typedef struct SinewRow { float x, y, angle; } SinewRow;
/// A straight line.
typedef struct SinewSegment { SinewVec2 start, end; } SinewSegment;
/// A quadratic Bezier curve.
typedef struct SinewCurve { SinewVec2 start, control, end; } SinewCurve;
/// The first of some indices, and the one after the last.
typedef struct SinewRange { uint32_t start, end; } SinewRange;
/// A triangle, by the indices of its vertices.
typedef struct SinewTriangle { uint32_t a, b, c; } SinewTriangle;
/// A triangle, by its corners.
typedef struct SinewFace { SinewVec2 a, b, c; } SinewFace;

/// `true` or `false` in a definition, where it starts as -1 for unset.
typedef int8_t SinewFlag;

static inline float sinew_unset(void) {
    const uint32_t bits = 0x7fc51e30;
    float marker;
    memcpy(&marker, &bits, sizeof marker);
    return marker;
}

/// No number. It is one certain NaN, and any other is an error.
#define SINEW_UNSET (sinew_unset())

/// What a joint or a rope holds on to: a thing, or SINEW_WORLD.
typedef uint64_t SinewTie;

/// The fixed world, as a tie.
#define SINEW_WORLD UINT64_C(1)

/// What a handle is of.
typedef int32_t SinewHandleKind;
enum {
    SINEW_HANDLE_NONE = -1,
    SINEW_HANDLE_BODY = 0,
    SINEW_HANDLE_COLLIDER = 1,
    SINEW_HANDLE_JOINT = 2,
    SINEW_HANDLE_ROPE = 3,
    SINEW_HANDLE_SOFT = 4,
    SINEW_HANDLE_CRAWLER = 5,
    SINEW_HANDLE_COMPOUND = 6,
};

/// What a handle is of, whether or not that still exists. 0 and SINEW_WORLD are of none.
SinewHandleKind sinew_handle_kind(uint64_t handle);

@GENERATED@
// ---- Shorthands -----------------------------------------------------------------------------------------------------

/// A point or a vector.
static inline SinewVec2 sinew_vec2(float x, float y) {
    SinewVec2 vector = {x, y};
    return vector;
}

/// A collider that is a circle.
static inline SinewColliderDef sinew_circle(float radius) {
    SinewColliderDef def = sinew_default_collider_def();
    def.circle = radius;
    return def;
}

/// A collider that is a rectangle.
static inline SinewColliderDef sinew_box(float width, float height) {
    SinewColliderDef def = sinew_default_collider_def();
    def.box[0] = width;
    def.box[1] = height;
    return def;
}

/// A body with one collider, which must last until the body has been added.
static inline SinewBodyDef sinew_body_def(SinewBodyKind kind, SinewVec2 position, const SinewColliderDef *shape) {
    SinewBodyDef def = sinew_default_body_def();
    def.kind = kind;
    def.position = position;
    def.shapes = shape;
    def.shapes_count = 1;
    return def;
}

#ifdef __cplusplus
}
#endif

#endif
