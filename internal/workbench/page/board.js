// The picture: its mode and zoom, and where its cells lie on the screen.

/** @import { Area, Board, Cell, Mode } from "./api.js" */
/** @typedef {{board: Board, cell: Cell}} Place */

import { buttons, byId, capitalised, enable, inControl, make, svgOf, typed } from "./dom.js";
import { state, update, watch } from "./state.js";

export const surface = byId("board");
const stage = byId("stage");
const picker = typed("only", HTMLSelectElement);
const maxZoom = 16;
const maxPicks = 1000;
let zoom = 1;

/** Returns the picture, unless the text has moved on to something that cannot be drawn. */
export const liveFrame = () => (state.drawError ? null : state.frame);

/**
 * Returns the cell of a board that a pointer is on, or would be if the board went on.
 * @param {MouseEvent} event
 * @param {Board} board
 * @param {DOMRect} box where the board lies on the screen
 * @returns {Cell}
 */
export function cellAt({ clientX, clientY }, board, box = boxOf(board)) {
  return [Math.floor(((clientY - box.y) / box.height) * board.rows), Math.floor(((clientX - box.x) / box.width) * board.columns)];
}

/** @param {Area} area of the picture */
export function boxOf({ x, y, width, height }) {
  const whole = surface.getBoundingClientRect();
  const scale = whole.width / (state.frame?.width ?? 1);
  return new DOMRect(whole.x + x * scale, whole.y + y * scale, width * scale, height * scale);
}

/** @type {(cell: Cell, board: Board) => boolean} */
export const onBoard = ([row, column], board) => row >= 0 && row < board.rows && column >= 0 && column < board.columns;

/**
 * Returns the cell under a pointer.
 * @param {MouseEvent} event
 * @returns {Place | undefined}
 */
export const placeOf = (event) => liveFrame()?.boards.map((board) => ({ board, cell: cellAt(event, board) })).find(({ board, cell }) => onBoard(cell, board));

/**
 * @param {Place} place
 * @returns {Area}
 */
export function areaOf({ board, cell }) {
  const size = board.width / board.columns;
  return { x: board.x + cell[1] * size, y: board.y + cell[0] * size, width: size, height: size };
}

/**
 * Lays an element over a part of the picture, at any size of that.
 * @param {HTMLElement} element
 * @param {Area} area
 */
export function cover(element, { x, y, width, height }) {
  /** @type {(length: number, whole: string) => string} */
  const share = (length, whole) => `calc(100% * ${length} / var(--${whole}))`;
  Object.assign(element.style, { left: share(x, "width"), top: share(y, "height"), width: share(width, "width"), height: share(height, "height") });
}

function showFrame() {
  const { frame } = state;
  surface.replaceChildren(...(frame ? [svgOf(frame.svg)] : []));
  stage.style.setProperty("--width", String(frame?.width ?? 0));
  stage.style.setProperty("--height", String(frame?.height ?? 1));
  picker.hidden = !frame || frame.count < 2;
  if (!frame || picker.hidden) return;
  const signature = `${frame.count} ${frame.noun}s`;
  if (picker.dataset.boards !== signature) {
    picker.dataset.boards = signature;
    const each = Array.from({ length: Math.min(frame.count, maxPicks) }, (_, i) => new Option(`${capitalised(frame.noun)} ${i}`, String(i)));
    picker.replaceChildren(...(frame.together ? [new Option(`All ${frame.noun}s`, "")] : []), ...each);
  }
  picker.value = String(frame.only ?? "");
  // The board that is shown unasked is the best, and an edit may make it another.
  if (state.mode === "edit" && state.only === null && !frame.together) update({ only: frame.only });
}

/** Tells the style how large a cell is on the screen. */
function fitToCells() {
  const [board] = state.frame?.boards ?? [];
  const size = state.frame && board ? ((board.width / board.columns) * stage.clientWidth) / state.frame.width : 0;
  stage.classList.toggle("fine", size * devicePixelRatio < 3);
  stage.classList.toggle("ruled", size >= 7);
}

/** Lays lines to count by over each board that is being edited. */
function showGrid() {
  const boards = state.mode === "edit" ? (state.frame?.boards ?? []) : [];
  byId("grid").replaceChildren(
    ...boards.map((board) => {
      const lines = make("div", {});
      cover(lines, board);
      lines.style.backgroundSize = `${100 / board.columns}% ${100 / board.rows}%`;
      return lines;
    }),
  );
  fitToCells();
}

/** @param {KeyboardEvent} event */
function turnPage(event) {
  const by = { PageDown: 1, PageUp: -1 }[event.key];
  const frame = liveFrame();
  if (!by || state.view !== "bench" || !frame || frame.only === null || inControl(event)) return;
  event.preventDefault();
  update({ only: Math.min(Math.max((state.only ?? frame.only) + by, 0), frame.count - 1), step: null });
}

function showMode() {
  byId("bench").dataset.mode = state.mode;
  for (const button of buttons("[data-mode]")) button.ariaPressed = String(button.dataset.mode === state.mode);
}

/** @param {number} wanted */
function setZoom(wanted) {
  const viewport = byId("viewport");
  const before = zoom;
  const middle = { x: viewport.scrollLeft + viewport.clientWidth / 2, y: viewport.scrollTop + viewport.clientHeight / 2 };
  zoom = Math.min(Math.max(wanted, 1), maxZoom);
  stage.style.setProperty("--zoom", String(zoom));
  viewport.scrollTo((middle.x * zoom) / before - viewport.clientWidth / 2, (middle.y * zoom) / before - viewport.clientHeight / 2);
  enable(byId("zoom-out"), zoom > 1);
  enable(byId("zoom-in"), zoom < maxZoom);
}

export function startBoard() {
  for (const button of buttons("[data-mode]")) {
    const mode = /** @type {Mode} */ (button.dataset.mode);
    button.onclick = () => update({ mode, step: null });
  }
  picker.onchange = () => update({ only: picker.value ? Number(picker.value) : null, step: null });
  byId("zoom-in").onclick = () => setZoom(zoom * 2);
  byId("zoom-out").onclick = () => setZoom(zoom / 2);
  setZoom(1);
  watch(["loads"], () => setZoom(1));
  watch(["frame"], showFrame);
  watch(["frame", "drawError"], () => stage.classList.toggle("stale", state.drawError !== null));
  watch(["frame", "mode"], showGrid);
  new ResizeObserver(fitToCells).observe(stage);
  document.addEventListener("keydown", turnPage);
  watch(["input", "mode"], showMode);
}
