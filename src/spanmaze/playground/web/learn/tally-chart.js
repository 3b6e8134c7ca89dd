// Every maze of a small board, under bars for how often each algorithm made it.

import { el, svg } from "../../../player/web/dom.js";
import { t } from "../../../player/web/i18n.js";

/**
 * @typedef {object} Census as in playground/odds.py
 * @property {number} width
 * @property {number} height
 * @property {number} start
 * @property {number[][][]} mazes for each, the two cells of each standing wall
 * @property {{side: number, digits: string}[]} squares
 */

/** @typedef {Record<string, number[]>} Tallies by algorithm, how often it made each maze */

// Lengths are in cells.
const MARGIN = 0.5;
const OVERHANG = 0.25; // of the bars, on each side of their maze
const TALLEST = 3.6;
const GAP = 0.85; // between a maze and its bars, for their values
const TOP_SHARE = 0.17; // that of the tallest bar, unless some share is greater

/** @param {Census} census @param {Tallies} tallies @param {number} samples */
export function tallyChart(census, tallies, samples) {
  const { width, height, mazes } = census;
  const names = Object.keys(tallies);
  const scale = TALLEST / Math.max(TOP_SHARE, Math.max(...Object.values(tallies).flat()) / samples);
  const slot = (width + 2 * OVERHANG) / names.length;
  const even = -GAP - scale / mazes.length;
  const above = TALLEST + GAP + MARGIN;
  const viewBox = [-MARGIN, -above, width + 2 * MARGIN, above + height + MARGIN / 2].join(" ");

  const tiles = mazes.map((walls, maze) => {
    const shares = names.map((name) => tallies[name][maze] / samples);
    const bars = shares.flatMap((share, place) => {
      const box = {
        x: (place + 0.1) * slot - OVERHANG,
        y: -GAP - share * scale,
        width: 0.8 * slot,
        height: share * scale,
      };
      const value = (100 * share).toFixed(share < 0.0995 ? 1 : 0);
      return [
        svg("rect", { ...box, "data-algorithm": names[place] }),
        svg("text", { x: box.x + box.width / 2, y: -0.3 }, value),
      ];
    });
    const title = names.map((name, place) => `${t(`${name}.name`)} ${(100 * shares[place]).toFixed(1)}%`).join(", ");
    const line = svg("line", { class: "even", x1: -MARGIN, x2: width + MARGIN, y1: even, y2: even });
    return svg("svg", { viewBox, role: "img" }, svg("title", {}, title), ...bars, line, ...drawn(census, walls));
  });
  const keys = names.map((name) => el("span", { "data-algorithm": name }, t(`${name}.name`)));
  const evenKey = el("span.even", {}, el("bdi", {}, t("favourites.even", { share: (100 / mazes.length).toFixed(1) })));
  return [el("div.keys", {}, ...keys, evenKey), el("div.mazes", {}, ...tiles)];
}

/** @param {Census} census @param {number[][]} walls */
function drawn({ width, height, start }, walls) {
  const corner = (/** @type {number} */ cell) => [cell % width, Math.floor(cell / width)];
  const inner = walls.map(([a, b]) => `M${corner(b)}${b - a === width ? "h1" : "v1"}`); // b is below or right of a
  const [x, y] = corner(start);
  return [
    svg("path", { class: "walls", d: `M0,0h${width}v${height}H0z${inner.join("")}` }),
    svg("circle", { cx: x + 0.5, cy: y + 0.5, r: 0.2 }),
  ];
}
