// Each builds a scene, and gives the function that makes a frame and returns the poses.

const FRICTION = 0.6;

export const engines = {
  async sinew2d({ walls, bodies }) {
    const { World } = await import("../dist/core.js");
    const world = new World({ gravity: [0, -10], sleep: false });
    for (const [x, y, ...box] of walls) {
      world.addBody({ kind: "static", position: [x, y], shapes: [{ box }], friction: FRICTION });
    }
    const all = bodies.map(([x, y, isRound]) =>
      world.addBody({ position: [x, y], shapes: [isRound ? { circle: 0.5 } : { box: [1, 1] }], friction: FRICTION }),
    );
    return () => {
      world.step();
      return world.poses(all);
    };
  },

  async "box2d3-wasm"({ walls, bodies }) {
    const b2 = await (await import("box2d3-wasm")).default({ pthreadCount: 0 });
    const def = b2.b2DefaultWorldDef();
    def.gravity.Set(0, -10);
    def.enableSleep = false;
    const world = b2.b2CreateWorld(def);
    const shape = b2.b2DefaultShapeDef();
    shape.material.friction = FRICTION;
    const add = (type, x, y) => {
      const def = b2.b2DefaultBodyDef();
      def.type = type;
      def.position.Set(x, y);
      return b2.b2CreateBody(world, def);
    };
    for (const [x, y, width, height] of walls) {
      b2.b2CreatePolygonShape(add(b2.b2BodyType.b2_staticBody, x, y), shape, b2.b2MakeBox(width / 2, height / 2));
    }
    const circle = Object.assign(new b2.b2Circle(), { radius: 0.5 });
    const all = bodies.map(([x, y, isRound]) => {
      const body = add(b2.b2BodyType.b2_dynamicBody, x, y);
      if (isRound) b2.b2CreateCircleShape(body, shape, circle);
      else b2.b2CreatePolygonShape(body, shape, b2.b2MakeBox(0.5, 0.5));
      return body;
    });
    const poses = new Float32Array(3 * all.length);
    return () => {
      b2.b2World_Step(world, 1 / 60, 4);
      for (let at = 0; at < all.length; at++) {
        const position = b2.b2Body_GetPosition(all[at]);
        const rotation = b2.b2Body_GetRotation(all[at]);
        poses[3 * at] = position.x;
        poses[3 * at + 1] = position.y;
        poses[3 * at + 2] = b2.b2Rot_GetAngle(rotation);
        position.delete();
        rotation.delete();
      }
      return poses;
    };
  },

  "rapier2d-compat": (scene) => rapier(import("@dimforge/rapier2d-compat"), scene),
  "rapier2d-simd-compat": (scene) => rapier(import("@dimforge/rapier2d-simd-compat"), scene),
};

async function rapier(module, { walls, bodies }) {
  const { init, World, ColliderDesc, RigidBodyDesc } = (await module).default;
  await init();
  const world = new World({ x: 0, y: -10 });
  for (const [x, y, width, height] of walls) {
    const wall = ColliderDesc.cuboid(width / 2, height / 2);
    world.createCollider(wall.setTranslation(x, y).setFriction(FRICTION));
  }
  const all = bodies.map(([x, y, isRound]) => {
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x, y).setCanSleep(false));
    world.createCollider(
      (isRound ? ColliderDesc.ball(0.5) : ColliderDesc.cuboid(0.5, 0.5)).setFriction(FRICTION),
      body,
    );
    return body;
  });
  const poses = new Float32Array(3 * all.length);
  const target = { x: 0, y: 0 };
  return () => {
    world.step();
    for (let at = 0; at < all.length; at++) {
      const position = all[at].translation(target);
      poses[3 * at] = position.x;
      poses[3 * at + 1] = position.y;
      poses[3 * at + 2] = all[at].rotation();
    }
    return poses;
  };
}
