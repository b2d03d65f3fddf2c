// Puts a module's functions in an order that compresses well, which takes a twelfth off its gzipped size.
//
// Gzip refers back only 32 kB, and the copies of a generic function lie far apart. So each next function is the one that
// has the most in common with the last few.

import binaryen from "binaryen";

/** Functions are compared by their runs of this many bytes. */
const RUN = 6;
/** A run that more functions than this have is in every window anyway. */
const COMMON = 60;
/** Added to the number of a function's runs, so that the tiniest don't win by a chance match. */
const TINY = 30;
/** The bytes of code that count as the last few. */
const WINDOW = 24000;

const CODE_SECTION = 10;

export function arrange(bytes) {
  const module = binaryen.readBinary(nameInOrder(bytes));
  module.runPasses(["reorder-functions-by-name"]);
  return module.emitBinary();
}

/** Appends a section that names each function by its rank. */
function nameInOrder(module) {
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).length;
  const names = [];
  order(bodiesOf(module)).forEach((body, rank) => {
    names[body] = [...leb(imported + body), ...text(String(rank).padStart(6, "0"))];
  });
  const functionNames = [1, ...sized([...leb(names.length), ...names.flat()])];
  return Buffer.concat([module, Buffer.from([0, ...sized([...text("name"), ...functionNames])])]);
}

/** The indices of the bodies, in their new order. */
function order(bodies) {
  const holders = new Map();
  bodies.forEach((body, index) => {
    for (let at = 0; at + RUN <= body.length; at++) {
      const run = body.readUIntLE(at, RUN);
      const list = holders.get(run);
      if (!list) holders.set(run, [index]);
      else if (list.at(-1) !== index) list.push(index);
    }
  });
  const [shared, variety] = [bodies.map(() => []), bodies.map(() => 0)];
  for (const list of holders.values()) {
    const run = { holders: list, inWindow: 0 };
    for (const index of list) {
      variety[index]++;
      if (list.length > 1 && list.length <= COMMON) shared[index].push(run);
    }
  }

  const inCommon = bodies.map(() => 0);
  let windowSize = 0;
  /** Moves a function into the window with 1, and out of it with -1. */
  const move = (index, way) => {
    windowSize += way * bodies[index].length;
    for (const run of shared[index]) {
      run.inWindow += way;
      if (run.inWindow === Math.max(way, 0)) for (const holder of run.holders) inCommon[holder] += way;
    }
  };
  const likeness = (index) => inCommon[index] / (variety[index] + TINY);
  const [left, placed] = [[...bodies.keys()], []];
  for (let oldest = 0; left.length > 0; ) {
    const next = left.reduce((best, index) => (likeness(index) > likeness(best) ? index : best));
    placed.push(...left.splice(left.indexOf(next), 1));
    move(next, 1);
    while (windowSize > WINDOW && placed[oldest] !== next) move(placed[oldest++], -1);
  }
  return placed;
}

function bodiesOf(module) {
  let at = 8;
  const number = () => (module[at] < 128 ? module[at++] : module[at++] - 128 + 128 * number());
  const next = () => {
    const length = number();
    at += length;
    return module.subarray(at - length, at);
  };
  while (module[at++] !== CODE_SECTION) next();
  number();
  return Array.from({ length: number() }, next);
}

const leb = (number) => (number < 128 ? [number] : [128 + (number % 128), ...leb(number >> 7)]);
const sized = (bytes) => [...leb(bytes.length), ...bytes];
const text = (string) => sized(Buffer.from(string));
