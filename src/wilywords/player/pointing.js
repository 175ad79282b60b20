// Marking a line with a mouse or a finger: by dragging, or by choosing both ends.

import { lineMeant, reachOf } from "./aim.js";
import { cellsOf, distance, lineBetween, nearestCell, sameCell } from "./geometry.js";

/** @import { Cell } from "./geometry.js" */
/** @import { Selector } from "./selection.js" */

// A pointer that moves less than this many cells has tapped, even if it slid over a border.
const TAP_SLIDE = 0.6;
// A drag this near to the edge of a zoomed board scrolls it, by a step at each interval.
const EDGE_PX = 24;
const EDGE_STEP_PX = 6;
const EDGE_INTERVAL_MS = 25;

export class Pointing {
  /** Where the pointer went down, while it is down. @type {Cell | null} */
  pressed = null;
  /** Exactly where the last tap fell, which tells more than its cell. @type {Cell | null} */
  tapped = null;
  edgeTimer = 0;

  /** @param {Selector} selector */
  constructor(selector) {
    this.selector = selector;
    this.board = selector.board;
    const { table, element } = this.board;
    table.addEventListener("pointerdown", (event) => this.press(event));
    table.addEventListener("pointermove", (event) => this.move(event));
    table.addEventListener("pointerup", (event) => this.release(event));
    table.addEventListener("pointercancel", () => this.abandon());
    // A second finger means zooming or panning.
    element.addEventListener("pointerdown", (event) => event.isPrimary || this.abandon());
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (!event.isPrimary || event.button !== 0) return;
    this.pressed = this.board.pointAt(event);
    this.board.table.setPointerCapture(event.pointerId);
    const cell = nearestCell(this.pressed, this.board);
    this.selector.moveCursor(cell);
    if (!this.selector.anchor) this.board.trace(lineBetween(cell, cell));
  }

  /** @param {PointerEvent} event */
  move(event) {
    if (!event.isPrimary) return;
    clearTimeout(this.edgeTimer);
    const dragged = this.dragged(event);
    const line = dragged ?? (event.pointerType === "touch" ? null : this.fromAnchor(event));
    if (line) this.board.trace(line);
    if (dragged && !this.selector.listener.finds(dragged)) {
      this.edgeTimer = setTimeout(() => this.scrollAtEdge(event), EDGE_INTERVAL_MS);
    }
  }

  /** @param {PointerEvent} event */
  release(event) {
    if (!this.pressed || !event.isPrimary) return;
    const dragged = this.dragged(event);
    this.abandon();
    if (dragged) this.selector.finish(dragged);
    else this.tap(event);
  }

  /** @param {PointerEvent} event */
  tap(event) {
    const { selector } = this;
    const point = this.board.pointAt(event);
    const cell = nearestCell(point, this.board);
    const line = selector.anchor && !sameCell(cell, selector.anchor) && this.fromAnchor(event);
    // A mouse takes the line that its hover has outlined. A finger has seen no outline, so a
    // tap that is out of line and finds nothing is taken as a new start.
    if (line && (event.pointerType !== "touch" || selector.listener.finds(line))) {
      selector.finish(line);
    } else {
      selector.choose(cell);
      this.tapped = point;
    }
  }

  abandon() {
    clearTimeout(this.edgeTimer);
    this.pressed = null;
    this.selector.setAnchor(this.selector.anchor);
  }

  /**
   * The line that is being dragged, once the pointer has gone further than a tap would.
   * @param {PointerEvent} event
   */
  dragged(event) {
    if (!this.pressed || distance(this.pressed, this.board.pointAt(event)) < TAP_SLIDE) return null;
    const line = this.lineTo(event, this.pressed);
    return cellsOf(line).length > 1 ? line : null;
  }

  /** @param {PointerEvent} event */
  fromAnchor(event) {
    const { anchor } = this.selector;
    if (!anchor) return null;
    const { tapped } = this;
    const wasTapped = tapped && sameCell(nearestCell(tapped, this.board), anchor);
    return this.lineTo(event, wasTapped ? tapped : anchor);
  }

  /**
   * @param {PointerEvent} event
   * @param {Cell} from
   */
  lineTo(event, from) {
    const { board } = this;
    return lineMeant(from, board.pointAt(event), {
      size: board,
      reach: reachOf(event.pointerType, board.table.offsetWidth / board.cols),
      finds: this.selector.listener.finds,
    });
  }

  /**
   * Scrolls only the way that the line heads, so that a drag along the top row doesn't drift up.
   * @param {PointerEvent} event
   */
  scrollAtEdge(event) {
    const line = this.dragged(event);
    if (!line) return;
    const box = this.board.element.getBoundingClientRect();
    const heading = (line.end_col - line.col) * this.board.onwards;
    const left = edgeStep(heading, event.clientX, box.left, box.right);
    const top = edgeStep(line.end_row - line.row, event.clientY, box.top, box.bottom);
    if (!left && !top) return;
    this.board.element.scrollBy(left, top);
    this.move(event);
  }
}

/**
 * How far to scroll along one axis.
 * @param {number} heading
 * @param {number} pointer
 * @param {number} lowEdge
 * @param {number} highEdge
 */
function edgeStep(heading, pointer, lowEdge, highEdge) {
  const gap = heading < 0 ? pointer - lowEdge : highEdge - pointer;
  return gap < EDGE_PX ? Math.sign(heading) * EDGE_STEP_PX : 0;
}
