// Undo and redo of the input.

import { byId, enable, inDialog, letterOf, notify } from "./dom.js";
import { travel, versions } from "./history.js";
import { inTurn, state, watch } from "./state.js";

const undo = () =>
  inTurn(() => {
    travel("past", "future");
    if (versions.past.length === 0 && versions.cut) notify("That is as far back as there was room to keep.");
  });

const redo = () => inTurn(() => travel("future", "past"));

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = letterOf(event);
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  if (state.view !== "bench" || (event.target instanceof Element && event.target.matches("dialog input"))) return;
  event.preventDefault(); // or the browser's own undo would change the text, even behind a dialog
  if (!inDialog()) (key === "y" || event.shiftKey ? redo : undo)();
}

export function startUndo() {
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  document.addEventListener("keydown", onKey);
  watch(["input"], () => {
    enable(byId("undo"), versions.past.length > 0);
    enable(byId("redo"), versions.future.length > 0);
  });
}
