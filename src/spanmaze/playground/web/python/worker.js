// Python, in a thread of its own so that the page never freezes. It answers one question at a time.

import { pictures } from "./pictures.js";
import { bytesOf, moduleOf, RUNTIME } from "./runtime.js";

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const NUMPY_ONLY = ["replay", "game", "odds/tallies", "code/run", "code/check"]; // calls

/** Whether a call needs the later wheels. Any call does if it must set a word. @param {string} name @param {string} query */
function needsAll(name, query) {
  const values = new URLSearchParams(query);
  return !NUMPY_ONLY.includes(name) || Boolean(values.get("word") && !values.get("mask"));
}

async function start() {
  // Pyodide would hang, with no error, if WebAssembly were forbidden or its file came with the wrong type.
  await WebAssembly.compile(EMPTY_MODULE);
  const listed = bytesOf("archives.json").then((bytes) => JSON.parse(new TextDecoder().decode(bytes)));
  const [{ loadPyodide }, { default: createPyodideModule }, archives, wasm, library] = await Promise.all([
    moduleOf("pyodide.js"),
    moduleOf("pyodide.asm.js"),
    listed,
    bytesOf("pyodide.asm.wasm"),
    listed.then(({ library }) => bytesOf(library)),
  ]);
  const first = bytesOf(archives.first);
  // Pyodide fetches its two large files itself. Hand it those that have come.
  const [fetchFile, files] = [fetch, { "pyodide.asm.wasm": wasm, "python_stdlib.zip": library }];
  globalThis.fetch = async (address, options) => {
    const [, bytes] = Object.entries(files).find(([name]) => String(address).endsWith(name)) ?? [];
    if (!bytes) return fetchFile(address, options);
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  const [python, packed] = await Promise.all([loadPyodide({ indexURL: RUNTIME, createPyodideModule }), first]);
  globalThis.fetch = fetchFile;

  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  /** @param {Uint8Array[]} all */
  const unpack = (all) => {
    for (const bytes of all) python.unpackArchive(bytes, "zip", { extractDir });
    python.runPython("import importlib; importlib.invalidate_caches()");
  };
  unpack([packed]);
  const lent = pictures((path) => python.FS.readFile(path));
  python.registerJsModule("browser", lent);
  const { call } = python.pyimport("spanmaze.playground.in_browser");

  let hasAll = false;
  return async (/** @type {import("./python.js").Question} */ { name, query, body }) => {
    if (!hasAll && needsAll(name, query)) {
      const [later] = await Promise.all([Promise.all(archives.later.map(bytesOf)), lent.load()]);
      unpack(later);
      hasAll = true;
    }
    if (name === "mask") await lent.decode(body);
    const reply = call(name, query, body && new Uint8Array(await body.arrayBuffer()));
    const [status, content, headers] = reply.toJs({ dict_converter: Object.fromEntries });
    reply.destroy();
    return { status, content, headers };
  };
}

/** @param {unknown} error */
const fail = (error) => postMessage({ failure: String(error) });

start().then((answer) => {
  self.onmessage = ({ data }) => answer(data).then((reply) => postMessage({ reply }), fail);
  postMessage({ ready: true });
}, fail);
