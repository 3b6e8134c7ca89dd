// Cost against cells on log-log axes, with each line's name and exponent beside it.

import { svg } from "../../../player/web/dom.js";
import { isolated, t } from "../../../player/web/i18n.js";

const MARGIN = { left: 50, right: 150, top: 14, bottom: 44 };
const FITTED = 5; // boards
const LABEL_GAP = 19;
const COUNT = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {number | null} exponent */
export const exponentText = (exponent) => exponent?.toFixed(2) ?? "–";

/** The cells of the first and the last board on which the exponents are fitted, as in lab/results.py; none if there
 * are no exponents. @param {import("./lab.js").Series[]} variants */
export function fittedRange(variants) {
  const fitted = variants.filter((series) => series.seconds_exponent !== null);
  const [shortest] = fitted.map(({ points }) => points).sort((a, b) => a.length - b.length);
  return shortest ? [shortest[shortest.length - FITTED].cells, shortest[shortest.length - 1].cells] : [];
}

/** @param {import("./lab.js").Series[]} variants @param {"operations" | "seconds"} cost @param {number} width */
export function chart(variants, cost, width) {
  const height = Math.max(300, Math.min(400, width * 0.66));
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const drawn = variants
    .map((series) => ({ ...series, points: series.points.filter((point) => point[cost] > 0) }))
    .filter(({ points }) => points.length);
  const points = drawn.flatMap((series) => series.points);
  const [cells, costs] = [points.map((point) => point.cells), points.map((point) => point[cost])];
  const x = logAxis(Math.min(10, ...cells), Math.max(100, ...cells), MARGIN.left, right - 10);
  const y = logAxis(decade(Math.min(...costs), Math.floor), decade(Math.max(...costs), Math.ceil), bottom, MARGIN.top);

  const [from, to] = fittedRange(variants).map(x.at);
  const axes = [
    ...(to
      ? [svg("rect", { class: "fitted", x: from, y: MARGIN.top, width: to - from, height: bottom - MARGIN.top })]
      : []),
    ...x.ticks.flatMap((tick) => [
      svg("line", { x1: x.at(tick), x2: x.at(tick), y1: MARGIN.top, y2: bottom }),
      svg("text", { x: x.at(tick), y: bottom + 13 }, COUNT.format(tick)),
    ]),
    ...y.ticks.flatMap((tick) => [
      svg("line", { x1: MARGIN.left, x2: right - 10, y1: y.at(tick), y2: y.at(tick) }),
      svg(
        "text",
        { x: MARGIN.left - 6, y: y.at(tick), class: "cost" },
        (cost === "seconds" ? time : COUNT.format)(tick),
      ),
    ]),
    svg("text", { x: (MARGIN.left + right) / 2, y: bottom + 31 }, t("lab.cells")),
  ];

  const lines = drawn
    .map((series) => ({ series, places: series.points.map((point) => [x.at(point.cells), y.at(point[cost])]) }))
    .map((line) => ({ ...line, end: line.places[line.places.length - 1] }))
    .sort((a, b) => a.end[1] - b.end[1]);
  const levels = spread(lines.map(({ end }) => end[1]));
  const groups = lines.map(({ series, places, end }, index) =>
    svg(
      "g",
      { "data-variant": series.name, class: series.algorithm },
      svg("polyline", { class: "leader", points: [end, [right, levels[index]]].join(" ") }),
      svg("polyline", { class: "growth", points: places.join(" ") }),
      ...places.map(([cx, cy]) => svg("circle", { cx, cy, r: 2.5 })),
      svg("rect", { x: right, y: levels[index] - 6, width: 4, height: 12 }),
      svg("text", { x: right + 8, y: levels[index] }, isolated(t(`lab.short.${series.name}`))),
      svg("text", { x: width - 6, y: levels[index], class: "exponent" }, exponentText(series[`${cost}_exponent`])),
    ),
  );
  const attributes = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": t(`lab.chart.${cost}`) };
  return svg("svg", attributes, svg("g", { class: "axes" }, ...axes), ...groups);
}

/** A power of ten next to a value. @param {number} value @param {(power: number) => number} round */
const decade = (value, round) => 10 ** round(Math.log10(value));

/** @param {number} low a power of ten @param {number} high @param {number} from its place @param {number} to */
function logAxis(low, high, from, to) {
  const decades = Math.log10(high / low);
  return {
    at: (/** @type {number} */ value) => from + ((to - from) * Math.log10(value / low)) / decades,
    ticks: Array.from({ length: Math.floor(decades + 1e-9) + 1 }, (_, power) => low * 10 ** power),
  };
}

/** @param {number} seconds a power of ten */
function time(seconds) {
  const power = Math.round(Math.log10(seconds));
  const thousands = Math.max(0, Math.ceil(-power / 3));
  return `${10 ** (power + 3 * thousands)} ${["s", "ms", "µs", "ns"][thousands]}`;
}

/** Move labels apart, up as far as there is room and then down. @param {number[]} wanted levels, from the top */
function spread(wanted) {
  const levels = [...wanted];
  for (let i = levels.length - 2; i >= 0; i--) levels[i] = Math.min(levels[i], levels[i + 1] - LABEL_GAP);
  for (let i = 0; i < levels.length; i++) levels[i] = Math.max(levels[i], i ? levels[i - 1] + LABEL_GAP : MARGIN.top);
  return levels;
}
