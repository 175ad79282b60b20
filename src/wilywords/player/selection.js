// Marking a line on a board: by dragging, by choosing both ends, or with the keyboard.

import { cellsOf, lineBetween, sameCell, snapToLine } from "./geometry.js";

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
  /** Where the pointer went down, while it is down. @type {Cell | null} */
  pressed = null;
  /** The one cell that the Tab key reaches. @type {Cell} */
  cursor = { row: 1, col: 1 };

  /**
   * @param {Board} board
   * @param {Listener} listener
   */
  constructor(board, listener) {
    this.board = board;
    this.listener = listener;
    const { table, element } = board;
    board.cell(this.cursor).tabIndex = 0;
    table.addEventListener("pointerdown", (event) => this.press(event));
    table.addEventListener("pointermove", (event) => this.drag(event));
    table.addEventListener("pointerup", (event) => this.release(event));
    table.addEventListener("pointercancel", () => {
      this.pressed = null;
      this.setAnchor(this.anchor);
    });
    table.addEventListener("keydown", (event) => this.key(event));
    // A screen reader's "activate" is a click with no pointer behind it.
    table.addEventListener("click", (event) => {
      if (event.detail === 0) this.activate(event.target);
    });
    // On a board too wide for the screen a finger has to scroll, and marks by tapping both ends.
    new ResizeObserver(() => {
      element.classList.toggle("scrolls", element.scrollWidth > element.clientWidth + 1);
    }).observe(element);
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (!event.isPrimary || event.button !== 0) return;
    const { row, col } = this.board.pointAt(event);
    this.pressed = this.inside(Math.round(row), Math.round(col));
    this.board.table.setPointerCapture(event.pointerId);
    this.moveCursor(this.pressed);
    this.board.trace(lineBetween(this.pressed, this.pressed));
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const start = this.pressed ?? this.anchor;
    if (!start || !event.isPrimary) return;
    this.board.trace(lineBetween(start, snapToLine(start, this.board.pointAt(event), this.board)));
  }

  /** @param {PointerEvent} event */
  release(event) {
    const start = this.pressed;
    if (!start || !event.isPrimary) return;
    this.pressed = null;
    const end = snapToLine(start, this.board.pointAt(event), this.board);
    if (sameCell(start, end)) this.choose(start);
    else this.finish(lineBetween(start, end));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = KEY_STEPS[event.key];
    if (step) {
      this.moveCursor(this.inside(this.cursor.row + step[0], this.cursor.col + step[1]));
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
    if (!this.pressed)
      this.board.cell(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  inside(row, col) {
    return {
      row: Math.min(Math.max(row, 1), this.board.rows),
      col: Math.min(Math.max(col, 1), this.board.cols),
    };
  }
}
