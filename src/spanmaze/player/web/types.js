// What Python hands to the player. Lengths are in corridor widths, from the top left.

/**
 * @typedef {object} BoardData
 * @property {number} width
 * @property {number} height
 * @property {number[]} centres x, y of each cell
 * @property {number[]} first cell c has sides first[c] to first[c + 1] - 1, clockwise
 * @property {number[]} sides x0, y0, x1, y1 and radius of each side; a positive radius bends clockwise
 * @property {number[]} sideWalls the wall that each side is a face of; -1 on the border
 * @property {number[]} ends the two cells of each wall
 * @property {number} start
 * @property {number[]} goals
 * @property {number[]} gaps sides that are open in the border
 */

/**
 * @typedef {object} RunData
 * @property {string} algorithm
 * @property {number[]} events kind, subject and detail of each event
 */

/**
 * @typedef {object} ReplayData
 * @property {BoardData} board
 * @property {boolean} small whether there is room for numbers and the union-find forest
 * @property {number[] | null} weights each wall's place in order of weight
 * @property {RunData[]} runs
 */

/**
 * @typedef {object} GameData
 * @property {BoardData} board
 * @property {number[]} open 1 for each wall that is gone
 * @property {number[]} toGoal each cell's moves to the nearest goal; -1 without a route
 * @property {boolean} solution whether to begin with the solution shown
 */

export {};
