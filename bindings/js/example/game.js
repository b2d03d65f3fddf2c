// The rules: a spider in a cave catches fireflies. Lengths are in metres, and y is up.

import { Polygon, World } from "sinew2d";

const HUB = { x: -3, y: 4 };
const SPOKES = 9;
const RINGS = [0.55, 1.1, 1.65, 2.2];
const PACE = 3;
const LEAP = 5;
const RANGE = 20;
const FIREFLIES = [
  [-4.2, 0.45],
  [-3, 4],
  [1.4, 1.75],
  [7.6, 3],
  [3.6, 7.3],
];

/** Silk stretches, so that a web can be taut and still give under a load. */
const SILK = { radius: 0.01, mass: 0.02, stiffness: 150, damping: 1, linearDamping: 1 };

const along = (from, angle, distance) => ({
  x: from.x + distance * Math.cos(angle),
  y: from.y + distance * Math.sin(angle),
});

/** Negative in the cave, which is a rounded box with bumps. */
function rock({ x, y }) {
  const box = Math.hypot(Math.max(Math.abs(x) - 5.5, 0), Math.max(Math.abs(y - 4) - 1.5, 0)) - 2.5;
  return box + 0.16 * Math.sin(1.1 * x + 0.5 * y) + 0.07 * Math.sin(2.7 * x - 1.9 * y);
}

export class Game {
  world = new World();
  /** Where the player wants to go, and how fast silk is paid out. Each is from −1 to 1. */
  stick = { x: 0, y: 0 };
  reel = 0;

  constructor() {
    const { world } = this;
    const [hollow] = Polygon.marchingSquares({ min: [-9, -1], max: [9, 9] }, 0.25, rock);
    this.outline = Polygon.simplify(hollow.outline, 0.01);
    world.addBody({ kind: "static", shapes: [{ polyline: this.outline, closed: true }] });
    this.#spinWeb();

    this.spider = world.addCrawler({ radius: 0.25, position: [-5.2, 0.4], mass: 0.3, ridesRopes: true });
    this.lanterns = [
      [4.8, 5.4],
      [6.1, 6],
    ].map((position) => {
      const lantern = world.addBody({ position, mass: 0.4, linearDamping: 0.2, shapes: [{ circle: 0.24 }] });
      const top = { x: position[0], y: position[1] + 0.24 };
      world.addRope({ path: [this.#aim(top, Math.PI / 2).point, top], start: "world", end: lantern, links: 10 });
      return lantern;
    });
    for (const [x, circle] of [
      [3.9, 0.6],
      [5, 0.4],
    ]) {
      world.addSoft({ outline: { circle }, position: [x, 0.9], mass: circle, friction: 1, linearDamping: 1 });
    }
    const firefly = (position) => world.addBody({ kind: "static", position, shapes: [{ circle: 0.35, sensor: true }] });
    this.fireflies = new Set(FIREFLIES.map(firefly));
  }

  get score() {
    return { caught: FIREFLIES.length - this.fireflies.size, of: FIREFLIES.length };
  }

  /** Lets time pass, and gives the places where fireflies were caught. */
  update(seconds) {
    const { world, spider, stick } = this;
    spider.steer([PACE * stick.x, PACE * stick.y]);
    spider.reel = PACE * this.reel;
    if (world.advance(seconds) === 0) return [];

    const catches = [];
    for (const { kind, a, b } of world.events) {
      const other = a === spider ? b : b === spider ? a : null;
      if (kind === "begin" && this.fireflies.delete(other)) {
        catches.push(other.position);
        other.remove();
      }
    }
    return catches;
  }

  /** Shoots silk toward a point, and hangs from it. */
  shoot({ x, y }) {
    const from = this.spider.position;
    const hit = this.#aim(from, Math.atan2(y - from.y, x - from.x));
    if (!hit) return;
    this.spider.silk?.remove();
    this.spider.shootSilk(hit.thing, hit.point);
    this.spider.letGo();
  }

  jump() {
    const { attached, normal, silk } = this.spider;
    silk?.remove();
    if (attached) this.spider.jump([LEAP * normal.x + this.stick.x, LEAP * normal.y + this.stick.y]);
  }

  /** The first body in a direction. */
  #aim(from, angle) {
    return this.world.ray(from, along(from, angle, RANGE), {}, (part) => part.collider);
  }

  /** Spokes from the hub to wherever they meet the cave, and rings from spoke to spoke. */
  #spinWeb() {
    const angle = (index) => (2 * Math.PI * index) / SPOKES - Math.PI / 2;
    const spokes = [];
    for (let index = 0; index < SPOKES; index++) {
      const path = [HUB, this.#aim(HUB, angle(index)).point];
      spokes.push(this.world.addRope({ ...SILK, path, start: spokes[0], end: "world", tension: 30, links: 16 }));
    }
    for (const radius of RINGS) {
      for (const [index, start] of spokes.entries()) {
        const path = [along(HUB, angle(index), radius), along(HUB, angle(index + 1), radius)];
        this.world.addRope({ ...SILK, path, start, end: spokes[(index + 1) % SPOKES], tension: 2, links: 3 });
      }
    }
  }
}
