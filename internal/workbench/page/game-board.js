// Draws a position of the game, and moves its tiles and its pawn there from the one before.

/** @import { Cell, Offer, Position } from "./api.js" */
/** @typedef {{offer: Offer, back: boolean}} Slide a push, or with back its undoing */

import { byId, make, prefersStillness, symbol, typed } from "./dom.js";

const board = byId("game-board");
const pawn = byId("game-pawn");
// In milliseconds.
const slideTime = 320;
const stepTime = 110;
const longestWalk = 900;
// A board with a longer side scrolls, where its tiles would be too small to tap.
const largestFitted = 15;

/** @type {Record<string, [name: string, words: string] | undefined>} */
const tiles = {
  "+": ["cross", "crossing"],
  "|": ["upright", "upright corridor"],
  "-": ["level", "level corridor"],
  "^": ["up", "one-way tile pointing up"],
  v: ["down", "one-way tile pointing down"],
  "<": ["left", "one-way tile pointing left"],
  ">": ["right", "one-way tile pointing right"],
  "#": ["wall", "wall"],
  T: ["treasure", "treasure"],
};

/** @type {Record<Offer["from"], Cell>} the way that a line slides */
const inwards = { top: [1, 0], bottom: [-1, 0], left: [0, 1], right: [0, -1] };

/** @param {string} tile */
export const tileWords = (tile) => tiles[tile]?.[1] ?? "";
/** @param {string} tile */
export const tilePicture = (tile) => symbol(`t-${tiles[tile]?.[0]}`);
/** @param {Offer} offer */
const isColumn = ({ from }) => from === "top" || from === "bottom";
/** @param {Offer} offer */
export const lineWords = (offer) => `${isColumn(offer) ? "column" : "row"} ${offer.index + 1}`;
/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];
/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const includes = (cells, cell) => cells.some((one) => sameCell(one, cell));
/** @type {(offer: Offer, cell: Cell) => boolean} */
const inLine = (offer, [row, column]) => (isColumn(offer) ? column : row) === offer.index;
/** @param {Cell} cell */
const translation = ([row, column]) => `${100 * column}% ${100 * row}%`;

/**
 * Returns the place just outside the board where a push goes in, or with far where its last tile falls off.
 * @param {Offer} offer
 * @param {Position} position
 * @returns {Cell}
 */
function outside(offer, { rows }, far = false) {
  const first = (offer.from === "top" || offer.from === "left") !== far;
  return isColumn(offer) ? [first ? -1 : rows.length, offer.index] : [offer.index, first ? -1 : (rows[0]?.length ?? 0)];
}

/**
 * @param {string} tile
 * @param {Cell} cell
 */
function tileAt(tile, cell) {
  const element = make("div", { className: "tile" }, tilePicture(tile));
  Object.assign(element.dataset, { tile, cell: cell.join(" ") });
  element.style.translate = translation(cell);
  return element;
}

/**
 * Keeps the buttons, and so the focus, for as long as the board has the same ones.
 * @param {Position} position
 * @param {(offer: Offer) => void} press
 */
function showOffers(position, press) {
  const holder = byId("game-pushes");
  const signature = position.offers.map((offer) => outside(offer, position)).join(" ");
  if (holder.dataset.offers !== signature) {
    holder.dataset.offers = signature;
    holder.replaceChildren(...position.offers.map(() => make("button", { type: "button", className: "push" })));
  }
  holder.querySelectorAll("button").forEach((button, i) => {
    const offer = position.offers[i];
    if (!offer) return;
    Object.assign(button, { ariaLabel: `Push into ${offer.label}`, onclick: () => press(offer) });
    Object.assign(button.dataset, { from: offer.from, line: offer.index + 1, allowed: offer.allowed, push: offer.move });
    button.style.translate = translation(outside(offer, position));
    button.replaceChildren(symbol("t-push"), make("span", {}, String(offer.index + 1)), tilePicture(position.extra));
  });
}

/**
 * Replaces only the tiles that have changed, since a large board has very many.
 * @param {Position} position
 */
