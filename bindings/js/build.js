// Builds the package in dist/. It needs Rust with the target wasm32-unknown-unknown.
//
//     node build.js [core] [scenes]

import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { arrange } from "./arrange.js";

process.chdir(import.meta.dirname);
const entries = process.argv.length > 2 ? process.argv.slice(2) : ["core", "scenes"];

/** Gives the module, and the folder with what the generator wrote. */
function compile(entry) {
  const flags = "--package sinew-js --profile wasm --target wasm32-unknown-unknown".split(" ");
  if (entry === "scenes") flags.push("--features", "scenes");
  const output = execFileSync("cargo", ["build", ...flags, "--message-format", "json-render-diagnostics"], {
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  });
  const messages = output.trim().split("\n").map(JSON.parse);
  const own = messages.filter((message) => message.package_id?.includes("sinew-js"));
  return {
    module: own.flatMap((message) => message.filenames ?? []).find((name) => name.endsWith(".wasm")),
    generated: own.find((message) => message.out_dir).out_dir,
  };
}

cpSync("lib", "dist", { recursive: true });
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../../${licence}`, `dist/${licence}`);

for (const entry of entries) {
  const { module, generated } = compile(entry);
  const wasm = `dist/${entry}.wasm`;
  writeFileSync(wasm, arrange(readFileSync(module)));

  const read = (name) => readFileSync(join(generated, name), "utf8");
  const script = `import { bind } from "./bind.js";
import { Machine } from "./machine.js";
export { drawDebug } from "./draw.js";
export { SinewError } from "./errors.js";
const machine = await Machine.load(new URL("./${entry}.wasm", import.meta.url));
`;
  const types = `import { Handle, type Vec2, type Vec2Like, WorldBase } from "./basics.js";
export { drawDebug, SinewError } from "./basics.js";
export type { DebugContext, DebugView, ErrorKind, Vec2, Vec2Like } from "./basics.js";

`;
  writeFileSync(`dist/${entry}.js`, script + read("table.js"));
  writeFileSync(`dist/${entry}.d.ts`, types + read("api.d.ts"));
  console.log(`${wasm}: ${Math.round(gzipSync(readFileSync(wasm)).length / 1000)} kB gzipped`);
}
