import assert from "node:assert/strict";
import { test } from "node:test";
import * as core from "sinew2d";
import { Level, Scene, World } from "sinew2d/scenes";

test("a scene from the gallery runs, and draws itself", () => {
  assert.ok(Scene.gallery().includes("cradle"));
  const scene = Scene.builtIn("cradle");
  assert.ok(scene.seconds > 1 && scene.seconds < 100);
  const world = scene.start();
  const before = world.toSvg();
  for (let step = 0; step < 20; step++) world.step();
  assert.match(before, /<svg/);
  assert.notEqual(world.toSvg(), before);
  assert.equal(new TextDecoder().decode(world.toPng({ size: 64 }).subarray(1, 4)), "PNG");
});

test("a scene's things have names, and bad text is unreadable", () => {
  const world = Scene.parse('[[body]]\nname = "bål"\nposition = [1, 2]\nshapes = [{ circle = 0.5 }]').start();
  assert.deepEqual(world.named("bål").position, { x: 1, y: 2 });
  assert.equal(world.nameOf(world.bodies[0]), "bål");
  assert.throws(() => Scene.parse("[[body"), { name: "SinewError", kind: "unreadable" });
});

test("a level becomes a body", () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><rect width="100" height="50"/></svg>';
  const level = Level.fromBytes(new TextEncoder().encode(svg), { pixelsPerMetre: 10 });
  assert.ok(Math.abs(level.area - 50) < 1e-3);
  const { min, max } = new World().addLevel(level, { kind: "static" }).bounds;
  assert.ok(Math.abs(max.x - min.x - 10) < 0.1);
});

test("bytes pass between the entry points, and objects are refused", () => {
  const world = Scene.builtIn("cradle").start();
  const other = new core.World();
  assert.throws(() => other.restore(world.snapshot()), /must be from the same entry point/);
  other.restoreBytes(world.toBytes());
  assert.equal(other.hash(), world.hash());
});
