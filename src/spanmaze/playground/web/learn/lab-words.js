// The words of the lab.

import { about } from "../../../player/web/words-en.js";

/** @param {Record<string, string[]>} table each variant's name, its name on a chart, and what it counts */
function variants(table) {
  return Object.fromEntries(
    Object.entries(table).flatMap(([variant, phrases]) =>
      ["name", "short", "unit"].map((kind, index) => [`${kind}.${variant}`, phrases[index]]),
    ),
  );
}

const en = {
  title: "One maze, seven ways",
  intro:
    "Five versions of Kruskal and two of Prim with weights make the very same maze, on ever larger boards. Only their bookkeeping differs.",
  again: "Measure again",
  measuring: "Measuring. This takes several seconds.",
  measured: "Measured. Another run may reach other boards in its time, and so give slightly different exponents.",
  prepared:
    "These figures were measured beforehand, on the computer that built this site. To measure your own, install spanmaze and run “spanmaze lab”.",
  fitted:
    "A line's exponent is its slope: 1 is linear, 2 quadratic. All are fitted on the same five boards, of {from} to {to} cells, which are shaded.",
  unfitted: "No version finished five boards in its time, so there are no exponents.",
  "chart.operations": "Operations, with each line's exponent",
  "chart.seconds": "Time, with each line's exponent",
  table: "The measurements",
  cells: "cells",
  exponent: "exponent of growth",
  at: "at {cells} cells",
  largest: "largest board, in cells",
  operations: "operations",
  time: "time",
  ms: "ms",
  stopped: "* Its time ran out before the largest board was done.",
  ...variants({
    search: ["Search for a route", "Search", "counts cells visited"],
    relabel: ["Relabel the cells", "Relabel", "counts labels read"],
    "union-find": [
      "Plain union-find: no rank, no compression",
      "Plain union-find",
      "counts cells on the way to a root",
    ],
    rank: ["Union by rank", "Rank", "counts cells on the way to a root"],
    compression: ["Rank and compression", "Compression", "counts those cells, and pointers moved"],
    "prim-scan": ["Scan all walls", "Prim: scan", "counts walls looked at"],
    "prim-frontier": ["Keep the frontier", "Prim: frontier", "counts walls and comparisons"],
  }),
  reading: "How to read the charts",
  reading1:
    "Each grid line is ten times the one before, so a cost of nᵏ for n cells is a straight line: the steeper, the larger its exponent k. Twice the cells cost twice as much at exponent 1, and four times as much at 2.",
  reading2:
    "A slope changes along its line, so all are taken on the largest boards that every version finished. An exponent proves no bound: n\u00a0log\u00a0n shows as a little over 1. Operations differ in price, so compare slopes rather than heights.",
  kruskal: "Why one Kruskal is faster",
  kruskal1:
    "A search may walk a whole region for each wall, relabelling goes over every cell at each merge, and plain union-find, with neither rank nor compression, lets its trees grow so tall that its line is about as steep as the search's. All three cost n² at worst.",
  kruskal2:
    "Rank keeps every tree low, for n\u00a0log\u00a0n at worst, and compression brings that down to n\u00a0α(n), where α grows so slowly that it is at most 4 in practice. On trees that are low already it saves few steps, and may take longer than rank alone. The times leave out sorting the walls.",
  prim: "Why one Prim is faster",
  prim1:
    "The frontier is the walls between reached and unreached cells. Scanning finds it afresh for each new cell by going over every wall: n² in all.",
  prim2:
    "But the frontier changes only round the new cell. Kept in a heap, a queue with the lightest in front, it gives up its lightest wall in about log\u00a0n steps: n\u00a0log\u00a0n in all.",
};

