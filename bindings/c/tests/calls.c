// Each way in which a value crosses, and each mistake that is caught. It runs under valgrind.

#include "expect.h"

#define AT sinew_vec2

// Each test starts with a floor whose top is at 0, and a ball of radius 0.5 that lies on it.
static SinewWorld *world;
static SinewBody ground, ball;

static SinewBody add(SinewBodyKind kind, SinewVec2 position, SinewColliderDef shape) {
    SinewBodyDef def = sinew_body_def(kind, position, &shape);
    SinewBody body;
    OK(sinew_world_add_body(world, &def, &body));
    return body;
}

static SinewCollider collider_of(SinewBody body) {
    SinewCollider *colliders;
    size_t count;
    OK(sinew_body_get_colliders(world, body, &colliders, &count));
    SinewCollider first = colliders[0];
    sinew_free(colliders);
    return first;
}

static float mass_of(SinewBody body) {
    float mass;
    OK(sinew_body_get_mass(world, body, &mass));
    return mass;
}

static void null_pointers_are_errors(void) {
    FAILS(sinew_world_step(NULL), SINEW_INVALID, "sinew_world_step: `world` is NULL");
    FAILS(sinew_world_new(NULL, NULL), SINEW_INVALID, "`result` is NULL");
    FAILS(sinew_body_get_mass(world, ball, NULL), SINEW_INVALID, "`result` is NULL");
    FAILS(sinew_world_add_joint(world, NULL, NULL), SINEW_INVALID, "`def` is NULL");
    FAILS(sinew_world_restore(world, NULL), SINEW_INVALID, "`snapshot` is NULL");
    FAILS(sinew_world_restore_bytes(world, NULL, 8), SINEW_INVALID, "`bytes` is NULL");
    FAILS(sinew_world_named(world, NULL, NULL), SINEW_INVALID, "`name` is NULL");
    SinewRegion *regions;
    size_t count;
    FAILS(sinew_polygon_marching_squares((SinewAabb){{0, 0}, {1, 1}}, 1, NULL, NULL, &regions, &count), SINEW_INVALID,
          "`field` is NULL");
    SinewBody *bodies;
    FAILS(sinew_world_get_bodies(world, &bodies, NULL), SINEW_INVALID, "`count` is NULL");
    OK(sinew_world_free(NULL));
    sinew_free(NULL);
}

static void bad_handles_are_errors_and_give_zero(void) {
    SinewCollider collider = collider_of(ball);
    EXPECT(sinew_handle_kind(ball) == SINEW_HANDLE_BODY && sinew_handle_kind(collider) == SINEW_HANDLE_COLLIDER);
    EXPECT(sinew_handle_kind(0) == SINEW_HANDLE_NONE && sinew_handle_kind(SINEW_WORLD) == SINEW_HANDLE_NONE);
    FAILS(sinew_rope_wake(world, ball), SINEW_INVALID, "`rope` is a Body");
    FAILS(sinew_body_wake(world, 0), SINEW_INVALID, "`body` is 0");
    OK(sinew_thing_remove(world, ball));
    add(SINEW_BODY_DYNAMIC, AT(0, 5), sinew_circle(1));
    size_t count = 7;
    SinewCollider *colliders = &collider;
    EXPECT(sinew_body_get_colliders(world, ball, &colliders, &count) == SINEW_GONE && !colliders && !count);
    bool exists = true;
    OK(sinew_thing_exists(world, ball, &exists));
    EXPECT(!exists);
}

static void bad_values_are_named_and_change_nothing(void) {
    uint64_t before, after;
    OK(sinew_world_hash(world, &before));
    SinewColliderDef shape = sinew_circle(1);
    SinewBodyDef sound = sinew_body_def(SINEW_BODY_DYNAMIC, AT(0, 5), &shape), def = sound;
    def.mass = NAN;
    FAILS(sinew_world_add_body(world, &def, NULL), SINEW_INVALID, "`mass` is NaN");
    def = sound;
    def.kind = 9;
    FAILS(sinew_world_add_body(world, &def, NULL), SINEW_INVALID, "`kind` is 9");
    def = sound;
    def.shapes_count = (size_t)-1;
    FAILS(sinew_world_add_body(world, &def, NULL), SINEW_INVALID, "`shapes_count`");
    FAILS(sinew_world_add_body(world, &(SinewBodyDef){0}, NULL), SINEW_INVALID, "sinew_default_body_def");
    shape = sinew_default_collider_def();
    shape.box[0] = 1;
    FAILS(sinew_world_add_body(world, &sound, NULL), SINEW_INVALID, "NaN");
    shape = sinew_default_collider_def();
    shape.regular = -5;
    FAILS(sinew_world_add_body(world, &sound, NULL), SINEW_INVALID, "`regular` is -5");
    SinewJointDef joint = sinew_default_joint_def();
    joint.kind = SINEW_JOINT_WELD;
    FAILS(sinew_world_add_joint(world, &joint, NULL), SINEW_INVALID, "`b` must be set");
    FAILS(sinew_body_set_spin(world, ball, SINEW_UNSET), SINEW_INVALID, "NaN");
    FAILS(sinew_world_named(world, "\xff", NULL), SINEW_INVALID, "UTF-8");
    EXPECT(sinew_world_restore_bytes(world, (const uint8_t *)"junk", 4) == SINEW_UNREADABLE);
    OK(sinew_world_hash(world, &after));
    EXPECT(before == after);
}

