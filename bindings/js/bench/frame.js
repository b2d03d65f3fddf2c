// Times a whole frame, which steps 2,000 bodies and reads the x, y and angle of each, in Sinew and in its peers.
//
// Each has its default solver settings, one thread, and sleep off. Each run has a process of its own, and the figure is
// the least CPU time of some runs, so that other work on the machine counts little.

import { execFileSync } from "node:child_process";
import { engines } from "./engines.js";

const COUNT = 2000;
const WARM_UP = 100;
const FRAMES = 200;
const RUNS = Number(process.env.RUNS ?? 3);

/** Walls are [x, y, width, height]. Bodies are [x, y, isRound], and 1 m across. */
const scenes = {
  /** Ten pyramids of boxes, at rest. */
  pyramids() {
    const bodies = [];
    for (let pyramid = 0; pyramid < 10; pyramid++) {
      const boxes = [];
      for (let row = 0; row < 20; row++) {
        for (let at = 0; at < 20 - row; at++) boxes.push([22 * pyramid - 110 + at + row / 2, row + 0.5, false]);
      }
      bodies.push(...boxes.slice(0, COUNT / 10));
    }
    return { walls: [[0, -1, 260, 2]], bodies };
  },

  /** Boxes and balls that fall into a bin. */
  pile() {
    const place = (_, at) => {
      const row = Math.floor(at / 80);
      return [1.2 * (at % 80) - 47.6 + 0.4 * (row % 2), 1 + 1.2 * row, at % 3 === 0];
    };
    const sides = [-50, 50].map((x) => [x, 30, 2, 60]);
    return { walls: [[0, -1, 102, 2], ...sides], bodies: Array.from({ length: COUNT }, place) };
  },
};

async function measure(engine, scene) {
  const frame = await engines[engine](scenes[scene]());
  for (let at = 0; at < WARM_UP; at++) frame();
  const start = process.cpuUsage();
  let poses;
  for (let at = 0; at < FRAMES; at++) poses = frame();
  const { user, system } = process.cpuUsage(start);
  // The mean height shows that all have simulated the same thing.
  const height = poses.reduce((sum, value, at) => sum + (at % 3 === 1 ? value : 0), 0) / COUNT;
  return { ms: (user + system) / 1000 / FRAMES, height };
}

if (process.argv.length > 2) {
  console.log(JSON.stringify(await measure(...process.argv.slice(2))));
  process.exit();
}
for (const scene in scenes) {
  const best = {};
  for (let run = 0; run < RUNS; run++) {
    for (const engine in engines) {
      const result = JSON.parse(execFileSync(process.execPath, [import.meta.filename, engine, scene]));
      if (!(best[engine]?.ms < result.ms)) best[engine] = result;
    }
  }
  console.log(scene);
  for (const [engine, { ms, height }] of Object.entries(best)) {
    const ratio = (ms / best.sinew2d.ms).toFixed(2);
    console.log(
      `  ${engine.padEnd(22)}${ms.toFixed(2).padStart(6)} ms  ${ratio} ×  mean height ${height.toFixed(2)} m`,
    );
  }
}
