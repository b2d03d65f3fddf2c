"""What goes in, what comes out, and what is refused."""

import dataclasses
import inspect
import math
import re

import numpy as np
import pygame
import pytest

import sinew2d as sinew


@pytest.mark.parametrize("pair", [tuple, list, np.array, np.float32, pygame.Vector2, sinew.Vec2._make])
def test_any_pair_is_a_vector(ball, pair):
    ball.velocity = pair((3, -4))
    assert (ball.velocity.x, ball.velocity.y, ball.velocity.length) == (3, -4, 5)


def test_vectors_do_arithmetic():
    v, other = sinew.Vec2(3, 4), (1, 2)
    assert [v + other, other + v, v - other, other - v] == [(4, 6), (4, 6), (2, 2), (-2, -2)]
    assert [2 * v, v * 2, v / 2, -v, v.normalized()] == [(6, 8), (6, 8), (1.5, 2), (-3, -4), (0.6, 0.8)]
    assert (v.dot(other), v.cross(other), abs(v)) == (11, 2, 5)
    assert v.rotated(math.pi / 2) == pytest.approx((-4, 3))


def test_a_record_has_the_engines_defaults_and_goes_back_in(world, ball):
    joint = world.add_joint("pivot", ball, at=(0, 0.5), motor={"speed": 2})
    assert joint.motor == sinew.Motor(speed=2)
    assert ball.colliders[0].filter == sinew.Filter()
    joint.motor = dataclasses.replace(joint.motor, max=5)
    assert joint.motor == sinew.Motor(2, 5)
    with pytest.raises(dataclasses.FrozenInstanceError):
        joint.motor.speed = 3
    joint.motor = None
    assert joint.motor is None
    assert joint.ties == ("world", ball)


def test_user_data_keeps_all_64_bits(ball):
    ball.user_data = 2**64 - 1
    assert ball.user_data == 2**64 - 1


