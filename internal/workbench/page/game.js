// The game's view of the page: its buttons, its keys, and sharing a board.

/** @import { Catalog } from "./api.js" */

import { arrowKeys, byId, inControl, letterOf, notify, offerFile } from "./dom.js";
import { cellOf } from "./game-board.js";
import { next, showMenu, startLevels } from "./game-levels.js";
import { askForHint, move, playInHand, restart, say, undo } from "./game-play.js";
import { isStandalone } from "./parts.js";
import { state, watch } from "./state.js";

// Taken before anything is drawn, to be saved as a page of its own.
const freshPage = isStandalone ? /** @type {HTMLElement} */ (document.documentElement.cloneNode(true)) : undefined;

/** @type {Record<string, (() => void) | undefined>} */
const letters = { u: undo, z: undo, r: restart, h: askForHint, n: next, l: showMenu };
/** @type {Record<string, string>} where a line is pushed from, to slide the way of an arrow key */
const sideBehind = { up: "bottom", down: "top", left: "right", right: "left" };
let chosenLine = "";

/** @param {string} line its number, or "" for none */
function chooseLine(line) {
  chosenLine = line;
  for (const button of byId("game-pushes").querySelectorAll("button")) button.classList.toggle("chosen", button.dataset.line === line);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const letter = letterOf(event);
  if (state.view !== "game" || inControl(event) || event.altKey || ((event.ctrlKey || event.metaKey) && letter !== "z")) return;
  const [arrow, line, digit] = [arrowKeys[event.key], chosenLine, event.code.replace(/^(Digit|Numpad)/, "")];
  const pushAt = (/** @type {string} */ selector) => byId("game-pushes").querySelector(selector)?.checkVisibility();
  chooseLine("");
  if (arrow) {
    move(line ? `push ${sideBehind[arrow.move]} ${Number(line) - 1}` : arrow.move);
  } else if (/^\d$/.test(digit) && pushAt(`[data-line="${digit}"]`)) {
    chooseLine(digit);
    say(`Now an arrow key slides row or column ${digit} that way.`);
  } else if (event.key === "Backspace") {
    undo();
  } else if (letters[letter]) {
    letters[letter]();
  } else {
    return;
  }
  event.preventDefault();
}

async function share() {
  const local = location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  if (local && freshPage) {
    for (const part of freshPage.querySelectorAll("[data-full]")) part.remove(); // a game needs no Python
    freshPage.querySelector("body")?.setAttribute("data-opens", playInHand()?.link ?? "game");
    offerFile(`<!doctype html>\n<html lang="en">${freshPage.getHTML()}</html>\n`, "moving-maze.html");
    return notify("A link would work only on this machine, so here is a page to send. It opens on this board, unsolved.");
  }
  try {
    await navigator.clipboard.writeText(location.href);
    notify(local ? "Copied a link to this board. It works for anyone who runs clew serve; for others, share it from clew.html." : "Copied a link to this board. It opens unsolved.");
  } catch {
    notify("The address bar holds a link to this board: copy it from there.");
  }
}

/** @param {Catalog} catalog */
export function startGame(catalog) {
  startLevels(catalog.levels);
  const actions = { undo, restart, hint: askForHint, next, share, choose: showMenu };
  for (const [name, act] of Object.entries(actions)) byId(`game-${name}`).onclick = () => act();
  byId("game-tiles").onclick = ({ target }) => {
    const tile = target instanceof Element && target.closest(".tile");
    if (tile && !tile.matches(".under")) move(`walk ${cellOf(tile).join(" ")}`);
  };
  document.addEventListener("keydown", onKey);
  watch(["report"], () => (byId("send").hidden = !state.report?.playable || Boolean(state.report.error)));
}
