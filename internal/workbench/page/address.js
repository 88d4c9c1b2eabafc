// The part of the address after #, which names the view and holds a small puzzle. It is never sent to a server.

/** @import { Input } from "./api.js" */
/** @import { State } from "./state.js" */

import { byId, notify } from "./dom.js";
import { openLink } from "./game-levels.js";
import { load, versionOf, versions } from "./history.js";
import { readSaved, save } from "./saved.js";
import { share } from "./share.js";
import { isEmpty, state, update, watch } from "./state.js";
import { openTest } from "./test.js";

const maxAddress = 16_000;

/** Returns the address of the workbench's puzzle, which is empty if that is too large. */
function addressOfState() {
  const { input, crlf, mode, search, only } = state;
  const source = input.text || !input.file ? { text: crlf ? input.text.replaceAll("\n", "\r\n") : input.text } : { file: input.file };
  if (isEmpty() || (source.text ?? source.file).length > maxAddress) return "";
  const fields = {
    as: input.as,
    ...Object.fromEntries(Object.entries(input.options ?? {}).map(([name, value]) => [`--${name}`, value])),
    "any-size": input.anySize && "true",
    mode: mode !== "answer" && mode,
    search,
    only: only?.toString(),
    ...source,
  };
  const address = new URLSearchParams(Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []))).toString();
  return address.length > maxAddress ? "" : address;
}

/**
 * Returns the puzzle of a link to the workbench, if it holds one.
 * @param {URLSearchParams} link
 * @returns {Pick<State, "input" | "crlf" | "mode" | "search" | "only"> | undefined}
 */
function puzzleOf(link) {
  if (!link.has("text") && !link.has("file")) return undefined;
  const options = [...link].flatMap(([name, value]) => (name.startsWith("--") ? [[name.slice(2), value]] : []));
  const [text, only] = [link.get("text") ?? "", link.get("only") ?? ""];
  return {
    input: {
      text: text.replace(/\r\n?/g, "\n"),
      file: link.get("file") ?? undefined,
      as: link.get("as") ?? undefined,
      options: Object.fromEntries(options),
      anySize: link.has("any-size"),
    },
    crlf: text.includes("\r\n"),
    mode: link.get("mode") === "edit" ? "edit" : "answer",
    search: link.get("search") ?? "",
    only: /^\d{1,9}$/.test(only) ? Number(only) : null,
  };
}

/** @param {string} address */
function linkOf(address) {
  const link = new URLSearchParams(address);
  const played = link.get("mode") === "play" && link.get("text");
  return played ? new URLSearchParams({ board: played }) : link;
}

/** @param {URLSearchParams} link */
function showViewOf(link) {
  if (link.has("game") || link.has("board")) {
    update({ view: "game" });
    openLink(link);
  } else if (link.has("test")) {
    update({ view: "test" });
    openTest(link.get("test"));
  } else {
    update({ view: link.has("workbench") || puzzleOf(link) ? "bench" : "home" });
  }
}

function writeAddress() {
  const hash = `#${addressOfState() || "workbench"}`;
  if (state.view === "bench" && hash !== location.hash) history.replaceState(null, "", hash);
}

function followAddress() {
  const link = linkOf(location.hash.slice(1));
  const linked = location.hash.slice(1) !== addressOfState() && puzzleOf(link);
  if (linked) {
    load(linked.input, "");
    update(linked);
  }
  showViewOf(link);
  writeAddress();
}

function sharePuzzle() {
  const address = addressOfState();
  if (address) share(address, "puzzle");
  else notify(isEmpty() ? "There is no puzzle to link to." : "This puzzle is too large for a link. Download the input instead.");
}

/**
 * Shows the view of the address. The workbench has the tab's own work, or else the address's puzzle, or else the example.
 * @param {{input: Input, name: string}} example
 */
export function startAddress(example) {
  const link = linkOf(location.hash.slice(1) || (document.body.dataset.opens ?? "")); // a page that was sent names its content
  const [saved, linked] = [readSaved(), puzzleOf(link)];
  // At a reload the address may lag behind the work.
  const reloaded = performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
  Object.assign(versions, saved?.versions);
  if (saved && (!linked || reloaded || saved.address === location.hash)) {
    update({ ...saved.work, mode: saved.work.mode === "edit" ? "edit" : "answer" });
  } else {
    if (saved) versions.past.push(versionOf(saved.work)); // Undo leads back from a link
    update(linked ?? { input: example.input, name: example.name });
  }
  showViewOf(link);
  writeAddress();

  // Browsers ration changes of address, so they wait for a quiet moment, or for a click that leaves the workbench.
  let timer = 0;
  watch(["input", "mode", "search", "only", "view"], () => {
    clearTimeout(timer);
    const before = location.hash; // if it changes meanwhile, a link is being followed
    timer = setTimeout(() => location.hash === before && writeAddress(), 300);
  });
  for (const id of ["to-home", "play"]) byId(id).addEventListener("click", writeAddress, true);
  addEventListener("hashchange", followAddress);
  watch(["loads"], () => update({ view: "bench" })); // a file was dropped on another view
  addEventListener("pagehide", save);
  addEventListener("beforeunload", (event) => {
    if (!save() && addressOfState() === "") event.preventDefault();
  });
  document.addEventListener("visibilitychange", save);
  byId("share").onclick = sharePuzzle;
}
