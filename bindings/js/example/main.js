// The page: input, and the loop.

import { Application } from "pixi.js";
import { Game } from "./game.js";
import { View } from "./view.js";

const app = new Application();
const held = new Set();
let game;
let view;

function restart() {
  game?.world.free();
  view?.destroy({ children: true });
  game = new Game();
  view = app.stage.addChild(new View(game));
}

function frame(seconds) {
  const axis = (less, more) => held.has(more) - held.has(less);
  game.stick = { x: axis("ArrowLeft", "ArrowRight"), y: axis("ArrowDown", "ArrowUp") };
  game.reel = axis("KeyW", "KeyS");
  for (const place of game.update(seconds)) view.burst(place);
  view.fit(app.screen);
  view.update(seconds);
  const { caught, of } = game.score;
  document.querySelector("#score").textContent = caught < of ? `${caught} of ${of} fireflies` : "All caught!";
}

app
  .init({ resizeTo: window, background: 0x070912, antialias: true, autoDensity: true, resolution: devicePixelRatio })
  .then(() => {
    document.body.prepend(app.canvas);
    restart();
    addEventListener("keydown", ({ code, repeat }) => {
      held.add(code);
      if (code === "Space" && !repeat) game.jump();
      if (code === "KeyR" && !repeat) restart();
    });
    addEventListener("keyup", ({ code }) => held.delete(code));
    addEventListener("blur", () => held.clear());
    app.canvas.addEventListener("pointerdown", ({ x, y }) => game.shoot(view.toWorld({ x, y })));
    app.ticker.add(({ deltaMS }) => frame(deltaMS / 1000));

    // For the console, and for the test that plays the game.
    globalThis.fireflies = { app, frame, current: () => ({ game, view }) };
  });
