// The worker that runs a learner's Python: see page/sandbox.js. It starts Pyodide and
// connects its streams. The rest is in run.py.

/** @import { Job, Outcome, Program } from "../page/sandbox.js" */
/** @typedef {{compile_program: (source: string) => string, run_program: (stopClock: () => void) => string}} Runner */

const maxStderr = 1 << 16;
const interruptSignal = 2;

/** @type {Runner | undefined} */
let runner;
let stdin = new Uint8Array();
let stdout = newOutput(0);
let stderr = newOutput(0);
let deadline = Infinity;

/** @param {number} most */
function newOutput(most) {
  return { most, chunks: /** @type {Uint8Array<ArrayBuffer>[]} */ ([]), length: 0 };
}

/**
 * Keeps bytes, and returns whether there was room for them.
 * @param {ReturnType<typeof newOutput>} output
 * @param {Uint8Array} bytes
 */
function keep(output, bytes) {
  if (output.length <= output.most) output.chunks.push(bytes.slice());
  output.length += bytes.length;
  return output.length <= output.most;
}

/** @param {ReturnType<typeof newOutput>} output */
function bytesOf({ chunks }) {
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** Interrupts a program that is past its deadline, and again after a pause if it catches that. */
function pendingSignal() {
  const pause = 50; // milliseconds, in which run.py can stop the clock
  if (performance.now() < deadline) return 0;
  deadline = performance.now() + pause;
  return interruptSignal;
}

/**
 * @param {Program["files"]} files
 * @returns {Promise<Runner>}
 */
async function start(files) {
  // Pyodide fetches its files, and will not start in a worker that could import scripts.
  const fetch = async (/** @type {URL} */ url) => new Response(files[url.pathname.slice(1)], { headers: { "Content-Type": "application/wasm" } });
  Object.assign(globalThis, { fetch, importScripts: undefined });
  const { loadPyodide } = await import("pyodide");
  // @ts-expect-error It comes with no types.
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
  const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
  const pyodide = await loadPyodide({ indexURL: "clew:/", createPyodideModule, lockFileContents, jsglobals: {} });
  pyodide.setStdin({
    read(buffer) {
      const part = stdin.subarray(0, buffer.length);
      buffer.set(part);
      stdin = stdin.subarray(part.length);
      return part.length;
    },
  });
  pyodide.setStdout({
    write(bytes) {
      if (!keep(stdout, bytes) && deadline < Infinity) deadline = 0;
      return bytes.length;
    },
  });
  pyodide.setStderr({
    write(bytes) {
      keep(stderr, bytes);
      return bytes.length;
    },
  });
  // Python keeps looking at this as it runs, so it needs no other thread to interrupt it.
  const clock = Object.defineProperty({}, 0, { get: pendingSignal, set() {} });
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (clock));
  pyodide.FS.writeFile(`${pyodide.FS.cwd()}/clew_runner.py`, new Uint8Array(files["run.py"] ?? []));
  return pyodide.pyimport("clew_runner");
}

/**
 * @param {Runner} python
 * @param {Job} job
 * @returns {Outcome}
 */
function runJob(python, { input, milliseconds, maxOutput }) {
  [stdin, stdout, stderr] = [new TextEncoder().encode(input), newOutput(maxOutput), newOutput(maxStderr)];
  deadline = performance.now() + milliseconds;
  const stopClock = () => void (deadline = Infinity);
  /** @type {Outcome} */
  let outcome;
  try {
    outcome = JSON.parse(python.run_program(stopClock));
  } catch (error) {
    // Python itself has died, which it would not have done outside a browser.
    const outOfStack = /call stack|too much recursion/.test(String(error));
    outcome = { verdict: "unsupported", message: outOfStack ? "the recursion is too deep for this browser" : `Python stopped working (${error})`, outOfStack, needsRestart: true };
  }
  stopClock();
  if (stdout.length > maxOutput) outcome = { ...outcome, verdict: "flood" };
  return { ...outcome, stdout: bytesOf(stdout), stderr: new TextDecoder().decode(bytesOf(stderr)) };
}

/**
 * @param {Program} program
 * @returns {Promise<Outcome>}
 */
async function compile({ source, files }) {
  try {
    runner ??= await start(files);
    return JSON.parse(runner.compile_program(source));
  } catch (error) {
    return { verdict: "unsupported", message: `Python did not start in this browser (${error})`, needsRestart: true };
  }
}

addEventListener("message", ({ ports: [port] }) => {
  if (!port) return;
  /** @param {MessageEvent<Program | Job>} event */
  port.onmessage = async ({ data }) => port.postMessage("source" in data ? await compile(data) : runner && runJob(runner, data));
});
