// What the declarations must accept and refuse. It is only type-checked.

import { Body, drawDebug, Rope, SinewError, type Thing, World } from "sinew2d";
import { Scene } from "sinew2d/scenes";

export function accepted(context: CanvasRenderingContext2D) {
  using world = new World({ gravity: [0, -10] });
  const ball: Body = world.addBody({ shapes: [{ circle: 1, filter: { layers: 2 } }], userData: 7 });
  const rope = world.addRope({ path: [[0, 0], ball.position], start: "world", end: ball });
  ball.velocity = [1, ball.velocity.y];
  ball.mass = null;
  world.step((contact) => (contact.things.includes(ball) ? { ignore: true } : null));
  world.advance(0.1, { beforeStep: () => ball.applyForce([0, 1]), hook() {} });
  for (const event of world.events) {
    if (event.kind === "hit") ball.applyImpulseAt([0, event.speed], event.point);
    if (event.kind === "cut" && event.thing instanceof Rope) event.thing.pieces[0]?.remove();
  }
  drawDebug(world, context, { scale: 20 });
  const poses: Float32Array = world.poses([ball]);
  const sprites = new Map<Thing, number>([[rope, world.steps % 2]]);
  return [poses, sprites, Scene.builtIn("cradle").start().toSvg().length];
}

export function refused(world: World, ball: Body, error: unknown) {
  // @ts-expect-error: no such key
  world.addBody({ positon: [0, 0] });
  // @ts-expect-error: no such kind
  world.addBody({ kind: "fixed" });
  // @ts-expect-error: `b` is required
  world.addJoint({ kind: "pivot" });
  // @ts-expect-error: a collider is not a thing
  world.poses(ball.colliders);
  // @ts-expect-error: it is a copy
  ball.velocity.x = 1;
  // @ts-expect-error: a ray may miss
  world.ray([0, 0], [1, 1]).point;
  // @ts-expect-error: only some events have it
  world.events[0]?.speed;
  // @ts-expect-error: that needs `sinew2d/scenes`
  world.toSvg();
  // @ts-expect-error: bodies come from a world
  new Body();
  // @ts-expect-error: no such kind
  return error instanceof SinewError && error.kind === "callback";
}
