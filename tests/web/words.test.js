import assert from "node:assert/strict";
import { test } from "node:test";
import { linkWords } from "../../src/spanmaze/player/web/link-words.js";
import { networkWords } from "../../src/spanmaze/player/web/network-words.js";
import { searchWords } from "../../src/spanmaze/player/web/search-words.js";
import { en } from "../../src/spanmaze/player/web/words-en.js";
import { he } from "../../src/spanmaze/player/web/words-he.js";
import { codeWords } from "../../src/spanmaze/playground/web/code/words.js";
import { graphWords } from "../../src/spanmaze/playground/web/graph-words.js";
import { words as labWords } from "../../src/spanmaze/playground/web/learn/lab-words.js";
import { openWords } from "../../src/spanmaze/playground/web/open-words.js";
import { words } from "../../src/spanmaze/playground/web/words.js";

const TABLES = [{ en, he }, linkWords, networkWords, searchWords, codeWords, graphWords, labWords, openWords, words];

test("each phrase is there in both languages, with the same blanks", () => {
  const blanks = (table) => new Map(Object.entries(table).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]));
  for (const table of TABLES) assert.deepEqual(blanks(table.he), blanks(table.en));
});

test("the Hebrew phrases are in Hebrew", () => {
  const others = TABLES.flatMap((table) => Object.keys(table.he).filter((key) => !/[א-ת]/.test(table.he[key])));
  assert.deepEqual(others, ["otherLanguage", "astar.name"]);
});

test("no table overwrites a phrase of another", () => {
  const keys = TABLES.flatMap((table) => Object.keys(table.en));
  assert.deepEqual(keys, [...new Set(keys)]);
});
