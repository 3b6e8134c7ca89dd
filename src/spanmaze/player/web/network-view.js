// One frame of a replay, drawn as a graph. The style sheet gives each state its look.

import { walkBetween } from "./board.js";
import { svg } from "./dom.js";
import { cellLook } from "./maze-view.js";
import { Wall, wallInHand } from "./timeline.js";

const LARGEST = 1.5; // times the layout's own size
const EDGE_LOOKS = ["undecided", "undecided", "frontier", "taken", "skipped"]; // by state

export class NetworkView {
  /** @param {import("./types.js").NetworkData} data @param {import("./timeline.js").Timeline} timeline */
  constructor(data, timeline) {
    const { width, height, nodes, edges, radius } = data.layout;
    this.data = data;
    this.timeline = timeline;
    this.lines = edges.map(({ path, weight }) => svg("path", { d: path }, svg("title", {}, weight)));
    // A crowded layout has room for the final tree's weights alone, which would give the answer away.
    this.weights = edges.map(
      ({ label, weight }) =>
        label && svg("g", { class: data.crowded ? "weight late" : "weight" }, ...plate(label, 6, weight)),
    );
    this.nodes = nodes.map(({ name, label, x, y, width, caption }) =>
      svg(
        "g",
        { class: "node" },
        svg("title", {}, name),
        ...plate([x, y, width], radius, caption ? label : "", caption),
      ),
    );
    this.marks = svg("g", { class: "marks" });
    this.element = svg(
      "svg",
      { class: data.crowded ? "network crowded" : "network", viewBox: `0 0 ${width} ${height}` },
      svg("g", { class: "edges" }, ...this.lines),
      this.marks,
      ...this.weights.filter((weight) => weight !== null),
      ...this.nodes,
    );
  }

  /** @param {number} width @param {number} height */
  fit(width, height) {
    const { layout } = this.data;
    const fitting = Math.min(LARGEST, width / layout.width, height / layout.height);
    const scale = this.element.closest(".zoomed") ? Math.max(1, fitting) : fitting;
    this.element.setAttribute("width", String(Math.floor(scale * layout.width)));
    this.element.setAttribute("height", String(Math.floor(scale * layout.height)));
    this.element.style.setProperty("--pixel", `${Math.max(1, 0.6 / scale)}px`); // lines stay visible when shrunk
  }

  /** @param {import("./timeline.js").Frame} frame @param {Set<number>} _changed @param {boolean} hurried */
  show(frame, _changed, hurried) {
    const { beat, step } = frame;
    const { walls, cells } = this.timeline;
    const current = wallInHand(frame);
    this.lines.forEach((line, edge) => {
      const isPicked = walls[edge] === Wall.FRONTIER && this.timeline.story.pace === "rounds";
      const look = edge === current ? "chosen" : isPicked ? "picked" : EDGE_LOOKS[walls[edge]];
      if (line.dataset.look === look) return;
      line.dataset.look = look;
      this.weights[edge]?.setAttribute("data-look", look);
    });
    this.nodes.forEach((node, index) => {
      node.style.fill = `var(--${cellLook(cells[index])})`;
    });
    const cycle = step && beat === "keep" && !hurried ? this.#cycle(step.wall) : [];
    this.marks.replaceChildren(...cycle.map((edge) => svg("path", { d: this.data.layout.edges[edge].path })));
    if (step && !hurried) this.#follow(this.lines[step.wall]);
  }

  /** An edge, and the tree's route between its ends. @param {number} closing */
  #cycle(closing) {
    const { ends } = this.data;
    /** @type {Map<number, number>[]} the edge to each neighbour */
    const around = this.nodes.map(() => new Map());
    ends.forEach(([a, b], edge) => {
      if (this.timeline.walls[edge] !== Wall.OPEN) return;
      around[a].set(b, edge);
      around[b].set(a, edge);
    });
    const route = walkBetween((node) => [...around[node].keys()], ends[closing][0], ends[closing][1]);
    return [closing, ...route.slice(1).flatMap((node, before) => around[node].get(route[before]) ?? [])];
  }

  /** When zoomed in, keep the edge in hand in sight. @param {Element} line */
  #follow(line) {
    const stage = this.element.closest(".zoomed .stage");
    if (!stage) return;
    const [edge, frame] = [line.getBoundingClientRect(), stage.getBoundingClientRect()];
    if (edge.left >= frame.left && edge.right <= frame.right && edge.top >= frame.top && edge.bottom <= frame.bottom)
      return;
    stage.scrollBy(
      (edge.left + edge.right - frame.left - frame.right) / 2,
      (edge.top + edge.bottom - frame.top - frame.bottom) / 2,
    );
  }
}

/** Text on a rounded box, or beside it at `caption`.
 * @param {number[]} box its centre and width @param {number} radius @param {string} text @param {number[]?} caption */
function plate([x, y, width], radius, text, caption = null) {
  return [
    svg("rect", { x: x - width / 2, y: y - radius, width, height: 2 * radius, rx: radius }),
    svg("text", { x: caption?.[0] ?? x, y: caption?.[1] ?? y }, text),
  ];
}
