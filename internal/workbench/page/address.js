// Keeps a small puzzle in the address, for links. The part after # is never sent to a server.

/** @import { Input } from "./api.js" */
/** @import { State } from "./state.js" */

import { byId, notify } from "./dom.js";
import { openLink } from "./game-levels.js";
import { load, versions } from "./history.js";
import { readSaved, save } from "./saved.js";
import { state, update, watch } from "./state.js";
import { openTest } from "./test.js";

const maxAddress = 16_000;

/** Returns the part after #, which is empty for a puzzle that is too large. */
function addressOfState() {
  const { input, mode, search, only } = state;
  const source = input.text || !input.file ? { text: input.text } : { file: input.file };
  if ((source.text ?? source.file).length > maxAddress) return "";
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

/** @returns {Pick<State, "input" | "mode" | "search" | "only"> | undefined} */
function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("text") && !fields.has("file")) return undefined;
  const options = [...fields].flatMap(([name, value]) => (name.startsWith("--") ? [[name.slice(2), value]] : []));
  const mode = fields.get("mode");
  const only = fields.get("only") ?? "";
  return {
    input: {
      text: (fields.get("text") ?? "").replace(/\r\n?/g, "\n"),
      file: fields.get("file") ?? undefined,
      as: fields.get("as") ?? undefined,
      options: Object.fromEntries(options),
      anySize: fields.has("any-size"),
    },
    mode: mode === "edit" || mode === "play" ? mode : "answer",
    search: fields.get("search") ?? "",
    only: /^\d{1,9}$/.test(only) ? Number(only) : null,
  };
}

/**
 * Shows the view that the address is of.
 * @param {boolean} reloaded
 */
function followToView(reloaded, address = location.hash.slice(1)) {
  const link = new URLSearchParams(address);
  update({ view: link.has("game") || link.has("board") ? "game" : link.has("test") ? "test" : "bench" });
  if (state.view === "game") openLink(link, reloaded);
  if (state.view === "test") openTest(link.get("test"));
}

/** Returns whether the address holds the puzzle. */
function writeAddress() {
  if (state.view !== "bench") return false;
  const address = addressOfState();
  if (address !== location.hash.slice(1)) history.replaceState(null, "", address ? `#${address}` : location.pathname);
  return address !== "";
}

async function share() {
  if (!writeAddress()) {
    notify(state.input.text || state.input.file ? "This puzzle is too large for a link. Download the input instead." : "There is no puzzle to link to.");
    return;
  }
  try {
    await navigator.clipboard.writeText(location.href);
    notify("Copied a link to this puzzle.");
  } catch {
    notify("The address bar holds the link: copy it from there.");
  }
}

/**
 * Shows the tab's own work, or else the address's puzzle, or else the first example.
 * @param {{input: Input, name: string}} example
 */
export function startAddress(example) {
  const saved = readSaved();
  const linked = readAddress();
  // At a reload the address may lag behind the work.
  const reloaded = performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
  followToView(reloaded, location.hash.slice(1) || document.body.dataset.opens); // a page that was sent names its board
  Object.assign(versions, saved?.versions);
  if (saved && (!linked || reloaded || saved.address === location.hash)) {
    update(saved.work);
    if (linked) writeAddress();
  } else {
    if (saved) versions.past.push({ input: saved.work.input, name: saved.work.name, note: saved.work.note }); // Undo leads back from a link
    update(linked ?? { input: example.input, name: example.name });
  }

  // Browsers ration changes of address, so they wait for a quiet moment.
  let timer = 0;
  watch(["input", "mode", "search", "only", "view"], () => {
    clearTimeout(timer);
    timer = setTimeout(writeAddress, 300);
  });
  addEventListener("hashchange", () => {
    followToView(false);
    const followed = state.view === "bench" && location.hash.slice(1) !== addressOfState() && readAddress();
    if (!followed) return;
    load(followed.input, "");
    update(followed);
  });
  watch(["loads"], () => update({ view: "bench" })); // a file was dropped on the game
  addEventListener("pagehide", save);
  addEventListener("beforeunload", (event) => {
    if (!save() && addressOfState() === "") event.preventDefault();
  });
  document.addEventListener("visibilitychange", save);
  byId("share").onclick = share;
}
