// The learner's program: its puzzle, its language and its source, kept in the browser's storage.

/** @import { Exercise } from "./api.js" */
/** @typedef {{language: string, source: ?string}} Draft a source of null is the starter code */

import { byId, notify, typed } from "./dom.js";
import { canRun } from "./sandbox.js";

const area = typed("program", HTMLTextAreaElement);
const languages = typed("test-language", HTMLSelectElement);
const maxFileBytes = 1 << 20;

/** @type {Record<string, string | undefined>} */
export const endings = { python: "py", javascript: "js", typescript: "ts" };

/** @type {Map<string, Draft>} by puzzle, for a browser that allows no storage */
const drafts = new Map();
/** @type {Exercise} */
let exercise;

const storageKey = () => `clew-program-${exercise.name}`;
const starter = () => (languages.value === "python" ? exercise.python : exercise.javaScript);

export const program = () => ({ language: languages.value, source: area.value });

function save() {
  const draft = { language: languages.value, source: area.value === starter() ? null : area.value };
  const first = !drafts.has(exercise.name);
  drafts.set(exercise.name, draft);
  try {
    localStorage.setItem(storageKey(), JSON.stringify(draft));
  } catch {
    if (first) notify("This browser does not let the page store your program, so a reload would lose it.");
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

/** Replaces the source as typing would, so that Ctrl+Z brings it back. */
function showStarter() {
  area.focus();
  area.select();
  document.execCommand("insertText", false, starter());
}

/** @param {Exercise} chosen */
export function showProgramFor(chosen) {
  exercise = chosen;
  const draft = readDraft();
  languages.value = draft?.language ?? (languages.value || (canRun("python") ? "python" : "javascript"));
  area.value = draft?.source ?? starter();
  showLines();
}

/** @param {File} file */
export async function openProgram(file) {
  if (file.size > maxFileBytes) throw new Error(`${file.name} is too large for a program; the limit is 1 MiB`);
  const source = await file.text();
  languages.value = Object.keys(endings).find((language) => file.name.toLowerCase().endsWith(`.${endings[language]}`)) ?? "other";
  if (canRun(languages.value)) {
    area.value = source;
    save();
  }
  languages.dispatchEvent(new Event("change"));
}

export function startEditor() {
  languages.value = "";
  languages.addEventListener("change", () => {
    area.value = readDraft()?.source ?? starter();
    showLines();
    save();
  });
  area.oninput = () => {
    showLines();
    save();
  };
  area.onscroll = () => byId("program-editor").style.setProperty("--scrolled", `${area.scrollTop}px`);
  byId("test-starter").onclick = showStarter;
}
