// Tests a program. The test route chooses each input and judges each output, and the sandbox runs the program.

/** @import { Language, Outcome } from "./sandbox.js" */

import { ask } from "./api.js";
import { byId, capitalised, make, toBase64, typed } from "./dom.js";
import { compile, run } from "./sandbox.js";
import { errorOf, showReport, showResult } from "./test-report.js";

/** @type {Record<Language, string>} */
const titles = { python: "Python", javascript: "JavaScript", typescript: "TypeScript" };

const maxFloodSent = 1 << 16; // bytes; a report shows only the beginning
const progressInterval = 200; // milliseconds; drawing it for every case would take longer than the cases
let progressShown = { stage: "", at: 0 };

/** @param {{stage: string, done: number, total: number}} progress */
function showProgress({ stage, done, total }) {
  if (stage === progressShown.stage && performance.now() - progressShown.at < progressInterval) return;
  progressShown = { stage, at: performance.now() };
  byId("test-stage").textContent = capitalised(stage) + (total ? `: ${Math.max(done, 0)} of ${total}` : done ? `: run ${done}` : "…");
  typed("test-bar", HTMLProgressElement).value = total ? done / total : Math.sign(done);
}

/**
 * @param {Language} language
 * @param {Outcome} outcome of a program that could not be tested
 */
function showRefusal(language, outcome) {
  if (outcome.verdict === "syntax-error") return showResult(`Your program is not valid ${titles[language]}.`, "bad", ...errorOf(outcome));
  const advice = "It may still be right. Use the command below, or choose “Another language” and paste its output.";
  showResult("Your program was not tested.", "plain", ...errorOf(outcome), make("p", {}, advice));
}

/**
 * Shows the report, and returns the seed of the cases if any were tried.
 * @param {{kind: string, seed?: string}} plan
 * @param {Language} language
 * @param {string} source
 * @param {AbortSignal} signal
 */
export async function testProgram(plan, language, source, signal) {
  showProgress({ stage: `starting ${titles[language]}`, done: 0, total: 0 });
  const compiled = await compile(language, source, signal);
  if (compiled.verdict !== "ok") return void showRefusal(language, compiled);

  showProgress({ stage: "making the cases", done: 0, total: 0 });
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  /** @type {Map<string, Outcome>} by input */
  const failures = new Map();
  let step = await ask("test", { id, ...plan }, signal);
  while (step.job) {
    const { job } = step;
    showProgress(job);
    const { stdout = new Uint8Array(), stderr = "", took, ...outcome } = await run(language, source, job, signal);
    if (outcome.verdict === "unsupported") return void showRefusal(language, outcome);
    if (outcome.verdict === "ok") failures.delete(job.input);
    else failures.set(job.input, outcome);
    const sent = outcome.verdict === "flood" ? stdout.subarray(0, maxFloodSent) : stdout.subarray(0, job.maxOutput);
    const ran = { job: job.number, verdict: outcome.verdict, status: outcome.status, stdout: toBase64(sent), stderr, milliseconds: took };
    step = await ask("test", { id, run: ran }, signal);
  }
  if (step.report) showReport(plan.kind, step.report, failures.get(step.report.failure?.input ?? ""));
  return step.seed;
}
