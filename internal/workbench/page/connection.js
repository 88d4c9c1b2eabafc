// Gets a request to the server and its reply back. Any request can be repeated
// without harm, so one that fails or hangs is simply sent again. Meanwhile the
// page takes no input, since that could overtake an edit or a move that waits.

/** @typedef {{status: number, text: string}} Reply */

import { showDelay } from "./delay.js";

// In milliseconds. The server gives up on a request before the page does.
const slow = 3000;
const lost = 12_000;
const longestPause = 2000;

/**
 * Returns nothing if it is worth another try.
 * @param {string} route
 * @param {?Uint8Array<ArrayBuffer>} body
 * @param {AbortSignal} signal
 * @returns {Promise<Reply | undefined>}
 */
async function attempt(route, body, signal) {
  try {
    const response = await fetch(`api/v1/${route}`, body ? { method: "POST", headers: { "Content-Type": "application/json" }, body, signal } : { signal });
    const ours = response.headers.get("Content-Type") === "application/json";
    return ours && !response.headers.has("Retry-After") ? { status: response.status, text: await response.text() } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Resolves after so long, or as soon as the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<undefined>}
 */
const wait = (milliseconds, signal) =>
  new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : milliseconds);
    signal.addEventListener("abort", () => resolve(undefined));
  });

/**
 * Keeps trying until there is a reply, or the signal aborts.
 * @param {string} route
 * @param {?Uint8Array<ArrayBuffer>} body
 * @param {AbortSignal} [signal] given for a request that newer input may replace
 * @returns {Promise<Reply>}
 */
export async function sendToServer(route, body, signal) {
  let hurry = new AbortController();
  const delay = showDelay("Try now", () => hurry.abort());
  const timer = setTimeout(() => delay.say("Waiting for the server…", !signal), slow);
  try {
    for (let pause = 250; ; pause = Math.min(2 * pause, longestPause)) {
      hurry = new AbortController();
      const either = AbortSignal.any([signal ?? [], hurry.signal].flat());
      const reply = await Promise.race([attempt(route, body, either), wait(lost, either)]);
      signal?.throwIfAborted();
      if (reply) return reply;
      clearTimeout(timer);
      delay.say("The server does not answer. Is clew serve still running? The page keeps trying, and takes no input until it is back.", true);
      await wait(pause, either);
      hurry.abort();
    }
  } finally {
    clearTimeout(timer);
    delay.end();
  }
}
