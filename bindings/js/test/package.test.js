// Packs the package, installs it outside the checkout, and uses it as a game would: in Node, in a plain page and
// under Vite. Screenshots go to ../target/screenshots.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import * as vite from "vite";

const home = join(import.meta.dirname, "..");
const screenshots = join(home, "../target/screenshots");
const project = mkdtempSync(join(tmpdir(), "sinew-"));
const manual = readFileSync(join(home, "../../docs/javascript.md"), "utf8");
const block = (language) => manual.match(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms"))[1];
const run = (cwd, command, ...rest) => execFileSync(command, rest, { cwd, encoding: "utf8" }).trim();
let browser;

before(async () => {
  const archive = run(home, "npm", "pack", "--silent", "--pack-destination", project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", "--offline", "--no-audit", `./${archive}`);
  writeFileSync(join(project, "first.js"), block("js"));
  mkdirSync(screenshots, { recursive: true });

  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-component-update"];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  browser = await puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args,
    timeout: 120_000,
  });
});

after(async () => {
  await browser?.close();
  rmSync(project, { recursive: true });
});

/** Opens a page, and fails the test if that has any errors. */
async function visit(t, url) {
  const page = await browser.newPage();
  const [errors, lines] = [[], []];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => (message.type() === "error" ? errors : lines).push(message.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.setViewport({ width: 1120, height: 630 });
  await page.goto(url);
  return { page, lines };
}

/** A server that knows nothing of WebAssembly. */
async function serve(t, folder) {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = createServer(({ url }, response) => {
    const file = join(folder, url);
    response.setHeader("content-type", types[extname(file)] ?? "application/octet-stream");
    response.end(existsSync(file) ? readFileSync(file) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("each entry point is as small as the manual says", () => {
  for (const [entry, file] of Object.entries({ sinew2d: "core", "sinew2d/scenes": "scenes" })) {
    const promised = Number(manual.match(new RegExp(`\`${entry}\` is under ([\\d,]+) kB`))[1].replace(",", ""));
    const size = gzipSync(readFileSync(join(project, `node_modules/sinew2d/dist/${file}.wasm`))).length / 1000;
    assert.ok(size < promised, `${entry} is ${size} kB, but docs/javascript.md promises under ${promised} kB`);
  }
});

test("the manual's first program prints what the manual says, in Node", () => {
  assert.equal(run(project, process.execPath, "first.js"), block("text").trim());
});

test("the manual's plain page draws on its canvas", async (t) => {
  writeFileSync(join(project, "plain.html"), block("html"));
  const { page } = await visit(t, `${await serve(t, project)}/plain.html`);
  await page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  });
});

test("the first program prints the same under Vite's server", async (t) => {
  const script = 'await import("./first.js"); document.title = "done";';
  writeFileSync(join(project, "index.html"), `<link rel="icon" href="data:,"><script type="module">${script}</script>`);
  const server = await vite.createServer({ root: project, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  const { page, lines } = await visit(t, server.resolvedUrls.local[0]);
  t.after(() => server.close());
  await page.waitForFunction(() => document.title === "done");
  assert.equal(lines.filter((line) => !line.startsWith("[vite]")).join("\n"), block("text").trim());
});

test("the spider game, built by Vite, is won with keys and a mouse", async (t) => {
  const root = join(project, "game");
  cpSync(join(home, "example"), root, { recursive: true });
  symlinkSync(join(home, "node_modules/pixi.js"), join(project, "node_modules/pixi.js"));
  await vite.build({ root, logLevel: "error" });
  const { page } = await visit(t, `${await serve(t, join(root, "dist"))}/index.html`);

  // The test is the clock, so that the game goes the same way on any machine.
  await page.waitForFunction(() => globalThis.fireflies);
  await page.evaluate(() => fireflies.app.ticker.stop());
  await page.keyboard.press("KeyR");

  /** Holds a key until something is true of the game, for at most ten seconds. */
  async function hold(key, goal) {
    if (key) await page.keyboard.down(key);
    const isReached = await page.evaluate(`Array.from({ length: 600 }).some(() => {
      fireflies.frame(1 / 60);
      return (${goal})(fireflies.current().game);
    })`);
    assert.ok(isReached, `never: ${goal}`);
    if (key) await page.keyboard.up(key);
  }

  async function photograph(name) {
    await page.evaluate(() => fireflies.app.render());
    await page.screenshot({ path: join(screenshots, name) });
  }

  await hold(null, ({ spider }) => spider.attached);
  await hold("ArrowRight", ({ spider, score }) => score.caught === 1 && spider.position.x > -3.3);
  await hold("ArrowUp", ({ spider, score }) => score.caught === 2 && spider.riding);
  const ceiling = await page.evaluate(() => {
    const { x, y } = fireflies.current().view.toGlobal({ x: 150, y: 800 });
    return [x, y];
  });
  await page.mouse.click(...ceiling);
  await hold("ArrowRight", ({ spider, score }) => score.caught === 3 && spider.silk && spider.position.x > 2.4);
  await photograph("fireflies.png");
  await page.keyboard.press("Space");
  await hold(null, ({ spider }) => spider.attached);
  await hold("ArrowRight", ({ score }) => score.caught === score.of);
  await photograph("fireflies-won.png");
  assert.equal(await page.$eval("#score", (score) => score.textContent), "All caught!");
});
