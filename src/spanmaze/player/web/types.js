// What Python hands to the player. Lengths are in corridor widths, from the top left.

/**
 * @typedef {object} BoardData
 * @property {number} width
 * @property {number} height
 * @property {number[]} centres x, y of each cell
 * @property {number[]} first cell c has sides first[c] to first[c + 1] - 1, clockwise
 * @property {number[]} sides x0, y0, x1, y1 and radius of each side; a positive radius bends clockwise
 * @property {number[]} sideWalls the wall that each side is a face of, or the tunnel that it leads into; -1 on the
 *   border and along a bridge
 * @property {number[]} ends the two cells of each wall
 * @property {number} start -1 if there is none
 * @property {number[]} goals
 * @property {number[]} gaps sides that are open in the border
 * @property {boolean} [solid] whether all that is not a cell is wall
 * @property {[number, number][]} [tunnels] the wall of each, and the cell that it runs under
 * @property {[number, string][]} [stairs] the wall of each that is open or may open, and its letter
 * @property {number[][]} [clearings] for tubes: the corners that no wall touches, as in a room
 * @property {number[][]} [floors] the left, top, width and height of each
 */

/**
 * @typedef {object} RowsRule
 * @property {number} rows
 * @property {number} columns
 * @property {number[]} period the width and height of the block
 * @property {{centre: number[], corners: number[][], steps: number[][]}[]} block the 2x2 cells at the top left;
 *   a step is the rows and columns to the cell across a side
 */

/**
 * @typedef {object} PackedBoard
 * @property {number} width
 * @property {number} height
 * @property {RowsRule | {rings: number[]}} rule lays out the whole board; `rings` counts the cells of each
 * @property {string | null} mask base64 of one bit for each cell of the whole board, high bit first
 * @property {number[]} origin where the top left of the drawing lies on the whole board
 * @property {number} start
 * @property {number[]} goals
 * @property {number[][]} gaps the cell and the side of each
 * @property {boolean} solid
 */

/**
 * @typedef {object} Story how a run is told: `Story` in mazes/algorithms.py
 * @property {"sets" | "frontier" | "walk" | "stack" | "nothing"} holds what is drawn beside the walls
 * @property {string[]} counters
 * @property {number[]} indents of each line of pseudocode
 * @property {Record<string, number>} lines the line that each beat carries out
 * @property {boolean} is_weighted
 * @property {"decisions" | "rounds" | "removals"} pace what a generator's frames show
 * @property {boolean} estimates whether a solver goes by an estimate of the moves still to come
 */

/**
 * @typedef {object} Ending how a run came out: `Ending` in player/races.py
 * @property {string} kind
 * @property {number | null} sound of a faulty route: how many of its cells come before the fault
 * @property {number[]} cells where the fault is
 */

/**
 * @typedef {object} RunData
 * @property {string} algorithm the key of its words; "own" for every function of a user's
 * @property {string} [name] of such a function, which is only ever shown as text
 * @property {Ending} [ending]
 * @property {Story} story
 * @property {number[]} events kind, subject and detail of each event
 */

/**
 * @typedef {object} ReplayData
 * @property {BoardData} board
 * @property {boolean} small whether there is room for numbers and the union-find forest
 * @property {number[] | null} weights each wall's place in order of weight
 * @property {boolean} [finishes] whether rooms or loops are added after the runs
 * @property {number[][]} [positions] the row and column of each cell, if a user's function runs
 * @property {RunData[]} runs
 */

/**
 * @typedef {object} SearchData solvers on a finished maze
 * @property {PackedBoard | BoardData} board
 * @property {string} open as in `GameData`
 * @property {boolean} small whether there is room for numbers
 * @property {number | null} shortest the moves of a shortest route, if there is one
 * @property {number[]} [estimates] each cell's moves to a goal if no wall stood, if a solver goes by them
 * @property {number[][]} [positions] as in `ReplayData`
 * @property {RunData[]} runs
 */

/**
 * @typedef {object} Layout of a graph, in pixels
 * @property {number} radius of a node
 * @property {number} width
 * @property {number} height
 * @property {{name: string, label: string, x: number, y: number, width: number, caption: number[] | null}[]} nodes
 *   a label is a name cut short, and a caption is where it goes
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
 * @property {PackedBoard | BoardData} board
 * @property {string} open base64 of one bit a wall, high bit first: 1 where the wall is gone
 * @property {"walls" | "tubes"} [look]
 * @property {boolean} [solution] whether to begin with the solution shown
 * @property {number[]} [walk] the cells to show as the solution, in place of a shortest route
 */

export {};
