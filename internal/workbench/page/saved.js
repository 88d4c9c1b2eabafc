// Keeps the workbench's input in the tab's own storage, for reloads.

/** @import { State } from "./state.js" */
/** @import { Version } from "./history.js" */
/** @typedef {Version & Pick<State, "mode" | "search" | "only" | "tool">} Work */
/** @typedef {{address: string, work: Work, versions?: typeof versions}} Saved */

import { versionOf, versions } from "./history.js";
import { state } from "./state.js";

const storageKey = "clew";

/**
 * Stores the work with as much of its history as fits, and returns whether there was room for the work.
 * @param {Work} work
 */
function store(work) {
  const { past, future, cut } = versions;
  const newest = (/** @type {Version[]} */ list, /** @type {number} */ count) => list.slice(Math.max(list.length - count, 0));
  for (let kept = Math.max(past.length, future.length); ; kept >>= 1) {
    /** @type {Saved} */
    const saved = { address: location.hash, work, versions: { past: newest(past, kept), future: newest(future, kept), cut: cut || kept < past.length } };
    try {
      sessionStorage.setItem(storageKey, JSON.stringify(saved));
      return true;
    } catch {
      if (kept === 0) return false;
    }
  }
}

/** Returns whether there was room for the input. If not, a reload says so, and shows no older one in its place. */
export function save() {
  const { input, name, mode, search, only, tool } = state;
  const work = { ...versionOf(state), mode, search, only, tool };
  if (store(work) || (input.text !== "" && store({ ...work, input: { ...input, file: undefined } }))) return true;
  store({ ...work, input: { text: "" }, name: "", note: `${name || "The input"} was too large to keep through a reload. Open it again.` });
  return false;
}

/** @returns {?Saved} */
export function readSaved() {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey) ?? "null");
  } catch {
    return null; // the browser allows no storage
  }
}