function showTiles({ rows, reach, player }) {
  const holder = byId("game-tiles");
  const reached = new Set(reach.map((cell) => cell.join(" ")));
  const old = new Map([...holder.children].map((tile) => [`${tile.getAttribute("data-tile")} ${tile.getAttribute("data-cell")}`, tile]));
  rows.forEach((tilesOfRow, row) =>
    [...tilesOfRow].forEach((tile, column) => {
      const key = `${tile} ${row} ${column}`;
      const element = old.get(key) ?? holder.appendChild(tileAt(tile, [row, column]));
      old.delete(key);
      element.classList.toggle("reached", reached.has(`${row} ${column}`));
      element.classList.toggle("under", sameCell([row, column], player));
    }),
  );
  for (const tile of old.values()) tile.remove();
}

/**
 * @param {Position} position
 * @param {(offer: Offer) => void} press
 */
export function showPosition(position, press) {
  const { rows, player, path, won } = position;
  const [height, width] = [rows.length, rows[0]?.length ?? 0];
  const large = Math.max(height, width) > largestFitted;
  board.style.setProperty("--rows", String(height));
  board.style.setProperty("--columns", String(width));
  board.classList.toggle("won", won);
  byId("game-room").classList.toggle("large", large);
  showTiles(position);
  typed("game-path", SVGElement).setAttribute("viewBox", `-0.5 -0.5 ${width} ${height}`);
  board.querySelector("polyline")?.setAttribute("points", path.map(([row, column]) => `${column},${row}`).join(" "));
  pawn.style.translate = translation(player);
  pawn.dataset.on = tiles[rows[player[0]]?.[player[1]] ?? ""]?.[0];
  byId("game-rows").replaceChildren(...rows.map((row, i) => make("li", {}, `Row ${i + 1}: ${[...row].map(tileWords).join(", ")}`)));
  showOffers(position, press);
  if (large) pawn.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {Element} element */
export const cellOf = (element) => /** @type {Cell} */ ((element.getAttribute("data-cell") ?? "").split(" ").map(Number));

/**
 * Plays the slide or the walk that has led to the position on show.
 * @param {Position} before
 * @param {Position} after
 * @param {Slide} [slide]
 */
export async function animateMove(before, after, slide, path = [before.player, after.player]) {
  if (prefersStillness()) return;
  const timing = slide ? { duration: slideTime, easing: "ease-in-out" } : { duration: Math.min(stepTime * (path.length - 1), longestWalk) };
  if (slide) {
    const { offer, back } = slide;
    const [down, across] = inwards[offer.from].map((by) => (back ? -by : by));
    const fallen = tileAt(after.extra, outside(offer, after, !back));
    byId("game-tiles").append(fallen);
    fallen.animate({ opacity: [1, 1, 0] }, { duration: 2 * slideTime }).onfinish = () => fallen.remove();
    for (const tile of byId("game-tiles").children) {
      const [row, column] = cellOf(tile);
      if (inLine(offer, [row, column])) tile.animate({ translate: [translation([row - (down ?? 0), column - (across ?? 0)]), translation([row, column])] }, timing);
    }
  }
  await pawn.animate({ translate: path.map(translation) }, timing).finished.catch(() => undefined);
}

/** Ends what is moving, so that the next move need not wait for it. */
export const finishAnimations = () => board.getAnimations({ subtree: true }).forEach((animation) => animation.finish());

export function shakePawn() {
  if (!prefersStillness()) pawn.animate({ rotate: ["0deg", "-14deg", "14deg", "-8deg", "0deg"] }, 300);
}

/**
 * Points out a line, a push and a cell, each if given, and nothing else.
 * @param {Offer | null | undefined} line
 * @param {{push?: ?Offer, cell?: ?Cell}} exactly
 */
export function pointOut(line, { push, cell }) {
  const outline = byId("game-line");
  outline.hidden = !line;
  if (line) {
    const [before, after] = [`calc(var(--size) * ${line.index})`, `calc(100% - var(--size) * ${line.index + 1})`];
    outline.style.inset = isColumn(line) ? `0 ${after} 0 ${before}` : `${before} 0 ${after} 0`;
  }
  for (const element of board.querySelectorAll(".hinted")) element.classList.remove("hinted");
  for (const element of board.querySelectorAll(`[data-push="${push?.move}"], [data-cell="${cell?.join(" ")}"]`)) element.classList.add("hinted");
  if (line && board.closest(".large")) (board.querySelector(".hinted") ?? outline).scrollIntoView({ block: "nearest", inline: "nearest" });
}
