// The reference scene of bindings/surface/examples/reference, with the same command line.

#include "expect.h"

#define AT sinew_vec2

static SinewBody add(SinewWorld *world, SinewBodyKind kind, SinewVec2 position, SinewColliderDef shape) {
    SinewBodyDef def = sinew_body_def(kind, position, &shape);
    SinewBody body;
    OK(sinew_world_add_body(world, &def, &body));
    return body;
}

static void haunt(void *context, const SinewContact *contact, SinewContactChange *answer) {
    SinewBody ghost = *(SinewBody *)context;
    answer->ignore = contact->things[0] == ghost || contact->things[1] == ghost;
}

static void add_water_and_wind(SinewWorld *world) {
    SinewFluid water = sinew_default_fluid();
    water.density = 2;
    SinewField breeze = sinew_default_field();
    breeze.wind.x = 3;
    SinewColliderDef shapes[] = {sinew_box(3, 2), sinew_circle(2)};
    shapes[0].at = AT(-12, 1);
    shapes[0].fluid = &water;
    shapes[1].at = AT(-8, 4);
    shapes[1].field = &breeze;
    SinewBodyDef def = sinew_body_def(SINEW_BODY_STATIC, AT(0, 0), shapes);
    def.shapes_count = 2;
    OK(sinew_world_add_body(world, &def, NULL));
}

static SinewJoint add_crane(SinewWorld *world) {
    SinewBody arm = add(world, SINEW_BODY_DYNAMIC, AT(5, 5), sinew_box(2, 0.25f));
    SinewJointDef pivot = sinew_default_joint_def();
    pivot.kind = SINEW_JOINT_PIVOT;
    pivot.b = arm;
    pivot.at = AT(4, 5);
    pivot.motor = &(SinewMotor){.speed = 1, .max = 50};
    SinewJoint hinge;
    OK(sinew_world_add_joint(world, &pivot, &hinge));

    SinewColliderDef pentagon = sinew_default_collider_def();
    pentagon.regular = 5;
    pentagon.radius = 0.3f;
    SinewBody bob = add(world, SINEW_BODY_DYNAMIC, AT(6, 3.5f), pentagon);
    SinewJointDef tether = sinew_default_joint_def();
    tether.kind = SINEW_JOINT_DISTANCE;
    tether.a = arm;
    tether.b = bob;
    tether.from = AT(6, 5);
    tether.to = AT(6, 3.5f);
    tether.spring = &(SinewSpring){.hertz = 2, .damping = 0.5f};
    OK(sinew_world_add_joint(world, &tether, NULL));

    SinewCompoundDef crane = sinew_default_compound_def();
    crane.members = (SinewThing[]){arm, bob};
    crane.members_count = 2;
    OK(sinew_world_add_compound(world, &crane, NULL));
    return hinge;
}

static SinewRope add_pendulum(SinewWorld *world) {
    SinewColliderDef ball = sinew_circle(0.4f);
    SinewBodyDef load = sinew_body_def(SINEW_BODY_DYNAMIC, AT(-5, 6), &ball);
    load.mass = 20;
    SinewRopeDef def = sinew_default_rope_def();
    OK(sinew_world_add_body(world, &load, &def.end));
    def.path = (SinewVec2[]){{-8, 6}, {-5, 6}};
    def.path_count = 2;
    def.links = 12;
    def.start = SINEW_WORLD;
    SinewRope rope;
    OK(sinew_world_add_rope(world, &def, &rope));
    return rope;
}

static void add_softs(SinewWorld *world) {
    SinewOutline disc = sinew_default_outline(), square = disc;
    disc.circle = 0.75f;
    square.box[0] = square.box[1] = 1;
    SinewSolid gel = sinew_default_solid();
    gel.young = 2000;
    SinewSoftDef balloon = sinew_default_soft_def(), jelly = balloon;
    balloon.outline = &disc;
    balloon.position = AT(9, 1.5f);
    jelly.outline = &square;
    jelly.position = AT(-3, 1);
    jelly.solid = &gel;
    OK(sinew_world_add_soft(world, &balloon, NULL));
    OK(sinew_world_add_soft(world, &jelly, NULL));
}

