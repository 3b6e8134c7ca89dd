// A row for each variant: its cost on the largest board that all finished, and how that cost grows.

import { el } from "../../../player/web/dom.js";
import { t } from "../../../player/web/i18n.js";
import { exponentText } from "./lab-chart.js";

/** @param {import("./lab.js").Series[]} variants */
export function table(variants) {
  const shared = Math.min(...variants.map(({ points }) => points.length)) - 1;
  const cells = variants[0].points[shared]?.cells;
  const head = el(
    "thead",
    {},
    el(
      "tr",
      {},
      el("td", { rowspan: 2 }),
      el("th", { colspan: 2 }, t("lab.exponent")),
      el("th", { colspan: 2 }, t("lab.at", { cells: cells ?? "–" })),
      el("th", { rowspan: 2 }, t("lab.largest")),
    ),
    el("tr", {}, ...["operations", "time", "operations", "ms"].map((key) => el("th", {}, t(`lab.${key}`)))),
  );
  const bodies = [...new Set(variants.map(({ algorithm }) => algorithm))].map((algorithm) =>
    el(
      "tbody",
      {},
      el("tr", {}, el("th", { colspan: 6, scope: "rowgroup" }, t(`${algorithm}.name`))),
      ...variants.filter((series) => series.algorithm === algorithm).map((series) => row(series, shared)),
    ),
  );
  const note = variants.some(({ stopped }) => stopped) ? el("p.caption", {}, t("lab.stopped")) : "";
  const attributes = { tabindex: 0, role: "region", "aria-label": t("lab.table") };
  return el("div.measurements.card", attributes, el("table", {}, head, ...bodies), note);
}

/** @param {import("./lab.js").Series} series @param {number} shared which point to show */
function row({ name, points, stopped, operations_exponent, seconds_exponent }, shared) {
  const point = points[shared];
  const values = [
    exponentText(operations_exponent),
    exponentText(seconds_exponent),
    point ? point.operations.toLocaleString("en") : "–",
    point ? (point.seconds * 1000).toFixed(2) : "–",
    `${stopped ? "* " : ""}${points.at(-1)?.cells.toLocaleString("en") ?? "–"}`,
  ];
  const title = el("th", { scope: "row" }, t(`lab.name.${name}`), el("small", {}, t(`lab.unit.${name}`)));
  return el("tr", { "data-variant": name }, title, ...values.map((value) => el("td", { dir: "ltr" }, value)));
}
