"""The drawer, and the example played with the mouse."""

import cut_the_rope
import pygame
import pytest

from sinew2d.pygame import Drawer


@pytest.fixture
def game():
    pygame.init()
    yield cut_the_rope.Game(pygame.display.set_mode(cut_the_rope.SIZE))
    pygame.quit()


def swipe(game, start, end):
    start, end = game.view.to_screen(start), game.view.to_screen(end)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=end, rel=end - start, buttons=(1, 0, 0)))


def play_until(game, condition):
    for _ in range(300):
        game.frame(1 / 60)
        if condition():
            return
    pytest.fail("it did not happen in five seconds")


def test_cuts_at_the_right_moments_feed_the_jelly(game):
    swipe(game, (-3.5, 5.8), (-2.6, 5.8))
    play_until(game, lambda: game.round.candy.position.x > 0.6)
    swipe(game, (-1, 6), (2, 6))
    play_until(game, lambda: game.round.outcome)
    assert (game.round.outcome, game.round.stars) == ("fed", set())
    assert game.screen.get_at(game.view.to_screen(game.round.jelly.centre - (0, 0.3))) == pygame.Color(
        cut_the_rope.JELLY
    )


def test_cutting_both_ropes_at_once_drops_the_candy(game):
    swipe(game, (-4, 6), (1, 6))
    play_until(game, lambda: game.round.outcome)
    assert game.round.outcome == "dropped"
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_r))
    assert game.frame(1 / 60)
    assert game.round.outcome is None
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert not game.frame(1 / 60)


@pytest.mark.parametrize(("y_down", "top"), [(False, 20), (True, 60)])
def test_the_drawer_puts_a_box_where_it_is(world, y_down, top):
    world.add_body(position=(1, 22), shapes=[{"box": (4, 2)}])
    surface = pygame.Surface((200, 100), pygame.SRCALPHA)
    drawer = Drawer(surface, scale=10, centre=(0, 20), y_down=y_down)
    drawer.draw(world)
    assert tuple(surface.get_bounding_rect(min_alpha=128)) == (90, top, 41, 21)
    assert drawer.to_world(drawer.to_screen((3, 4))) == (3, 4)