@pytest.mark.parametrize(
    ("keywords", "error", "message"),
    [
        ({"positon": (0, 0)}, TypeError, "'positon'"),
        ({"position": (0, 0, 0)}, TypeError, "`position` is (0, 0, 0), but must be a sequence of 2"),
        ({"position": {1, 2}}, TypeError, "`position` is {1, 2}"),
        ({"position": (0, "1")}, TypeError, "`position[1]` is '1', but must be a number"),
        ({"position": (0, math.nan)}, sinew.InvalidError, "`position`"),
        ({"shapes": {"circle": 1}}, TypeError, "`shapes` is {'circle': 1}, but must be a list"),
        ({"shapes": [{"circle": 1}, {"cirle": 1}]}, TypeError, "`shapes[1]` has no key 'cirle'"),
        ({"shapes": [{"circle": 1, "fluid": {}}]}, TypeError, "`shapes[0].fluid.density` is missing"),
        ({"shapes": [{"circle": -1}]}, sinew.InvalidError, "-1"),
        ({"filter": sinew.Motor()}, TypeError, "must be a Filter or a dict"),
        ({"kind": "fixed"}, sinew.InvalidError, "one of dynamic, kinematic, static"),
        ({"bullet": "no"}, TypeError, "`bullet` is 'no', but must be True or False"),
        ({"user_data": 1.5}, TypeError, "`user_data` is 1.5, but must be an integer"),
        ({"user_data": -1}, sinew.InvalidError, "`user_data` is -1, but must be from 0 to"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(world, keywords, error, message):
    before = world.hash()
    with pytest.raises(error, match=re.escape(message)):
        world.add_body(**keywords)
    assert world.hash() == before


def test_handles_are_values_of_one_world(world, ball):
    assert {ball: "sprite"}[world.bodies[1]] == "sprite"
    assert world.handle(ball.bits) == ball
    twin = world.copy()
    assert twin.handle(ball) != ball
    assert (ball in world, ball in twin, twin.handle(ball) in twin) == (True, False, True)
    with pytest.raises(sinew.InvalidError, match="of this world"):
        twin.poses([ball])
    with pytest.raises(TypeError, match="is a Collider"):
        world.poses(ball.colliders)
    with pytest.raises(sinew.InvalidError, match="`handle` is 0"):
        world.handle(0)
    with pytest.raises(AttributeError):
        ball.velocty = (1, 0)
    ball.remove()
    assert ball not in world
    with pytest.raises(sinew.GoneError):
        ball.wake()


def test_bulk_reads_and_writes_are_arrays(world):
    bodies = [world.add_body(position=(3 * n, 10), mass=2, shapes=[{"circle": 0.5}]) for n in range(3)]
    poses = world.poses(bodies)
    assert (poses.dtype, poses.tolist()) == (np.float32, [[0, 10, 0], [3, 10, 0], [6, 10, 0]])
    rows = np.arange(9.0).reshape(3, 3).T
    world.set_velocities(bodies, rows)
    assert (world.velocities(bodies) == rows).all()
    world.apply_impulses(bodies[:1], [(4, 0, 0)])
    assert bodies[0].velocity == (2, 3)
    assert world.poses([]).shape == (0, 3)
    world.set_velocities([], world.velocities([]))
    with pytest.raises(TypeError, match=re.escape("shape (n, 3)")):
        world.set_velocities(bodies, np.zeros((3, 2)))


def test_a_cut_rope_has_pieces_and_an_event(world):
    rope = world.add_rope(path=[(0, 5), (4, 5)], start=world, links=8)
    world.cut((1, 4), (1, 6))
    assert [piece.length for piece in rope.pieces] == pytest.approx([1, 3], abs=1e-3)
    assert rope.nearest_piece((4, 5)) == rope.piece(-1) != rope.piece(0)
    assert rope.piece(0).points[0].tolist() == [0, 5]
    with pytest.raises(IndexError):
        rope.piece(2)
    world.step()
    [event] = [event for event in world.events if event.kind == "cut"]
    assert isinstance(event, sinew.CutEvent)
    assert (event.thing, event.point) == (rope, pytest.approx((1, 5), abs=1e-3))


def test_polygons():
    def square(x):
        return sinew.Region([(x, 0), (x + 2, 0), (x + 2, 2), (x, 2)])

    [both] = sinew.polygon.union([square(0)], [square(1)])
    assert sinew.polygon.area(np.array(both.outline)) == pytest.approx(6)


def test_scenes_and_levels(repository, world):
    played = sinew.Scene.open(repository / "scenes/candy.toml").start()
    for _ in range(100):
        played.step()
    assert [played.named(name).piece_count for name in ("left", "middle")] == [2, 1]
    level = sinew.Level.from_path_data("M0 0 h50 v50 h-50 z", pixels_per_metre=25)
    assert world.add_level(level, density=3).mass == pytest.approx(12)
    with pytest.raises(sinew.UnreadableError):
        sinew.Scene.parse("format = ")


def test_every_property_reads_has_its_type_and_can_be_set_to_itself(world, ball):
    rope = world.add_rope(path=[(0, 3), (0, 1)], start=world, end=ball)
    soft = world.add_soft({"circle": 1}, position=(5, 2))
    crawler, compound = world.add_crawler(position=(-5, 0.5)), world.add_compound(members=[ball])
    world.step()
    for it in (
        world,
        ball,
        ball.colliders[0],
        rope.ties[0],
        rope,
        rope.piece(0),
        soft,
        soft.piece(0),
        crawler,
        compound,
    ):
        for name, member in inspect.getmembers(type(it), lambda member: isinstance(member, property)):
            value, declared = getattr(it, name), member.fget.__annotations__["return"]
            assert member.__doc__, name
            if type(value) in (bool, int, float, list, tuple, sinew.Vec2):
                assert declared.startswith(type(value).__name__), name
            if isinstance(it, sinew.Joint) and name == "enabled":
                with pytest.raises(sinew.InvalidError, match="other than a joint"):
                    setattr(it, name, value)
            elif member.fset and value is not None:
                setattr(it, name, value)
                assert getattr(it, name) == value, name
