import assert from "node:assert/strict";
import { test } from "node:test";
import { Body, drawDebug, Polygon, SinewError, Snapshot, Thing, World } from "sinew2d";

const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);

function refuses(call, kind, message) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof SinewError, error);
    assert.equal(error.kind, kind);
    assert.match(error.message, message);
    return true;
  });
}

/** A ball that just touches the ground. */
function scene() {
  const world = new World({ gravity: [0, -10] });
  const ground = world.addBody({ kind: "static", position: [0, -0.5], shapes: [{ box: [20, 1] }] });
  const ball = world.addBody({ position: { x: 0, y: 0.5 }, shapes: [{ circle: 0.5 }] });
  return { world, ground, ball };
}

test("a body falls by g t² / 2, and properties read and write", () => {
  const world = new World({ gravity: [0, -10] });
  const body = world.addBody({ shapes: [{ box: [2, 1], density: 3 }], userData: 2n ** 64n - 1n });
  body.velocity = new Float32Array([1, 0]);
  for (let step = 0; step < 60; step++) world.step();
  near(body.position.x, 1, 1e-4);
  near(body.position.y, -5, 0.1);
  assert.deepEqual([body.mass, body.kind, body.userData, world.steps], [6, "dynamic", 2n ** 64n - 1n, 60]);
  body.mass = 2;
  assert.equal(body.mass, 2);
  body.mass = null;
  assert.equal(body.mass, 6);
  body.colliders[0].filter = { ...body.colliders[0].filter, group: -3 };
  assert.equal(body.colliders[0].filter.group, -3);
  assert.throws(() => Object.assign(body, { position: [0, 0] }), TypeError);
});

test("every property of every kind of thing reads, and takes back what it gave", () => {
  const { world, ball } = scene();
  const rope = world.addRope({
    path: [
      [0, 3],
      [0, 1],
    ],
    start: "world",
  });
  const soft = world.addSoft({ outline: { circle: 1 }, position: [5, 2] });
  const joint = world.addJoint({ kind: "pivot", b: ball, at: [0, 0.5] });
  const others = [world.addCrawler({ position: [-4, 1] }), world.addCompound({ members: [ball] }), ball.colliders[0]];
  world.step();
  let count = 0;
  for (const it of [world, ball, rope, soft, joint, ...others, rope.piece(0), soft.piece(0)]) {
    for (const [key, { get, set }] of Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(it)))) {
      if (!get) continue;
      const value = it[key];
      assert.notEqual(value, undefined, key);
      if (!set || value === null || it === joint || it === soft) continue;
      it[key] = value;
      if (typeof value !== "object") assert.equal(it[key], value, key);
      count++;
    }
  }
  assert.ok(count > 50);
  assert.deepEqual(joint.ties, ["world", ball]);
});

test("there is one object for each thing, even after its slot is used again", () => {
  const { world, ground, ball } = scene();
  assert.ok(ball instanceof Body && ball instanceof Thing);
  assert.equal(world.ray([0, 5], [0, -5]).thing, ball);
  assert.equal(world.ray([0, 5], [0, -5], {}, (part) => part.thing !== ball).thing, ground);
  assert.equal(ball.colliders[0].body, ball);

  const before = world.snapshot();
  ball.remove();
  world.step();
  const other = world.addBody();
  assert.equal(other.bits & 0xffffffffn, ball.bits & 0xffffffffn);
  assert.notEqual(other, ball);
  assert.equal(ball.exists, false);
  refuses(() => ball.position, "gone", /./);
  world.restore(before);
  assert.equal(world.bodies[1], ball);

  const copy = world.copy();
  assert.deepEqual(copy.handle(ball.bits).position, ball.position);
  refuses(() => copy.poses([ball]), "invalid", /`things` is a Body, but must be one of this world/);
  refuses(() => copy.handle(5n), "invalid", /`bits` is 5/);
  assert.throws(() => new Body(), TypeError);
});

