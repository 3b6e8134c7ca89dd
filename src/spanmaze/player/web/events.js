// The kinds of event, in the order of graphs/trace.py.

const NAMES = `LOOK OPEN KEEP REACH FRONTIER FIND COMPRESS LINK RANK WALK ERASE BACK
  ROUND PICK LOOP CUT_OFF VISIT SEE ISLAND ROUTE`;

export const Kind = Object.fromEntries(NAMES.split(/\s+/).map((name, number) => [name, number]));
