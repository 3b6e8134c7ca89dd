import assert from "node:assert/strict";
import { test } from "node:test";
import { Walk } from "../../src/spanmaze/player/web/walk.js";
import { threeByThree } from "./mazes.js";

// The little of a browser that steering needs.
const keyboard = new EventTarget();
Object.assign(globalThis, {
  addEventListener: keyboard.addEventListener.bind(keyboard),
  document: {},
  Element: class {},
  location: {},
  matchMedia: () => ({}),
});
const { steer } = await import("../../src/spanmaze/player/web/steering.js");

/** A game on `threeByThree`, drawn at one pixel a cell. */
function steered({ signal }, hovers = false) {
  const surface = {
    element: Object.assign(new EventTarget(), { setPointerCapture() {} }),
    pointOf: ({ point }) => point,
    cellAt: ([x, y]) => 3 * Math.floor(y) + Math.floor(x),
  };
  const walk = new Walk(threeByThree());
  const porthole = { shows: () => true, keepInView() {} };
  steer({ walk, surface, porthole, run: { checked: false }, hover: { checked: hovers }, moved() {} }, signal);
  const send = (target, type, details) => target.dispatchEvent(Object.assign(new Event(type), details));
  return {
    walk,
    press: (code, more) => send(keyboard, "keydown", { code, shiftKey: false, ...more }),
    point: (type, x, y, buttons = 0) =>
      send(surface.element, `pointer${type}`, { point: [x + 0.5, y + 0.5], buttons, isPrimary: true }),
  };
}

test("arrows and letters steer, unless Ctrl is held", (context) => {
  const { walk, press } = steered(context);
  press("ArrowRight");
  press("KeyS");
  press("ArrowDown", { ctrlKey: true });
  assert.deepEqual(walk.trail, [0, 1, 4]);
});

test("a hovering mouse, if asked to, leads the trail once it has touched its head", (context) => {
  const { walk, point } = steered(context, true);
  point("move", 1, 0);
  assert.deepEqual(walk.trail, [0]);
  point("move", 0, 0);
  point("move", 2, 0);
  assert.deepEqual(walk.trail, [0, 1, 2]);
  point("leave", 2, 0);
  point("move", 1, 0);
  assert.deepEqual(walk.trail, [0, 1, 2]);
});

test("a stroke through a wall leaves the trail behind", (context) => {
  const { walk, point } = steered(context);
  point("down", 0, 0, 1);
  point("move", 0, 2, 1);
  assert.deepEqual(walk.trail, [0]);
});

test("a stroke may cut a corner, and a touch on the trail backs up to there", (context) => {
  const { walk, point } = steered(context);
  point("down", 0, 0, 1);
  point("move", 1, 1, 1);
  assert.deepEqual(walk.trail, [0, 1, 4]);
  point("down", 1, 0, 1);
  assert.deepEqual(walk.trail, [0, 1]);
});
