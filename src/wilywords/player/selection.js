// Marking a line on a board: by choosing both ends, with the keyboard or a screen reader.
// pointing.js adds the mouse and the finger.

import { cellsOf, lineBetween, nearestCell, sameCell } from "./geometry.js";

/** @import { Board } from "./board.js" */
/** @import { Cell, Line } from "./geometry.js" */

/**
 * @typedef {object} Listener
 * @property {(line: Line) => void} marked a line is complete
 * @property {(line: Line) => boolean} finds whether a line would find a word
 * @property {(key: string, values?: Record<string, string | number>) => void} say shows one of
 *   the catalogue's sentences
 */

/** @type {Record<string, [number, number]>} */
const KEY_STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export class Selector {
  /** The chosen start of a line whose end is still to be chosen. @type {Cell | null} */
  anchor = null;
  /** The one cell that the Tab key reaches. @type {Cell} */
  cursor = { row: 1, col: 1 };

  /**
   * @param {Board} board
   * @param {Listener} listener
   */
  constructor(board, listener) {
    this.board = board;
    this.listener = listener;
    const { table } = board;
    board.cell(this.cursor).tabIndex = 0;
    table.addEventListener("keydown", (event) => this.key(event));
    // A screen reader's "activate" is a click with no pointer behind it.
    table.addEventListener("click", (event) => {
      if (event.detail === 0) this.activate(event.target);
    });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = KEY_STEPS[event.key];
    if (step) {
      const { row, col } = this.cursor;
      // Arrows go by the screen, but Home and End go by the reading order.
      const across = step[1] * (event.key.startsWith("Arrow") ? this.board.onwards : 1);
      this.reveal(nearestCell({ row: row + step[0], col: col + across }, this.board));
      this.board.cell(this.cursor).focus();
      const line = this.anchor && lineBetween(this.anchor, this.cursor);
      if (line && cellsOf(line).length) this.board.trace(line);
      else this.setAnchor(this.anchor);
    } else if (event.key === "Enter" || event.key === " ") {
      this.choose(this.cursor);
    } else if (event.key === "Escape") {
      this.cancel();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {EventTarget | null} target */
  activate(target) {
    this.board.cells.forEach((cells, row) => {
      const col = cells.indexOf(/** @type {HTMLDivElement} */ (target));
      if (col >= 0) this.choose({ row: row + 1, col: col + 1 });
    });
  }

  /**
   * Takes a cell as the start of a line, or as its end if a start is chosen. A cell that is not
   * in line with the start becomes the new start. Choosing the start again cancels it, unless
   * its letter is a one-letter word on the list.
   * @param {Cell} cell
   */
  choose(cell) {
    const line = lineBetween(this.anchor ?? cell, cell);
    const length = cellsOf(line).length;
    if (length > 1 || (this.anchor && this.listener.finds(line))) {
      this.finish(line);
    } else if (this.anchor && length === 1) {
      this.cancel();
    } else {
      this.setAnchor(cell);
      const letter = this.board.cell(cell).textContent;
      this.listener.say("player.first_letter_chosen", { letter, row: cell.row, col: cell.col });
    }
  }

  /** @param {Line} line */
  finish(line) {
    this.setAnchor(null);
    this.listener.marked(line);
  }

  cancel() {
    if (this.anchor) this.listener.say("player.nothing_selected");
    this.setAnchor(null);
  }

  /** @param {Cell | null} cell */
  setAnchor(cell) {
    if (this.anchor) this.board.cell(this.anchor).removeAttribute("aria-selected");
    this.anchor = cell;
    if (cell) this.board.cell(cell).setAttribute("aria-selected", "true");
    this.board.trace(cell && lineBetween(cell, cell));
  }

  /** @param {Cell} cell */
  moveCursor(cell) {
    const old = this.board.cell(this.cursor);
    const focused = document.activeElement === old;
    this.board.cell(cell).tabIndex = 0;
    if (focused) this.board.cell(cell).focus({ preventScroll: true });
    if (!sameCell(cell, this.cursor)) old.removeAttribute("tabindex");
    this.cursor = cell;
  }

  /**
   * Moves the cursor to a cell, and scrolls until it shows.
   * @param {Cell} cell
   */
  reveal(cell) {
    this.moveCursor(cell);
    this.board.cell(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
