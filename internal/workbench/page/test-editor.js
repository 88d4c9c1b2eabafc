// The learner's program: its puzzle, its language and its source, kept in the browser's storage.

/** @import { Exercise } from "./api.js" */
/** @typedef {{language: string, source: string}} Program */

/**
 * @typedef {object} Draft
 * @property {string} language
 * @property {?string} source null for the starter code
 * @property {Program} [previous] what a file or the starter code has replaced
 */

import { byId, notify, typed } from "./dom.js";
import { canRun } from "./sandbox.js";

const area = typed("program", HTMLTextAreaElement);
const languages = typed("test-language", HTMLSelectElement);
const maxFileBytes = 1 << 20;

/** @type {Record<string, string | undefined>} */
export const endings = { python: "py", javascript: "js", typescript: "ts" };

/** @type {Map<string, Draft>} by puzzle, those that the browser would not store */
const drafts = new Map();
/** @type {Exercise} */
let exercise;

const storageKey = () => `clew-program-${exercise.name}`;
const starter = () => (languages.value === "python" ? exercise.python : exercise.javaScript);

export const program = () => ({ language: languages.value, source: area.value });

function save(previous = readDraft()?.previous) {
  const draft = { language: languages.value, source: area.value === starter() ? null : area.value, previous };
  try {
    localStorage.setItem(storageKey(), JSON.stringify(draft));
    drafts.delete(exercise.name);
  } catch {
    if (!drafts.has(exercise.name)) notify("This browser does not let the page store your program, so a reload would lose it.");
    drafts.set(exercise.name, draft);
  }
}

/** @returns {Draft | undefined} */
function readDraft() {
  try {
    return drafts.get(exercise.name) ?? JSON.parse(localStorage.getItem(storageKey()) ?? "");
  } catch {
    return undefined;
  }
}

/** @param {number} [line] to mark as the place of an error */
export function markLine(line) {
  byId("program-marker").hidden = !line;
  byId("program-editor").style.setProperty("--marked", String(line ?? 0));
  if (line) area.scrollTop = (line - 0.5) * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
}

/** @param {number} line */
export function selectLine(line) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  markLine(line);
}

function showLines() {
  const numbers = area.value.split("\n").map((_, i) => i + 1);
  byId("program-numbers").textContent = numbers.join("\n");
  byId("program-editor").style.setProperty("--digits", String(Math.max(String(numbers.length).length, 2)));
  markLine();
}

function showDraft() {
  const draft = readDraft();
  area.value = draft?.source ?? starter();
  byId("test-previous").hidden = !draft?.previous;
  showLines();
}

/**
 * Shows another program, and keeps the one that it replaces unless that is the starter code.
 * @param {Program | undefined} next
 */
function replaceWith(next) {
  if (!next) return;
  const previous = [starter(), next.source].includes(area.value) ? undefined : program();
  languages.value = next.language;
  area.value = next.source;
  save(previous);
  languages.dispatchEvent(new Event("change"));
}

/** @param {Exercise} chosen */
export function showProgramFor(chosen) {
  exercise = chosen;
  languages.value = readDraft()?.language ?? (languages.value || (canRun("python") ? "python" : "javascript"));
  showDraft();
}

/** @param {File} file */
export async function openProgram(file) {
  if (file.size > maxFileBytes) throw new Error(`${file.name} is too large for a program; the limit is 1 MiB`);
  const language = Object.keys(endings).find((name) => file.name.toLowerCase().endsWith(`.${endings[name]}`));
  if (language && canRun(language)) return replaceWith({ language, source: await file.text() });
  if (!language) notify(`${file.name} was not opened, since it does not end in .py, .js or .ts.`);
  languages.value = language ?? "other";
  languages.dispatchEvent(new Event("change"));
}

export function startEditor() {
  languages.value = "";
  languages.addEventListener("change", () => {
    showDraft();
    save();
  });
  addEventListener("storage", ({ key }) => exercise && key === storageKey() && showDraft()); // it was edited in another tab
  area.oninput = () => {
    showLines();
    save();
  };
  area.onscroll = () => byId("program-editor").style.setProperty("--scrolled", `${area.scrollTop}px`);
  byId("test-starter").onclick = () => replaceWith({ language: languages.value, source: starter() });
  byId("test-previous").onclick = () => replaceWith(readDraft()?.previous);
}
