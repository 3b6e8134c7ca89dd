// Which exit of a cell a key means, where exits do not lie along the four arrows.

const ARROWS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const WIDEST = 1.25; // radians between a key and an exit that it may mean
const BACKWARDS = 0.05; // added to the angle of the way back, so that a tie goes forwards

/** @typedef {{cell: number, way: number[], back: boolean}} Exit */

/** @param {number[]} key @param {Exit} exit */
function angle([x, y], { way: [dx, dy], back }) {
  return Math.abs(Math.atan2(x * dy - y * dx, x * dx + y * dy)) + (back ? BACKWARDS : 0);
}

/** @param {number[]} key @param {Exit[]} exits @returns {Exit[]} those that it may mean, the nearest first */
const within = (key, exits) =>
  exits.filter((exit) => angle(key, exit) < WIDEST).sort((a, b) => angle(key, a) - angle(key, b));

/**
 * The exits that a key means. The four arrows are shared out so that as many exits as possible have one of their
 * own, at the least angles. An exit left over shares its nearest arrow.
 * @param {number[]} key a direction @param {Exit[]} exits @returns {Exit[]}
 */
export function exitsFor(key, exits) {
  const arrow = ARROWS.findIndex(([x, y]) => x === key[0] && y === key[1]);
  if (arrow < 0) return within(key, exits).slice(0, 1);

  /** @type {(Exit | null)[][]} each way to give every arrow an exit */
  let deals = [[]];
  for (const each of ARROWS) {
    const options = within(each, exits);
    if (options.length) deals = deals.flatMap((deal) => options.map((exit) => [...deal, exit]));
    else deals = deals.map((deal) => [...deal, null]);
  }
  const leftOver = (/** @type {(Exit | null)[]} */ deal) => exits.filter((exit) => !deal.includes(exit));
  const angles = (/** @type {(Exit | null)[]} */ deal) =>
    deal.reduce((sum, exit, index) => sum + (exit ? angle(ARROWS[index], exit) : 0), 0);
  const [best] = deals.sort((a, b) => leftOver(a).length - leftOver(b).length || angles(a) - angles(b));
  const sharing = leftOver(best).filter((exit) => ARROWS.every((other) => angle(key, exit) <= angle(other, exit)));
  return best[arrow] ? [best[arrow], ...sharing] : [];
}
