import os
from pathlib import Path

import pytest

import sinew2d as sinew

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture
def repository():
    return Path(__file__).parents[3]


@pytest.fixture
def world():
    """With ground whose top is at y = 0."""
    world = sinew.World(gravity=(0, -10))
    world.add_body(kind="static", position=(0, -0.5), shapes=[{"box": (40, 1)}])
    return world


@pytest.fixture
def ball(world):
    """It lies on the ground."""
    return world.add_body(position=(0, 0.5), mass=2, shapes=[{"circle": 0.5}])
