// The line above the board: the answer, the verdict, or an error.

import { byId, make } from "./dom.js";
import { placed } from "./remarks.js";
import { verdictWords } from "./report.js";
import { isEmpty, state, update, watch } from "./state.js";

/** @returns {[words: (Node | string)[], tone?: string]} */
function headline() {
  const { frame, report, drawError, mode } = state;
  const error = report?.error ?? drawError;
  if (isEmpty()) return [[state.note || "Paste a puzzle, drop a file, or pick an example."], "plain"];
  if (error?.passing) {
    const again = make("button", { type: "button", className: "link", onclick: () => update({ tries: state.tries + 1 }) }, "Try again");
    return [[...placed(error), ". ", again], "bad"];
  }
  if (error) return [placed(error), "bad"];
  const verdict = report?.verdict;
  if (mode !== "edit" || !verdict) return [[frame?.title ?? ""]];
  const [words, tone] = verdictWords(verdict, report.par);
  return [[verdict.summary || !frame?.title ? words : `${words} · ${frame.title}`], tone];
}

function showHeadline() {
  const [words, tone] = headline();
  const element = byId("headline");
  const line = make("span", {}, ...words);
  if (line.textContent !== element.textContent) element.replaceChildren(line); // or a screen reader would repeat it
  if (tone) element.dataset.tone = tone;
  else delete element.dataset.tone;
}

export function startHeadline() {
  watch(["frame", "drawError", "report"], showHeadline);
}
