// Every wall between a region and the rest is still to be looked at, so no region stays cut off.

import { t } from "../../../player/web/i18n.js";
import { Surface } from "../../../player/web/surface.js";
import { Wall } from "../../../player/web/timeline.js";
import { decisions, routeBetween, wallsRound } from "./reading.js";

/** @param {import("./types.js").Example} example @returns {import("./types.js").Figure} */
function figure(example) {
  const { board, timeline } = example;
  const frames = decisions(timeline, "open", "keep");
  let picked = Math.floor(board.cells / 2);
  /** @type {Set<number>} */
  let region = new Set();
  const surface = new Surface(board, {
    cell: (cell) => (region.has(cell) ? "reached" : "floor"),
    wall(wall) {
      if (timeline.walls[wall] === Wall.OPEN) return null;
      return timeline.walls[wall] === Wall.KEPT ? "ink" : "undecided";
    },
  });

  /** @param {number} cell */
  function pick(cell) {
    picked = cell;
  }

  /** @param {number} looked */
  function show(looked) {
    timeline.seek(frames[looked]);
    region = new Set([...timeline.cells.keys()].filter((cell) => routeBetween(example, picked, cell).length));
    const round = wallsRound(board, region);
    for (const wall of round) surface.markWall(wall, "frontier");
    surface.markDot(board.centre(picked), "goal", 0.2);
    const values = { cells: region.size, walls: round.length, removed: timeline.count("removed") };
    return t(round.length ? "connected.part" : "connected.whole", values);
  }

  return { surface, show, pick, slider: { initial: Math.floor(board.walls / 2), last: board.walls } };
}

/** @type {import("./types.js").Lesson} */
export const connected = {
  name: "connected",
  figure,
  en: {
    title: "Nothing is left cut off",
    text1:
      "Suppose that Kruskal ended with a region cut off. The board is in one piece, so some wall stands between that region and the rest, and Kruskal looked at every wall. Regions only ever merge, so the two sides were apart then too. The wall was legal, and it would be gone. So there is no such region.",
    text2:
      "Prim stops only when its frontier is empty, that is, when no wall parts a reached cell from an unreached one. Either way, each removal turns two regions into one, so n cells take exactly n\u00a0−\u00a01 removals.",
    task: "Pick a cell and drag the slider. The orange walls part its region from the rest. Kruskal has looked at none of them yet.",
    part: "Cells in this region: {cells}. Walls between it and the rest: {walls}. The first of them to come up will go.",
    whole: "The region is the whole board. Cells: {cells}. Walls removed: {removed}.",
  },
  he: {
    title: "שום אזור לא נשאר מנותק",
    text1:
      "נניח שקרוסקל סיים ונשאר אזור מנותק. הלוח עשוי מקשה אחת, ולכן יש קיר בין האזור הזה לשאר הלוח, וקרוסקל בדק כל קיר. אזורים רק מתאחדים, כך שגם בזמן הבדיקה שני צדי הקיר היו נפרדים. אם כך, הקיר היה חוקי והיה מוסר. מכאן שאין אזור כזה.",
    text2:
      "פרים עוצר רק כשהחזית ריקה, כלומר כשאין קיר בין תא שהגענו אליו לתא שטרם הגענו אליו. בשני האלגוריתמים כל הסרה הופכת שני אזורים לאחד, ולכן בלוח של n תאים מסירים בדיוק \u2066n\u00a0−\u00a01\u2069 קירות.",
    task: "בחרו תא וגררו את המחוון. הקירות הכתומים מפרידים בין האזור שלו לשאר הלוח, וקרוסקל עוד לא בדק אף אחד מהם.",
    part: "תאים באזור: {cells}. קירות בינו לשאר הלוח: {walls}. הראשון מהם שייבדק יוסר.",
    whole: "האזור הוא הלוח כולו. מספר התאים: {cells}. קירות שהוסרו: {removed}.",
  },
};
