// Reading a recorded run.

import { walkBetween } from "../../../player/web/board.js";
import { Wall } from "../../../player/web/timeline.js";

/**
 * The first frame, then each that settles a wall in one of these ways.
 * @param {import("../../../player/web/timeline.js").Timeline} timeline @param {("open" | "keep")[]} beats
 */
export function decisions(timeline, ...beats) {
  return timeline.frames.filter(({ beat }) => ["start", ...beats].includes(beat));
}

/**
 * The cells of the route through the walls that the run has removed by now; none if there is no route.
 * @param {import("./types.js").Example} example @param {number} from @param {number} to
 */
export function routeBetween({ board, timeline }, from, to) {
  return walkBetween((cell) => board.neighbours(cell, (wall) => timeline.walls[wall] === Wall.OPEN), from, to);
}

/**
 * The walls between a group of cells and the rest.
 * @param {import("../../../player/web/board.js").Board} board @param {Set<number>} group
 */
export function wallsRound(board, group) {
  return [...Array(board.walls).keys()].filter((wall) => {
    const [a, b] = board.ends(wall);
    return group.has(a) !== group.has(b);
  });
}
