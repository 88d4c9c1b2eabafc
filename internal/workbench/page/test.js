// The view "Test my program". Its address is #test, or #test=KIND for one puzzle, and never holds code.

/** @import { Catalog, Exercise } from "./api.js" */

import { remarkOf } from "./api.js";
import { byId, make, sentenceOf, typed } from "./dom.js";
import { canRun } from "./sandbox.js";
import { state, track, watch } from "./state.js";
import { showCase, startByHand } from "./test-by-hand.js";
import { endings, markLine, program, showProgramFor, startEditor } from "./test-editor.js";
import { showResult } from "./test-report.js";
import { testProgram } from "./test-run.js";

const puzzles = typed("test-puzzle", HTMLSelectElement);
const seed = typed("test-seed", HTMLInputElement);
/** @type {Exercise[]} */
let exercises = [];
/** @type {Exercise | undefined} */
let exercise;
/** @type {AbortController | undefined} of the test that is running */
let running;

/** @param {string} [usedSeed] */
function showCommand(usedSeed) {
  const file = `program.${endings[program().language] ?? "cpp"}`;
  byId("test-command").textContent = `clew judge ${puzzles.value} ${usedSeed ? `--seed ${usedSeed} ` : ""}${file}`;
}

function showLanguage() {
  const { language } = program();
  running?.abort();
  byId("test-code").hidden = !canRun(language);
  byId("test-by-hand").hidden = canRun(language);
  byId("test-needs-full").hidden = !endings[language];
  showCommand();
  if (canRun(language)) showResult("Paste or drop your program, and press Test.", "");
  else track(showCase(puzzles.value, 0));
}

/** @param {boolean} busy */
function showRunning(busy) {
  byId("test-progress").hidden = !busy;
  byId("test-verdict").hidden = busy;
  byId("test-run").textContent = busy ? "Cancel" : "Test";
  byId("test-result").scrollIntoView({ block: "nearest" });
}

async function test() {
  const { language, source } = program();
  if (!canRun(language) || !seed.reportValidity()) return;
  running = new AbortController();
  const { signal } = running;
  showResult("", "");
  markLine();
  showRunning(true);
  try {
    showCommand(await testProgram({ kind: puzzles.value, seed: seed.value || undefined }, language, source, signal));
  } catch (error) {
    if (!signal.aborted) showResult(`Your program was not tested. ${sentenceOf(remarkOf(error))}.`, "plain");
  }
  running = undefined;
  showRunning(false);
}

function testOrCancel() {
  if (!running) return void track(test());
  running.abort();
  showResult("The test was cancelled.", "");
}

/** @param {?string} name of the puzzle that the address asks for, if any */
export function openTest(name) {
  const chosen = exercises.find((one) => one.name === name) ?? exercise ?? exercises[0];
  if (!chosen) return;
  history.replaceState(null, "", `#test=${chosen.name}`);
  if (chosen === exercise) return;
  exercise = chosen;
  puzzles.value = chosen.name;
  const withCode = (/** @type {string} */ text) => text.split("`").map((piece, i) => (i % 2 ? make("code", {}, piece) : piece));
  byId("test-rules").replaceChildren(...chosen.rules.map((rule) => make("p", {}, ...withCode(rule))));
  showProgramFor(chosen);
  showLanguage();
}

/** @param {Catalog} catalog */
export function startTest(catalog) {
  exercises = catalog.exercises;
  puzzles.append(...exercises.map(({ name, title }) => new Option(title, name)));
  puzzles.onchange = () => openTest(puzzles.value);
  startEditor();
  startByHand();
  byId("test-language").addEventListener("change", showLanguage);
  byId("test-open").onclick = () => byId("file").click();
  byId("test-run").onclick = testOrCancel;
  byId("test-code").onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey || event.target === seed) && !running) track(test());
  };
  watch(["view"], () => state.view !== "test" && running && testOrCancel());
}
