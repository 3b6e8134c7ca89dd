// The union-find forest: each set as a tree of parent pointers, with its root on top.

import { el, svg } from "./dom.js";
import { layOut, pointer, RADIUS } from "./forest-layout.js";
import { named, t } from "./i18n.js";
import { cellLook } from "./maze-view.js";

/** The forest's part of a key to the colours. */
export const FOREST_KEY = { climbed: "chosen", compressed: "goal", bracket: "muted" };

/** A left-to-right mark after a Hebrew name keeps the arrows of a path in order. @param {string} name */
const withMark = (name) => (/^[ -~]*$/.test(name) ? name : `${name}\u200e`);

export class Forest {
  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {(cell: number) => string} label @param {string} note the key of its usual caption
   */
  constructor(timeline, label = String, note = "forestNote") {
    this.timeline = timeline;
    this.label = label;
    this.note = note;
    this.widths = widthsOf(Array.from(timeline.parents, (_, cell) => label(cell)));
    this.picture = named(svg("svg", { role: "img" }), "forest");
    this.box = el("div.trees", { dir: "ltr" }, this.picture);
    this.caption = el("figcaption");
    this.element = el("figure.forest", {}, this.box, this.caption);
  }

  /** @param {import("./timeline.js").Frame} frame */
  show(frame) {
    const { beat, step } = frame;
    // A kept wall's two cells and their one root. The finds have just pointed both straight at it.
    const kept = step && beat === "keep" ? step.finds.flatMap((path) => [path[0], path[path.length - 1]]) : [];
    const linked = step && beat === "open" ? [step.linked] : [];
    const lit = new Set(beat === "find" ? step?.finds.flat() : [...kept, ...linked]);
    const compressed = new Set(beat === "compress" ? step?.compressed : []);
    this.#explain(frame, compressed); // first, as the trees get the room that the caption leaves
    this.#draw(lit, compressed);
  }

  /** @param {Set<number>} lit @param {Set<number>} compressed */
  #draw(lit, compressed) {
    const { parents, ranks, cells } = this.timeline;
    const { box, widths } = this;
    const { places, width, height, scale } = layOut(parents, widths, box.offsetWidth - 1, box.offsetHeight - 1);
    /** @type {Element[][]} marked pointers go over the plain ones with which they share a stretch */
    const [pointers, marked, nodes] = [[], [], []];
    for (const place of places) {
      const { cell, x, y } = place;
      const mark = compressed.has(cell) ? "compressed" : lit.has(cell) ? "lit" : "";
      if (parents[cell] !== cell) {
        (mark ? marked : pointers).push(svg("path", { d: pointer(place, places[parents[cell]]), class: mark }));
      } else if (ranks[cell]) {
        nodes.push(svg("text", { x, y: y - 19, class: "rank" }, t("rank", { rank: ranks[cell] })));
      }
      const plate = { x: x - widths[cell] / 2, y: y - RADIUS, width: widths[cell], height: 2 * RADIUS, rx: RADIUS };
      nodes.push(
        svg("rect", { ...plate, class: mark, fill: `var(--${cellLook(cells[cell])})` }),
        svg("text", { x, y }, this.label(cell)),
      );
    }
    this.picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.picture.setAttribute("width", String(width * scale));
    this.picture.setAttribute("height", String(height * scale));
    this.picture.replaceChildren(...pointers, ...marked, ...nodes);

    // A forest that is too large for its box scrolls to what is happening.
    const [inHand] = [...compressed, ...lit].flatMap((cell) => places[cell] ?? []);
    if (inHand)
      box.scrollTo(inHand.x * scale - box.clientWidth / 2, (inHand.y + 2 * RADIUS) * scale - box.clientHeight);
  }

  /** @param {import("./timeline.js").Frame} frame @param {Set<number>} compressed */
  #explain({ beat, step }, compressed) {
    const paths = (step?.finds ?? []).map((path) => path.map((cell) => withMark(this.label(cell))));
    const lines = [];
    if (beat === "find") lines.push(...paths.map((path) => code(`find(${path[0]}): ${path.join(" → ")}`)));
    if (beat === "keep" && paths.length)
      lines.push(code(`find(${paths[0][0]}) = find(${paths[1][0]}) = ${paths[0].at(-1)}`));
    if (compressed.size) lines.push(t("compressed", { cells: [...compressed].map(this.label).join(", ") }));
    this.caption.replaceChildren(...(lines.length ? lines : [t(this.note)]));
  }
}

/** @param {string} text */
const code = (text) => el("code", { dir: "ltr" }, text);

/** The width of the plate for each label: a disc for a short one. @param {string[]} labels */
function widthsOf(labels) {
  const pen = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));
  pen.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
  return labels.map((label) => Math.max(2 * RADIUS, pen.measureText(label).width + (label.length > 2 ? 12 : 4)));
}
