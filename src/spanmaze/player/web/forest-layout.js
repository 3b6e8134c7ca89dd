// Where the cells of a union-find forest go, so that it fits its box and its labels stay readable.

export const RADIUS = 11;
const LEVEL = 40; // from a parent down to its children
const ROW = 26; // from a leaf down to the next of its pile
const GAP = 3; // between neighbours
const HOOK = 7; // beside a pile, for the bracket that the pointers of its leaves share
const RANK_WIDTH = 42; // of the words above a root
const RANK_HEIGHT = 14;
const MARGIN = 3;

/** The scale, and the most leaves in a pile, from the best choice to the worst. At a smaller scale labels are hard to read. */
const CHOICES = [[1.2, 1], ...[1, 0.9, 0.8].flatMap((scale) => [1, 2, 3, 4, 6, 9].map((pile) => [scale, pile]))];

/**
 * @typedef {object} Place
 * @property {number} cell
 * @property {number} x
 * @property {number} y
 * @property {number} rise where its pointer goes up, counted from x: beside the pile, if it is in one
 */

/** @typedef {{places: Place[], width: number, height: number}} Block with its top cell first, at y = 0 */

/**
 * The first layout that fits the box, or else the one that leaves the least to scroll to.
 * @param {Int32Array} parents @param {number[]} widths of the cells @param {number} width @param {number} height
 */
export function layOut(parents, widths, width, height) {
  /** @type {number[][]} */
  const children = Array.from(parents, () => []);
  parents.forEach((parent, cell) => {
    if (parent !== cell) children[parent].push(cell);
  });
  const roots = [...parents.keys()].filter((cell) => parents[cell] === cell);
  const layouts = [];
  for (const [scale, pile] of CHOICES) {
    const trees = roots.map((root) => tree(root, children, widths, pile));
    const layout = inRows(trees, width / scale);
    const excess = Math.max(1, (layout.width * scale) / width) * Math.max(1, (layout.height * scale) / height);
    if (excess === 1) return { ...layout, scale };
    layouts.push({ ...layout, scale, excess });
  }
  return layouts.reduce((best, layout) => (layout.excess < best.excess ? layout : best));
}

/** The line from a cell to its parent. It goes straight up first, so that it passes behind no sibling.
 * @param {Place} place @param {Place} parent */
export const pointer = ({ x, y, rise }, parent) =>
  `M${x} ${y}h${rise}V${parent.y + LEVEL - RADIUS - 3}L${parent.x} ${parent.y}`;

/** The trees in rows, the largest first. Its places are by cell. @param {Block[]} trees @param {number} room */
function inRows(trees, room) {
  /** @type {Place[]} */
  const places = [];
  let [left, top, width, height] = [MARGIN, 0, 0, 0];
  for (const each of trees.toSorted((a, b) => b.places.length - a.places.length)) {
    const hasRank = each.places.length > 1;
    const wide = hasRank ? Math.max(RANK_WIDTH, each.width + GAP) : each.width;
    if (!width || left + wide + MARGIN > room) {
      [left, top] = [MARGIN, height + MARGIN + RADIUS + (hasRank ? RANK_HEIGHT : 0)];
    }
    for (const place of moved(each, left + (wide - each.width) / 2, top)) places[place.cell] = place;
    left += wide;
    width = Math.max(width, left + MARGIN);
    height = Math.max(height, top + each.height + RADIUS + MARGIN);
  }
  return { places, width, height };
}

/** A cell above the middle of its children. Those that are leaves stand in piles of at most `pile`.
 * @param {number} cell @param {number[][]} children @param {number[]} widths @param {number} pile @returns {Block} */
function tree(cell, children, widths, pile) {
  const leaves = children[cell].filter((child) => !children[child].length);
  const blocks = children[cell]
    .filter((child) => children[child].length)
    .map((child) => tree(child, children, widths, pile));
  while (leaves.length) blocks.push(piled(leaves.splice(0, pile), widths));

  const below = blocks.reduce((sum, block) => sum + block.width, 0);
  const width = Math.max(below, widths[cell] + GAP);
  const places = [{ cell, x: width / 2, y: 0, rise: 0 }];
  let left = (width - below) / 2;
  for (const block of blocks) {
    places.push(...moved(block, left, LEVEL));
    left += block.width;
  }
  if (blocks.length === 1 && width === below) places[0].x = Math.min(places[1].x, width - widths[cell] / 2);
  return { places, width, height: Math.max(0, ...blocks.map((block) => LEVEL + block.height)) };
}

/** @param {number[]} leaves @param {number[]} widths @returns {Block} */
function piled(leaves, widths) {
  const widest = Math.max(...leaves.map((leaf) => widths[leaf]));
  const reach = widest / 2 + (leaves.length > 1 ? HOOK : 0);
  const rise = leaves.length > 1 ? -reach : 0;
  const places = leaves.map((cell, row) => ({ cell, x: GAP / 2 + reach, y: row * ROW, rise }));
  return { places, width: GAP + reach + widest / 2, height: (leaves.length - 1) * ROW };
}

/** @param {Block} block @param {number} across @param {number} down */
const moved = ({ places }, across, down) =>
  places.map((place) => ({ ...place, x: place.x + across, y: place.y + down }));
