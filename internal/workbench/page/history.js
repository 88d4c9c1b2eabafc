// Every change to the input goes through here, so that it can be undone.

/** @import { Input } from "./api.js" */
/** @import { State } from "./state.js" */
/** @typedef {Pick<State, "input" | "name" | "note" | "crlf" | "chosenKind">} Version */

import { state, update } from "./state.js";

const maxCharacters = 32 << 20;

/** @type {{past: Version[], future: Version[], cut: boolean}} cut says that the oldest were dropped */
export const versions = { past: [], future: [], cut: false };

/** @type {object | undefined} */
let lastGesture;

/** @type {(from: Version) => Version} */
export const versionOf = ({ input, name, note, crlf, chosenKind }) => ({ input, name, note, crlf, chosenKind });

let burst = { until: 0 };

/** Returns the gesture of typing, which a second's rest ends. */
export function typing() {
  if (performance.now() > burst.until) burst = { until: 0 };
  burst.until = performance.now() + 1000;
  return burst;
}

/** @param {Version} version */
function show(version) {
  update({ ...version, step: null });
}

function remember() {
  const { past } = versions;
  past.push(versionOf(state));
  versions.future = [];
  const size = () => past.reduce((sum, { input }) => sum + input.text.length + (input.file?.length ?? 0), 0);
  while (size() > maxCharacters) {
    past.shift();
    versions.cut = true;
  }
}

/**
 * Changes the input. The changes of one gesture, such as a drag, are undone together.
 * @param {Input} input
 * @param {object} [gesture]
 */
export function change(input, gesture) {
  if (!gesture || gesture !== lastGesture) remember();
  lastGesture = gesture;
  show({ ...versionOf(state), input });
}

/**
 * Takes back a gesture that has turned out to be none.
 * @param {object} gesture
 */
export function abandon(gesture) {
  const version = gesture === lastGesture && versions.past.pop();
  if (!version) return;
  lastGesture = undefined;
  show(version);
}

/**
 * Replaces the input with another puzzle.
 * @param {Input} input
 * @param {string} name
 */
export function load(input, name, note = "") {
  remember();
  lastGesture = undefined;
  const chosenKind = input.as === state.chosenKind ? state.chosenKind : "";
  update({ input, name, note, crlf: false, chosenKind, tool: "", step: null, only: null, loads: state.loads + 1 });
}

/**
 * Loads a text that the user brought, which is of the kind that they have named, if any.
 * @param {Input} input
 * @param {string} name
 * @param {object} [gesture] that goes on after it
 */
export function loadOwn(input, name, gesture) {
  load({ ...input, as: input.file && !input.text ? "" : state.chosenKind }, name);
  lastGesture = gesture;
}

/**
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 */
export function travel(from, to) {
  const version = versions[from].pop();
  if (!version) return;
  versions[to].push(versionOf(state));
  lastGesture = undefined;
  show(version);
}
