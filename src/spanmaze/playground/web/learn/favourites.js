// How many perfect mazes there are, and which of them each algorithm makes most often.

import { el } from "../../../player/web/dom.js";
import { leftToRight, say, t } from "../../../player/web/i18n.js";
import { onSettings } from "../../../player/web/settings.js";
import { ask } from "../api.js";
import { frame } from "./card.js";
import { Sampler, sample } from "./sampler.js";

const MOST_DIGITS = 18; // that are written out
const FIRST_SIDE = 3;

/** A slider through the square boards. @param {import("./tally-chart.js").Census} census @param {AbortSignal} signal */
function growth({ squares }, signal) {
  const sentence = el("p.sentence", { "aria-live": "polite" });
  const [min, max] = [squares[0].side, squares[squares.length - 1].side];
  const slider = el("input", { type: "range", min, max, value: FIRST_SIDE, input: show });

  function show() {
    const { side, digits } = squares[slider.valueAsNumber - min];
    const size = leftToRight(`${side}×${side}`);
    sentence.textContent =
      digits.length <= MOST_DIGITS
        ? t("favourites.exactly", { size, count: BigInt(digits).toLocaleString("en") })
        : t("favourites.digits", { size, digits: digits.length });
  }

  show();
  onSettings(show, signal);
  return el("div.growth-of-count", {}, el("label", {}, say(el("span"), "favourites.side"), slider), sentence);
}

/** @type {import("./types.js").FreeLesson} */
export const favourites = {
  name: "favourites",
  async load(signal) {
    const [census, first] = await Promise.all([ask("odds/census", "", { signal }), sample(0, signal)]);
    return (parent, closing) =>
      parent.append(frame(favourites, ...new Sampler(census, first, closing).parts, growth(census, closing)));
  },
  en: {
    title: "Random, but with favourites",
    text1:
      "Kirchhoff's theorem counts a board's perfect mazes without listing them. Make a table with a row and a column for each cell. Put each cell's number of neighbours on the diagonal, −1 where two cells are neighbours, and 0 elsewhere. Cross out one cell's row and column: the determinant of the rest is the count. A 3×2 board has 15, all drawn here.",
    text2:
      "A third algorithm, Wilson's, walks at random from a new cell until it meets the maze so far, erases the walk's loops, and adds what is left. All three can make all 15, but only Wilson makes them equally often. Kruskal's shuffle is fair to the 5,040 orders of the seven walls, not to the mazes: 360 orders lead to each of the nine mazes with no wall between the two middle cells, and only 300 to each of the other six.",
    text3:
      "Prim spreads out from the entrance, the green dot. Its four favourites are the mazes that reach every cell from there with no detour, and its likeliest maze comes up 17 times as often as its rarest. Prim with weights is another matter: it makes Kruskal's mazes.",
    task: "Add mazes until the bars settle. Whose bars all end on the dashed line, and whose just miss it? Then move the slider: at what size do the mazes outnumber the atoms in the observable universe, a number of about 80 digits?",
    made: "Each algorithm has made {samples} mazes. The bars show how often each came up, in per cent.",
    even: "an equal share, {share}%",
    few: "100 more",
    many: "10,000 more",
    again: "Start again",
    side: "Board size",
    exactly: "A board of {size} has {count} perfect mazes.",
    digits: "The number of perfect mazes on a board of {size} has {digits} digits.",
  },
  he: {
    title: "אקראי, אבל לא אחיד",
    text1:
      "משפט קירכהוף סופר את המבוכים המושלמים של לוח בלי לעבור עליהם. בונים טבלה עם שורה ועמודה לכל תא. באלכסון כותבים את מספר השכנים של התא, במפגש של שני תאים שכנים \u2066−1\u2069, ובכל מקום אחר 0. מוחקים את השורה ואת העמודה של תא אחד, והדטרמיננטה של מה שנשאר היא מספר המבוכים. בלוח \u20663×2\u2069 יש 15, וכולם מצוירים כאן.",
    text2:
      "אלגוריתם שלישי, של וילסון, יוצא מתא חדש להילוך אקראי עד שהוא פוגש את החלק שכבר נבנה, מוחק את הלולאות שבדרך ומוסיף למבוך את מה שנשאר. שלושת האלגוריתמים יכולים ליצור כל אחד מ־15 המבוכים, אבל רק אצל וילסון לכולם אותו סיכוי. אצל קרוסקל יש סיכוי שווה לכל אחד מ־5,040 הסידורים של שבעת הקירות, אך לא לכל מבוך: 360 סידורים מובילים לכל אחד מתשעת המבוכים שאין בהם קיר בין שני התאים האמצעיים, ורק 300 לכל אחד מששת האחרים.",
    text3:
      "פרים מתחיל בכניסה, הנקודה הירוקה. ארבעת המבוכים המועדפים עליו הם אלה שבהם מגיעים ממנה לכל תא בדרך הקצרה ביותר האפשרית, והמבוך השכיח ביותר שלו מופיע פי 17 מהנדיר ביותר. פרים עם משקלים, לעומת זאת, יוצר את המבוכים של קרוסקל.",
    task: "הוסיפו מבוכים עד שהעמודות יתייצבו. אצל מי כולן נעצרות בקו המקווקו, ואצל מי הן מחטיאות אותו במעט? אחר כך הזיזו את המחוון: באיזה גודל לוח מספר המבוכים עולה על מספר האטומים ביקום הנצפה, מספר בן כ־80 ספרות?",
    made: "כל אלגוריתם יצר {samples} מבוכים. כל עמודה מראה בכמה אחוזים מהפעמים יצא המבוך שמתחתיה.",
    even: "סיכוי שווה, {share}%",
    few: "עוד 100",
    many: "עוד 10,000",
    again: "מהתחלה",
    side: "גודל הלוח",
    exactly: "בלוח {size} יש {count} מבוכים מושלמים.",
    digits: "מספר המבוכים המושלמים בלוח {size} הוא בן {digits} ספרות.",
  },
};
