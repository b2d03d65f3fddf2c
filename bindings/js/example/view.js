// The picture. It is drawn in centimetres, since PixiJS picks the number of a circle's corners by its radius.

import { Container, Graphics, Sprite, Texture } from "pixi.js";

const CM = 100;
const NIGHT = 0x070912;
const GOLD = 0xffd76a;
const FUR = 0x2a1d3d;

const centimetres = (numbers) => Array.from(numbers, (number) => number * CM);
/** The same scatter from 0 to 1 in every game. */
const scatter = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

const halo = (() => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 256 });
  const context = canvas.getContext("2d");
  context.fillStyle = context.createRadialGradient(128, 128, 0, 128, 128, 128);
  for (let at = 0; at <= 16; at++) context.fillStyle.addColorStop(at / 16, `rgba(255,255,255,${(1 - at / 16) ** 2.5})`);
  context.fillRect(0, 0, 256, 256);
  return Texture.from(canvas);
})();

function glow(tint, metres, alpha, { x, y } = { x: 0, y: 0 }) {
  const size = 2 * metres * CM;
  return new Sprite({
    texture: halo,
    tint,
    alpha,
    anchor: 0.5,
    width: size,
    height: size,
    x: x * CM,
    y: y * CM,
    blendMode: "add",
  });
}

export class View extends Container {
  #game;
  #things = new Graphics();
  #body = spiderBody();
  #lights = new Map();
  #sparks = new Set();
  #time = 0;

  constructor(game) {
    super();
    this.#game = game;
    this.addChild(backdrop(), this.#things, this.#body, rock(game.outline));
    for (const lantern of game.lanterns) this.#lights.set(lantern, this.addChild(glow(0xff9a4a, 2.4, 0.6)));
    for (const firefly of game.fireflies) this.#lights.set(firefly, this.addChild(glow(GOLD, 0.9, 1)));
  }

  fit({ width, height }) {
    const scale = Math.min(width / 17.4, height / 9.8) / CM;
    this.scale.set(scale, -scale);
    this.position.set(width / 2, height / 2 + 4 * CM * scale);
  }

  /** The point of the world under a point of the screen. */
  toWorld(point) {
    const { x, y } = this.toLocal(point);
    return { x: x / CM, y: y / CM };
  }

  burst(at) {
    for (let index = 0; index < 16; index++) {
      const sprite = this.addChild(glow(GOLD, 0.2, 1, at));
      this.#sparks.add({ sprite, angle: index * 2.4, speed: 60 + 160 * scatter(index + 1) });
    }
  }

  update(seconds) {
    this.#time += seconds;
    const g = this.#things.clear();
    this.#drawStrands(g);
    this.#drawLights(g);
    this.#drawSpider(g);
    for (const spark of this.#sparks) {
      const { sprite, angle, speed } = spark;
      sprite.x += Math.cos(angle) * speed * seconds;
      sprite.y += Math.sin(angle) * speed * seconds;
      sprite.alpha -= 1.2 * seconds;
      if (sprite.alpha <= 0 && this.#sparks.delete(spark)) sprite.destroy();
    }
  }

  #drawStrands(g) {
    const { world } = this.#game;
    const { points, ranges } = world.interpolatedPoints(world.ropes);
    for (let at = 0; at < ranges.length; at += 2) {
      g.poly(centimetres(points.subarray(2 * ranges[at], 2 * ranges[at + 1])), false);
    }
    g.stroke({ width: 1.8, color: 0xd5e6ff, alpha: 0.7 });

    for (const piece of world.softs.flatMap((soft) => soft.pieces)) {
      const { x, y } = piece.centre;
      const size = Math.sqrt(piece.area) * CM;
      g.poly(centimetres(piece.interpolatedPoints)).fill({ color: 0x2fd6b0, alpha: 0.4 });
      g.stroke({ width: 4, color: 0x8dffe0, join: "round" });
      g.ellipse(x * CM - 0.18 * size, y * CM + 0.22 * size, 0.13 * size, 0.08 * size).fill({
        color: 0xffffff,
        alpha: 0.55,
      });
    }
  }

  #drawLights(g) {
    for (const [body, light] of this.#lights) {
      light.visible = body.exists;
      if (!light.visible) continue;
      const { position } = body.interpolatedPose;
      let [x, y] = [position.x * CM, position.y * CM];
      if (this.#game.fireflies.has(body)) {
        const phase = 2 * this.#time + x;
        x += 9 * Math.sin(phase);
        y += 6 * Math.sin(1.7 * phase);
        const beat = 4 + 1.5 * Math.sin(20 * phase);
        g.ellipse(x - 8, y + 8, 8, beat)
          .ellipse(x + 8, y + 8, 8, beat)
          .fill({ color: 0xffffff, alpha: 0.5 });
        g.circle(x, y, 6.5).fill(0xfff6c4);
      } else {
        g.circle(x, y, 24).fill(0xe8702a).ellipse(x, y, 16, 23).fill(0xffa54d).ellipse(x, y, 7, 22).fill(0xffe2a0);
      }
      light.position.set(x, y);
    }
  }

