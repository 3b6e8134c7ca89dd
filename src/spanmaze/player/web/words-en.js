// The player's words in English.

const prim = {
  code0: "reach the entrance; its walls are the frontier",
  code1: "while the frontier is not empty:",
  code2: "pick a frontier wall at random",
  code3: "remove it and reach the cell behind it",
  code4: "update the frontier round that cell",
  start: "Only the entrance is reached. The walls round it are the frontier.",
  look: "Pick a wall of the frontier at random. Each is as likely as any other.",
  open: "The cell behind it was not reached yet, so removing the wall closes no loop.",
  grow: "The new cell's walls to unreached cells join the frontier. Its walls to reached cells stay for good.",
};

/** Put an algorithm's name before each key. @param {string} name @param {Record<string, string>} phrases */
export const about = (name, phrases) =>
  Object.fromEntries(Object.entries(phrases).map(([key, phrase]) => [`${name}.${key}`, phrase]));

export const en = {
  otherLanguage: "עברית",
  theme: "Light or dark",

  ...about("kruskal", {
    name: "Kruskal",
    gist: "Walls come up in random order, and each one between two different sets is removed. Pause to go step by step.",
    code0: "put every cell in a set of its own",
    code1: "for each wall, in random order:",
    code2: "find the sets on its two sides",
    code3: "if they differ: remove it and unite them",
    code4: "otherwise: keep it",
    start: "Every wall is standing, and every cell is a set of its own.",
    look: "Take the next wall in the shuffled order. May it go?",
    apart: "Find gives two different roots: no route joins these two cells yet.",
    together: "Find gives the same root twice: a route already joins these two cells.",
    open: "So the wall goes, and the two sets become one.",
    keep: "So the wall stays. Removing it would close the loop shown.",
  }),
  ...about("prim", {
    ...prim,
    name: "Prim",
    gist: "One tree grows from the entrance, each time through a random wall of its frontier. Pause to go step by step.",
  }),
  ...about("prim-weighted", {
    ...prim,
    name: "Prim with weights",
    gist: "One tree grows from the entrance, each time through the lightest wall of its frontier. Pause to go step by step.",
    code2: "pick the lightest frontier wall",
    look: "Pick the lightest wall of the frontier.",
  }),
  done: "Done. Cells: {cells}. Walls removed: {removed}, one fewer. Exactly one route joins any two cells.",

  "counter.looked": "looked at",
  "counter.removed": "removed",
  "counter.kept": "kept",
  "counter.sets": "sets left",
  "counter.frontier": "frontier",
  "legend.undecided": "undecided",
  "legend.chosen": "chosen",
  "legend.ink": "kept",
  "legend.frontier": "frontier",
  forest: "The union-find forest",
  forestNote: "The union-find forest. Each cell points up to its parent, and the root names the set.",
  compressed: "Path compression pointed these straight at the root: {cells}.",
  rank: "rank {rank}",
  seemsSlower:
    "Kruskal seems slower only because its replay also shows the walls that it keeps. With “Removals alone”, it takes as many steps as Prim.",
  sameMaze:
    "Prim with weights ends in the very maze that Kruskal makes from this seed. Both find the one minimum spanning tree of the same weights.",
  weightsNote: "A wall's number is its weight; 1 is the lightest.",

  play: "Play",
  pause: "Pause",
  back: "Step back",
  forward: "Step forwards",
  rewind: "Back to the beginning",
  progress: "Position in the replay",
  speed: "Speed",
  removalsAlone: "Removals alone",

  howToPlay: "Lead the green dot to the blue target with the mouse, a finger or the arrow keys.",
  moves: "moves",
  clock: "time",
  hint: "Hint",
  restart: "Restart",
  solution: "Show the solution",
  run: "Keys run to the next junction",
  zoom: "Zoom in",
  won: "You made it in {time}! Moves: {moves}. The best possible: {best}.",
  wonBest: "A perfect run in {time}! Moves: {moves}, the best possible.",
  helped: "(With a little help.)",
  noRoute: "This maze has no route from the start to the goal.",
};
