// Answers requests in the page that needs no server, by running the server's
// own code in a worker. A worker does one thing at a time, and can be stopped
// only by ending it; the next request then starts another.

/** @import { Reply } from "./connection.js" */

import { showDelay } from "./delay.js";
import { unpack } from "./parts.js";

// In milliseconds.
const slow = 1000;
const timeLimit = 10_000; // as the server has it
const grace = 300; // for unwanted work to end by itself, which is cheaper than a new worker

/** @type {Promise<{engine: WebAssembly.Module, script: string}> | undefined} */
let parts;
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();

async function load() {
  const [engine, script] = await Promise.all([unpack("engine.wasm"), unpack("worker.js")]);
  return { engine: await WebAssembly.compile(engine), script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })) };
}

/** @type {(status: number, message: string) => Reply} */
const refusal = (status, message) => ({ status, text: JSON.stringify({ error: { message } }) });

/**
 * @param {string} route
 * @param {?Uint8Array} body
 * @param {AbortSignal} stop whose reason is the reply, if it aborts first
 * @returns {Promise<Reply>}
 */
async function run(route, body, stop) {
  const { engine, script } = await (parts ??= load());
  if (stop.aborted) return stop.reason;
  const running = (worker ??= new Worker(script));
  /** @type {Reply | undefined} */
  const reply = await new Promise((resolve) => {
    running.onmessage = ({ data }) => resolve(data);
    running.onerror = stop.onabort = () => resolve(undefined);
    running.postMessage({ engine, route, body });
  });
  if (reply) return reply;
  running.terminate();
  worker = undefined;
  return stop.reason ?? refusal(500, "clew failed on this request; it may have run out of memory");
}

/**
 * @param {string} route
 * @param {?Uint8Array} body
 * @returns {Promise<Reply>}
 */
export async function sendToEngine(route, body, signal = new AbortController().signal) {
  const stop = new AbortController();
  /** @type {(message: string) => () => void} */
  const stopping = (message) => () => stop.abort(refusal(503, message));
  const delay = showDelay("Cancel", stopping("this was cancelled"));
  const timers = body ? [setTimeout(() => delay.say("Still working…"), slow)] : [];
  const begin = () => {
    // The time spent waiting does not count: on a photo, solve would leave none for draw.
    if (body) timers.push(setTimeout(stopping(`this took longer than the workbench's limit of ${timeLimit / 1000}s; the clew command has no such limit`), timeLimit));
    return run(route, body, stop.signal);
  };
  signal.addEventListener("abort", () => timers.push(setTimeout(stopping("this is no longer wanted"), grace)));
  const request = lastRequest.then(() => (signal.aborted ? stop.signal.reason : begin()));
  lastRequest = request.catch(() => undefined);
  try {
    const reply = await request;
    signal.throwIfAborted();
    return reply;
  } finally {
    timers.forEach(clearTimeout);
    delay.end();
  }
}
