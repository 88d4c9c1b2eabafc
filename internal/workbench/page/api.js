// The workbench's routes, and the shapes of what they send.

/**
 * @typedef {Record<string, string>} Values
 * @typedef {{text: string, file?: string, as?: string, options?: Values, anySize?: boolean}} Input
 * @typedef {{name: string, label: string, type: string, hint?: string, choices?: string[], help?: string, tool?: string}} Field
 * @typedef {{kinds: {name: string, wishes: Field[], blank?: Field[]}[], examples: {name: string, title: string, input: Input}[], levels: Level[], exercises: Exercise[], maxBody: number}} Catalog
 * @typedef {{legal: boolean, summary: string, broken: Remark[], more: number, evidence: string, harmless: boolean}} Verdict
 * @typedef {{x: number, y: number, width: number, height: number}} Area
 * @typedef {Area & {index: number, rows: number, columns: number, first: number}} Board
 * @typedef {{name: string, label: string, handy: boolean, single: boolean, icon?: Area & {svg: string}}} Tool
 * @typedef {[row: number, column: number]} Cell
 * @typedef {{tool: string, label: string, cell: Cell}} Handle
 * @typedef {{option: string, value: string, example?: boolean}} Setting
 * @typedef {"answer" | "edit"} Mode
 */

/**
 * @typedef {object} Remark
 * @property {string} message
 * @property {number} [line]
 * @property {number} [column]
 * @property {string} [fault] the message without its advice, if it has a remedy
 * @property {{words: string, settings: Setting[]}} [remedy] the advice, with a %s for each setting
 * @property {string[]} [fields] of a form, that are at fault
 * @property {boolean} [passing] the input is not to blame, and another try may succeed
 */

/**
 * @typedef {object} Report
 * @property {string} kind
 * @property {Field[]} options
 * @property {boolean} playable
 * @property {boolean} [searchable]
 * @property {Remark} [error]
 * @property {Remark[]} warnings
 * @property {?string} answer
 * @property {boolean} cut
 * @property {string[][]} explanation
 * @property {?Verdict} verdict
 * @property {?number} [par] added by the page, for a board that is meant for the game
 */

/**
 * @typedef {object} Frame
 * @property {string} svg
 * @property {number} width
 * @property {number} height
 * @property {string} title
 * @property {string} [detail]
 * @property {Board[]} boards
 * @property {?Area} spare
 * @property {number} steps
 * @property {number[]} [slidesAfter]
 * @property {number} count
 * @property {string} noun
 * @property {?number} only
 * @property {boolean} together
 * @property {Tool[]} tools
 * @property {Handle[]} [handles]
 * @property {string} [inset]
 */

/**
 * @typedef {{id: string, title: string, lesson: string, par: ?number, board: string}} Level
 * @typedef {{from: "top" | "bottom" | "left" | "right", index: number, move: string, label: string, allowed: boolean}} Offer
 * @typedef {{withinPar: boolean, walkTo: ?Cell, push: ?Offer}} Hint
 */

/**
 * @typedef {object} Position
 * @property {string[]} rows
 * @property {string} extra
 * @property {Cell} player
 * @property {Cell} treasure
 * @property {Cell[]} reach
 * @property {Offer[]} offers
 * @property {number} pushes
 * @property {boolean} won
 * @property {Cell[]} path walked since the last push
 * @property {string[]} moves
 * @property {string} refusal
 * @property {?Cell[]} walked
 * @property {Hint} [hint]
 */

/**
 * @typedef {{name: string, title: string, rules: string[], python: string, javaScript: string}} Exercise
 * @typedef {{input: string, expected: string, comparison: string, stderr: string, pictures: {light: string, dark: string}[], explanation: string[]}} Failure
 * @typedef {{sentences: string[], failure?: Failure}} TestReport
 * @typedef {{number: number, input: string, milliseconds: number, maxOutput: number, stage: string, done: number, total: number}} TestJob
 * @typedef {{job: number, verdict: string, status?: string, stdout: string, stderr: string, milliseconds: number}} TestRun
 */

/**
 * Each route's request and reply.
 * @typedef {object} Routes
 * @property {[{file: string}, {text: string, options?: Values}]} decode
 * @property {[{kind: string, seed?: string, wishes: Values, blank: boolean}, {input: Input, seed: string}]} generate
 * @property {[{input: Input}, Report]} solve
 * @property {[{input: Input, mode: Mode, only?: ?number, step?: ?number, dark?: boolean, search?: string}, Frame]} draw
 * @property {[{input: Input, tool: string, board: number, cells: Cell[], began?: Cell, spare: boolean}, {input: Input}]} edit
 * @property {[{input: Input, format: string, only: ?number, unsolved: boolean, search: string}, {file: string}]} download
 * @property {[{id?: string, board?: string, endless?: number}, Level]} level
 * @property {[{board: string, moves: string[], hintPar?: number}, Position]} position
 * @property {[{id: string, kind?: string, seed?: string, run?: TestRun}, {seed: string, job?: TestJob, report?: TestReport}]} test
 * @property {[{kind: string, index: number, output?: string}, {input: string, count: number, report?: TestReport}]} case
 */

import { sendToServer } from "./connection.js";
import { sendToEngine } from "./engine.js";
import { isStandalone } from "./parts.js";

let maxBody = Infinity;

/** @returns {Promise<Catalog>} */
export async function loadCatalog() {
  const catalog = await call("catalog", null);
  maxBody = catalog.maxBody;
  return catalog;
}

/**
 * Throws for a size that the server would refuse, before it is read or sent.
 * @param {number} bytes
 */
export function checkSize(bytes) {
  if (bytes > maxBody) {
    throw new Error(`this input is past the workbench's limit of ${maxBody} bytes a request; the clew command takes larger ones`);
  }
}

/**
 * @template {keyof Routes} R
 * @param {R} route
 * @param {Routes[R][0]} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Routes[R][1]>}
 */
export async function ask(route, request, signal) {
  const body = new TextEncoder().encode(JSON.stringify(request));
  checkSize(body.length);
  return call(route, body, signal);
}

/**
 * @param {string} route
 * @param {?Uint8Array<ArrayBuffer>} body
 * @param {AbortSignal} [signal]
 */
async function call(route, body, signal) {
  const { status, text } = await (isStandalone ? sendToEngine : sendToServer)(route, body, signal);
  const reply = JSON.parse(text);
  // A report that has a kind is of use even with an error in it.
  if (reply.error && !reply.kind) throw new Error(reply.error.message, { cause: { ...reply.error, passing: status >= 500 || status === 408 } });
  return reply;
}

/**
 * @param {unknown} error
 * @returns {Remark}
 */
export function remarkOf(error) {
  if (!(error instanceof Error)) return { message: String(error) };
  return /** @type {Remark | undefined} */ (error.cause) ?? { message: error.message };
}

/**
 * Returns a source of signals, each of which aborts the one before. Work that
 * looks at its signal after each wait cannot overwrite newer work.
 */
export function newestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
