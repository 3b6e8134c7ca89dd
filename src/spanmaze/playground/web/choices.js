// What the controls offer. It comes from Python's tables, once, before the page is built.

import { ask } from "./api.js";

/**
 * @typedef {object} Option of a recipe: `Option` in mazes/options.py
 * @property {string} name
 * @property {string} kind such as "SHARE" or "ROW,COL"
 * @property {string | number | boolean | null} default
 * @property {(string | number | boolean | null)[]} offered the values in the form; with none, only the address holds it
 * @property {boolean} [shapesTree]
 */

/**
 * `tiled` are the formats that hold tiles, and `solvable` those that can show a solution.
 * @type {Record<"algorithms" | "solvers" | "formats" | "tiled" | "solvable" | "shapes" | "looks", string[]>
 *   & {options: Option[], limits: import("./sizes.js").Limits, examples: Record<string, Record<string, string>>}}
 */
export const { algorithms, solvers, formats, tiled, solvable, shapes, looks, options, limits, examples } =
  await ask("choices");

/** A change to the address that drops the mask and each option that names a cell, for they suit only one board. */
export const NEW_BOARD = { mask: "" };
for (const { name, kind } of options) if (kind === "ROW,COL") Object.assign(NEW_BOARD, { [name]: "" });
