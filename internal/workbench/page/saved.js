// Keeps everything in the tab's own storage, for reloads.

/** @import { State } from "./state.js" */
/** @typedef {Pick<State, "input" | "name" | "note" | "chosenKind" | "mode" | "search" | "only" | "moves" | "tool">} Work */
/** @typedef {{address: string, work: Work, versions?: typeof versions}} Saved */

import { versions } from "./history.js";
import { state } from "./state.js";

const storageKey = "clew";

/** @param {Saved} saved */
function store(saved) {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(saved));
    return true;
  } catch {
    return false;
  }
}

/** Returns whether there was room for the work, with as much of its history as fits. */
export function save() {
  const { input, name, note, chosenKind, mode, search, only, moves, tool } = state;
  const least = { address: location.hash, work: { input, name, note, chosenKind, mode, search, only, moves, tool } };
  const { past, future, cut } = versions;
  for (let kept = Math.max(past.length, future.length); kept > 0; kept >>= 1) {
    if (store({ ...least, versions: { past: past.slice(-kept), future: future.slice(-kept), cut: cut || kept < past.length } })) return true;
  }
  const bare = { ...least, versions: { past: [], future: [], cut: past.length > 0 } };
  return store(bare) || (input.text !== "" && store({ ...bare, work: { ...bare.work, input: { ...input, file: undefined } } }));
}

/** @returns {?Saved} */
export function readSaved() {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey) ?? "null");
  } catch {
    return null; // the browser allows no storage
  }
}
