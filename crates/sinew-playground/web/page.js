// Starts the playground, hands it files and links, and offers to try again when something fails.

import { element } from "./host.js";
import load, { Playground } from "./sinew_playground.js";

/** A scene refuses a larger file, so it is not read. */
const MAX_BYTES = 64 << 20;

// eframe draws each letter on a 2D canvas and reads it back, which waits for the GPU unless the canvas is kept in memory.
HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
  apply: (get, canvas, [kind, options]) =>
    Reflect.apply(get, canvas, [kind, kind === "2d" ? { willReadFrequently: true } : options]),
});

const notice = element("#notice", HTMLElement);
const reason = element("#reason", HTMLElement);
const retry = element("#retry", HTMLButtonElement);

/** @param {string} words @param {() => void} [again] */
function tell(words, again) {
  reason.textContent = words;
  notice.hidden = false;
  retry.hidden = !again;
  retry.onclick = again ?? null;
  retry.focus();
}

const focus = () => element("canvas", HTMLCanvasElement).focus();

/** Gives the playground a new canvas, since one whose WebGL context is lost may never get another. @param {Playground} playground */
async function draw(playground) {
  const canvas = document.createElement("canvas");
  element("canvas", HTMLCanvasElement).replaceWith(canvas);
  canvas.addEventListener("webglcontextlost", () => {
    if (!canvas.isConnected) return;
    playground.stop();
    tell("The browser has taken its graphics away from this page. Nothing is lost.", () => draw(playground));
  });
  try {
    await playground.start(canvas);
    notice.hidden = true;
    focus();
  } catch {
    tell("The playground needs WebGL, and the browser does not give it. Nothing is lost.", () => draw(playground));
  }
}

/** @param {Playground} playground @param {File[]} files */
async function open(playground, files) {
  if (files.length === 0) return;
  /** @param {File} file */
  const read = async (file) => {
    if (file.size > MAX_BYTES) throw new Error(`${file.name}: it is larger than the limit of ${MAX_BYTES >> 20} MiB`);
    const buffer = await file.arrayBuffer().catch(() => Promise.reject(new Error(`${file.name}: can't be read`)));
    return { name: file.name, bytes: new Uint8Array(buffer) };
  };
  try {
    for (const { name, bytes } of await Promise.all(files.map(read))) playground.addFile(name, bytes);
    playground.openFiles();
  } catch (error) {
    playground.openFiles(error instanceof Error ? error.message : String(error));
  }
  focus();
}

/** @param {Playground} playground */
function listen(playground) {
  const picker = element("#files", HTMLInputElement);
  // Once it is emptied, picking the same file again counts as a change.
  picker.onchange = () => open(playground, [...(picker.files ?? [])]).then(() => (picker.value = ""));
  // These come before the canvas's own listeners, and cover the header too.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    /** @param {DragEvent} event */
    const take = (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (type === "drop") open(playground, [...(event.dataTransfer?.files ?? [])]);
    };
    addEventListener(type, take, { capture: true });
  }
  /** The browser has uses of its own for these shortcuts. @param {KeyboardEvent} event */
  const claim = (event) => {
    const isOurs = (event.ctrlKey || event.metaKey) && ["a", "d", "k", "y"].includes(event.key);
    if (isOurs && event.target instanceof HTMLCanvasElement) event.preventDefault();
  };
  addEventListener("keydown", claim, { capture: true });
  const followLink = () => location.hash.length > 1 && playground.openLink(location.hash.slice(1));
  addEventListener("hashchange", followLink);
  followLink();
  element("#share", HTMLDialogElement).onclose = focus;
  addEventListener("error", ({ error }) => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    tell("The playground has crashed. Your scene is kept as you last changed it.", () => location.reload());
  });
}

async function start() {
  tell("Loading…");
  try {
    await load();
  } catch (error) {
    const isUnfit = error instanceof WebAssembly.CompileError && /simd|0xfd|v128/i.test(error.message);
    const words = isUnfit ? "This browser has no WebAssembly with SIMD." : "The playground could not be downloaded.";
    return tell(`${words} Your work is kept.`, start);
  }
  const playground = new Playground();
  listen(playground);
  await draw(playground);
}

start();
