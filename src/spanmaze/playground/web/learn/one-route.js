// Only legal walls go, so two cells have no route at first, then one, and never a second.

import { t } from "../../../player/web/i18n.js";
import { cellLook } from "../../../player/web/maze-view.js";
import { Surface } from "../../../player/web/surface.js";
import { Wall } from "../../../player/web/timeline.js";
import { decisions, routeBetween } from "./reading.js";

/** @param {import("./types.js").Example} example @returns {import("./types.js").Figure} */
function figure(example) {
  const { board, timeline } = example;
  const frames = decisions(timeline, "open");
  const surface = new Surface(board, {
    cell: (cell) => cellLook(timeline.cells[cell]),
    wall: (wall) => (timeline.walls[wall] === Wall.OPEN ? null : "ink"),
  });
  let [older, newer] = [board.data.goals[0], board.data.start];

  /** @param {number} cell */
  function pick(cell) {
    if (cell !== newer) [older, newer] = [newer, cell];
  }

  /** @param {number} removed */
  function show(removed) {
    timeline.seek(frames[removed]);
    const route = routeBetween(example, older, newer);
    surface.markWalk(route, "goal", 0.14);
    for (const cell of [older, newer]) surface.markDot(board.centre(cell), "goal", 0.22);
    return t(route.length ? "one-route.joined" : "one-route.apart", { removed, moves: route.length - 1 });
  }

  const key = { dot: "goal", route: "goal", sets: "set0" };
  return { surface, show, pick, key, slider: { initial: frames.length - 1, last: frames.length - 1 } };
}

/** @type {import("./types.js").Lesson} */
export const oneRoute = {
  name: "one-route",
  figure,
  en: {
    title: "Never a second route",
    text1:
      "Call a wall legal if no route joins the cells on its two sides yet. Kruskal's algorithm, shown here, looks at every wall once, in random order, and removes the legal ones. Prim's algorithm grows one region from the entrance, each time through a wall to a cell not reached yet. Such a wall is legal too.",
    text2:
      "At first there are no routes at all. Removing a legal wall makes the only doorway between two regions. A route from one to the other must take it, and has just one way to it and one way on. A route within a region gains nothing, as it could not come back without using the doorway twice.",
    text3:
      "So two cells never have more than one route. The next lesson shows that in the end they have at least one: exactly one, then.",
    task: "Pick any two cells, then rewind and play. Once their route appears, it never changes.",
    "key.dot": "the two cells",
    "key.route": "their route",
    "key.sets": "a colour for each region",
    apart: "Walls removed: {removed}. No route joins the two cells yet.",
    joined: "Walls removed: {removed}. Exactly one route joins the two cells. Moves: {moves}.",
  },
  he: {
    title: "לעולם לא יותר ממסלול אחד",
    text1:
      "נקרא לקיר „חוקי” אם עדיין אין מסלול בין התאים שמשני צדדיו. האלגוריתם של קרוסקל, שמוצג כאן, בודק כל קיר פעם אחת, בסדר אקראי, ומסיר את החוקיים. האלגוריתם של פרים מתחיל בכניסה ומרחיב אזור אחד: בכל צעד הוא מסיר קיר בין האזור לתא שמחוץ לו. גם קיר כזה הוא חוקי.",
    text2:
      "בהתחלה אין מסלולים כלל. הסרת קיר חוקי יוצרת את הפתח היחיד בין שני אזורים. מסלול מאזור אחד לשני חייב לעבור בו, ויש רק דרך אחת להגיע אליו ודרך אחת להמשיך ממנו. בתוך אזור לא נוסף שום מסלול, כי אי אפשר לצאת ולחזור בלי לעבור בפתח פעמיים.",
    text3:
      "לכן בין שני תאים לעולם אין יותר ממסלול אחד. בשיעור הבא נראה שבסוף יש ביניהם לפחות מסלול אחד, ומכאן שיש בדיוק אחד.",
    task: "בחרו שני תאים, חזרו להתחלה והפעילו. מרגע שהמסלול ביניהם מופיע, הוא כבר לא משתנה.",
    "key.dot": "שני התאים",
    "key.route": "המסלול ביניהם",
    "key.sets": "צבע לכל אזור",
    apart: "קירות שהוסרו: {removed}. עדיין אין מסלול בין שני התאים.",
    joined: "קירות שהוסרו: {removed}. יש בדיוק מסלול אחד בין שני התאים. מספר הצעדים: {moves}.",
  },
};
