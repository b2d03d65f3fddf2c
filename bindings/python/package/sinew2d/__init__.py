"""A 2D physics engine for games, with heavy ropes, soft bodies and wall-walking crawlers.

Start with a `World`. Units are metres, kilograms, seconds and radians, and y is up.
"""

from . import _native
from . import polygon as polygon
from ._api import *  # noqa: F403
from ._errors import *  # noqa: F403
from ._native import Handle as Handle
from ._values import Vec2 as Vec2
from ._values import VecLike as VecLike
from ._world import World as World

__version__ = _native.VERSION

# Pickles and tracebacks name a class by its module, which must be one that stays.
for _item in list(globals().values()):
    if isinstance(_item, type):
        _item.__module__ = __name__
