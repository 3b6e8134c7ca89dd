// From the mouse, a finger or the keys to moves of a walk.

import { isForControl } from "./layout.js";

/** By key code, so that a Hebrew keyboard works alike. @type {Record<string, number[]>} */
export const DIRECTIONS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyQ: [-1, -1],
  KeyE: [1, -1],
  KeyZ: [-1, 1],
  KeyC: [1, 1],
};
const SAMPLE = 0.25; // cells between the points tried along a quick stroke
const SLACK = 3; // moves by which the trail may catch up with a pointer that cut a corner

/**
 * @typedef {object} Steered
 * @property {import("./walk.js").Walk} walk
 * @property {import("./surface.js").Surface} surface
 * @property {HTMLInputElement} run
 * @property {(byKeys: boolean) => void} moved
 */

/** @param {Steered} game @param {AbortSignal} [signal] */
export function steer(game, signal) {
  const { surface } = game;
  /** @type {number[] | null} the pointer's last point; null while the trail is not following it */
  let last = null;

  /** @param {PointerEvent} event */
  function follow(event) {
    const point = surface.pointOf(event);
    // A mouse picks the trail up by touching its head; no button is needed.
    if (!last && !event.buttons && surface.cellAt(point) !== game.walk.cell) return;
    const [[x0, y0], [x1, y1]] = [last ?? point, point];
    const samples = Math.max(1, Math.ceil(Math.hypot(x1 - x0, y1 - y0) / SAMPLE));
    for (let sample = 1; sample <= samples; sample++) {
      const cell = surface.cellAt([x0 + ((x1 - x0) * sample) / samples, y0 + ((y1 - y0) * sample) / samples]);
      if (cell !== undefined) game.walk.approach(cell, SLACK);
    }
    last = point;
    game.moved(false);
  }

  surface.element.addEventListener("pointerdown", (event) => {
    last = null;
    game.walk.backTo(surface.cellAt(surface.pointOf(event)) ?? -1);
    follow(event);
  });
  surface.element.addEventListener("pointermove", follow);
  surface.element.addEventListener("pointerleave", () => {
    last = null;
  });

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (isForControl(event) || !(event.code in DIRECTIONS)) return;
    event.preventDefault();
    last = null;
    game.walk.head(DIRECTIONS[event.code], game.run.checked !== event.shiftKey);
    game.moved(true);
  }
  addEventListener("keydown", press, { signal });
}
