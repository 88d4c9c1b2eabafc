// The verdict of check, the answer and the explanation.

/** @import { Report, Verdict } from "./api.js" */

import { byId, make, setText, svgOf } from "./dom.js";
import { state, watch } from "./state.js";
import { placed } from "./remarks.js";

/**
 * Returns the verdict of a report in a few words, and their tone.
 * @param {Verdict} verdict
 * @param {Report["par"]} par
 * @returns {[words: string, tone: string]}
 */
export function verdictWords({ legal, harmless, summary }, par) {
  if (typeof par === "number") return [`A board for the game · par ${par}, the fewest pushes that win`, "plain"];
  const [word, tone] = legal ? ["Legal", "good"] : harmless ? ["Solvable", "plain"] : ["Not legal", "bad"];
  return [summary ? `${word} · ${summary}` : word, tone];
}

/** @param {Verdict} verdict */
function reasons({ broken, more, evidence }) {
  const rules = broken.map((rule) => make("li", {}, ...placed(rule)));
  if (more > 0) rules.push(make("li", {}, `And ${more} more.`));
  const list = make("ul", { className: "remarks" }, ...rules);
  return evidence ? [list, make("pre", { tabIndex: 0 }, evidence.replace(/^ {4}/gm, ""))] : [list];
}

function showReport() {
  const { verdict, answer, cut, explanation = [], error, par } = state.report ?? {};
  const badge = byId("verdict");
  const unchecked = error?.passing ? "Not checked" : error ? "The input cannot be used" : "Nothing to check yet";
  const [words, tone] = verdict ? verdictWords(verdict, par) : [unchecked, ""];
  setText(badge, words);
  badge.dataset.tone = tone;
  byId("as-a-case").hidden = typeof par !== "number";
  byId("broken").replaceChildren(...(verdict ? reasons(verdict) : []));

  const shown = byId("answer");
  shown.classList.toggle("none", !answer);
  if (answer) shown.textContent = answer + (cut ? "\n… download the answer for the rest" : "");
  else if (typeof par === "number") shown.textContent = `None with so few pushes. Set “Most pushes” to ${par}.`;
  else shown.textContent = verdict ? "There is none." : "No answer yet.";

  const parts = explanation.map((sentences) => make("div", {}, ...sentences.map((sentence) => make("p", {}, sentence))));
  byId("explanation").replaceChildren(...parts);
}

export function startReport() {
  watch(["report"], showReport);
  watch(["frame", "drawError"], () => {
    const inset = !state.drawError && state.frame?.inset;
    byId("inset").replaceChildren(...(inset ? [svgOf(inset)] : []));
  });
}
