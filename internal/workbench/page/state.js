// What the page shows. Each part of it watches the fields that it needs.

/** @import { Frame, Input, Mode, Remark, Report } from "./api.js" */

import { remarkOf } from "./api.js";
import { byId, notify, sentenceOf } from "./dom.js";

/**
 * @typedef {object} State
 * @property {Input} input never changed in place, so a new object means a new input
 * @property {string} name of the file that the input came from
 * @property {string} note on where the input came from
 * @property {boolean} crlf whether the lines of that file ended in CRLF
 * @property {string} chosenKind the kind that the user named, which outlasts a paste
 * @property {number} tries how often the user has asked for another try
 * @property {number} loads how often another puzzle has replaced it
 * @property {"home" | "bench" | "game" | "test"} view
 * @property {string} gameTitle of the board that is played
 * @property {Mode} mode
 * @property {string} search the one that is watched, or "" for the answer
 * @property {?number} only the one board that is shown
 * @property {?number} step the moment that is shown, or null for the last
 * @property {string} tool the name of the one last chosen
 * @property {boolean} dark
 * @property {?Report} report
 * @property {?Frame} frame the last picture that could be drawn
 * @property {?Remark} drawError why the frame is out of date
 */

/** @type {State} */
const current = {
  input: { text: "" },
  name: "",
  note: "",
  crlf: false,
  chosenKind: "",
  tries: 0,
  loads: 0,
  view: "home",
  gameTitle: "",
  mode: "answer",
  search: "",
  only: null,
  step: null,
  tool: "",
  dark: false,
  report: null,
  frame: null,
  drawError: null,
};

/** @type {Readonly<State>} */
export const state = current;

/** @type {{keys: (keyof State)[], react: () => void}[]} */
const watchers = [];

/**
 * @param {(keyof State)[]} keys
 * @param {() => void} react
 */
export function watch(keys, react) {
  watchers.push({ keys, react });
}

/** @param {Partial<State>} change */
export function update(change) {
  const before = { ...current };
  Object.assign(current, change);
  const due = watchers.filter(({ keys }) => keys.some((key) => before[key] !== current[key]));
  for (const { react } of due) react();
}

export const isEmpty = () => !state.input.file && state.input.text.trim() === "";

let pending = 0;

/**
 * Marks the page as busy until work is done, and tells of its failure.
 * @param {Promise<void>} work
 */
export async function track(work) {
  const bench = byId("bench");
  bench.ariaBusy = String(++pending > 0);
  try {
    await work;
  } catch (error) {
    notify(sentenceOf(remarkOf(error)));
  } finally {
    bench.ariaBusy = String(--pending > 0);
  }
}

let lastTurn = Promise.resolve();

/**
 * Runs an action after all earlier ones, so that each builds on the last however fast they come.
 * @param {() => Promise<void> | void} action
 */
export function inTurn(action) {
  lastTurn = track(lastTurn.then(action));
}
