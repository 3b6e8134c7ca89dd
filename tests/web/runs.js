// Traces written as text. The numbers of the events are read from Python's source, so the two cannot drift apart.

import { readFileSync } from "node:fs";

const python = readFileSync(new URL("../../src/spanmaze/graphs/trace.py", import.meta.url), "utf8");
export const KINDS = Object.fromEntries(
  [...python.matchAll(/^([A-Z_]+) = _kind/gm)].map(([, name], kind) => [name, kind]),
);

/** The events of a text such as "LOOK 0, LINK 1 0". */
export function eventsOf(text) {
  return (text ? text.split(",") : []).flatMap((event) => {
    const [kind, subject, detail = 0] = event.trim().split(" ");
    return [KINDS[kind], subject, detail].map(Number);
  });
}

export const beatsOf = (timeline) => timeline.frames.map(({ beat }) => beat).join(" ");

/** What `read` gives at each frame. */
export const atEachFrame = (timeline, read) =>
  timeline.frames.map((frame) => {
    timeline.seek(frame);
    return read(frame);
  });
