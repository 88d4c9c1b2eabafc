// The worker that runs a learner's JavaScript: see sandbox.js. It has CodinGame's
// readline and print, and as much of Node.js as reading and printing need.
// It is a plain script, and the function keeps its names from the program.

/** @import { Job, Outcome, Program } from "./sandbox.js" */
/** @typedef {(...values: unknown[]) => void} Callback */

(() => {
  /** @type {{stripTypes?: (source: string) => string} & Record<string, unknown>} */
  const globals = globalThis;
  const maxStderr = 1 << 16;
  const headerLines = 2; // that new Function puts before the source
  // A syntax error in a line with one of these may be right in a module, or for TypeScript's own compiler.
  const legalElsewhere = /\b(import|export|await|namespace)\b|^\s*@\w+/;
  const stop = Symbol("thrown to end the program");

  /** @type {Function} */
  let program;
  /** The run in progress. */
  let run = newRun(0);

  /** @param {number} maxOutput */
  function newRun(maxOutput) {
    /** @type {{due: number, task: () => void}[]} */
    const timers = [];
    return { maxOutput, stdout: "", stderr: "", timers, clock: 0, end: /** @type {Outcome | undefined} */ (undefined) };
  }

  /** @type {(outcome: Outcome) => never} */
  function end(outcome) {
    run.end ??= outcome;
    throw stop;
  }

  /** @param {unknown} text */
  function writeOut(text) {
    if (run.end) throw stop;
    run.stdout += text;
    if (run.stdout.length > run.maxOutput) end({ verdict: "flood" });
    return true;
  }

  /** @param {unknown} text */
  function writeErr(text) {
    if (run.stderr.length < maxStderr) run.stderr += text;
    return true;
  }

  /** @param {unknown} value */
  function inspect(value) {
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value !== "object" || value instanceof Error) return Object.is(value, -0) ? "-0" : String(value);
    try {
      return JSON.stringify(value instanceof Set || value instanceof Map ? [...value] : value);
    } catch {
      return "[object]"; // it contains itself
    }
  }

  /** @param {unknown[]} values as console.log takes them */
  function lineOf([first = "", ...rest]) {
    const formatted = typeof first === "string" ? first.replace(/%[sdi]/g, (mark) => (rest.length > 0 ? String(rest.shift()) : mark)) : first;
    return `${[formatted, ...rest].map(inspect).join(" ")}\n`;
  }

  /**
   * Returns the lines of the program in an error's stack, innermost first.
   * @param {Error & {line?: number, sourceURL?: string}} error
   */
  function linesOf(error) {
    // WebKit's stack has no lines for the program. It gives the innermost one here, and names no file for it.
    if (error.line && !error.sourceURL) return [error.line - headerLines];
    return [...String(error.stack).matchAll(/program\.js:(\d+)/g)].map((match) => Number(match[1]) - headerLines);
  }

  /** @param {string} name of something that Node.js has, so that its absence here is no fault of the program */
  const unsupported = (name) => end({ verdict: "unsupported", message: `this page has no ${name}`, line: linesOf(new Error())[0] });

  /**
   * Returns the part of a Node.js object that exists here. Asking for the rest ends the test.
   * @template {object} T
   * @param {string} name
   * @param {T} part
   * @returns {T}
   */
  function partOf(name, part) {
    const guarded = new Proxy(part, { get: (_, key) => (key in part || typeof key === "symbol" ? Reflect.get(part, key) : unsupported(`${name}.${key}`)) });
    return Object.assign(guarded, { __esModule: true, default: guarded }); // for TypeScript's imports
  }

  /** @type {(task: Callback, delay?: number, ...values: unknown[]) => object} */
  function later(task, delay = 0, ...values) {
    const timer = { due: run.clock + delay, task: () => task(...values) };
    run.timers.push(timer);
    return timer;
  }

  /**
   * Returns a stream that sends its events once the program has had its turn to listen.
   * @param {string} name
   * @param {[event: string, value?: string][]} events
   */
  function streamOf(name, events) {
    /** @type {[event: string, listener: Callback][]} */
    const listeners = [];
    const sendAll = () => events.forEach(([event, value]) => listeners.forEach(([wanted, listener]) => wanted === event && listener(value)));
    const stream = partOf(name, {
      fd: 0,
      /** @type {(event: string, listener: Callback) => object} */
      on(event, listener) {
        if (event === "readable") unsupported(`event "readable"`);
        if (listeners.push([event, listener]) === 1) later(sendAll);
        return stream;
      },
      setEncoding: () => stream,
      resume: () => stream,
      async *[Symbol.asyncIterator]() {
        yield* events.flatMap(([, value]) => value ?? []);
      },
    });
    return stream;
  }

  /** @param {string} input */
  function globalsFor(input) {
    const lines = input.replace(/\n$/, "").split("\n");
    let read = 0;
    /** @type {Callback} */
    const print = (...values) => writeOut(lineOf(values));
    /** @type {Callback} */
    const printErr = (...values) => writeErr(lineOf(values));
    const process = partOf("process", {
      stdin: streamOf("process.stdin", [["data", input], ["end"], ["close"]]),
      stdout: partOf("process.stdout", { write: writeOut }),
      stderr: partOf("process.stderr", { write: writeErr }),
      exit: (status = 0) => end(status ? { verdict: "crash", status: `exit status ${status}` } : { verdict: "ok" }),
      env: {},
      argv: ["node", "program.js"],
      platform: "linux",
    });
    /** @type {(file: unknown, encoding?: unknown) => string | object} */
    const readFileSync = (file, encoding) => {
      if (file !== 0 && file !== "/dev/stdin") unsupported(`file ${file}`);
      return encoding ? input : partOf("Buffer", { toString: () => input });
    };
    const lineEvents = lines.map((line) => /** @type {[string, string]} */ (["line", line]));
    /** @type {Record<string, object | undefined>} */
    const modules = {
      process,
      fs: partOf("fs", { readFileSync }),
      readline: partOf("readline", { createInterface: () => Object.assign(streamOf("readline's interface", [...lineEvents, ["close"]]), { close() {} }) }),
    };
    const module = { exports: {} };
    const require = (/** @type {string} */ name) => modules[name.replace("node:", "")] ?? unsupported(`module "${name}"`);
    return {
      readline: () => lines[read++] ?? null,
      print,
      printErr,
      console: partOf("console", { log: print, info: print, debug: print, error: printErr, warn: printErr }),
      process,
      module,
      exports: module.exports,
      require: Object.assign(require, { main: module }),
      global: globalThis,
      __dirname: "/",
      __filename: "/program.js",
      Buffer: partOf("Buffer", {}),
      setTimeout: later,
      setImmediate: (/** @type {Callback} */ task) => later(task),
      clearTimeout: (/** @type {object} */ timer) => (run.timers = run.timers.filter((other) => other !== timer)),
      setInterval: () => unsupported("setInterval"),
    };
  }

  /** @param {unknown} error */
  function crash(error) {
    if (error === stop || run.end) return;
    const lines = error instanceof Error ? linesOf(error) : [];
    const message = error instanceof Error ? String(error) : `Uncaught ${inspect(error)}`;
    run.stderr += [message, ...[...new Set(lines)].map((line) => `    at line ${line}`)].join("\n");
    run.end = { verdict: "crash", status: "exit status 1", message, line: lines[0], outOfStack: /call stack|too much recursion/.test(message) };
  }

  // A browser's worker has these, and a program may want the names for its own variables.
  for (const name of ["location", "origin", "name", "navigator"]) Object.defineProperty(globalThis, name, { value: undefined, writable: true, configurable: true });
  const builtIns = [Object, Function, Array, String, Number, Boolean, BigInt, Symbol, Map, Set, Promise, Date, Error];
  const fresh = [globalThis, Math, JSON, RegExp.prototype, ...builtIns, ...builtIns.map((type) => type.prototype)].map((object) => ({
    object,
    properties: new Map(Reflect.ownKeys(object).map((key) => [key, Reflect.getOwnPropertyDescriptor(object, key) ?? {}])),
  }));

  /** Undoes what the program did to global variables and built-in objects, and returns whether it could. */
  function restore() {
    return fresh.every(
      ({ object, properties }) =>
        Reflect.ownKeys(object).every((key) => properties.has(key) || Reflect.deleteProperty(object, key)) &&
        [...properties].every(([key, was]) => Object.is(Reflect.getOwnPropertyDescriptor(object, key)?.value, was.value) || Reflect.defineProperty(object, key, was)),
    );
  }

  const { port1, port2 } = new MessageChannel();
  /** Waits until the program's promises have settled, and the browser has told of any that failed. */
  async function settle() {
    for (let turns = 0; turns < 2; turns++) {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    }
  }

  /**
   * Runs the program and then its timers, in their order but without the waiting.
   * @param {Job} job
   * @returns {Promise<Outcome>}
   */
  async function runJob({ input, maxOutput }) {
    run = newRun(maxOutput);
    Object.assign(globalThis, globalsFor(input));
    later(() => program());
    for (let next = run.timers.shift(); next && !run.end; next = run.timers.sort((a, b) => a.due - b.due).shift()) {
      run.clock = next.due;
      try {
        next.task();
      } catch (error) {
        crash(error);
      }
      await settle();
    }
    const needsRestart = !restore();
    return { verdict: "ok", ...run.end, stdout: new TextEncoder().encode(run.stdout), stderr: run.stderr, needsRestart };
  }

  /**
   * Only an error that nobody catches comes with the line of a syntax error.
   * @param {string} source
   * @returns {Promise<Outcome>}
   */
  function compile(source) {
    return new Promise((resolve) => {
      /** @param {ErrorEvent} event */
      const refuse = ({ error, lineno }) => {
        const [line, lastLine] = [error?.loc?.line ?? lineno - headerLines, source.trimEnd().split("\n").length];
        const message = `${error?.name}: ${error?.message}`;
        const lacking = legalElsewhere.exec(source.split("\n")[line - 1] ?? "")?.[0].trim();
        if (lacking) resolve({ verdict: "unsupported", message: `this page cannot run this use of “${lacking}”`, line });
        else if (line > lastLine) resolve({ verdict: "syntax-error", message: "SyntaxError: a bracket or a quote is not closed, or is closed twice", line: lastLine });
        else resolve({ verdict: "syntax-error", message, line });
      };
      addEventListener("error", refuse, { once: true });
      queueMicrotask(() => {
        const script = globals.stripTypes?.(source) ?? source;
        program = new Function(`${script.replace(/^#!/, "//")}\n//# sourceURL=program.js`);
        removeEventListener("error", refuse);
        resolve({ verdict: "ok" });
      });
    });
  }

  addEventListener("error", (event) => {
    event.preventDefault();
    crash(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    crash(event.reason);
  });
  addEventListener("message", ({ ports: [port] }) => {
    if (!port) return;
    /** @param {MessageEvent<Program | Job>} event */
    port.onmessage = async ({ data }) => port.postMessage(await ("source" in data ? compile(data.source) : runJob(data)));
  });
})();
