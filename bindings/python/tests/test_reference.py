"""The scene that every language plays, against Rust's answers."""

import subprocess

import sinew2d as sinew


def play():
    world = sinew.World(gravity=(0, -10))
    ground = world.add_body(kind="static", position=(0, -0.5), friction=0.8, shapes=[{"box": (40, 1)}])
    pond = {"box": (3, 2), "at": (-12, 1), "fluid": sinew.Fluid(2)}
    breeze = {"circle": 2, "at": (-8, 4), "field": {"wind": (3, 0)}}
    world.add_body(kind="static", shapes=[pond, breeze])

    crates = [world.add_body(position=(0, 0.5 + 1.125 * row), shapes=[{"box": (1, 1)}]) for row in range(4)]
    world.add_body(position=(-12, 3), angle=0.3, shapes=[{"polygon": [(0, 0), (1, 0), (0, 0.75)], "round": 0.05}])
    ghost = world.add_body(position=(2, 1), shapes=[{"circle": 0.25}])
    hero = world.add_body(
        kind="kinematic", position=(14, 1), shapes=[{"capsule": [(0, -0.5), (0, 0.5)], "radius": 0.25}]
    )

    arm = world.add_body(position=(5, 5), shapes=[{"box": (2, 0.25)}])
    hinge = world.add_joint("pivot", arm, at=(4, 5), motor=sinew.Motor(speed=1, max=50))
    bob = world.add_body(position=(6, 3.5), shapes=[{"regular": 5, "radius": 0.3}])
    world.add_joint("distance", a=arm, b=bob, from_=(6, 5), to=(6, 3.5), spring=sinew.Spring(2, 0.5))
    world.add_compound(members=[arm, bob])

    load = world.add_body(position=(-5, 6), mass=20, shapes=[{"circle": 0.4}])
    rope = world.add_rope(path=[(-8, 6), (-5, 6)], start="world", end=load, links=12)
    world.add_soft({"circle": 0.75}, position=(9, 1.5))
    world.add_soft({"box": (1, 1)}, position=(-3, 1), solid=sinew.Solid(2000))
    spider = world.add_crawler(radius=0.25, position=(-16, 0.25), walk=1)

    for step in range(90):
        if step == 30:
            crates[3].apply_impulse((2, 0))
            hinge.motor = {"speed": -1, "max": 50}
            rope.wind(2.5, 1)
            spider.jump((0, 3))
            ground.carve(circle=0.5, at=(18, 0))
        if step == 60:
            assert world.cut((-12, 5.5), (-4, 5.5)) == [rope]
            world.explode(world.ray((9, 8), (9, -1)).point + sinew.Vec2(0, 1), radius=2, impulse=0.5)
        hero.move_and_slide((1, -2), step_height=0.25)
        world.step(lambda contact: {"ignore": True} if ghost in contact.things else None)
    return world


def hashes(world):
    first = world.hash()
    for _ in range(60):
        world.step()
    return [f"{first:016x}", f"{world.hash():016x}"]


def test_the_hash_is_rusts_and_bytes_cross_both_ways(repository, tmp_path):
    def rust(verb, file):
        # These are the package's features, so the engine is not built again.
        command = [
            "cargo",
            "run",
            "-q",
            "-p",
            "sinew-surface",
            "--features",
            "parallel,scenes",
            "--example",
            "reference",
        ]
        return subprocess.check_output([*command, "--", verb, file], cwd=repository / "bindings", text=True).split()

    expected, played = rust("save", tmp_path / "rust"), play()
    (tmp_path / "python").write_bytes(played.to_bytes())
    assert hashes(played) == expected
    assert rust("open", tmp_path / "python") == expected
    opened = sinew.World()
    opened.restore_bytes((tmp_path / "rust").read_bytes())
    assert hashes(opened) == expected
