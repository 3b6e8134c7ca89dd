// What a lesson is made of.

/**
 * @typedef {object} Example a real run on a small board
 * @property {import("../../../player/web/board.js").Board} board
 * @property {import("../../../player/web/timeline.js").Timeline} timeline
 * @property {number[] | null} weights
 */

/**
 * @typedef {object} Figure
 * @property {import("../../../player/web/surface.js").Surface} surface
 * @property {(position: number) => string} show draws it, and says in a sentence what it shows
 * @property {{initial: number, last: number}} [slider] its positions run from 0 to `last`
 * @property {(cell: number) => void} [pick] what a touch on a cell does
 * @property {Record<string, string>} key the colour of each thing; the lesson's phrase `key.THING` names it
 * @property {Element} [beside] a second picture
 */

/**
 * @typedef {object} Text
 * @property {string} name goes before the key of each of its phrases
 * @property {Record<string, string>} en `title`, `text1`, `text2` and so on, `task`, and the figure's own phrases
 * @property {Record<string, string>} he
 */

/**
 * @typedef {object} Run
 * @property {(example: Example) => Figure} figure
 */

/** @typedef {Text & Run} Lesson one whose figure shows a single run */

/** @typedef {Text & {load: (signal: AbortSignal) => Promise<import("../page.js").Mount>}} FreeLesson
 * one that fetches its own data */

export {};
