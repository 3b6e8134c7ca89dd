import assert from "node:assert/strict";
import { test } from "node:test";
import { addressWith, complete, current, go, recipe } from "../../src/spanmaze/playground/web/address.js";

/** Stand in for a tab that is at `search`. Gives its history, and the events that it was sent. */
function tabAt(search) {
  const [entries, events] = [[search], []];
  Object.assign(globalThis, {
    location: {
      hash: "",
      get search() {
        return entries.at(-1);
      },
    },
    history: {
      pushState: (_state, _title, address) => entries.push(address),
      replaceState: (_state, _title, address) => entries.splice(-1, 1, address),
    },
    document: { documentElement: { dataset: {} } },
    PopStateEvent: Event,
    dispatchEvent: ({ type }) => events.push(type),
  });
  return { entries, events };
}

test("the recipe leaves out what only the page needs", () => {
  tabAt("?view=play&size=5&lang=he&algorithm=prim&algorithm=wilson&theme=dark");
  assert.equal(String(recipe()), "size=5&algorithm=prim&algorithm=wilson");
});

test("a change replaces a name, repeats it for a list, and removes it when empty", () => {
  tabAt("?size=5&rooms=2&algorithm=prim");
  assert.equal(
    addressWith({ rooms: "", algorithm: ["a", "", "b"], word: "&" }),
    "?size=5&algorithm=a&algorithm=b&word=%26",
  );
});

test("a bare address gets a size, the default pair and a seed, and keeps them", () => {
  const { entries } = tabAt("");
  complete(false);
  const [first] = entries;
  assert.match(first, /^\?size=20x12&algorithm=kruskal&algorithm=prim&seed=\d{1,6}$/);
  complete(false);
  assert.deepEqual(entries, [first]);
});

test("a circle has its own default size, and a word picks one later", () => {
  tabAt("?shape=circle");
  complete(false);
  assert.equal(current("size"), "10");
  tabAt("?word=Hi");
  complete(true);
  assert.equal(current("size"), null);
});

test("choices in capitals are the same choices", () => {
  tabAt("?shape=Circle&algorithm=PRIM&algorithm=wilson&seed=Moria");
  complete(false);
  assert.equal(location.search, "?seed=Moria&shape=circle&algorithm=prim&algorithm=wilson&size=10");
});

test("only another address adds to the history, and the page hears of every move", () => {
  const { entries, events } = tabAt("?seed=1");
  go({ seed: "2" });
  go({ view: "play" });
  go({ seed: "2" });
  assert.deepEqual(entries, ["?seed=1", "?seed=2", "?view=play&seed=2"]);
  assert.deepEqual(events, ["popstate", "popstate", "popstate"]);
});

test("a refused address gives way to the next in the same view", () => {
  const { entries } = tabAt("?size=999");
  history.state = { refused: true };
  go({ size: "9" });
  assert.deepEqual(entries, ["?size=9"]);
});
