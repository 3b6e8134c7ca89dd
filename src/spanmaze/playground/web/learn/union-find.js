// Kruskal's run with its forest, from the moment of the longest find.

import { FOREST_KEY, Forest } from "../../../player/web/forest.js";
import { MazeView } from "../../../player/web/maze-view.js";
import { Narration } from "../../../player/web/narration.js";

/** @param {import("./types.js").Example} example @returns {import("./types.js").Figure} */
function figure({ board, timeline }) {
  const view = new MazeView(board, timeline, { numbered: true, weights: null });
  const forest = new Forest(timeline);
  const narration = new Narration(timeline);
  const frames = timeline.frames.filter(({ beat }) => beat !== "look");
  const compressed = frames.map(({ step }) => step?.compressed.length ?? 0);

  /** @param {number} position */
  function show(position) {
    const frame = frames[position];
    view.show(frame, timeline.seek(frame), false);
    forest.show(frame);
    narration.show(frame, false);
    return narration.sentence.textContent ?? "";
  }

  const slider = { initial: compressed.indexOf(Math.max(...compressed)), last: frames.length - 1 };
  const key = { sets: "set0", undecided: "undecided", kept: "ink", ...FOREST_KEY };
  return { surface: view.surface, show, slider, key, beside: forest.element };
}

/** @type {import("./types.js").Lesson} */
export const unionFind = {
  name: "union-find",
  figure,
  en: {
    title: "Union-find and its two tricks",
    text1:
      "At every wall, Kruskal asks whether two cells are already joined. Union-find keeps each region as a set, and each set as a tree of pointers, which are not the maze's corridors. Find climbs from a cell to its root; union hangs one root under another. Left alone, a tree can grow as tall as it has cells.",
    text2:
      "Each root has a rank, which starts at 0. Union by rank hangs the root of lower rank under the other, and a rank rises only when two equal ranks meet. A tree of rank r has at least 2ʳ cells and is at most r high, so with n cells a find takes O(log\u00a0n) steps.",
    text3:
      "Path compression points every cell that a find passed straight at the root. With both tricks, an operation costs O(α(n)) amortised: on average over the whole run, though one find may take longer. The inverse Ackermann function α is at most 4 for any board that could ever be built.",
    task: "Step forwards once to see compression flatten the paths, and again to see what becomes of the wall. Then rewind and watch the ranks grow.",
    "key.sets": "a colour for each set",
    "key.undecided": "undecided",
    "key.kept": "kept",
    "key.climbed": "the wall in hand, its finds and its union",
    "key.compressed": "moved by compression",
    "key.bracket": "same parent",
  },
  he: {
    title: "איחוד־חיפוש ושני שיפורים",
    text1:
      "לגבי כל קיר, קרוסקל בודק אם שני תאים כבר מחוברים. מבנה האיחוד־חיפוש שומר כל אזור כקבוצה, וכל קבוצה כעץ של מצביעים (שאינם מסדרונות המבוך). חיפוש מטפס מתא אל השורש שלו; איחוד תולה שורש אחד מתחת לאחר. אם לא נזהרים, עץ עלול להפוך לשרשרת ארוכה של כל תאיו.",
    text2:
      "לכל שורש יש דרגה, ובהתחלה היא 0. איחוד לפי דרגה תולה את השורש שדרגתו נמוכה יותר מתחת לאחר, והדרגה עולה רק כשמאחדים שני שורשים שדרגתם שווה. בעץ מדרגה r יש לפחות \u20662ʳ\u2069 תאים וגובהו לכל היותר r, ולכן בלוח של n תאים חיפוש דורש \u2066O(log\u00a0n)\u2069 צעדים.",
    text3:
      "כיווץ מסלולים מחבר ישירות לשורש כל תא שהחיפוש עבר בו. עם שני השיפורים יחד, עלות פעולה היא \u2066O(α(n))\u2069 לשיעורין, כלומר בממוצע על פני הריצה כולה; חיפוש בודד עשוי להימשך יותר. ערכה של α, פונקציית אקרמן ההפוכה, הוא לכל היותר 4 בכל לוח שאפשר לבנות בפועל.",
    task: "התקדמו צעד אחד כדי לראות את כיווץ המסלולים, ועוד צעד כדי לראות מה קורה לקיר. אחר כך חזרו להתחלה וראו איך הדרגות עולות.",
    "key.sets": "צבע לכל קבוצה",
    "key.undecided": "טרם הוכרע",
    "key.kept": "נשאר",
    "key.climbed": "הקיר הנבדק, החיפושים והאיחוד",
    "key.compressed": "הוזז בכיווץ",
    "key.bracket": "אותו הורה",
  },
};
