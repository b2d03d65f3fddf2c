// The scene of `surface/examples/reference`, which has every kind of thing, against Rust's own answers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

function play(World) {
  const world = new World({ gravity: [0, -10] });
  const add = (kind, position, shape, rest) => world.addBody({ kind, position, shapes: [shape], ...rest });
  const ground = add("static", [0, -0.5], { box: [40, 1] }, { friction: 0.8 });
  const pond = { box: [3, 2], at: [-12, 1], fluid: { density: 2 } };
  world.addBody({ kind: "static", shapes: [pond, { circle: 2, at: [-8, 4], field: { wind: [3, 0] } }] });

  const crates = [0, 1, 2, 3].map((row) => add("dynamic", [0, 0.5 + 1.125 * row], { box: [1, 1] }));
  add(
    "dynamic",
    [-12, 3],
    {
      polygon: [
        [0, 0],
        [1, 0],
        [0, 0.75],
      ],
      round: 0.05,
    },
    { angle: 0.3 },
  );
  const ghost = add("dynamic", [2, 1], { circle: 0.25 });
  const hero = add("kinematic", [14, 1], {
    capsule: [
      [0, -0.5],
      [0, 0.5],
    ],
    radius: 0.25,
  });

  const arm = add("dynamic", [5, 5], { box: [2, 0.25] });
  const hinge = world.addJoint({ kind: "pivot", b: arm, at: [4, 5], motor: { speed: 1, max: 50 } });
  const bob = add("dynamic", [6, 3.5], { regular: 5, radius: 0.3 });
  world.addJoint({ kind: "distance", a: arm, b: bob, from: [6, 5], to: [6, 3.5], spring: { hertz: 2, damping: 0.5 } });
  world.addCompound({ members: [arm, bob] });

  const load = add("dynamic", [-5, 6], { circle: 0.4 }, { mass: 20 });
  const rope = world.addRope({
    path: [
      [-8, 6],
      [-5, 6],
    ],
    start: "world",
    end: load,
    links: 12,
  });
  world.addSoft({ outline: { circle: 0.75 }, position: [9, 1.5] });
  world.addSoft({ outline: { box: [1, 1] }, position: [-3, 1], solid: { young: 2000 } });
  const spider = world.addCrawler({ radius: 0.25, position: [-16, 0.25], walk: 1 });

  for (let step = 0; step < 90; step++) {
    if (step === 30) {
      crates[3].applyImpulse([2, 0]);
      hinge.motor = { speed: -1, max: 50 };
      rope.wind(2.5, 1);
      spider.jump([0, 3]);
      ground.carve({ circle: 0.5, at: [18, 0] });
    }
    if (step === 60) {
      assert.deepEqual(world.cut([-12, 5.5], [-4, 5.5]), [rope]);
      const { point } = world.ray([9, 8], [9, -1]);
      world.explode({ at: [point.x, point.y + 1], radius: 2, impulse: 0.5 });
    }
    hero.moveAndSlide([1, -2], { stepHeight: 0.25 });
    world.step((contact) => (contact.things.includes(ghost) ? { ignore: true } : null));
  }
  return world;
}

function hashes(world) {
  const before = world.hash();
  for (let step = 0; step < 60; step++) world.step();
  return [before, world.hash()];
}

const folder = mkdtempSync(join(tmpdir(), "sinew-"));
after(() => rmSync(folder, { recursive: true }));

function rust(verb, file) {
  const command = "run --quiet --package sinew-surface --features parallel,scenes --example reference --".split(" ");
  const lines = execFileSync("cargo", [...command, verb, join(folder, file)], { encoding: "utf8" });
  return lines
    .trim()
    .split("\n")
    .map((line) => BigInt(`0x${line}`));
}

const expected = rust("save", "rust");

for (const entry of ["sinew2d", "sinew2d/scenes"]) {
  test(`${entry} reaches Rust's hash, and each opens the other's bytes`, async () => {
    const { World } = await import(entry);
    const world = play(World);
    writeFileSync(join(folder, "js"), world.toBytes());
    assert.deepEqual(hashes(world), expected);
    assert.deepEqual(rust("open", "js"), expected);

    const opened = new World();
    opened.restoreBytes(readFileSync(join(folder, "rust")));
    assert.deepEqual(hashes(opened), expected);
  });
}
