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

  const key = { dot: "goal", region: "reached", round: "frontier", undecided: "undecided", kept: "ink" };
  return { surface, show, pick, key, slider: { initial: Math.floor(board.walls / 2), last: board.walls } };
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
      "The walls between the cells that Prim has reached and the rest are called its frontier. Prim stops only when the frontier is empty, and by then it has reached every cell. Either way, each removal turns two regions into one, so n cells take exactly n\u00a0−\u00a01 removals.",
    task: "Pick a cell and drag the slider. The orange walls part its region from the rest. Kruskal has looked at none of them yet.",
    "key.dot": "your cell",
    "key.region": "its region",
    "key.round": "walls round the region",
    "key.undecided": "not looked at yet",
    "key.kept": "kept",
    part: "Cells in this region: {cells}. Walls between it and the rest: {walls}. The first of them to come up will go.",
    whole: "The region is the whole board. Cells: {cells}. Walls removed: {removed}.",
  },
  he: {
    title: "שום אזור לא נשאר מנותק",
    text1:
      "נניח שקרוסקל סיים ונשאר אזור מנותק. הלוח רציף, ולכן יש קיר בין האזור הזה לשאר הלוח, וקרוסקל בדק כל קיר. אזורים רק מתאחדים, כך שגם בזמן הבדיקה שני צדי הקיר היו נפרדים. אם כך, הקיר היה חוקי, וקרוסקל היה מסיר אותו. מכאן שאין אזור כזה.",
    text2:
      "הקירות שבין התאים שפרים כבר הגיע אליהם לשאר התאים נקראים החזית. פרים עוצר רק כשהחזית ריקה, ואז הוא כבר הגיע לכל התאים. בשני האלגוריתמים כל הסרה הופכת שני אזורים לאחד, ולכן בלוח של n תאים מסירים בדיוק \u2066n\u00a0−\u00a01\u2069 קירות.",
    task: "בחרו תא וגררו את המחוון. הקירות הכתומים מפרידים בין האזור שלו לשאר הלוח, וקרוסקל עוד לא בדק אף אחד מהם.",
    "key.dot": "התא שבחרתם",
    "key.region": "האזור שלו",
    "key.round": "הקירות סביב האזור",
    "key.undecided": "טרם נבדק",
    "key.kept": "נשאר",
    part: "תאים באזור: {cells}. קירות בינו לשאר הלוח: {walls}. הראשון מהם שייבדק יוסר.",
    whole: "האזור הוא הלוח כולו. מספר התאים: {cells}. קירות שהוסרו: {removed}.",
  },
};
