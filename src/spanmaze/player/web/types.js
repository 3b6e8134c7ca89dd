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
 * @property {number} start -1 if there is none
 * @property {number[]} goals
 * @property {number[]} gaps sides that are open in the border
 * @property {boolean} [solid] whether all that is not a cell is wall
 */

/**
 * @typedef {object} TilesData
 * @property {number} width
 * @property {number} height
 * @property {string} floor base64 of one bit a tile, row by row and high bit first; the floor tiles are the cells
 * @property {number} start
 * @property {number[]} goals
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
 * @property {boolean} [finishes] whether rooms or loops are added after the runs
 * @property {RunData[]} runs
 */

/**
 * @typedef {object} Layout of a graph, in pixels
 * @property {number} width
 * @property {number} height
 * @property {{name: string, label: string, x: number, y: number, width: number}[]} nodes a label is a name cut short
 * @property {{path: string, weight: string, label: number[] | null}[]} edges a label is a weight's x, y and width
 */

/** @typedef {RunData & {totals: string[]}} NetworkRun `totals[n]` is the weight of the first n edges taken */

/**
 * @typedef {object} NetworkData a replay on a graph, whose nodes stand for cells and whose edges for walls
 * @property {Layout} layout
 * @property {number[][]} ends the two nodes of each edge
 * @property {number[]} ranks equal for edges of equal weight
 * @property {boolean} maximum
 * @property {boolean} small whether there is room for the union-find forest
 * @property {boolean} crowded whether there is no room for most weights
 * @property {NetworkRun[]} runs
 */

/**
 * @typedef {object} GameData
 * @property {BoardData | TilesData} board
 * @property {number[]} [open] 1 for each wall that is gone; between floor tiles, all are
 * @property {number[]} toGoal each cell's moves to the nearest goal; -1 without a route
 * @property {boolean} [solution] whether to begin with the solution shown
 */

export {};
