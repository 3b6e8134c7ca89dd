// The union-find forest: each set as a tree of parent pointers, with its root on top.

import { el, svg } from "./dom.js";
import { named, t } from "./i18n.js";
import { cellLook } from "./maze-view.js";

const RADIUS = 11;
const LEVEL = 46; // from a parent down to its children
const STAGGER = 24; // crowded leaves take turns on two lines
const CROWD = 7; // children
const LEAST_WIDTH = 330;

/** A mark after a Hebrew name keeps the arrows pointing the right way. @param {string} name */
const leftToRight = (name) => (/^[ -~]*$/.test(name) ? name : `${name}\u200e`);

export class Forest {
  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {(cell: number) => string} label @param {string} note the key of its usual caption
   */
  constructor(timeline, label = String, note = "forestNote") {
    this.timeline = timeline;
    this.label = label;
    this.note = note;
    this.picture = named(svg("svg", { role: "img", preserveAspectRatio: "xMidYMin meet" }), "forest");
    this.caption = el("figcaption");
    this.element = el("figure.forest", {}, this.picture, this.caption);
  }

  /** @param {import("./timeline.js").Frame} frame */
  show({ beat, step }) {
    const { parents, ranks, cells } = this.timeline;
    const { places, width, height } = layOut(parents);
    const decided = beat === "open" || beat === "keep";
    // A kept wall's two cells and their one root. The finds have just pointed both straight at it.
    const kept = step && beat === "keep" ? step.finds.flatMap((path) => [path[0], path[path.length - 1]]) : [];
    const visited = new Set(beat === "find" ? step?.finds.flat() : kept);
    const compressed = new Set(decided ? step?.compressed : []);
    const pointers = [];
    const nodes = [];
    for (const [cell, [x, y]] of places.entries()) {
      const lit = visited.has(cell) || (decided && cell === step?.linked);
      const mark = compressed.has(cell) ? "compressed" : lit ? "lit" : "";
      if (parents[cell] !== cell) pointers.push(svg("path", { d: pointer(x, y, places[parents[cell]]), class: mark }));
      const disc = svg("circle", { cx: x, cy: y, r: RADIUS, class: mark, fill: `var(--${cellLook(cells[cell])})` });
      nodes.push(disc, svg("text", { x, y }, this.label(cell)));
      if (parents[cell] === cell && ranks[cell]) {
        nodes.push(svg("text", { x, y: y - 19, class: "rank" }, t("rank", { rank: ranks[cell] })));
      }
    }
    this.picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.picture.replaceChildren(...pointers, ...nodes);

    const paths = (step?.finds ?? []).map((path) => path.map((cell) => leftToRight(this.label(cell))));
    const lines = [];
    if (beat === "find") lines.push(...paths.map((path) => code(`find(${path[0]}): ${path.join(" → ")}`)));
    if (kept.length) lines.push(code(`find(${paths[0][0]}) = find(${paths[1][0]}) = ${paths[0].at(-1)}`));
    if (compressed.size) lines.push(t("compressed", { cells: [...compressed].map(this.label).join(", ") }));
    this.caption.replaceChildren(...(lines.length ? lines : [t(this.note)]));
  }
}

/** @param {string} text */
const code = (text) => el("code", { dir: "ltr" }, text);

/** The line from a cell to its parent. It goes straight up first, so that it passes behind no sibling.
 * @param {number} x @param {number} y @param {number[]} parent */
const pointer = (x, y, [parentX, parentY]) => `M${x} ${y}V${parentY + LEVEL - RADIUS - 3}L${parentX} ${parentY}`;

/** The place of each cell: the trees stand in rows, the largest first. @param {Int32Array} parents */
function layOut(parents) {
  /** @type {number[][]} */
  const children = Array.from(parents, () => []);
  parents.forEach((parent, cell) => {
    if (parent !== cell) children[parent].push(cell);
  });
  const trees = [...parents.keys()].filter((cell) => parents[cell] === cell).map((root) => tree(root, children));
  trees.sort((a, b) => b.nodes.length - a.nodes.length);

  const width = Math.max(LEAST_WIDTH, ...trees.map((each) => each.width));
  /** @type {number[][]} */
  const places = [];
  let [left, top, bottom] = [0, 30, 0];
  for (const each of trees) {
    if (left + each.width > width) [left, top] = [0, bottom + (each.nodes.length > 1 ? 44 : 30)];
    for (const [cell, x, y] of each.nodes) {
      places[cell] = [left + x, top + y];
      bottom = Math.max(bottom, top + y);
    }
    left += each.width;
  }
  return { places, width, height: bottom + RADIUS + 4 };
}

/** Leaves go from left to right, and a parent above the middle of its children.
 * @param {number} root @param {number[][]} children */
function tree(root, children) {
  /** @type {number[][]} cell, x, y */
  const nodes = [];
  const padding = children[root].length ? 21 : 15;
  let next = padding;
  let right = 0;
  /** @param {number} cell @param {number} y @returns {number} its x */
  function place(cell, y) {
    const crowded = children[cell].length >= CROWD;
    const below = children[cell].map((child, index) => {
      const childY = y + LEVEL + (crowded && index % 2 ? STAGGER : 0);
      if (children[child].length) return place(child, childY);
      nodes.push([child, next, childY]);
      right = next;
      next += crowded && index < children[cell].length - 1 ? 14 : 26;
      return right;
    });
    if (!below.length) right = next;
    const x = below.length ? (below[0] + below[below.length - 1]) / 2 : right;
    nodes.push([cell, x, y]);
    return x;
  }
  place(root, 0);
  return { nodes, width: right + padding };
}
