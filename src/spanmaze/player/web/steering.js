// From the mouse, a finger or the keys to moves of a walk.

import { onKeys } from "./keys.js";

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
const CLIMBING = ["Enter", " "];
const SAMPLE = 0.25; // cells between the points tried along a quick stroke
const SLACK = 3; // moves by which the trail may catch up with a pointer that cut a corner
const GRIP = 1.5; // cells; on a zoomed board, a stroke that begins farther from the dot pans
const TAP = 8; // CSS pixels by which a tap may slip

/**
 * @typedef {object} Steered
 * @property {import("./walk.js").Walk} walk
 * @property {import("./surface.js").Surface} surface
 * @property {import("./porthole.js").Porthole} porthole
 * @property {HTMLInputElement} run
 * @property {HTMLInputElement} hover
 * @property {() => void} moved
 */

/** @param {Steered} game @param {AbortSignal} [signal] */
export function steer(game, signal) {
  const { surface, porthole } = game;
  /** @type {number[] | null} the pointer's last point; null while the trail is not following it */
  let last = null;
  /** @type {{first: PointerEvent, latest: PointerEvent, pans: boolean, isTap: boolean, moves: number} | null} while a pointer is down */
  let stroke = null;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!porthole.shows(event)) return;
    const point = surface.pointOf(event);
    const [[x0, y0], [x1, y1]] = [last ?? point, point];
    const samples = Math.max(1, Math.ceil(Math.hypot(x1 - x0, y1 - y0) / SAMPLE));
    for (let sample = 1; sample <= samples; sample++) {
      const cell = surface.cellAt([x0 + ((x1 - x0) * sample) / samples, y0 + ((y1 - y0) * sample) / samples]);
      if (cell !== undefined) game.walk.approach(cell, SLACK);
    }
    last = point;
    game.moved();
  }

  /** Back up to a cell of the trail, or step to one nearby. @param {PointerEvent} event */
  function touch(event) {
    game.walk.backTo(surface.cellAt(surface.pointOf(event)) ?? -1);
    follow(event);
  }

  /** A tap on either end of the stair that the dot is on takes it. @param {PointerEvent} event */
  function tapStair(event) {
    const { walk } = game;
    const cell = surface.cellAt(surface.pointOf(event)) ?? -1;
    const stair = walk.stairs.find((wall) => walk.board.ends(wall).includes(cell));
    if (stair !== undefined) walk.climb(stair);
    game.moved();
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    if (event.button || !event.isPrimary) return;
    const [[x, y], [dotX, dotY]] = [surface.pointOf(event), game.walk.board.centre(game.walk.cell)];
    const pans = porthole.isZoomed && Math.hypot(x - dotX, y - dotY) > GRIP;
    stroke = { first: event, latest: event, pans, isTap: true, moves: game.walk.moves };
    last = null;
    porthole.isHeld = true;
    surface.element.setPointerCapture(event.pointerId);
    if (!pans) touch(event);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!event.isPrimary) return;
    if (stroke) {
      stroke.isTap &&= Math.hypot(stroke.first.clientX - event.clientX, stroke.first.clientY - event.clientY) < TAP;
    }
    if (stroke?.pans) {
      const { latest } = stroke;
      porthole.pan(latest.clientX - event.clientX, latest.clientY - event.clientY);
      stroke.latest = event;
    } else if (stroke) {
      follow(event);
    } else if (game.hover.checked && (last || surface.cellAt(surface.pointOf(event)) === game.walk.cell)) {
      follow(event); // with no button down, the mouse picks the trail up by touching its head
    }
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (!stroke || !event.isPrimary) return;
    const { pans, first, moves } = stroke;
    const isTap = stroke.isTap && event.type === "pointerup";
    if (pans && isTap) touch(first);
    if (isTap && game.walk.moves === moves) tapStair(first);
    stroke = last = null;
    porthole.isHeld = false;
    if (!pans || game.walk.moves !== moves) porthole.keepInView(game.walk.cell, true);
  }

  surface.element.addEventListener("pointerdown", begin);
  surface.element.addEventListener("pointermove", move);
  surface.element.addEventListener("pointerup", end);
  surface.element.addEventListener("pointercancel", end);
  surface.element.addEventListener("pointerleave", () => {
    last = null;
  });

  onKeys((event) => {
    const climbs = CLIMBING.includes(event.key) && game.walk.stairs.length > 0;
    if (!climbs && !(event.code in DIRECTIONS)) return;
    event.preventDefault();
    last = null;
    if (!climbs) game.walk.head(DIRECTIONS[event.code], game.run.checked !== event.shiftKey);
    else if (!event.repeat) game.walk.climb();
    game.moved();
    porthole.keepInView(game.walk.cell, climbs);
  }, signal);
}
