// Whatever cut the reader makes, its lightest wall lies on the tree that the run found.

import { t } from "../../../player/web/i18n.js";
import { Surface } from "../../../player/web/surface.js";
import { Wall } from "../../../player/web/timeline.js";
import { wallsRound } from "./reading.js";

/** @param {import("./types.js").Example} example @returns {import("./types.js").Figure} */
function figure({ board, timeline, weights: given }) {
  const weights = given ?? [];
  const side = new Set([0, 1, board.data.width, board.data.width + 1]);
  const surface = new Surface(board, {
    cell: (cell) => (side.has(cell) ? "reached" : "floor"),
    wall: () => "undecided",
  });
  timeline.seek(timeline.frames[timeline.frames.length - 1]);

  /** @param {number} cell */
  function pick(cell) {
    if (!side.delete(cell)) side.add(cell);
  }

  function show() {
    const cut = wallsRound(board, side).sort((a, b) => weights[a] - weights[b]);
    for (const wall of cut) surface.markWall(wall, "frontier");
    weights.forEach((weight, wall) => {
      const look = wall === cut[0] ? "chosen" : cut.includes(wall) ? "frontier" : "undecided";
      const middle = board.middle(board.faces[wall]);
      if (timeline.walls[wall] === Wall.OPEN) {
        surface.markWalk(board.ends(wall), wall === cut[0] ? look : "goal", wall === cut[0] ? 0.16 : 0.06);
      }
      surface.markDot(middle, look, wall === cut[0] ? 0.25 : 0.19);
      surface.markDot(middle, "floor", 0.165);
      surface.markText(middle, String(weight), 0.2);
    });
    for (let cell = 0; cell < board.cells; cell++) surface.markDot(board.centre(cell), "goal", 0.09);
    return cut.length ? t("cut-rule.cut", { walls: cut.length, weight: weights[cut[0]] }) : t("cut-rule.noCut");
  }

  const key = { side: "reached", rest: "floor", cut: "frontier", lightest: "chosen", tree: "goal" };
  return { surface, show, pick, key };
}

/** @type {import("./types.js").Lesson} */
export const cutRule = {
  name: "cut-rule",
  figure,
  en: {
    title: "Spanning trees and the cut rule",
    text1:
      "Draw a dot in each cell and a line through each removed wall. A perfect maze becomes a spanning tree: it joins all the dots and has no loop. Now give each wall a number, its weight. If all the weights differ, just one such tree has the least total: the minimum spanning tree.",
    text2:
      "Split the cells into two sides, any way you like: that is a cut. The lightest wall between the sides is always in the minimum tree. If it were not, adding it would close a loop that crosses the cut again at a heavier wall, and swapping the two would give a lighter tree.",
    text3:
      "Kruskal can take the walls from light to heavy, and Prim can always take the lightest wall of its frontier: that is “Prim with weights”. Both then remove only walls that are the lightest of some cut. That is why they end in the same maze.",
    task: "Pick cells to move them from side to side. Can you make a cut whose lightest wall is off the blue tree?",
    "key.side": "one side",
    "key.rest": "the other",
    "key.cut": "walls of the cut",
    "key.lightest": "the lightest of them",
    "key.tree": "the minimum tree",
    cut: "Walls in this cut: {walls}. The lightest weighs {weight}, and the tree goes through it.",
    noCut: "A cut needs a cell on each side. Pick one.",
  },
  he: {
    title: "עצים פורשים וכלל החתך",
    text1:
      "נצייר נקודה בכל תא וקו דרך כל קיר שהוסר. מבוך מושלם הופך כך לעץ פורש: הוא מחבר את כל הנקודות ואין בו מעגל. כעת ניתן לכל קיר מספר, המשקל שלו. אם כל המשקלים שונים, יש רק עץ אחד שסכום משקליו הוא הקטן ביותר: העץ הפורש המינימלי.",
    text2:
      "חלקו את התאים לשני צדדים, איך שתרצו: זהו חתך. הקיר הקל ביותר שבין הצדדים שייך תמיד לעץ המינימלי. אחרת, הוספתו הייתה סוגרת מעגל שחוצה את החתך שוב בקיר כבד יותר, והחלפה בין השניים הייתה נותנת עץ קל יותר.",
    text3:
      "קרוסקל יכול לעבור על הקירות מהקל לכבד, ופרים יכול לבחור תמיד בקיר הקל ביותר בחזית: זהו „פרים עם משקלים”. כך שניהם מסירים קיר רק אם הוא הקל ביותר בחתך כלשהו. לכן הם מגיעים לאותו מבוך.",
    task: "בחרו תאים כדי להעביר אותם מצד לצד. האם תמצאו חתך שהקיר הקל ביותר בו אינו על העץ הכחול?",
    "key.side": "צד אחד",
    "key.rest": "הצד השני",
    "key.cut": "קירות החתך",
    "key.lightest": "הקל שבהם",
    "key.tree": "העץ המינימלי",
    cut: "קירות בחתך: {walls}. משקלו של הקל ביותר הוא {weight}, והעץ עובר דרכו.",
    noCut: "בחתך צריך להיות לפחות תא אחד בכל צד. בחרו תא.",
  },
};