static void note_error(void *context, SinewStatus status, const char *message) {
    EXPECT(strcmp(message, sinew_last_error()) == 0);
    *(SinewStatus *)context = status;
}

static void the_handler_hears_of_errors(void) {
    SinewStatus heard = SINEW_OK;
    sinew_set_error_handler(note_error, &heard);
    OK(sinew_thing_remove(world, ball));
    EXPECT(heard == SINEW_OK);
    sinew_body_wake(world, ball);
    sinew_set_error_handler(NULL, NULL);
    sinew_world_step(NULL);
    EXPECT(heard == SINEW_GONE);
    EXPECT(strcmp(sinew_version(), SINEW_VERSION) == 0);
}

static void zero_and_false_are_not_unset(void) {
    SinewColliderDef shape = sinew_circle(1);
    shape.friction = 0;
    SinewBodyDef def = sinew_body_def(SINEW_BODY_DYNAMIC, AT(0, 5), &shape);
    def.can_sleep = false;
    def.velocity.y = 3;
    def.user_data = UINT64_MAX;
    SinewBody body;
    OK(sinew_world_add_body(world, &def, &body));
    float slick, usual;
    OK(sinew_collider_get_friction(world, collider_of(body), &slick));
    OK(sinew_collider_get_friction(world, collider_of(ball), &usual));
    bool restless, sleepy;
    OK(sinew_body_can_sleep(world, body, &restless));
    OK(sinew_body_can_sleep(world, ball, &sleepy));
    SinewVec2 velocity;
    OK(sinew_body_get_velocity(world, body, &velocity));
    uint64_t data;
    OK(sinew_thing_get_user_data(world, body, &data));
    EXPECT(slick == 0 && usual > 0 && !restless && sleepy && velocity.x == 0 && velocity.y == 3 && data == UINT64_MAX);
}

static void definitions_from_an_older_header_work(void) {
    // That header's collider ended at `density`, and its world at `sleep`, before three bytes of padding.
    size_t size = offsetof(SinewColliderDef, density) + sizeof(float), stride = (size + 7) / 8 * 8;
    char *shapes = malloc(2 * stride);
    for (size_t i = 0; i < 2; i++) {
        SinewColliderDef *shape = (SinewColliderDef *)(shapes + i * stride);
        OK(sinew_init_collider_def(shape, size));
        shape->box[0] = shape->box[1] = 1;
        shape->at.x = 2 * (float)i;
        shape->density = 3 + (float)i;
    }
    SinewBodyDef def = sinew_body_def(SINEW_BODY_DYNAMIC, AT(0, 5), (SinewColliderDef *)shapes);
    def.shapes_count = 2;
    SinewBody body;
    OK(sinew_world_add_body(world, &def, &body));
    NEAR(mass_of(body), 7, 1e-5);
    free(shapes);

    SinewWorldDef old;
    memset(&old, 0xff, sizeof old);
    OK(sinew_init_world_def(&old, offsetof(SinewWorldDef, sleep) + 1));
    SinewWorld *other;
    OK(sinew_world_new(&old, &other));
    OK(sinew_world_free(other));

    def.struct_size += 8;
    FAILS(sinew_world_add_body(world, &def, NULL), SINEW_INVALID, "no newer than this library");
}