static void play(SinewWorld *world) {
    SinewColliderDef slab = sinew_box(40, 1);
    slab.friction = 0.8f;
    SinewBody ground = add(world, SINEW_BODY_STATIC, AT(0, -0.5f), slab), top = 0;
    add_water_and_wind(world);
    for (int row = 0; row < 4; row++) {
        top = add(world, SINEW_BODY_DYNAMIC, AT(0, 0.5f + 1.125f * (float)row), sinew_box(1, 1));
    }
    SinewColliderDef wedge = sinew_default_collider_def(), capsule = wedge;
    wedge.polygon = (SinewVec2[]){{0, 0}, {1, 0}, {0, 0.75f}};
    wedge.polygon_count = 3;
    wedge.round = 0.05f;
    SinewBodyDef tilted = sinew_body_def(SINEW_BODY_DYNAMIC, AT(-12, 3), &wedge);
    tilted.angle = 0.3f;
    OK(sinew_world_add_body(world, &tilted, NULL));
    SinewBody ghost = add(world, SINEW_BODY_DYNAMIC, AT(2, 1), sinew_circle(0.25f));
    capsule.capsule[0].y = -0.5f;
    capsule.capsule[1].y = 0.5f;
    capsule.radius = 0.25f;
    SinewBody hero = add(world, SINEW_BODY_KINEMATIC, AT(14, 1), capsule);
    SinewJoint hinge = add_crane(world);
    SinewRope rope = add_pendulum(world);
    add_softs(world);
    SinewCrawlerDef walker = sinew_default_crawler_def();
    walker.radius = 0.25f;
    walker.position = AT(-16, 0.25f);
    walker.walk = 1;
    SinewCrawler spider;
    OK(sinew_world_add_crawler(world, &walker, &spider));

    SinewCharacterDef gait = sinew_default_character_def();
    gait.step_height = 0.25f;
    for (int step = 0; step < 90; step++) {
        if (step == 30) {
            OK(sinew_body_apply_impulse(world, top, AT(2, 0)));
            OK(sinew_joint_set_motor(world, hinge, &(SinewMotor){.speed = -1, .max = 50}));
            OK(sinew_rope_wind(world, rope, 2.5f, 1));
            OK(sinew_crawler_jump(world, spider, AT(0, 3)));
            SinewCarveDef crater = sinew_default_carve_def();
            crater.circle = 0.5f;
            crater.at = AT(18, 0);
            OK(sinew_body_carve(world, ground, &crater, NULL));
        }
        if (step == 60) {
            OK(sinew_world_cut(world, AT(-12, 5.5f), AT(-4, 5.5f), NULL, NULL));
            SinewHit hit;
            OK(sinew_world_ray(world, AT(9, 8), AT(9, -1), NULL, &hit, NULL));
            SinewExplosion blast = sinew_default_explosion();
            blast.at = AT(hit.point.x, hit.point.y + 1);
            blast.radius = 2;
            blast.impulse = 0.5f;
            OK(sinew_world_explode(world, &blast));
        }
        OK(sinew_body_move_and_slide(world, hero, AT(1, -2), &gait, NULL));
        OK(sinew_world_step_with(world, haunt, &ghost));
    }
}

static void print_hash(SinewWorld *world) {
    uint64_t hash;
    OK(sinew_world_hash(world, &hash));
    printf("%016llx\n", (unsigned long long)hash);
}

int main(int argc, char **argv) {
    EXPECT(argc == 3);
    bool saves = strcmp(argv[1], "save") == 0;
    FILE *file = fopen(argv[2], saves ? "wb" : "rb");
    EXPECT(file);
    SinewWorldDef def = sinew_default_world_def();
    def.gravity = AT(0, -10);
    SinewWorld *world;
    OK(sinew_world_new(&def, &world));
    if (saves) {
        play(world);
        uint8_t *bytes;
        size_t count;
        OK(sinew_world_to_bytes(world, &bytes, &count));
        EXPECT(fwrite(bytes, 1, count, file) == count);
        sinew_free(bytes);
    } else {
        static uint8_t bytes[1 << 20];
        OK(sinew_world_restore_bytes(world, bytes, fread(bytes, 1, sizeof bytes, file)));
    }
    print_hash(world);
    // Threads change no result.
    OK(sinew_world_set_threads(world, 2));
    for (int step = 0; step < 60; step++) OK(sinew_world_step(world));
    print_hash(world);
    OK(sinew_world_free(world));
    return fclose(file);
}
