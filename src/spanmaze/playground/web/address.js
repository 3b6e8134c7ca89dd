// The address holds the whole recipe and the view, so a link or a reload gives the same page.

const PAGE_ONLY = ["view", "lang", "theme", "exercise"];
const ANY_CASE = ["shape", "algorithm", "solve", "look"]; // Python takes these in any letter case
export const DEFAULT_PAIR = ["kruskal", "prim"];
export const DEFAULT_SOLVERS = ["bfs", "astar"];

export const randomSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000);

/** @param {string} name */
export const current = (name) => new URLSearchParams(location.search).get(name);

/** The solvers to watch. With none, the algorithms are watched as they make the maze. */
export const solversChosen = () => new URLSearchParams(location.search).getAll("solve").filter(Boolean);

/** The part of the address that the server needs. */
export function recipe() {
  const query = new URLSearchParams(location.search);
  for (const name of PAGE_ONLY) query.delete(name);
  return query;
}

/** @param {Record<string, string | string[]>} changes an empty value removes its name */
export function addressWith(changes) {
  const query = new URLSearchParams(location.search);
  for (const [name, values] of Object.entries(changes)) {
    query.delete(name);
    for (const value of [values].flat()) if (value) query.append(name, value);
  }
  return `?${query}`;
}

/** Put the names of choices in lower case, and add the defaults that the address lacks.
 * @param {boolean} sized whether a word or picture picks the size */
export function complete(sized) {
  for (const name of ANY_CASE) {
    const values = new URLSearchParams(location.search).getAll(name);
    if (/[A-Z]/.test(values.join())) note({ [name]: values.map((value) => value.toLowerCase()) });
  }
  const defaults = {
    size: sized ? "" : current("shape") === "circle" ? "10" : "20x12", // as in the commands
    algorithm: DEFAULT_PAIR,
    seed: document.documentElement.dataset.site ?? randomSeed(), // a static site has that maze ready
  };
  const missing = Object.entries(defaults).filter(([name]) => current(name) === null);
  note(Object.fromEntries(missing));
}

/** Change the address and nothing else. @param {Record<string, string | string[]>} changes */
export const note = (changes) => history.replaceState(history.state, "", addressWith(changes) + location.hash);

/** Mark this entry of the history as a mistake, which the next one overwrites. */
export const markRefused = () => history.replaceState({ ...history.state, refused: true }, "");

/** A query in a form that can be compared, whatever the order of its names. @param {string} search */
export function sorted(search) {
  const query = new URLSearchParams(search);
  query.sort();
  return String(query);
}

/** Go to another state of the page, from which Back returns. @param {Record<string, string | string[]>} changes */
export function go(changes) {
  const address = addressWith(changes);
  const sameView = new URLSearchParams(address).get("view") === current("view");
  const overwrites = sorted(address) === sorted(location.search) || (sameView && history.state?.refused);
  history[overwrites ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}