test("bad input names its key, and changes nothing", () => {
  const { world, ball } = scene();
  const hash = world.hash();
  for (const [call, message] of [
    [() => world.addBody({ positon: [0, 0] }), /unknown key `positon`.* position/],
    [() => world.addBody({ gravity_scale: 1 }), /spelt `gravityScale`/],
    [() => world.addBody({ linearDamping: -1 }), /[dD]amping` is -1/],
    [() => world.addBody({ position: [Number.NaN, 0] }), /`position`/],
    [() => world.addBody({ position: [0, 0, 0] }), /`position` is a list of 3/],
    [() => world.addBody({ kind: "fixed" }), /`kind` is "fixed", but must be one of "dynamic"/],
    [() => world.addBody({ shapes: { circle: 1 } }), /`shapes` is { circle }, but must be a list/],
    [() => world.addBody({ shapes: [{ circle: "1" }] }), /`circle` is "1", but must be a number/],
    [() => world.addBody({ userData: 2 ** 53 }), /`userData`/],
    [() => world.addBody(null), /`def` is null/],
    [() => world.addRope({ links: 2.5 }), /`links` is 2.5, but must be a whole number/],
    [() => world.addJoint({ kind: "pivot" }), /`b` is missing/],
    [() => world.addJoint({ kind: "pivot", b: ball.colliders[0] }), /`b` is a Collider/],
    [() => world.setPoses([ball], [1, 2]), /`rows` is a list of 2/],
    [() => world.advance(1, () => {}), /`options` is a function.* hook, beforeStep/],
    [() => world.restore(world), /`snapshot` is a World/],
    [() => ball.applyForce(), /`force` is missing/],
    [() => Object.assign(ball, { bullet: 1 }), /`bullet` is 1, but must be true or false/],
  ]) {
    refuses(call, "invalid", message);
  }
  refuses(() => world.restoreBytes(world.toBytes().subarray(0, 99)), "unreadable", /./);
  assert.equal(world.hash(), hash);
});

test("events have the fields of their kind", () => {
  const { world, ground, ball } = scene();
  world.step();
  const begin = world.events.find((event) => event.kind === "begin");
  assert.deepEqual(Object.keys(begin), ["kind", "a", "b", "colliders", "sensor"]);
  assert.ok([begin.a, begin.b].includes(ground) && [begin.a, begin.b].includes(ball));
});

test("a hook may read the world, and what it throws comes out", () => {
  const { world, ball } = scene();
  const heights = [];
  world.step(() => void heights.push(ball.position.y));
  assert.deepEqual(heights, [0.5]);
  refuses(() => world.step(() => ball.remove()), "busy", /hook/);
  refuses(() => world.step(() => ({ friction: "none" })), "invalid", /`friction`/);
  const thrown = new RangeError("mine");
  const hook = () => {
    throw thrown;
  };
  assert.throws(
    () => world.step(hook),
    (error) => error === thrown,
  );
  assert.equal(world.steps, 4);

  const steps = world.advance(3.5 / 60, {
    beforeStep: () => ball.applyImpulse([ball.mass, 0]),
    hook: () => ({ friction: 0 }),
  });
  assert.equal(steps, 3);
  near(ball.velocity.x, 3, 1e-3);
});

test("a getter in an argument may itself make calls", () => {
  const { world, ball } = scene();
  const body = world.addBody({
    angle: 1,
    get position() {
      return ball.position;
    },
    spin: 2,
  });
  near(body.angle, 1, 1e-6);
  assert.deepEqual([body.position, body.spin], [{ x: 0, y: 0.5 }, 2]);
});

test("a freed world refuses calls, even if it was freed in its own step", () => {
  const { world, ball } = scene();
  world.step(() => world.free());
  refuses(() => world.step(), "gone", /freed/);
  refuses(() => ball.position, "gone", /freed/);
  world[Symbol.dispose]();
  near(scene().ball.position.y, 0.5, 0);
});

test("bulk reads are copies, which outlast the growth of memory", () => {
  const { world, ball } = scene();
  const first = world.poses([ball]);
  const bodies = Array.from({ length: 20000 }, (_, x) => world.addBody({ position: [x / 4, 9] }));
  assert.deepEqual(first, new Float32Array([0, 0.5, 0]));
  const rows = Float32Array.from({ length: 3 * bodies.length }, (_, at) => at % 7);
  world.setVelocities(bodies, rows);
  assert.deepEqual(world.velocities(bodies), rows);
  assert.equal(world.poses(bodies).at(-3), 19999 / 4);
});

test("snapshots roll back, and prefabs cross between worlds", () => {
  const { world, ball } = scene();
  const snapshot = new Snapshot();
  ball.velocity = [1, 3];
  world.snapshotInto(snapshot);
  const later = () => {
    for (let step = 0; step < 50; step++) world.step();
    return world.hash();
  };
  const hash = later();
  world.restore(snapshot);
  assert.equal(later(), hash);

  const prefab = world.addCompound({ members: [ball] }).prefab();
  assert.equal(new World().addPrefab(prefab, [3, 4], 0).bodies[0].mass, ball.mass);
});

test("a cut rope has pieces", () => {
  const world = new World();
  const rope = world.addRope({
    path: [
      [0, 0],
      [4, 0],
    ],
    links: 8,
  });
  rope.cut(1);
  assert.deepEqual(
    rope.pieces.map((piece) => Math.round(piece.length)),
    [1, 3],
  );
  assert.equal(rope.nearestPiece([4, 1]).index, 1);
  assert.equal(rope.piece(1).rope, rope);
  assert.deepEqual([...rope.piece(1).points.slice(-2)], [4, 0]);
  refuses(() => rope.piece(2), "invalid", /`index` is 2/);
});

test("the polygon toolkit finds the area of a disc", () => {
  const [disc] = Polygon.marchingSquares({ min: [-2, -2], max: [2, 2] }, 0.05, ({ x, y }) => Math.hypot(x, y) - 1);
  near(Polygon.area(disc.outline), Math.PI, 0.01);
});

test("the debug drawer puts a box where the view says", () => {
  const world = new World();
  world.addBody({ position: [3, 2], shapes: [{ box: [2, 2] }] });
  const corners = new Set();
  const context = { canvas: { width: 200, height: 100 }, lineTo: (x, y) => corners.add(`${x},${y}`) };
  for (const name of ["save", "restore", "resetTransform", "beginPath", "moveTo", "stroke"]) context[name] = () => {};
  drawDebug(world, context, { centre: [1, 0], scale: 10 });
  assert.deepEqual(corners, new Set(["110,40", "130,40", "130,20", "110,20"]));
});
