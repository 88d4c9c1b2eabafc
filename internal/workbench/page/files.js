// Files in and out. They travel as bytes, and only the server decodes them.

/** @import { Input } from "./api.js" */

import { ask, checkSize, newestOnly, remarkOf } from "./api.js";
import { buttons, byId, fromBase64, inControl, inDialog, notify, offerFile, sentenceOf, toBase64, typed } from "./dom.js";
import { loadOwn } from "./history.js";
import { flags } from "./options.js";
import { state, track, update, watch } from "./state.js";
import { openProgram } from "./test-editor.js";

const nextFile = newestOnly();

/** The ending for a picture that came in a link, and so has no name, by how its base64 begins. */
const endings = { iVBOR: "png", "/9j/": "jpg", R0lGOD: "gif", UklGR: "webp", Qk: "bmp", SUkq: "tif", TU0A: "tif" };

/** @param {Input} input */
const endingOf = ({ text, file = "" }) => (text ? undefined : Object.entries(endings).find(([start]) => file.startsWith(start))?.[1]) ?? "txt";

/** @param {File} chosen */
async function open(chosen) {
  const signal = nextFile();
  try {
    checkSize((chosen.size * 4) / 3);
    const file = toBase64(new Uint8Array(await chosen.arrayBuffer()));
    const { text, options } = await ask("decode", { file }, signal);
    if (signal.aborted) return;
    loadOwn({ text, options, file: file || undefined }, chosen.name);
    update({ crlf: text !== "" && atob(file).includes("\r\n") });
  } catch (error) {
    if (!signal.aborted) notify(`${chosen.name} was not opened. ${sentenceOf(remarkOf(error))}`);
  }
}

/** @param {FileList | null | undefined} files */
function openFirst(files) {
  if (!files?.[0] || inDialog()) return;
  if (files.length > 1) notify(`The page holds one file at a time, so it opens ${files[0].name}.`);
  track(state.view === "test" ? openProgram(files[0]) : open(files[0]));
}

/**
 * @param {string} format
 * @param {boolean} unsolved
 */
async function download(format, unsolved) {
  const { name, crlf, report, frame } = state;
  const input = crlf && format === "input" ? { ...state.input, text: state.input.text.replaceAll("\n", "\r\n") } : state.input;
  const search = state.mode === "answer" && !unsolved ? state.search : "";
  const stem = name.replace(/\.[^.]*$/, "") || report?.kind || "puzzle";
  const fromServer = async () => fromBase64((await ask("download", { input, format, unsolved, search, only: frame?.together ? frame.only : state.only })).file);
  if (format !== "input") {
    const ending = { answer: ".out", html: "-sheet.html" }[format] ?? `-${unsolved ? "unsolved" : search || "solved"}.${format}`;
    offerFile(await fromServer(), stem + ending);
    return;
  }
  // The work can be saved with the server gone, unless it has to be encoded.
  offerFile(input.file ? fromBase64(input.file) : input.options?.encoding ? await fromServer() : input.text, name || `${stem}.${endingOf(input)}`);
  if (flags()) notify(`The file cannot hold everything. Give the command these flags with it: ${flags()}`);
}

/** @param {DragEvent} event */
const carriesFiles = (event) => event.dataTransfer?.types.includes("Files");

export function startFiles() {
  const chooser = typed("file", HTMLInputElement);
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => {
    openFirst(chooser.files);
    chooser.value = ""; // so that the same file can be chosen again
  };
  watch(["input"], nextFile); // a slow file must not replace what was done meanwhile

  const cover = byId("drop");
  document.addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    cover.hidden = false;
  });
  cover.ondragleave = cover.onpointermove = () => (cover.hidden = true);
  document.addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    cover.hidden = true;
    openFirst(event.dataTransfer?.files);
  });
  document.addEventListener("paste", (event) => {
    // A spreadsheet offers a picture of its cells beside their text, and a file manager a file beside its name.
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const files = event.clipboardData?.files;
    if (files?.length && !/[\t\n]/.test(text.trim())) {
      event.preventDefault();
      openFirst(files);
    } else if (text && !inControl(event) && (state.view === "bench" || state.view === "home")) {
      loadOwn({ text: text.replace(/\r\n?/g, "\n") }, "");
    }
  });

  for (const button of buttons("[data-format]")) {
    button.onclick = () => track(download(button.dataset.format ?? "", "unsolved" in button.dataset));
  }
}
