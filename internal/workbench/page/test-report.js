// Shows what came of a test. The words and the pictures are those of clew judge.

/** @import { TestReport } from "./api.js" */
/** @import { Outcome } from "./sandbox.js" */

import { byId, capitalised, copy, make, svgOf } from "./dom.js";
import { load } from "./history.js";
import { update } from "./state.js";
import { markLine, selectLine } from "./test-editor.js";

const smallStack = "If your recursion does end, the cause may be the browser’s stack, which is smaller than a real judge’s. Try the command, or use a loop with a stack of your own.";

/** @type {(heading: string, text: string) => HTMLElement[]} */
const listing = (heading, text) => (text ? [make("h3", {}, heading), make("pre", { tabIndex: 0 }, text)] : []);

/** @type {(label: string, onclick: () => void) => HTMLElement} */
const button = (label, onclick) => make("button", { type: "button", onclick }, label);

/**
 * @param {string} headline
 * @param {"good" | "bad" | "plain" | ""} tone
 * @param {Node[]} details
 */
export function showResult(headline, tone, ...details) {
  byId("test-verdict").textContent = headline;
  byId("test-verdict").dataset.tone = tone;
  byId("test-details").replaceChildren(...details);
}

/**
 * Marks the line at which a program failed, and returns the words for it.
 * @param {Outcome} [outcome]
 */
export function errorOf({ line, message, outOfStack } = { verdict: "ok" }) {
  markLine(line);
  const place = line ? [make("button", { type: "button", className: "link place", onclick: () => selectLine(line) }, `Line ${line}:`)] : [];
  return [...(message ? [make("p", { className: "error" }, ...place, capitalised(message))] : []), ...(outOfStack ? [make("p", {}, smallStack)] : [])];
}

/**
 * @param {string} kind
 * @param {TestReport} report
 * @param {Outcome} [outcome] of the run on the case that is shown
 */
export function showReport(kind, { sentences: [headline = "", ...sentences], failure }, outcome) {
  const paragraphs = sentences.map((sentence) => make("p", {}, sentence));
  if (!failure) return showResult(headline, "good", ...paragraphs);
  const { input, expected, comparison, stderr, pictures, explanation } = failure;
  const openCase = () => {
    load({ text: input, as: kind }, "", "the case that your program failed");
    update({ mode: "answer" });
  };
  const boards = pictures.map(({ light, dark }) => make("div", {}, svgOf(light), svgOf(dark)));
  showResult(
    headline,
    "bad",
    ...errorOf(outcome),
    ...paragraphs,
    make("div", { className: "test-pictures" }, ...boards),
    ...explanation.map((sentence) => make("p", {}, sentence)),
    make(
      "div",
      { className: "test-buttons" },
      make("a", { className: "button", id: "test-open-case", href: "#workbench", onclick: openCase }, "Open in the workbench"),
      button("Copy the input", () => copy(input, "Copied. Paste it as the input of a custom test in CodinGame.")),
      button("Copy the expected output", () => copy(expected, "Copied. Paste it as the expected output of that test.")),
    ),
    ...listing("Input", input),
    ...listing("Output", comparison),
    ...listing("Standard error", stderr),
  );
}
