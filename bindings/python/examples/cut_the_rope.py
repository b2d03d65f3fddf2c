"""Swipe through the ropes, so that the candy collects the stars and lands on the jelly.

R starts again, and D shows the debug drawer's outlines.
"""

import math
from typing import Literal

import pygame

import sinew2d as sinew
from sinew2d.pygame import Drawer

SIZE = (800, 600)
PINS = [(-3.0, 7.5), (0.0, 7.0)]
STARS = [(-1.9, 4.0), (0.0, 3.4), (2.7, 3.0)]
NIGHT, GRASS, HEMP, GOLD, CANDY, JELLY = "#1d2436", "#2f4858", "#d9c08c", "#ffd166", "#e5484d", "#6fd08c"


class Round(sinew.World):
    """One try: the world and the rules."""

    def __init__(self) -> None:
        super().__init__()
        self.outcome: Literal["fed", "dropped"] | None = None
        self.floor = self.add_body(kind="static", position=(0, -0.5), shapes=[{"box": (40, 1)}])
        self.candy = self.add_body(position=(-3, 5), mass=2, shapes=[{"circle": 0.35}])
        self.candy.watched = True
        for pin in PINS:
            self.add_rope(path=[pin, self.candy.position], start=self, end=self.candy, radius=0.04, linear_damping=0.5)
        self.jelly = self.add_soft({"circle": 0.9}, position=(4.7, 0.95), density=2, memory=sinew.Spring(hertz=3))
        self.stars = {
            self.add_body(kind="static", position=at, shapes=[{"circle": 0.3, "sensor": True}]) for at in STARS
        }

    def play(self, seconds: float) -> None:
        self.advance(seconds)
        for event in self.events:
            match event:
                case sinew.BeginEvent(a=a, b=b) if self.candy in (a, b):
                    self.touch(b if a == self.candy else a)

    def touch(self, thing: sinew.Thing) -> None:
        if thing in self.stars:
            self.stars.remove(thing)
            thing.remove()
        elif thing in (self.jelly, self.floor) and self.outcome is None:
            self.outcome = "fed" if thing == self.jelly else "dropped"
            if self.outcome == "fed":
                self.candy.remove()


class Game:
    """The window's side of it: input and drawing."""

    def __init__(self, screen: pygame.Surface) -> None:
        self.screen, self.font = screen, pygame.Font(size=32)
        self.view = Drawer(screen, scale=66, centre=(1.2, 3.9))
        self.round = Round()
        self.debug = False

    def frame(self, seconds: float) -> bool:
        """Plays and draws one frame, and says whether to go on."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if event.type == pygame.KEYDOWN and event.key == pygame.K_r:
                self.round = Round()
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_d:
                self.debug = not self.debug
            elif event.type == pygame.MOUSEMOTION and event.buttons[0] and any(event.rel):
                self.swipe(sinew.Vec2(*event.pos) - event.rel, event.pos)
        self.round.play(seconds)
        self.draw()
        return True

    def swipe(self, start: sinew.VecLike, end: sinew.VecLike) -> None:
        # `World.cut` would slice the jelly too.
        for hit in self.round.ray_all(self.view.to_world(start), self.view.to_world(end)):
            if isinstance(hit.thing, sinew.Rope):
                hit.thing.cut(hit.thing.nearest(hit.point))

    def draw(self) -> None:
        world, screen, at = self.round, self.screen, self.view.to_screen
        screen.fill(NIGHT)
        screen.fill(GRASS, (0, at((0, 0)).y, *SIZE))
        for star in world.stars:
            tips = [sinew.Vec2(0, 0.14 if n % 2 else 0.32).rotated(n * math.tau / 10) for n in range(10)]
            pygame.draw.polygon(screen, GOLD, [at(star.position + tip) for tip in tips])
        for rope in world.ropes:
            for piece in rope.pieces:
                pygame.draw.lines(screen, HEMP, False, [at(point) for point in piece.interpolated_points.tolist()], 5)
        for pin in PINS:
            pygame.draw.aacircle(screen, "white", at(pin), 8)
        self.draw_jelly()
        if world.candy.exists:
            pose = world.candy.interpolated_pose
            pygame.draw.aacircle(screen, CANDY, at(pose.position), 0.35 * self.view.scale)
            for n in range(5):
                rim = [sinew.Vec2(0.3, 0).rotated(pose.angle + (n + side) * math.tau / 5) for side in (0, 0.4)]
                pygame.draw.polygon(screen, "white", [at(pose.position + point) for point in [sinew.Vec2(0, 0), *rim]])
        if self.debug:
            self.view.draw(world)
        news = {None: "Swipe to cut", "fed": "Fed! R plays again", "dropped": "Dropped. R tries again"}[world.outcome]
        score = f"Stars {len(STARS) - len(world.stars)}/{len(STARS)}"
        screen.blit(self.font.render(f"{score}     {news}", True, "white"), (16, 14))

    def draw_jelly(self) -> None:
        jelly, at = self.round.jelly, self.view.to_screen
        pygame.draw.polygon(self.screen, JELLY, [at(point) for point in jelly.piece(0).interpolated_points.tolist()])
        gaze = (self.round.candy.position - jelly.centre).normalized() if self.round.candy.exists else sinew.Vec2(0, 0)
        for side in (-0.3, 0.3):
            eye = jelly.centre + sinew.Vec2(side, 0.25).rotated(jelly.angle)
            pygame.draw.aacircle(self.screen, "white", at(eye), 13)
            pygame.draw.aacircle(self.screen, NIGHT, at(eye + 0.08 * gaze), 6)


def main() -> None:
    pygame.init()
    pygame.display.set_caption("Cut the rope")
    game, clock = Game(pygame.display.set_mode(SIZE)), pygame.Clock()
    while game.frame(clock.tick(60) / 1000):
        pygame.display.flip()


if __name__ == "__main__":
    main()
