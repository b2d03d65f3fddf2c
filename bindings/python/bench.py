"""A whole frame: one step of 2,000 bodies, and all their poses as a NumPy array. It needs pymunk and pyb2d3.

Each engine has its default solver settings, one thread, sleep off, and its fastest way to read poses.
"""

import statistics
import sys
import time
from collections.abc import Callable
from importlib.metadata import version

import numpy as np
import pyb2d3
import pymunk
import pymunk.batch

import sinew2d as sinew

FRAMES, ROUNDS = 300, 3
FRICTION = 0.6
# The x, y, width and height of the floor and the walls.
BIN = [(0, -0.5, 104, 1), (-51.5, 50, 1, 100), (51.5, 50, 1, 100)]

# The x and y of each body, and whether it is a ball. Each is 1 m across.
Layout = list[tuple[float, float, bool]]
Frame = Callable[[], np.ndarray]

LAYOUTS: dict[str, Layout] = {
    "pile": [(1.25 * (n % 80 - 40) + 0.3 * (n // 80 % 3), 1 + 1.25 * (n // 80), n % 3 == 0) for n in range(2000)],
    "pyramid": [(n - (62 - row) / 2, 0.5 + row, False) for row in range(63) for n in range(63 - row)][:2000],
}


def in_sinew(layout: Layout) -> Frame:
    world = sinew.World(gravity=(0, -10), sleep=False)
    for x, y, *size in BIN:
        world.add_body(kind="static", position=(x, y), friction=FRICTION, shapes=[{"box": size}])
    for x, y, ball in layout:
        world.add_body(position=(x, y), friction=FRICTION, shapes=[{"circle": 0.5} if ball else {"box": (1, 1)}])

    def frame() -> np.ndarray:
        world.step()
        return world.poses()[len(BIN) :]

    return frame


def in_pyb2d3(layout: Layout) -> Frame:
    world, bodies = pyb2d3.World(gravity=(0, -10)), pyb2d3.Bodies()
    world.sleeping_enabled = False
    material = pyb2d3.shape_def(material=pyb2d3.surface_material(friction=FRICTION), density=1)
    for x, y, width, height in BIN:
        world.create_static_body(position=(x, y)).create_shape(material, pyb2d3.box(width / 2, height / 2))
    for x, y, ball in layout:
        body = world.create_dynamic_body(position=(x, y))
        body.create_shape(material, pyb2d3.circle(radius=0.5) if ball else pyb2d3.box(0.5, 0.5))
        bodies.append(body)
    # Without an array to fill, `get_transforms` of version 0.11.1 corrupts the heap.
    poses = np.empty((len(layout), 4), np.float32)

    def frame() -> np.ndarray:
        world.step(1 / 60, 4)
        return bodies.get_transforms(poses)

    return frame


def in_pymunk(layout: Layout) -> Frame:
    space, buffer = pymunk.Space(), pymunk.batch.Buffer()
    space.gravity = (0, -10)
    # Its default of 0.1 is meant for pixels. This is Box2D's, in metres.
    space.collision_slop = 0.005
    for x, y, width, height in BIN:
        wall = pymunk.Poly.create_box_bb(
            space.static_body, pymunk.BB(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        )
        wall.friction = FRICTION**0.5
        space.add(wall)
    for x, y, ball in layout:
        body = pymunk.Body()
        body.position = (x, y)
        shape = pymunk.Circle(body, 0.5) if ball else pymunk.Poly.create_box(body, (1, 1))
        # It multiplies the frictions of a pair.
        shape.density, shape.friction = 1, FRICTION**0.5
        space.add(body, shape)
    fields = pymunk.batch.BodyFields.POSITION | pymunk.batch.BodyFields.ANGLE

    def frame() -> np.ndarray:
        space.step(1 / 60)
        buffer.clear()
        pymunk.batch.get_space_bodies(space, fields, buffer)
        # The angle comes first in each row.
        return np.frombuffer(buffer.float_buf()).reshape(-1, 3)[:, 1:]

    return frame


ENGINES = {"sinew2d": in_sinew, "pyb2d3": in_pyb2d3, "pymunk": in_pymunk}


def measure(frame: Frame) -> tuple[float, float]:
    """The CPU time of a frame in ms, and the mean height of the bodies at the end, to compare the outcomes."""
    start = time.process_time()
    for _ in range(FRAMES):
        poses = frame()
    return (time.process_time() - start) / FRAMES * 1000, float(poses[:, 1].mean())


def main() -> None:
    if not sinew._native.OPTIMISED:
        sys.exit("this is a dev build of sinew2d: install it with pip")
    print(", ".join(f"{name} {version(name)}" for name in ENGINES))
    for title, layout in LAYOUTS.items():
        rounds = [{name: measure(build(layout)) for name, build in ENGINES.items()} for _ in range(ROUNDS)]
        times = {name: statistics.median(each[name][0] for each in rounds) for name in ENGINES}
        for name, ms in times.items():
            height = rounds[0][name][1]
            print(f"{title:8} {name:8} {ms:6.2f} ms  {ms / times['sinew2d']:5.2f}x  mean height {height:5.2f} m")


if __name__ == "__main__":
    main()
