// The files of the runtime, as the worker loads them. They lie beside the page, and no other host is asked.

export const RUNTIME = new URL("../../../runtime/", import.meta.url).href;

/** @param {string} name @returns {Promise<any>} */
export const moduleOf = (name) => import(RUNTIME + name);

/** The page is told of each piece that comes, so it can tell a slow line from a dead one. @param {string} name */
export async function bytesOf(name) {
  const response = await fetch(RUNTIME + name, { cache: name === "archives.json" ? "no-cache" : "default" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const counted = new TransformStream({
    transform(piece, onwards) {
      postMessage({ received: true });
      onwards.enqueue(piece);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counted)).arrayBuffer());
}
