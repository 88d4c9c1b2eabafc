// Editing on the board, by pointer and by keyboard.

/** @import { Place } from "./board.js" */

import { areaOf, boxOf, cellAt, cover, liveFrame, placeOf, surface } from "./board.js";
import { arrowKeys, byId, capitalised } from "./dom.js";
import { toolInHand } from "./palette.js";
import { inTurn, state, update, watch } from "./state.js";
import { Stroke } from "./stroke.js";

function editSpare() {
  const tool = toolInHand();
  const [board] = liveFrame()?.boards ?? [];
  if (tool && board) inTurn(() => new Stroke(tool, board).send([], true));
}

/** Lays a button over the extra tile, while that can be changed. */
function showSpare() {
  const spare = state.mode === "edit" && liveFrame()?.spare;
  byId("spare").hidden = !spare;
  if (spare) cover(byId("spare"), spare);
}

/** @type {Place | undefined} */
let cursor;
/** @type {Stroke | undefined} */
let drag;
/**
 * Where a pointer went down, and where the board lay then: should the page shift, the drag does not.
 * @type {{pointer: number, place: Place, box?: DOMRect} | undefined}
 */
let press;

/** @param {Place | undefined} place */
function showCursor(place) {
  const element = byId("cursor");
  element.hidden = !place || !toolInHand();
  surface.classList.toggle("pointing", !element.hidden);
  if (!place) return;
  cover(element, areaOf((cursor = place)));
}

/**
 * Returns the cursor's place in the present picture, moved by so many boards, rows and columns.
 * @returns {Place | undefined}
 */
function movedCursor({ boards = 0, rows = 0, columns = 0 }) {
  /** @type {(n: number, count: number) => number} */
  const within = (n, count) => Math.min(Math.max(n, 0), count - 1);
  const all = liveFrame()?.boards ?? [];
  const board = all[within(all.findIndex((b) => b.index === cursor?.board.index) + boards, all.length)];
  const [row, column] = cursor?.cell ?? [0, 0];
  return board && { board, cell: [within(row + rows, board.rows), within(column + columns, board.columns)] };
}

/** @param {Place} place */
function begin({ board, cell }) {
  const tool = toolInHand();
  const stroke = tool && new Stroke(tool, board);
  stroke?.reach(cell);
  return stroke;
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  showCursor(placeOf(event));
  if (press?.pointer !== event.pointerId) return;
  const cell = cellAt(event, press.place.board, press.box);
  if (String(cell) !== String(press.place.cell)) drag ??= begin(press.place);
  drag?.reach(cell);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const place = placeOf(event);
  if (!place || event.button !== 0 || !event.isPrimary || state.mode !== "edit") return;
  surface.setPointerCapture(event.pointerId);
  showCursor(place);
  press = { pointer: event.pointerId, place, box: boxOf(place.board) };
  drag = event.pointerType === "touch" ? undefined : begin(place); // a second finger may be on its way
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const here = movedCursor({});
  if (!here || !toolInHand() || event.altKey) return;
  const arrow = arrowKeys[event.key];
  const stride = event.ctrlKey || event.metaKey ? 10 : 1;
  const numbered = state.mode === "edit" && stride === 1 && liveFrame()?.tools["1234567890".indexOf(event.key)];
  if (arrow) {
    const next = movedCursor({ rows: arrow.rows * stride, columns: arrow.columns * stride }) ?? here;
    drag = event.shiftKey ? (drag ?? begin(here)) : undefined;
    drag?.reach(next.cell);
    steer(next);
  } else if (event.key === "PageDown" || event.key === "PageUp") {
    steer(movedCursor({ boards: event.key === "PageDown" ? 1 : -1 }) ?? here);
  } else if (event.key === "Enter" || event.key === " ") {
    begin(here);
  } else if (numbered) {
    update({ tool: numbered.name });
  } else {
    return;
  }
  event.preventDefault();
}

/**
 * Moves the cursor for the keyboard, keeps it in view and says where it is.
 * @param {Place} place
 */
function steer(place) {
  showCursor(place);
  byId("cursor").scrollIntoView({ block: "nearest", inline: "nearest" });
  const { board, cell } = place;
  byId("whereabouts").textContent = `${capitalised(state.frame?.noun ?? "")} ${board.index}, row ${cell[0] + board.first}, column ${cell[1] + board.first}`;
}

export function startEdit() {
  const rest = () => showCursor(surface.matches(":focus-visible") ? movedCursor({}) : undefined);
  const endDrag = () => (drag = press = undefined);
  const abandonDrag = () => {
    drag?.abandon();
    endDrag();
  };
  document.addEventListener("pointerdown", (event) => event.isPrimary || abandonDrag(), true);
  document.addEventListener("scroll", ({ target }) => press && target instanceof Node && target.contains(surface) && (press.box = undefined), true);
  surface.addEventListener("pointercancel", abandonDrag);
  surface.addEventListener("pointerup", () => press && (drag ?? begin(press.place)));
  surface.addEventListener("pointerdown", onPointerDown);
  surface.addEventListener("pointermove", onPointerMove);
  surface.addEventListener("lostpointercapture", endDrag);
  surface.addEventListener("pointerleave", rest);
  surface.addEventListener("click", (event) => {
    const place = placeOf(event);
    if (place && state.mode === "answer") begin(place);
  });
  surface.addEventListener("keydown", onKey);
  surface.addEventListener("keyup", (event) => event.key === "Shift" && endDrag());
  surface.addEventListener("focus", rest);
  surface.addEventListener("blur", () => {
    endDrag();
    rest();
  });
  byId("spare").onclick = editSpare;
  watch(["frame", "drawError", "mode"], showSpare);
  watch(["frame", "drawError"], () => (byId("cursor").hidden ? rest() : showCursor(movedCursor({}))));
}
