// Sends the cells of a click or drag to the server, which rewrites the text.

/** @import { Board, Cell, Input, Tool } from "./api.js" */

import { ask } from "./api.js";
import { onBoard } from "./board.js";
import { abandon, change } from "./history.js";
import { inTurn, state } from "./state.js";
import { reveal } from "./stepper.js";
import { drawn } from "./sync.js";

const maxCells = 64; // of one request

/** One click or drag, which is undone as a whole. */
export class Stroke {
  /** @type {Cell[]} */
  #waiting = [];
  /** @type {Set<string>} */
  #touched = new Set();
  /** @type {Cell | undefined} */
  #last;
  /** @type {Input | undefined} */
  #origin;
  /** @type {Cell | undefined} the first that was sent */
  #began;
  #loads = state.loads;
  #abandoned = false;

  /**
   * @param {Tool} tool
   * @param {Board} board
   */
  constructor(tool, board) {
    this.tool = tool;
    this.board = board;
  }

  /** @param {Cell} cell which may lie off the board, as the way of a drag may */
  reach(cell) {
    if (String(cell) === String(this.#last)) return;
    if (this.tool.single) {
      if (onBoard(cell, this.board)) this.#waiting = [cell];
    } else {
      const fresh = line(this.#last ?? cell, cell).filter((c) => onBoard(c, this.board) && !this.#touched.has(String(c)));
      for (const c of fresh) this.#touched.add(String(c));
      this.#waiting.push(...fresh);
    }
    this.#last = cell;
    inTurn(async () => {
      while (this.#waiting.length > 0) await this.send(this.#waiting.splice(0, maxCells), false);
    });
  }

  /** Takes back what it has done, as the start of a pan or a pinch was no stroke. */
  abandon() {
    this.#abandoned = true;
    inTurn(() => abandon(this));
  }

  /**
   * @param {Cell[]} cells
   * @param {boolean} spare
   */
  async send(cells, spare) {
    if (state.loads !== this.#loads || this.#abandoned) return;
    const before = state.input;
    this.#origin ??= before;
    // What is dragged moves once, from where it was, and leaves the cells on its way alone.
    const from = this.tool.single ? this.#origin : before;
    const { input } = await ask("edit", { input: from, tool: this.tool.name, board: this.board.index, cells, began: this.#began, spare });
    this.#began ??= cells[0];
    if (state.input !== before || sameContent(input, before)) return;
    change(input, this);
    if (state.mode === "answer") reveal();
    await drawn();
  }
}

/** @type {(a: Input, b: Input) => boolean} */
const sameContent = (a, b) => a.text === b.text && JSON.stringify(a.options ?? {}) === JSON.stringify(b.options ?? {});

/**
 * Returns the cells from one to another, side by side, so that a fast drag leaves no gap.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
function line([row, column], to) {
  const [rows, columns] = [to[0] - row, to[1] - column];
  const length = Math.abs(rows) + Math.abs(columns);
  return Array.from({ length: length + 1 }, (_, i) => {
    const down = Math.round((i * Math.abs(rows)) / (length || 1));
    return [row + Math.sign(rows) * down, column + Math.sign(columns) * (i - down)];
  });
}
