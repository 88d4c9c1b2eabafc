// For a language that the page cannot run: it offers cases, and judges the output that the learner pastes.

import { ask, newestOnly } from "./api.js";
import { byId, copy, enable, typed } from "./dom.js";
import { track } from "./state.js";
import { showReport, showResult } from "./test-report.js";

const output = typed("case-output", HTMLTextAreaElement);
const nextRequest = newestOnly();
let shown = { kind: "", index: 0 };

/**
 * @param {string} kind
 * @param {number} index
 */
export async function showCase(kind, index) {
  const signal = nextRequest();
  const reply = await ask("case", { kind, index }, signal).catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
  if (!reply || signal.aborted) return;
  shown = { kind, index };
  byId("case-title").textContent = `Case ${index + 1} of ${reply.count}`;
  byId("case-input").textContent = reply.input;
  enable(byId("case-back"), index > 0);
  enable(byId("case-on"), index + 1 < reply.count);
  output.value = "";
  showResult("Run your program on this case, and paste what it prints.", "");
}

async function check() {
  const asked = shown;
  const { report } = await ask("case", { ...asked, output: output.value });
  if (!report || asked !== shown) return;
  showReport(asked.kind, report);
  byId("test-verdict").scrollIntoView({ block: "nearest" });
}

export function startByHand() {
  for (const [id, by] of Object.entries({ "case-back": -1, "case-on": 1 })) {
    byId(id).onclick = () => byId(id).ariaDisabled !== "true" && track(showCase(shown.kind, shown.index + by));
  }
  byId("case-copy").onclick = () => copy(byId("case-input").textContent, "Copied. Give it to your program as its input.");
  byId("case-check").onclick = () => track(check());
}