static void optional_values_go_both_ways(void) {
    OK(sinew_body_set_mass(world, ball, 9));
    EXPECT(mass_of(ball) == 9);
    OK(sinew_body_set_mass(world, ball, SINEW_UNSET));
    NEAR(mass_of(ball), 3.14159265 / 4, 1e-5);

    SinewJointDef def = sinew_default_joint_def();
    def.kind = SINEW_JOINT_PIVOT;
    def.b = ball;
    def.at = AT(0, 1);
    SinewJoint joint;
    OK(sinew_world_add_joint(world, &def, &joint));
    SinewTie ties[2];
    OK(sinew_joint_get_ties(world, joint, ties));
    EXPECT(ties[0] == SINEW_WORLD && ties[1] == ball);
    float limit[2];
    bool found;
    OK(sinew_joint_set_limit(world, joint, (float[]){-1, 2}));
    OK(sinew_joint_get_limit(world, joint, limit, &found));
    EXPECT(found && limit[0] == -1 && limit[1] == 2);
    OK(sinew_joint_set_limit(world, joint, NULL));
    OK(sinew_joint_get_limit(world, joint, limit, &found));
    EXPECT(!found && limit[1] == 0);

    SinewCollider zone = collider_of(add(SINEW_BODY_STATIC, AT(9, 9), sinew_circle(2)));
    SinewField *field, breeze = sinew_default_field();
    OK(sinew_collider_get_field(world, zone, &field));
    EXPECT(!field);
    breeze.wind.x = 3;
    breeze.priority = -1;
    OK(sinew_collider_set_field(world, zone, &breeze));
    OK(sinew_collider_get_field(world, zone, &field));
    EXPECT(field->priority == -1 && field->drag == 1);
    field->wind.y = 4;
    OK(sinew_collider_set_field(world, zone, field));
    sinew_free(field);
    SinewVec2 wind;
    OK(sinew_world_wind_at(world, AT(9, 9), &wind, &found));
    EXPECT(found && wind.x == 3 && wind.y == 4);
}

static void events_contacts_and_rows_come_out(void) {
    OK(sinew_thing_set_watched(world, ball, true));
    OK(sinew_world_step(world));
    SinewEvent *events;
    size_t count;
    OK(sinew_world_get_events(world, &events, &count));
    EXPECT(count > 0 && events[0].kind == SINEW_EVENT_BEGIN && events[0].a + events[0].b == ground + ball);
    EXPECT(events[0].has_sensor && !events[0].sensor && !events[0].has_point && !events[0].thing);
    sinew_free(events);

    SinewContact *contacts;
    OK(sinew_thing_get_contacts(world, ball, &contacts, &count));
    EXPECT(count == 1 && contacts[0].points_count == 1);
    NEAR(fabs(contacts[0].points[0].normal.y), 1, 1e-5);
    sinew_free(contacts);

    OK(sinew_world_set_poses(world, &ball, 1, &(SinewRow){2, 3, 1}, 1));
    SinewRow *poses;
    OK(sinew_world_poses(world, NULL, 0, &poses, &count));
    EXPECT(count == 2 && poses[1].x == 2 && poses[1].y == 3);
    NEAR(poses[1].angle, 1, 1e-6);
    sinew_free(poses);
    OK(sinew_world_poses(world, &ball, 0, &poses, &count));
    EXPECT(!poses && !count);
    OK(sinew_world_get_bodies(world, NULL, &count));
    EXPECT(count == 2);
}

static float disc(void *context, SinewVec2 point) {
    return hypotf(point.x, point.y) - *(float *)context;
}

static void nested_lists_go_both_ways(void) {
    SinewVec2 square[] = {{-2, -2}, {2, -2}, {2, 2}, {-2, 2}};
    SinewRegion *hole, *frame, plate = {square, 4, NULL, 0};
    size_t count;
    OK(sinew_polygon_marching_squares((SinewAabb){{-2, -2}, {2, 2}}, 0.125f, disc, &(float){1}, &hole, &count));
    OK(sinew_polygon_difference(&plate, 1, hole, count, &frame, &count));
    EXPECT(count == 1 && frame->holes_count == 1 && frame->holes[0].count > 8);
    SinewFace *faces;
    OK(sinew_polygon_triangulate(*frame, &faces, &count));
    float total = 0, area;
    for (size_t i = 0; i < count; i++) {
        OK(sinew_polygon_area((SinewVec2[]){faces[i].a, faces[i].b, faces[i].c}, 3, &area));
        total += area;
    }
    // A chord of length c lies at most c²/8 inside the unit circle, and c² is at most 2 × 0.125².
    NEAR(total, 16 - 3.14159265, 6.3 * 0.004);
    sinew_free(faces);
    sinew_free(frame);
    sinew_free(hole);
}

static void meddle(void *calls, const SinewContact *contact, SinewContactChange *answer) {
    ++*(int *)calls;
    EXPECT(contact->points_count == 1 && mass_of(ball) > 0);
    EXPECT(sinew_body_wake(world, ball) == SINEW_BUSY && sinew_world_step(world) == SINEW_BUSY);
    FAILS(sinew_world_free(world), SINEW_BUSY, "can't be freed");
    if (*(int *)calls < 0) answer->friction = -1;
}

static void push(void *steps) {
    ++*(int *)steps;
    OK(sinew_body_apply_impulse(world, ball, AT(0, 1)));
    EXPECT(sinew_world_free(world) == SINEW_BUSY);
}

