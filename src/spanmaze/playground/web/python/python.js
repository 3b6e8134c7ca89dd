// Asking a Python that runs in this browser. Its answers look like the server's.

const PATIENCE = 60_000; // milliseconds without a sign of life while it starts
const LONG = 700; // milliseconds after which a call may need to be called off

/** @typedef {{name: string, query: string, body?: Blob}} Question */
/** @typedef {{question: Question, signal?: AbortSignal | null, resolve: (reply: Response) => void, reject: (error: unknown) => void}} Job */

/** Python could not start, or it broke down. */
export class NoPython extends Error {}

/** One worker, from its start to its end. */
class Interpreter {
  isReady = false;
  #timer = 0;

  /** @param {(from: Interpreter, message: any) => void} heard */
  constructor(heard) {
    const fail = (/** @type {string} */ failure) => heard(this, { failure });
    const wait = () => {
      clearTimeout(this.#timer);
      if (!this.isReady) this.#timer = setTimeout(fail, PATIENCE, "no answer");
    };
    this.worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    this.worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message ?? "worker.js");
    };
    this.worker.onmessage = ({ data }) => {
      this.isReady ||= Boolean(data.ready);
      wait();
      heard(this, data);
    };
    wait();
  }

  end() {
    clearTimeout(this.#timer);
    this.worker.terminate();
  }
}

/**
 * Only ending a worker stops a call, and a new one takes seconds to start. So during a long call a spare is started.
 * If the call is then called off, the next goes to whichever of the two is free first.
 */
export class Python {
  /** @type {Interpreter | undefined} */
  #current;
  /** @type {Interpreter | undefined} */
  #spare;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | undefined} */
  #running;
  #timer = 0;

  /**
   * @param {(isStarting: boolean, failure?: string) => void} tell
   * @param {boolean} mayNeverEnd whether a call that is called off must be stopped at once, spare or no spare
   */
  constructor(tell, mayNeverEnd = false) {
    this.tell = tell;
    this.mayNeverEnd = mayNeverEnd;
  }

  /** Start now, to be ready for the first question. */
  start() {
    try {
      this.#current ??= this.#another();
    } catch (error) {
      return this.#fail(String(error));
    }
    this.tell(!this.#current.isReady);
  }

  /** @param {Question} question @param {AbortSignal | null} [signal] @returns {Promise<Response>} */
  ask(question, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => {
        reject(signal.reason);
        this.#next();
      });
      this.#waiting.push({ question, signal, resolve, reject });
      this.#next();
    });
  }

  #another() {
    return new Interpreter((from, { reply, failure, received }) => {
      if (received) return;
      if (failure && from === this.#current) return this.#fail(failure);
      if (failure) {
        from.end();
        this.#spare = undefined;
      }
      if (reply && from === this.#current) {
        this.#running?.resolve(new Response(reply.content, reply));
        this.#finish();
      }
      this.#next();
    });
  }

  #finish() {
    clearTimeout(this.#timer);
    this.#running = undefined;
  }

  /** End the current worker, and put the spare in its place if there is one. */
  #replace() {
    this.#finish();
    this.#current?.end();
    [this.#current, this.#spare] = [this.#spare, undefined];
  }

  /** Drop the questions that were called off, and send the next one if a worker is free. */
  #next() {
    this.#waiting = this.#waiting.filter(({ signal }) => !signal?.aborted);
    if (this.#running?.signal?.aborted && (this.mayNeverEnd || this.#spare?.isReady)) {
      this.#replace();
      this.start();
    }
    if (this.#waiting.length || this.#current) this.start();
    if (this.#running || !this.#current?.isReady) return;
    this.#running = this.#waiting.shift();
    if (!this.#running) return;
    this.#current.worker.postMessage(this.#running.question);
    this.#timer = setTimeout(() => {
      this.#spare ??= this.#another();
    }, LONG);
  }

  /** Every question fails, and the next one starts afresh. @param {string} failure */
  #fail(failure) {
    const jobs = [this.#running, ...this.#waiting.splice(0)];
    this.#replace();
    for (const job of jobs) job?.reject(new NoPython(failure));
    this.tell(false, failure);
  }
}
