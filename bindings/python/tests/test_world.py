"""Callbacks, threads, copies and pictures."""

import copy
import gc
import pickle
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

import sinew2d as sinew


class Game(sinew.World):
    def __init__(self, height):
        super().__init__(gravity=(0, -10))
        self.hero = self.add_body(position=(0, height), shapes=[{"circle": 0.5}])
        self.labels = {self.hero: "hero"}


def test_a_hook_reads_the_world_but_cannot_change_it(world, ball):
    seen = []
    world.step(lambda contact: seen.append((ball in contact.things, ball.position)))
    assert seen == [(True, (0, 0.5))]
    with pytest.raises(sinew.BusyError):
        world.step(lambda _: ball.wake())


def test_a_callbacks_exception_comes_out_and_the_world_goes_on(world, ball):
    with pytest.raises(ZeroDivisionError):
        world.step(lambda _: 1 / 0)
    with pytest.raises(TypeError, match=r"`hook\(\)` is False, but must be a dict"):
        world.step(lambda _: False)
    world.step()
    assert world.steps == 3


def test_a_force_from_before_each_step_acts_in_each():
    world = sinew.World(gravity=(0, 0))
    puck = world.add_body(mass=2)
    assert world.advance(3.5 / 60, before_step=lambda: puck.apply_force((120, 0))) == 3
    assert puck.velocity == pytest.approx((3, 0))


def test_a_ray_passes_what_its_test_refuses(world, ball):
    assert world.ray((0, 5), (0, -5)).distance == pytest.approx(4)
    assert world.ray((0, 5), (0, -5), ignore=[ball]).distance == pytest.approx(5)
    assert world.ray((0, 5), (0, -5), only=lambda part: part.thing != ball).distance == pytest.approx(5)


def test_another_thread_runs_during_a_step(world):
    for n in range(300):
        world.add_body(position=(n % 30 - 15, 0.5 + n // 30), shapes=[{"box": (1, 1)}], can_sleep=False)
    gate, ran = threading.Event(), []
    other = threading.Thread(target=lambda: gate.wait() and ran.append(True))
    interval = sys.getswitchinterval()
    # Now only a call that lets go of the GIL gives the other thread a turn.
    sys.setswitchinterval(1000)
    try:
        other.start()
        gate.set()
        while not ran and world.steps < 2000:
            world.step()
        assert ran
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_threads_that_share_a_world_take_turns(world, ball):
    def hook(_):
        return {"friction": ball.mass}

    ball.can_sleep = False
    alone = world.copy()
    alone.set_threads(2)
    for _ in range(200):
        alone.step(hook)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: world.step(hook), range(200)))
    assert (world.steps, world.hash()) == (200, alone.hash())


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_duplicate_has_its_own_handles_and_goes_on_alike(duplicate):
    game = Game(height=5)
    game.step()
    hero, twin = duplicate((game.hero, game))
    assert (type(twin), hero.world, twin.hero, twin.labels[hero]) == (Game, twin, hero, "hero")
    twin.step()
    assert hero.position.y < game.hero.position.y
    game.step()
    assert twin.hash() == game.hash()


def test_a_shallow_copy_has_its_own_state_and_the_same_attributes():
    game = Game(height=5)
    twin = copy.copy(game)
    twin.step()
    assert (game.steps, twin.steps, twin.labels is game.labels) == (0, 1, True)


def test_rollback_and_damaged_bytes(world, ball):
    snapshot, before = world.snapshot(), world.hash()
    ball.remove()
    world.step()
    world.restore(snapshot)
    with pytest.raises(sinew.UnreadableError):
        world.restore_bytes(bytearray(world.to_bytes()[:-3]))
    assert (world.hash(), ball.exists) == (before, True)


def test_a_world_lives_as_long_as_its_handles_and_no_longer():
    hero = Game(height=5).hero
    watch = weakref.ref(hero.world)
    gc.collect()
    assert hero.position == (0, 5)
    del hero
    gc.collect()
    assert watch() is None


def test_a_subclass_that_forgets_init_gets_an_error():
    with pytest.raises(TypeError, match="must be an initialised World"):
        Game.__new__(Game).step()


def test_a_notebook_gets_a_picture(world):
    def elements():
        return len(list(ElementTree.fromstring(world._repr_svg_()).iter()))

    before = elements()
    world.add_body(position=(0, 1), shapes=[{"circle": 1}])
    assert elements() > before
    assert repr(world) == "<World steps=0 bodies=2>"
    assert world.to_png(size=64).startswith(b"\x89PNG")
