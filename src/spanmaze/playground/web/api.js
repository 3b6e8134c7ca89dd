// Asking the service: on the server or, on a static site, in this browser.

import { hasWords, t } from "../../player/web/i18n.js";
import { onSettings } from "../../player/web/settings.js";
import { NoPython } from "./python/python.js";
import { askSite, siteSeed } from "./python/site.js";
import { controlsOf, sentenceOf, wordings } from "./refusals/wording.js";

/** The service said no. */
export class Refusal extends Error {
  /**
   * @param {string} message what the command would say, which is never shown
   * @param {string | null} field the one at fault
   * @param {string | null} code of a wording in `refusals/`, or the key of any other words of the page
   * @param {import("./refusals/wording.js").Values} values `line` is the line at fault, if there is one
   */
  constructor(message, field = null, code = null, values = {}) {
    super(message);
    this.field = field;
    this.code = code;
    this.values = values;
  }

  /** The cause and the way out, in the reader's language. */
  get sentence() {
    if (this.code && !(this.code in wordings) && hasWords(this.code)) return t(this.code);
    const sentence = sentenceOf(this.field, this.code, this.values);
    return this.field === "file" ? `${t("open.refused")}\n${sentence}` : sentence;
  }

  /** The keys of the labels of the controls that the sentence names. */
  get controls() {
    return controlsOf(this.code, this.values);
  }
}

/** A refusal as text that follows a change of language. @param {Refusal} refusal @param {AbortSignal} closing */
export function told(refusal, closing) {
  const text = new Text(refusal.sentence);
  onSettings(() => text.replaceData(0, text.length, refusal.sentence), closing);
  return text;
}

/** A function that gives a new signal and aborts the one before. @param {AbortSignal} [closing] aborts the last */
export function signals(closing) {
  let latest = new AbortController();
  closing?.addEventListener("abort", () => latest.abort());
  return () => {
    latest.abort();
    latest = new AbortController();
    return latest.signal;
  };
}

/**
 * A function that runs a job and calls off the one before. It tells whether its job was still the latest at the end.
 * @param {(refusal: Refusal) => void} refused @param {AbortSignal} [closing] calls off the last
 */
export function oneAtATime(refused, closing) {
  const nextSignal = signals(closing);
  return async (/** @type {(signal: AbortSignal) => Promise<void>} */ job) => {
    const signal = nextSignal();
    await job(signal).catch((error) => {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      refused(error);
    });
    return !signal.aborted;
  };
}

/** A copy of a file, which can be sent again whatever becomes of the file.
 * @param {File} file @param {number} limit in bytes */
export async function copyOf(file, limit) {
  if (file.size > limit) throw new Refusal("", "upload");
  const content = await file.arrayBuffer().catch(() => {
    throw new Refusal("", "unreadable");
  });
  return new File([content], file.name);
}

/** @param {string} name @param {URLSearchParams | string} query @param {RequestInit} options */
export async function request(name, query = "", options = {}) {
  const question = { name, query: String(query), body: options.method === "POST" ? blobOf(options.body) : undefined };
  const coming = siteSeed ? askSite(question, options.signal) : fetch(`api/${name}?${query}`, options);
  return accepted(coming, options.signal);
}

/** @param {unknown} body */
const blobOf = (body) => new Blob(body ? [/** @type {BlobPart} */ (body)] : []);

/** The response, unless it is a refusal or does not come.
 * @param {Promise<Response>} coming @param {AbortSignal | null} [signal] */
export async function accepted(coming, signal) {
  const response = await coming.catch((error) => {
    throw signal?.aborted ? error : new Refusal("", null, error instanceof NoPython ? "python.failed" : "noServer");
  });
  if (response.ok) return response;
  const { error, field, code, values } = await response.json().catch(() => ({ error: `${response.statusText}.` }));
  throw new Refusal(error, field, code, values ?? {});
}

/** The JSON of an answer. One that was called off never arrives, however late that happened.
 * @param {string} name @param {URLSearchParams | string} query @param {RequestInit} options @returns {Promise<any>} */
export async function ask(name, query = "", options = {}) {
  const data = await (await request(name, query, options)).json();
  options.signal?.throwIfAborted();
  return data;
}
