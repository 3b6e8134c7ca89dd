// Sizes as the form holds them: width x height, one number for both, or a circle's rings.

/** @typedef {{cells: number, side: number, rings: number, upload: number, pasted: number}} Limits */

/** How many cells, side by side, are as wide as a row is high. @param {string} shape */
const across = (shape) => (shape === "triangle" ? Math.sqrt(3) : 1);

/** @param {string} size */
export function sidesOf(size) {
  const [width = 20, height = width] = (size.match(/\d+/g) ?? []).map((side) => Math.max(1, Number(side)));
  return [width, height];
}

/** The longest side that a board of these proportions may have.
 * @param {number[]} sides @param {string} shape @param {Limits} limits */
export function longest(sides, shape, limits) {
  if (shape === "circle") return limits.rings;
  return Math.min(limits.side, Math.floor(Math.sqrt((limits.cells * Math.max(...sides)) / Math.min(...sides))));
}

/** The same proportions with another longer side.
 * @param {number[]} sides @param {number} long @param {Limits} limits */
export function scaled(sides, long, limits) {
  const exact = (long * Math.min(...sides)) / Math.max(...sides);
  const short = Math.max(1, Math.min(Math.round(exact), Math.floor(limits.cells / long)));
  if (short === long) return String(long);
  return sides[0] > sides[1] ? `${long}x${short}` : `${short}x${long}`;
}

/** A size at which another shape looks about as large.
 * @param {string} size @param {string} from @param {string} to @param {Limits} limits */
export function reshaped(size, from, to, limits) {
  const [width, height] = sidesOf(size).map((side) => (from === "circle" ? 2 * side : side));
  if (to === "circle") return String(Math.min(Math.ceil(height / 2), limits.rings));
  const sides = [Math.round((width / across(from)) * across(to)), height];
  return scaled(sides, Math.min(Math.max(...sides), longest(sides, to, limits)), limits);
}