const he = {
  title: "שבע דרכים לבנות אותו מבוך",
  intro:
    "חמש גרסאות של קרוסקל ושתיים של פרים עם משקלים בונות בדיוק את אותו מבוך, על לוחות הולכים וגדלים. הן נבדלות רק בדרך שבה הן שומרות את המידע.",
  again: "מדידה חוזרת",
  measuring: "מודדים. זה יימשך כמה שניות.",
  measured: "המדידה הסתיימה. במדידה נוספת הגרסאות עשויות להספיק מספר אחר של לוחות, והמעריכים ישתנו מעט.",
  prepared:
    "הנתונים נמדדו מראש, במחשב שבו נבנה האתר. כדי למדוד במחשב שלכם, התקינו את spanmaze והריצו \u2066spanmaze\u00a0lab\u2069.",
  fitted:
    "המעריך הוא שיפוע הקו: 1 פירושו גידול ליניארי, ו־2 גידול ריבועי. כל המעריכים חושבו על אותם חמישה לוחות, בני {from} עד {to} תאים (התחום הצבוע).",
  unfitted: "אף גרסה לא הספיקה חמישה לוחות בזמן שהוקצב לה, ולכן אין מעריכים.",
  "chart.operations": "מספר הפעולות, והמעריך של כל קו",
  "chart.seconds": "זמן הריצה, והמעריך של כל קו",
  table: "תוצאות המדידה",
  cells: "תאים",
  exponent: "מעריך הגידול",
  at: "בלוח של {cells} תאים",
  largest: "הלוח הגדול ביותר, בתאים",
  operations: "פעולות",
  time: "זמן",
  ms: "אלפיות שנייה",
  stopped: "* הזמן שהוקצב לגרסה נגמר לפני שסיימה את הלוח הגדול ביותר.",
  ...variants({
    search: ["חיפוש מסלול", "חיפוש מסלול", "נספרים ביקורים בתאים"],
    relabel: ["החלפת תוויות", "תוויות", "נספרות בדיקות של תוויות"],
    "union-find": ["איחוד־חיפוש בסיסי: בלי דרגה ובלי כיווץ", "בלי דרגה וכיווץ", "נספרים התאים שבדרך לשורש"],
    rank: ["איחוד לפי דרגה", "דרגה", "נספרים התאים שבדרך לשורש"],
    compression: ["דרגה וכיווץ מסלולים", "דרגה וכיווץ", "נספרים גם המצביעים שהוזזו"],
    "prim-scan": ["סריקת כל הקירות", "פרים: סריקה", "נספרות בדיקות של קירות"],
    "prim-frontier": ["שמירת החזית", "פרים: חזית", "נספרות בדיקות והשוואות"],
  }),
  reading: "איך קוראים את הגרפים",
  reading1:
    "כל קו ברשת מציין ערך גדול פי עשרה מקודמו, ולכן עלות של \u2066nᵏ\u2069 עבור n תאים נראית כקו ישר: ככל שהוא תלול יותר, המעריך k גדול יותר. הכפלת מספר התאים מכפילה את העלות כשהמעריך 1, ומגדילה אותה פי ארבעה כשהוא 2.",
  reading2:
    "השיפוע משתנה לאורך הקו, ולכן כל השיפועים נמדדים על הלוחות הגדולים ביותר שכל הגרסאות סיימו. המעריך אינו מוכיח חסם: \u2066n\u00a0log\u00a0n\u2069 נראה כמעריך מעט גדול מ־1. יש פעולות יקרות יותר ויש זולות יותר, ולכן כדאי להשוות שיפועים ולא גבהים.",
  kruskal: "מה מבדיל בין הגרסאות של קרוסקל",
  kruskal1:
    "חיפוש מסלול עלול לעבור על אזור שלם בשביל כל קיר, החלפת תוויות עוברת על כל התאים בכל איחוד, ובאיחוד־חיפוש בסיסי, בלי דרגה ובלי כיווץ, העצים גבוהים כל כך שהקו שלו תלול בערך כמו של חיפוש המסלול. במקרה הגרוע, העלות של שלושתם היא \u2066n²\u2069.",
  kruskal2:
    "בזכות הדרגות העצים נשארים נמוכים, כך שהעלות במקרה הגרוע היא \u2066n\u00a0log\u00a0n\u2069, והכיווץ מוריד אותה ל־\u2066n\u00a0α(n)\u2069; הפונקציה α גדלה לאט כל כך שבפועל ערכה אינו עולה על 4. בעצים שכבר נמוכים הוא חוסך מעט צעדים, ועשוי אף להאריך את זמן הריצה. הזמנים אינם כוללים את מיון הקירות.",
  prim: "מה מבדיל בין הגרסאות של פרים",
  prim1:
    "החזית היא הקירות שבין התאים שכבר בעץ לשאר התאים. הסריקה עוברת על כל הקירות כדי למצוא אותה מחדש אחרי כל תא שנוסף: \u2066n²\u2069 בסך הכול.",
  prim2:
    "אבל החזית משתנה רק סביב התא החדש. כששומרים אותה בערימה (תור שהקל ביותר תמיד בראשו), שליפת הקיר הקל ביותר דורשת בערך \u2066log\u00a0n\u2069 צעדים: \u2066n\u00a0log\u00a0n\u2069 בסך הכול.",
};

export const words = { en: about("lab", en), he: about("lab", he) };