  /** The engine places the feet that hold on. The others paddle in the air. */
  #drawSpider(g) {
    const { interpolatedPose, facing, footholds } = this.#game.spider;
    const { position, angle } = interpolatedPose;
    const [x, y] = [position.x * CM, position.y * CM];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const isHolding = footholds.some((foot) => foot.planted);
    const legs = footholds.map(({ point }, index) => {
      const fan = (2 * index) / (footholds.length - 1) - 1;
      const turn = angle - Math.PI / 2 + 1.3 * fan + 0.1 * Math.sin(6 * this.#time + 2 * index);
      const [dx, dy] = isHolding ? [point.x * CM - x, point.y * CM - y] : [52 * Math.cos(turn), 52 * Math.sin(turn)];
      // The knee is above the foot, and the higher the farther that is to the side.
      const side = dx * cos + dy * sin;
      const lift = 0.55 * Math.abs(side) - 4;
      return [x, y, x + 0.62 * side * cos - lift * sin, y + 0.62 * side * sin + lift * cos, x + dx, y + dy];
    });
    for (const leg of legs) {
      g.poly(leg, false).stroke({ width: 6, color: FUR, cap: "round", join: "round" });
      g.poly(leg, false).stroke({ width: 3, color: 0xb79af0, cap: "round", join: "round" });
    }
    this.#body.position.set(x, y);
    this.#body.rotation = angle;
    this.#body.scale.x = facing;
  }
}

function spiderBody() {
  const g = new Graphics();
  const rim = { width: 2.5, color: 0xb79af0 };
  g.ellipse(-13, 6, 23, 19).fill(FUR).stroke(rim);
  g.poly([-28, 10, -18, 19, -12, 12, -4, 17, -9, 3, -17, 9]).fill(0xff5d7a);
  g.circle(14, 1, 14).fill(FUR).stroke(rim);
  g.circle(11, 4, 5.5).circle(21, 4, 4.5).fill(0xffffff);
  return g.circle(12.5, 4, 2.7).circle(22.3, 4, 2.3).fill(NIGHT);
}

/** Mist, and two ranks of dripstones. */
function backdrop() {
  const layer = new Container();
  layer.addChild(new Graphics().rect(-900, -100, 1800, 1000).fill(0x111935));
  layer.addChild(glow(0x3f6fd8, 9, 0.6, { x: -3, y: 4.5 }), glow(0x1fae9a, 6, 0.45, { x: 4.5, y: 0.5 }));
  for (const [rank, alpha] of [0.22, 0.4].entries()) {
    const g = layer.addChild(new Graphics());
    for (let index = 0; index < 40; index++) {
      const seed = 100 * rank + index + 1;
      const x = -820 + 42 * index + 40 * scatter(seed);
      const [base, way] = index % 2 ? [860, -1] : [-60, 1];
      const [width, length] = [35 + 40 * scatter(seed + 0.3), way * (110 + (280 - 120 * rank) * scatter(seed + 0.6))];
      g.moveTo(x - width, base).quadraticCurveTo(x - 12, base + length / 3, x, base + length);
      g.quadraticCurveTo(x + 12, base + length / 3, x + width, base).fill({ color: NIGHT, alpha });
    }
  }
  return layer;
}

/** All that is outside the cave, with moss on its floor. */
function rock(outline) {
  const ring = outline.flatMap(({ x, y }) => [x * CM, y * CM]);
  const g = new Graphics().rect(-1000, -200, 2000, 1200).fill(NIGHT).poly(ring).cut();
  g.poly(ring).stroke({ width: 5, color: 0x35477a, join: "round" });
  for (const [index, from] of outline.entries()) {
    const to = outline[(index + 1) % outline.length];
    if (from.y > 1) continue;
    for (let share = 0; share < 1; share += 0.07 / Math.hypot(to.x - from.x, to.y - from.y)) {
      const [x, y] = [(from.x + (to.x - from.x) * share) * CM, (from.y + (to.y - from.y) * share) * CM];
      g.moveTo(x, y).lineTo(x + 12 * scatter(x) - 6, y + 4 + 16 * scatter(y) ** 2);
    }
  }
  return g.stroke({ width: 2.5, color: 0x2f9c86, cap: "round" });
}
