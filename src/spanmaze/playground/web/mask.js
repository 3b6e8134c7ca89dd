// A word or a picture becomes a cell mask in the address. The picture itself stays in this tab, to be fitted again.

import { current, note, recipe } from "./address.js";
import { ask } from "./api.js";

/** @type {Map<string | null, File>} by the mask that each gave; under null, one that waits to be fitted */
const pictures = new Map();

/** The picture behind the address, if this tab has it. */
export const picture = () => (current("word") ? undefined : pictures.get(current("mask")));

/** Keep a picture for the next address without a mask. @param {File | undefined} file */
export function hold(file) {
  if (file) pictures.set(null, file);
  else pictures.delete(null);
}

export const needsFitting = () => !current("mask") && Boolean(current("word") || picture());

/** Write the mask and its size in the address. @param {AbortSignal} signal */
export async function fit(signal) {
  const body = picture();
  const { size, mask } = await ask("mask", recipe(), { method: "POST", body, signal });
  if (body) pictures.set(mask, body);
  hold(undefined);
  note({ size, mask });
}
