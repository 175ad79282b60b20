// The size of the letters: as large as the board has room for, and then zoomed and panned.

import { button } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @typedef {{clientX: number, clientY: number}} Spot */

// A grid that would need smaller cells to show whole opens zoomed in.
const SMALLEST_READABLE_PX = 11;
const LARGEST_CELL_PX = 96;
const BUTTON_FACTOR = 1.5;

export class Zoom {
  /** The chosen cell size, where 0 fits the whole grid however small. @type {number | null} */
  chosen = null;
  /** The fingers on the board, by pointer id. @type {Map<number, Spot>} */
  fingers = new Map();
  cellPx = 0;
  isZoomed = false;

  /**
   * @param {Board} board
   * @param {Catalogue} catalogue
   * @param {() => void} onZoomedIn called when part of the grid goes out of view
   */
  constructor(board, catalogue, onZoomedIn) {
    this.board = board;
    this.onZoomedIn = onZoomedIn;
    this.outButton = button("−", () => this.zoomBy(1 / BUTTON_FACTOR), "zoom");
    this.inButton = button("+", () => this.zoomBy(BUTTON_FACTOR), "zoom");
    this.outButton.setAttribute("aria-label", catalogue.say("player.zoom_out_button"));
    this.inButton.setAttribute("aria-label", catalogue.say("player.zoom_in_button"));

    const { element } = board;
    element.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.fingers.clear();
      if (event.pointerType === "touch") this.fingers.set(event.pointerId, event);
    });
    element.addEventListener("pointermove", (event) => this.pinch(event));
    element.addEventListener("pointerup", (event) => this.fingers.delete(event.pointerId));
    element.addEventListener("pointercancel", (event) => this.fingers.delete(event.pointerId));
    element.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    new ResizeObserver(() => this.draw()).observe(element, { box: "border-box" });
  }

  /** The cell size at which the whole grid shows. */
  get fitting() {
    const { element, rows, cols } = this.board;
    const { width, height } = element.getBoundingClientRect();
    return Math.min(Math.floor(width) / cols, Math.floor(height) / rows, LARGEST_CELL_PX);
  }

  draw() {
    const { fitting } = this;
    if (!fitting) return; // the board is not on the page yet
    const wanted = this.chosen ?? SMALLEST_READABLE_PX;
    this.cellPx = Math.min(Math.max(wanted, fitting), LARGEST_CELL_PX);
    this.board.element.style.setProperty("--zoomed-cell", `${this.cellPx}px`);
    const wasZoomed = this.isZoomed;
    this.isZoomed = this.cellPx > fitting;
    this.board.element.classList.toggle("zoomed", this.isZoomed);
    this.outButton.disabled = !this.isZoomed;
    this.inButton.disabled = this.cellPx === LARGEST_CELL_PX;
    if (this.isZoomed && !wasZoomed) this.onZoomedIn();
  }

  zoomOut() {
    this.chosen = 0;
    this.draw();
  }

  /**
   * Zooms, and scrolls so that the letter that was at `from` is at `to`.
   * @param {number} factor
   * @param {Spot} [from]
   * @param {Spot} [to]
   */
  zoomBy(factor, from = this.middle, to = from) {
    const { board } = this;
    const held = board.pointAt(from);
    // Zooming nearly all the way out goes back to fitting, at any later size of window.
    const size = this.cellPx * factor;
    this.chosen = factor < 1 && size < this.fitting * 1.02 ? 0 : size;
    this.draw();
    const there = board.pointAt(to);
    board.element.scrollBy(
      Math.round((held.col - there.col) * board.onwards * this.cellPx),
      Math.round((held.row - there.row) * this.cellPx),
    );
  }

  get middle() {
    const { left, top, width, height } = this.board.element.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  /** @param {PointerEvent} event */
  pinch(event) {
    if (!this.fingers.has(event.pointerId)) return;
    const before = [...this.fingers.values()];
    this.fingers.set(event.pointerId, event);
    if (this.fingers.size !== 2) return;
    const [from, to] = [before, [...this.fingers.values()]].map(([one, other]) => ({
      clientX: (one.clientX + other.clientX) / 2,
      clientY: (one.clientY + other.clientY) / 2,
      spread: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
    }));
    this.zoomBy(to.spread / from.spread, from, to);
  }

  /**
   * A pinch on a touchpad arrives as the wheel with Ctrl held.
   * @param {WheelEvent} event
   */
  wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const factor = Math.exp(-event.deltaY / 100);
    this.zoomBy(Math.min(Math.max(factor, 1 / BUTTON_FACTOR), BUTTON_FACTOR), event);
  }
}