static bool is_not_ball(void *context, const SinewPart *part) {
    EXPECT(sinew_world_free(context) == SINEW_BUSY);
    return part->thing != ball;
}

static void callbacks_use_the_world_but_cannot_free_it(void) {
    SinewHit hit;
    bool found;
    OK(sinew_world_ray_with(world, AT(0, 5), AT(0, -5), NULL, is_not_ball, world, &hit, &found));
    EXPECT(found && hit.thing == ground && hit.collider == collider_of(ground));
    NEAR(hit.distance, 5, 1e-5);
    OK(sinew_world_ray(world, AT(0, 5), AT(0, 6), NULL, &hit, &found));
    EXPECT(!found && !hit.thing);

    int calls = 0;
    OK(sinew_world_step_with(world, meddle, &calls));
    EXPECT(calls == 1);
    calls = -9;
    FAILS(sinew_world_step_with(world, meddle, &calls), SINEW_INVALID, "friction");
    calls = 0;
    uint32_t steps;
    OK(sinew_world_advance_with(world, 3.5f / 60, NULL, push, &calls, &steps));
    EXPECT(steps == 3 && calls == 3);
}

static void a_snapshot_rolls_back(void) {
    SinewSnapshot *snapshot;
    uint64_t hashes[2];
    OK(sinew_body_set_velocity(world, ball, AT(1, 2)));
    OK(sinew_world_snapshot(world, &snapshot));
    for (int run = 0; run < 2; run++) {
        OK(sinew_world_restore(world, snapshot));
        for (int step = 0; step < 5; step++) OK(sinew_world_step(world));
        OK(sinew_world_hash(world, &hashes[run]));
    }
    EXPECT(hashes[0] == hashes[1]);
    OK(sinew_snapshot_free(snapshot));
}

static bool read_art(void *art, const char *name, const uint8_t **answer, size_t *count) {
    *answer = art;
    *count = strlen(art);
    return strcmp(name, "slab.svg") == 0;
}

static void scenes_and_levels_are_read(void) {
    char art[] = "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='50'>"
                 "<g id='rock'><path d='M0 0h100v50H0z'/></g><g id='sky'><path d='M0 60h9v9H0z'/></g></svg>";
    SinewLevelOptions options = sinew_default_level_options();
    options.layers = (const char *[]){"rock"};
    options.layers_count = 1;
    SinewLevel *level;
    OK(sinew_level_from_bytes((uint8_t *)art, strlen(art), &options, &level));
    SinewBody slab;
    OK(sinew_world_add_level(world, level, NULL, &slab));
    NEAR(mass_of(slab), 2, 1e-4);
    OK(sinew_level_free(level));

    const char *sound = "level = [{ name = 'Höhle', file = 'slab.svg' }]", *lacking = "level = [{ file = 'b.svg' }]";
    SinewScene *scene;
    FAILS(sinew_scene_from_bytes((const uint8_t *)lacking, strlen(lacking), read_art, art, &scene), SINEW_CALLBACK, "`read`");
    FAILS(sinew_scene_parse("bdy = []", &scene), SINEW_UNREADABLE, "body");
    OK(sinew_scene_from_bytes((const uint8_t *)sound, strlen(sound), read_art, art, &scene));
    SinewWorld *cave;
    OK(sinew_scene_start(scene, &cave));
    OK(sinew_scene_free(scene));
    const char **names;
    size_t count;
    OK(sinew_world_get_names(cave, &names, &count));
    EXPECT(count == 1 && strcmp(names[0], "Höhle") == 0);
    sinew_free(names);
    char *svg;
    OK(sinew_world_to_svg(cave, NULL, &svg));
    EXPECT(strstr(svg, "<path"));
    sinew_free(svg);
    OK(sinew_world_free(cave));
}

int main(void) {
    void (*tests[])(void) = {
        null_pointers_are_errors,
        bad_handles_are_errors_and_give_zero,
        bad_values_are_named_and_change_nothing,
        the_handler_hears_of_errors,
        zero_and_false_are_not_unset,
        definitions_from_an_older_header_work,
        optional_values_go_both_ways,
        events_contacts_and_rows_come_out,
        nested_lists_go_both_ways,
        callbacks_use_the_world_but_cannot_free_it,
        a_snapshot_rolls_back,
        scenes_and_levels_are_read,
    };
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        OK(sinew_world_new(NULL, &world));
        ground = add(SINEW_BODY_STATIC, AT(0, -0.5f), sinew_box(20, 1));
        ball = add(SINEW_BODY_DYNAMIC, AT(0, 0.5f), sinew_circle(0.5f));
        tests[i]();
        OK(sinew_world_free(world));
    }
    return 0;
}
