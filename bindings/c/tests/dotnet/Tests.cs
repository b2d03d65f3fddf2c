using System;
using System.IO;
using System.Runtime.InteropServices;
using Sinew;
using static Sinew.Native;

// `calls` tests how values cross. `save FILE` and `open FILE` are those of the reference scene in Rust.
static unsafe class Tests
{
    static void Main(string[] args)
    {
        var def = sinew_default_world_def();
        def.gravity = new(0, -10);
        sinew_world_new(&def, out var world).Check();
        if (args[0] == "calls") Calls(world);
        else Hashes(world, args[0], args[1]);
        sinew_world_free(world).Check();
    }

    static void Expect(bool holds, string what)
    {
        if (!holds) throw new Exception("expected " + what);
    }

    static void Hashes(SinewWorld* world, string verb, string file)
    {
        if (verb == "save")
        {
            new Reference(world).Play();
            sinew_world_to_bytes(world, out var bytes, out var count).Check();
            File.WriteAllBytes(file, new Span<byte>(bytes, (int)count).ToArray());
            sinew_free(bytes);
        }
        else
        {
            var saved = File.ReadAllBytes(file);
            fixed (byte* bytes = saved) sinew_world_restore_bytes(world, bytes, (nuint)saved.Length).Check();
        }
        sinew_world_hash(world, out var first).Check();
        for (var step = 0; step < 60; step++) sinew_world_step(world).Check();
        sinew_world_hash(world, out var second).Check();
        Console.WriteLine($"{first:x16}\n{second:x16}");
    }

    static void Calls(SinewWorld* world)
    {
        // Every declaration finds its function, and the library knows the size of every definition.
        Marshal.PrelinkAll(typeof(Native));
        foreach (var method in typeof(Native).GetMethods())
            if (method.Name.StartsWith("sinew_default_")) method.Invoke(null, null);

        Expect(Math.Abs(Manual.Drop() - 5.095) < 0.03, "a fall of g/2 in a second");

        var scene = "body = [{ name = 'Bär', shapes = [{ circle = 1 }] }, { position = [5, 0], shapes = [{ circle = 1 }] }]";
        sinew_scene_parse(scene, out var parsed).Check();
        sinew_scene_start(parsed, out var started).Check();
        sinew_world_named(started, "Bär", out var bear).Check();
        sinew_world_name_of(started, bear, out var name).Check();
        Expect(Text(name) == "Bär" && sinew_handle_kind(bear) == SinewHandleKind.Body, "text both ways");
        sinew_free(name);

        sinew_world_ray_all(started, new(-5, 0), new(9, 0), null, out var hits, out var count).Check();
        Expect(count == 2 && hits[0].thing == bear && Math.Abs(hits[1].distance - 9) < 1e-4, "a list of reports");
        sinew_free(hits);
        sinew_world_ray_with(started, new(-5, 0), new(9, 0), null, (_, part) => part->thing != bear, null, out var hit, out var found).Check();
        Expect(found && Math.Abs(hit.distance - 9) < 1e-4, "a callback's answer");

        sinew_body_set_bullet(started, bear, true).Check();
        sinew_body_get_bullet(started, bear, out var isBullet).Check();
        sinew_body_set_mass(started, bear, SINEW_UNSET).Check();
        Expect(isBullet, "a bool both ways");
        try
        {
            sinew_body_wake(world, bear).Check();
            Expect(false, "an exception");
        }
        catch (SinewException error)
        {
            Expect(error.Status == SinewStatus.Gone && error.Message.StartsWith("sinew_body_wake"), "its cause");
        }
        sinew_world_free(started).Check();
        sinew_scene_free(parsed).Check();
    }
}
