// Keeps the report and the picture in step with the input, while the workbench is shown.

/** @import { Input, Report } from "./api.js" */

import { ask, newestOnly, remarkOf } from "./api.js";
import { isEmpty, state, track, update, watch } from "./state.js";

/** @type {Report} */
const noReport = { kind: "", options: [], playable: false, warnings: [], answer: null, cut: false, explanation: [], verdict: null };

const nextReport = newestOnly();
const nextFrame = newestOnly();
let drawing = Promise.resolve();
// After an error the last picture stays, but not that of another puzzle.
let drawnLoads = 0;

/** Waits until the picture shows the state. */
export async function drawn() {
  for (let awaited; awaited !== drawing; ) await (awaited = drawing);
}

/** Waits for a gap in typing, since an error halfway through a word is only noise. */
async function pause() {
  if (document.activeElement?.matches("textarea, input[type=text]")) await new Promise((resolve) => setTimeout(resolve, 120));
}

/**
 * A board for the game is seldom a legal test case, so its report also gets its par.
 * @param {Input} input
 * @param {AbortSignal} signal
 * @returns {Promise<Report>}
 */
async function reportOn(input, signal) {
  const report = await ask("solve", { input }, signal);
  const mayBeForGame = report.playable && report.verdict?.legal === false && (report.answer === null || input.options?.pushes);
  const level = mayBeForGame ? await ask("level", { board: input.text }, signal).catch(() => undefined) : undefined;
  return { ...report, par: level?.par };
}

/** @param {AbortSignal} signal */
async function solve(signal) {
  await pause();
  const report = isEmpty() ? noReport : await reportOn(state.input, signal).catch((error) => ({ ...noReport, error: remarkOf(error) }));
  if (!signal.aborted) update({ report, search: report.kind && !report.searchable ? "" : state.search });
}

/** @param {AbortSignal} signal */
async function draw(signal) {
  await pause();
  const { input, mode, search, only, step, dark, loads } = state;
  const change = isEmpty()
    ? { frame: null, drawError: null }
    : await ask("draw", { input, mode, search, only, step, dark }, signal).then(
        (frame) => ({ frame, drawError: null }),
        (error) => ({ frame: loads === drawnLoads ? state.frame : null, drawError: remarkOf(error) }),
      );
  if (signal.aborted) return;
  drawnLoads = loads;
  update(change);
}

export function startSync() {
  watch(["input", "tries", "view"], () => {
    const signal = nextReport();
    if (state.view === "bench") track(solve(signal));
  });
  watch(["input", "mode", "search", "only", "step", "dark", "tries", "view"], () => {
    const signal = nextFrame();
    if (state.view === "bench") drawing = track(draw(signal));
  });
}
