using Sinew;
using static Sinew.Native;
using static Sinew.SinewBodyKind;

// The reference scene of bindings/surface/examples/reference.
sealed unsafe class Reference
{
    readonly SinewWorld* world;

    public Reference(SinewWorld* world) { this.world = world; }

    static SinewColliderDef Circle(float radius)
    {
        var shape = sinew_default_collider_def();
        shape.circle = radius;
        return shape;
    }

    static SinewColliderDef Box(float width, float height)
    {
        var shape = sinew_default_collider_def();
        (shape.box[0], shape.box[1]) = (width, height);
        return shape;
    }

    ulong Add(SinewBodyKind kind, SinewVec2 position, SinewColliderDef shape, float? angle = null, float? mass = null)
    {
        var def = sinew_default_body_def();
        (def.kind, def.position, def.angle, def.mass) = (kind, position, angle ?? SINEW_UNSET, mass ?? SINEW_UNSET);
        def.shapes = &shape;
        def.shapes_count = 1;
        sinew_world_add_body(world, &def, out var body).Check();
        return body;
    }

    void AddWaterAndWind()
    {
        var (water, breeze, def) = (sinew_default_fluid(), sinew_default_field(), sinew_default_body_def());
        (water.density, breeze.wind.x) = (2, 3);
        var shapes = stackalloc[] { Box(3, 2), Circle(2) };
        (shapes[0].at, shapes[1].at) = (new(-12, 1), new(-8, 4));
        shapes[0].fluid = &water;
        shapes[1].field = &breeze;
        def.shapes = shapes;
        (def.kind, def.shapes_count) = (Static, 2);
        sinew_world_add_body(world, &def, out _).Check();
    }

    ulong AddCrane()
    {
        var arm = Add(Dynamic, new(5, 5), Box(2, 0.25f));
        var (pivot, motor) = (sinew_default_joint_def(), new SinewMotor { speed = 1, max = 50 });
        (pivot.kind, pivot.b, pivot.at) = (SinewJointKind.Pivot, arm, new(4, 5));
        pivot.motor = &motor;
        sinew_world_add_joint(world, &pivot, out var hinge).Check();

        var pentagon = sinew_default_collider_def();
        (pentagon.regular, pentagon.radius) = (5, 0.3f);
        var bob = Add(Dynamic, new(6, 3.5f), pentagon);
        var (tether, spring) = (sinew_default_joint_def(), new SinewSpring { hertz = 2, damping = 0.5f });
        (tether.kind, tether.a, tether.b) = (SinewJointKind.Distance, arm, bob);
        (tether.from, tether.to) = (new(6, 5), new(6, 3.5f));
        tether.spring = &spring;
        sinew_world_add_joint(world, &tether, out _).Check();

        var crane = sinew_default_compound_def();
        var members = stackalloc[] { arm, bob };
        crane.members = members;
        crane.members_count = 2;
        sinew_world_add_compound(world, &crane, out _).Check();
        return hinge;
    }

    ulong AddPendulum()
    {
        var def = sinew_default_rope_def();
        var path = stackalloc SinewVec2[] { new(-8, 6), new(-5, 6) };
        def.path = path;
        (def.path_count, def.links, def.start) = (2, 12, SINEW_WORLD);
        def.end = Add(Dynamic, new(-5, 6), Circle(0.4f), mass: 20);
        sinew_world_add_rope(world, &def, out var rope).Check();
        return rope;
    }

    void AddSofts()
    {
        var (disc, square, gel) = (sinew_default_outline(), sinew_default_outline(), sinew_default_solid());
        (disc.circle, square.box[0], square.box[1], gel.young) = (0.75f, 1, 1, 2000);
        var (balloon, jelly) = (sinew_default_soft_def(), sinew_default_soft_def());
        (balloon.position, jelly.position) = (new(9, 1.5f), new(-3, 1));
        balloon.outline = &disc;
        jelly.outline = &square;
        jelly.solid = &gel;
        sinew_world_add_soft(world, &balloon, out _).Check();
        sinew_world_add_soft(world, &jelly, out _).Check();
    }

    public void Play()
    {
        var slab = Box(40, 1);
        slab.friction = 0.8f;
        ulong ground = Add(Static, new(0, -0.5f), slab), top = 0;
        AddWaterAndWind();
        for (var row = 0; row < 4; row++) top = Add(Dynamic, new(0, 0.5f + 1.125f * row), Box(1, 1));
        var (wedge, capsule) = (sinew_default_collider_def(), sinew_default_collider_def());
        var corners = stackalloc SinewVec2[] { new(0, 0), new(1, 0), new(0, 0.75f) };
        wedge.polygon = corners;
        (wedge.polygon_count, wedge.round) = (3, 0.05f);
        Add(Dynamic, new(-12, 3), wedge, angle: 0.3f);
        var ghost = Add(Dynamic, new(2, 1), Circle(0.25f));
        (capsule.capsule_0.y, capsule.capsule_1.y, capsule.radius) = (-0.5f, 0.5f, 0.25f);
        var hero = Add(Kinematic, new(14, 1), capsule);
        var (hinge, rope) = (AddCrane(), AddPendulum());
        AddSofts();
        var walker = sinew_default_crawler_def();
        (walker.radius, walker.position, walker.walk) = (0.25f, new(-16, 0.25f), 1);
        sinew_world_add_crawler(world, &walker, out var spider).Check();

        var gait = sinew_default_character_def();
        gait.step_height = 0.25f;
        SinewHookFn haunt = (_, contact, answer) => answer->ignore = contact->things[0] == ghost || contact->things[1] == ghost;
        for (var step = 0; step < 90; step++)
        {
            if (step == 30)
            {
                var (motor, crater) = (new SinewMotor { speed = -1, max = 50 }, sinew_default_carve_def());
                (crater.circle, crater.at) = (0.5f, new(18, 0));
                sinew_body_apply_impulse(world, top, new(2, 0)).Check();
                sinew_joint_set_motor(world, hinge, &motor).Check();
                sinew_rope_wind(world, rope, 2.5f, 1).Check();
                sinew_crawler_jump(world, spider, new(0, 3)).Check();
                sinew_body_carve(world, ground, &crater, out var carving).Check();
                sinew_free(carving);
            }
            if (step == 60)
            {
                sinew_world_cut(world, new(-12, 5.5f), new(-4, 5.5f), out var cut, out _).Check();
                sinew_free(cut);
                sinew_world_ray(world, new(9, 8), new(9, -1), null, out var hit, out _).Check();
                var blast = sinew_default_explosion();
                (blast.at, blast.radius, blast.impulse) = (new(hit.point.x, hit.point.y + 1), 2, 0.5f);
                sinew_world_explode(world, &blast).Check();
            }
            sinew_body_move_and_slide(world, hero, new(1, -2), &gait, out _).Check();
            sinew_world_step_with(world, haunt, null).Check();
        }
    }
}
