"""A debug drawer for pygame."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pygame

from ._values import Vec2, VecLike, as_vec2
from ._world import World

__all__ = ["Drawer"]


@dataclass
class Drawer:
    """Draws the outlines of all that a world holds, and maps between the world and the screen."""

    surface: pygame.Surface
    """What it draws on."""
    scale: float = 50.0
    """Pixels to a unit of length."""
    centre: VecLike = (0.0, 0.0)
    """The point of the world in the middle of the surface."""
    y_down: bool = False
    """Whether the world's y points down, as the screen's does."""

    def to_screen(self, point: VecLike) -> Vec2:
        """The pixel that shows a point of the world."""
        origin, step = self._mapping()
        x, y = as_vec2(point)
        return origin + Vec2(x * step.x, y * step.y)

    def to_world(self, pixel: VecLike) -> Vec2:
        """The point of the world that a pixel shows, such as the mouse's."""
        origin, step = self._mapping()
        x, y = as_vec2(pixel) - origin
        return Vec2(x / step.x, y / step.y)

    def draw(self, world: World) -> None:
        """Draws a world at the moment that `advance` has reached."""
        lines, (origin, step) = world.debug_lines(), self._mapping()
        ends = lines.ends.reshape(-1, 2, 2) * np.array(step) + np.array(origin)
        seen = ((ends.max(axis=1) >= 0) & (ends.min(axis=1) <= self.surface.get_size())).all(axis=1)
        for (start, end), colour in zip(ends[seen].tolist(), lines.colours[seen].tolist(), strict=True):
            pygame.draw.aaline(self.surface, (colour >> 16, colour >> 8 & 255, colour & 255), start, end)

    def _mapping(self) -> tuple[Vec2, Vec2]:
        """The pixel of the world's origin, and the pixels in a unit along each axis."""
        step, (x, y) = Vec2(self.scale, self.scale if self.y_down else -self.scale), as_vec2(self.centre)
        return Vec2(*self.surface.get_size()) / 2 - (x * step.x, y * step.y), step
