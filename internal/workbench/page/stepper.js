// Steps through the answer: the push, the walk or the spread of the paint. Or through a search.

import { newestOnly } from "./api.js";
import { liveFrame } from "./board.js";
import { byId, enable, prefersStillness, setText, typed } from "./dom.js";
import { state, track, update, watch } from "./state.js";
import { drawn } from "./sync.js";

const slider = typed("step", HTMLInputElement);
const searches = typed("search", HTMLSelectElement);
const nextRun = newestOnly();
// In milliseconds. A long walk hurries, to be done within the last.
const slideTime = 600;
const stepTime = 200;
const longestRun = 5000;
const searchSlowness = 3; // each step of a search has words to read
let running = false;

function stop() {
  nextRun();
  running = false;
  showStepper();
}

/**
 * Shows each moment from one step to the last. The clock picks them, so slow
 * pictures make fewer frames and not a longer wait.
 * @param {number} from
 */
async function animate(from) {
  const signal = nextRun();
  running = true;
  update({ step: from });
  showStepper();
  await drawn();
  const { steps = 0, slidesAfter = [] } = liveFrame() ?? {};
  const sliding = (/** @type {number} */ step) => slidesAfter.includes(Math.floor(step));
  const pace = state.search ? searchSlowness * Math.min(stepTime, (2 * longestRun) / steps) : Math.min(stepTime, longestRun / steps);
  for (let step = from, then = performance.now(); step < steps; await drawn()) {
    await new Promise((resolve) => setTimeout(resolve, 15));
    if (signal.aborted) return;
    const now = performance.now();
    step += (now - then) / (sliding(step) ? slideTime : pace);
    then = now;
    update({ step: sliding(step) ? step : Math.floor(step) });
  }
  if (signal.aborted) return;
  update({ step: null });
  stop();
}

/** Plays the answer from its start, unless the user has asked for little motion. */
export function reveal() {
  if (!prefersStillness()) track(animate(0));
}

const lastStep = () => liveFrame()?.steps ?? 0;
const shownStep = () => Math.min(Math.floor(state.step ?? Infinity), lastStep());

/** @param {number} step */
function goTo(step) {
  stop();
  update({ step: step >= lastStep() ? null : Math.max(step, 0) });
}

function showStepper() {
  const [step, steps] = [shownStep(), lastStep()];
  byId("stepper").hidden = state.mode !== "answer" || steps === 0;
  byId("watch").textContent = running ? "Pause" : "Watch";
  byId("step-count").textContent = `${step} / ${steps}`;
  byId("step-count").style.width = `${2 * String(steps).length + 3}ch`; // or the slider would change under the finger
  slider.max = String(steps);
  slider.value = String(step);
  enable(byId("step-first"), step > 0);
  enable(byId("step-back"), step > 0);
  enable(byId("step-on"), step < steps);
}

function showSearch() {
  const offered = state.mode === "answer" && Boolean(state.report?.searchable);
  byId("search-label").hidden = !offered;
  searches.value = state.search;
  byId("search-words").hidden = !offered || !state.search;
  byId("hint").hidden = offered && state.search !== "";
  setText(byId("frontier"), liveFrame()?.detail ?? "");
}

export function startStepper() {
  searches.onchange = () => update({ search: searches.value, step: null });
  watch(["report", "mode", "search", "frame", "drawError"], showSearch);
  byId("watch").onclick = () => (running ? goTo(shownStep()) : track(animate(state.step ?? 0)));
  byId("step-first").onclick = () => goTo(0);
  byId("step-back").onclick = () => goTo(shownStep() - 1);
  byId("step-on").onclick = () => goTo(shownStep() + 1);
  slider.oninput = () => goTo(slider.valueAsNumber);
  watch(["input", "mode", "search", "only", "view"], stop);
  watch(["frame", "drawError", "step"], showStepper);
}
