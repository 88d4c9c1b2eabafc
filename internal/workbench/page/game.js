// The game's view of the page: its buttons and keys, and the ways to and from the workbench.

/** @import { Catalog } from "./api.js" */

import { arrowKeys, byId, copy, inControl, letterOf, typed } from "./dom.js";
import { cellOf } from "./game-board.js";
import { levels } from "./game-chapters.js";
import { linkOf, next } from "./game-levels.js";
import { showMenu, startMenu } from "./game-menu.js";
import { askForHint, move, playInHand, remark, restart, undo } from "./game-play.js";
import { resultWords } from "./game-words.js";
import { load } from "./history.js";
import { isLocal, linkTo, share } from "./share.js";
import { state, update, watch } from "./state.js";

/** @type {Record<string, (() => void) | undefined>} */
const letters = { u: undo, z: undo, backspace: undo, r: restart, h: askForHint, n: next, l: showMenu };
/** @type {Record<string, string>} where a line is pushed from, to slide the way of an arrow key */
const sideBehind = { up: "bottom", down: "top", left: "right", right: "left" };
let typedLine = "";

const pushButtons = () => [...byId("game-pushes").querySelectorAll("button")].filter((button) => button.checkVisibility());

/** @param {string} digits of a line's number, or "" for none */
function chooseLine(digits) {
  if (typedLine) remark("");
  typedLine = digits;
  for (const button of pushButtons()) button.classList.toggle("chosen", button.dataset.line === digits);
}

/** @param {string} digit that goes on with the number typed so far, or begins another */
function typeDigit(digit) {
  const begins = (/** @type {string} */ digits) => pushButtons().some((button) => button.dataset.line?.startsWith(digits));
  chooseLine([typedLine + digit, digit].find(begins) ?? "");
  if (pushButtons().some((button) => button.matches(".chosen"))) remark(`Now an arrow key slides row or column ${typedLine} that way.`);
  else if (!typedLine) remark("Only a row or column with a numbered button slides.");
}

/**
 * @param {string} line its number
 * @param {string} way
 */
function slideLine(line, way) {
  const button = pushButtons().find(({ dataset }) => dataset.line === line && dataset.from === sideBehind[way]);
  if (button) button.click();
  else remark(`There is no push button for ${way === "up" || way === "down" ? "column" : "row"} ${line}.`);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const letter = letterOf(event);
  if (state.view !== "game" || inControl(event) || event.altKey || ((event.ctrlKey || event.metaKey) && letter !== "z")) return;
  const [arrow, line] = [arrowKeys[event.key], typedLine];
  const digit = arrow ? undefined : /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  if (!digit) chooseLine("");
  if (digit) typeDigit(digit);
  else if (arrow && line) slideLine(line, arrow.move);
  else if (arrow) move(arrow.move);
  else if (letters[letter]) letters[letter]();
  else return;
  event.preventDefault();
}

function copyResult() {
  const now = playInHand();
  if (now) copy(resultWords(now) + (isLocal ? "" : `\n${linkTo(now.link)}`), "Copied your result. It gives away no move.");
}

/** Opens the board as it began, with as many pushes allowed as it needs. */
function editBoard() {
  const level = playInHand()?.level;
  if (level && level.board.trim() !== state.input.text.trim()) load({ text: level.board, options: { pushes: String(level.par || 1) } }, "", state.gameTitle);
  update({ mode: "edit" });
}

function showPlayLink() {
  const link = typed("play", HTMLAnchorElement);
  link.hidden = !state.report?.playable;
  link.href = `#${linkOf({ id: "", board: link.hidden ? "" : state.input.text })}`;
  link.ariaDisabled = String(Boolean(state.report?.error));
}

/** @param {Catalog} catalog */
export function startGame(catalog) {
  levels.push(...catalog.levels);
  startMenu();
  const actions = { undo, restart, next, result: copyResult, edit: editBoard, choose: showMenu, share: () => share(playInHand()?.link ?? "game", "board") };
  for (const [name, act] of Object.entries(actions)) byId(`game-${name}`).onclick = () => act();
  // The second tap of a double tap would cost the star before its warning could be read.
  byId("game-hint").onclick = ({ detail: taps }) => taps <= 1 && askForHint();
  byId("game-tiles").onclick = ({ target }) => {
    const tile = target instanceof Element && target.closest(".tile");
    if (tile && !tile.matches(".under")) move(`walk ${cellOf(tile).join(" ")}`);
  };
  document.addEventListener("keydown", onKey);
  watch(["input", "report"], showPlayLink);
}
