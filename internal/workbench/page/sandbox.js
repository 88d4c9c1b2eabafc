// Runs a learner's program in a worker, inside the frame of sandbox.html. The worker
// lasts from run to run, since a new one for each would take too long, and
// it puts its state back after each. Removing the frame stops it.

/**
 * @typedef {"python" | "javascript" | "typescript"} Language
 * @typedef {{source: string, files: Record<string, ArrayBuffer>}} Program the files come only with a worker's first program
 * @typedef {{input: string, milliseconds: number, maxOutput: number}} Job
 */

/**
 * What a worker answers to a program or a job.
 * @typedef {object} Outcome
 * @property {"ok" | "crash" | "time-out" | "flood" | "syntax-error" | "unsupported"} verdict
 * @property {string} [status] of a crash
 * @property {Uint8Array} [stdout]
 * @property {string} [stderr]
 * @property {number} [line] of the program, at which it failed or was stopped
 * @property {string} [message] the error at that line
 * @property {boolean} [outOfStack] the browser's stack was too small
 * @property {boolean} [needsRestart] the worker cannot get back to a fresh state
 */

import { make } from "./dom.js";
import { hasPart, isStandalone, readText, unpack } from "./parts.js";

/**
 * The scripts of each language's worker, the files that they need, and the milliseconds
 * past the time limit at which it is ended. Python stops itself, which saves a slow restart.
 * @type {Record<Language, {scripts: string[], files: string[], grace: number}>}
 */
const workers = {
  javascript: { scripts: ["run-javascript.js"], files: [], grace: 100 },
  typescript: { scripts: ["strip-types.js", "run-javascript.js"], files: [], grace: 100 },
  python: { scripts: ["run-python.js"], files: ["run.py", "pyodide-lock.json", "pyodide.asm.wasm", "python_stdlib.zip"], grace: 1500 },
};
const startLimit = 180_000; // milliseconds, enough for Python on a slow and busy machine

/** @type {{language: Language, frame: HTMLIFrameElement, port: MessagePort} | undefined} */
let sandbox;

/**
 * @param {string} language
 * @returns {language is Language}
 */
export function canRun(language) {
  return language === "javascript" || (Object.hasOwn(workers, language) && hasPart("run-python.js"));
}

function close() {
  sandbox?.frame.remove();
  sandbox = undefined;
}

/** @param {Language} language */
async function open(language) {
  const scripts = await Promise.all(workers[language].scripts.map(readText));
  const content = isStandalone ? { srcdoc: await readText("sandbox.html") } : { src: "sandbox.html" };
  // It is out of sight but not hidden, since a browser gives a hidden frame less of the processor.
  const frame = make("iframe", { className: "sandbox", inert: true, title: "Sandbox", ...content });
  frame.sandbox.add("allow-scripts");
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(scripts.join("\n"), "*", [port2]);
  close();
  sandbox = { language, frame, port: port1 };
}

/**
 * Ends the worker, and returns nothing, if it does not answer in time.
 * @param {Program | Job} message
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
async function send(message, milliseconds, signal) {
  const port = sandbox?.port;
  /** @type {PromiseWithResolvers<Outcome | undefined>} */
  const { promise, resolve } = Promise.withResolvers();
  const giveUp = () => resolve(undefined);
  const timer = setTimeout(giveUp, signal.aborted ? 0 : milliseconds);
  signal.addEventListener("abort", giveUp);
  if (port) port.onmessage = ({ data }) => resolve(data);
  port?.postMessage(message);
  const outcome = await promise;
  clearTimeout(timer);
  signal.removeEventListener("abort", giveUp);
  if (!outcome || outcome.needsRestart) close();
  signal.throwIfAborted();
  return outcome;
}

/**
 * Gives the worker a program, after starting the worker if need be.
 * @param {Language} language
 * @param {string} source
 * @param {AbortSignal} signal
 */
export async function compile(language, source, signal) {
  /** @type {Program} */
  const program = { source, files: {} };
  if (sandbox?.language !== language) {
    for (const name of workers[language].files) program.files[name] = await unpack(name);
    await open(language);
  }
  const outcome = await send(program, startLimit, signal);
  if (!outcome) throw new Error("this browser could not start the program");
  return outcome;
}

/**
 * Runs a program that has been compiled, and says how many milliseconds that took.
 * @param {Language} language
 * @param {string} source
 * @param {Job} job
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome & {took: number}>}
 */
export async function run(language, source, job, signal) {
  if (!sandbox) await compile(language, source, signal);
  const began = performance.now();
  const outcome = await send(job, job.milliseconds + workers[language].grace, signal);
  if (!outcome || outcome.verdict === "time-out") return { ...outcome, verdict: "time-out", took: job.milliseconds };
  return { ...outcome, took: performance.now() - began };
}
