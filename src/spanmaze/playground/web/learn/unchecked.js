// Kruskal's order of walls with every one removed. Those that it keeps are the ones that close a loop.

import { t } from "../../../player/web/i18n.js";
import { cellLook } from "../../../player/web/maze-view.js";
import { Surface } from "../../../player/web/surface.js";
import { Wall } from "../../../player/web/timeline.js";
import { decisions, routeBetween } from "./reading.js";

/** @param {import("./types.js").Example} example @returns {import("./types.js").Figure} */
function figure(example) {
  const { board, timeline } = example;
  const { start, goals } = board.data;
  const frames = decisions(timeline, "open", "keep");
  const surface = new Surface(board, {
    cell: (cell) => cellLook(timeline.cells[cell]),
    wall: (wall) => (timeline.walls[wall] >= Wall.OPEN ? null : "ink"),
  });

  /** @param {number} removed */
  function show(removed) {
    timeline.seek(frames[removed]);
    const loops = [...timeline.walls.keys()]
      .filter((wall) => timeline.walls[wall] === Wall.KEPT)
      .map((wall) => board.ends(wall))
      .map(([a, b]) => [...routeBetween(example, a, b), a]);
    const route = routeBetween(example, start, goals[0]);
    surface.markWalk(route, "goal", 0.26);
    for (const loop of loops) surface.markWalk(loop, "floor", 0.12);
    for (const loop of loops) surface.markWalk(loop, "chosen", 0.08);
    surface.markDot(board.centre(start), "start", 0.22);
    surface.markDot(board.centre(goals[0]), "goal", 0.22);

    // Two cells that the route and one of these loops share are joined by a stretch of both, with a way round it.
    const detour = loops.some((loop) => route.filter((cell) => loop.includes(cell)).length > 1);
    const routes = t(`unchecked.${detour ? "several" : route.length ? "one" : "none"}`);
    return t("unchecked.counts", { removed, loops: loops.length, regions: timeline.count("sets"), routes });
  }

  const key = { start: "start", goal: "goal", route: "goal", loop: "chosen", sets: "set0" };
  return { surface, show, key, slider: { initial: board.cells - 1, last: board.walls } };
}

/** @type {import("./types.js").Lesson} */
export const unchecked = {
  name: "unchecked",
  figure,
  en: {
    title: "Why not remove walls at random?",
    text1:
      "In a perfect maze, exactly one route joins any two cells. Try to make one by removing random walls without checking them. Cells that are joined to each other form a region. Stop early, and some regions are cut off from the others.",
    text2:
      "Go on, and loops appear: a wall between two cells that are already joined closes one as it goes. A loop gives some pairs of cells two routes, though not always the entrance and the goal. On all but the smallest boards, the first loop nearly always comes before the last region is joined, so there is no right moment to stop.",
    task: "Drag the slider to remove walls. Can you get one region and no loop?",
    "key.start": "entrance",
    "key.goal": "goal",
    "key.route": "a route between them",
    "key.loop": "a loop",
    "key.sets": "a colour for each region",
    counts: "Walls removed: {removed}. Regions: {regions}. Loops closed: {loops}. {routes}",
    none: "No route joins the entrance and the goal.",
    one: "Exactly one route joins the entrance and the goal.",
    several: "More than one route joins the entrance and the goal.",
  },
  he: {
    title: "למה לא להסיר קירות באקראי?",
    text1:
      "במבוך מושלם יש בדיוק מסלול אחד בין כל שני תאים. ננסה לבנות מבוך כזה: נסיר קירות באקראי, בלי לבדוק אותם. לקבוצת תאים שמחוברים זה לזה נקרא אזור. אם נעצור מוקדם, יישארו אזורים מנותקים זה מזה.",
    text2:
      "אם נמשיך, יופיעו מעגלים: הסרת קיר בין שני תאים שכבר מחוברים סוגרת מעגל. מעגל יוצר שני מסלולים בין זוגות מסוימים של תאים, אך לא בהכרח בין הכניסה למטרה. חוץ מבלוחות הקטנים ביותר, המעגל הראשון נסגר כמעט תמיד לפני שהאזור האחרון מתחבר, ולכן אין רגע נכון לעצור.",
    task: "גררו את המחוון כדי להסיר קירות. האם תצליחו להגיע לאזור אחד בלי אף מעגל?",
    "key.start": "כניסה",
    "key.goal": "מטרה",
    "key.route": "מסלול ביניהן",
    "key.loop": "מעגל",
    "key.sets": "צבע לכל אזור",
    counts: "קירות שהוסרו: {removed}. אזורים: {regions}. מעגלים שנסגרו: {loops}. {routes}",
    none: "אין מסלול בין הכניסה למטרה.",
    one: "יש בדיוק מסלול אחד בין הכניסה למטרה.",
    several: "יש יותר ממסלול אחד בין הכניסה למטרה.",
  },
};
