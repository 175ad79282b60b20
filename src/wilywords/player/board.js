// A grid of letters on the page, with outlines drawn beneath them.

import { element, spoken, svgElement } from "./dom.js";
import { HOLE } from "./puzzle.js";
import { runsRightToLeft } from "./reading-order.js";

/** @import { Cell, Line } from "./geometry.js" */

const COLOURS = 6;

/**
 * The class that colours a word's outline and its entry in the list.
 * @param {number} word
 */
export function colourOf(word) {
  return `colour-${word % COLOURS}`;
}

export class Board {
  /**
   * @param {string[][]} letters
   * @param {{label: string, holeLabel: string, language?: string, playable?: boolean}} options
   *   the labels are what a screen reader says for the grid, and for a cell outside its shape
   */
  constructor(letters, { label, holeLabel, language = "", playable = false }) {
    this.rows = letters.length;
    this.cols = letters[0].length;
    /** Which way on the screen the columns count: 1 is rightwards, and -1 is leftwards. */
    this.onwards = runsRightToLeft(letters.flat()) ? -1 : 1;
    const role = playable ? "gridcell" : "cell";
    this.cells = letters.map((row) =>
      row.map((letter) =>
        letter === HOLE
          ? element("div", { role, class: "hole" }, spoken(holeLabel))
          : element("div", { role }, letter),
      ),
    );
    this.table = element(
      "div",
      { role: playable ? "grid" : "table", "aria-label": label, class: "letters", translate: "no" },
      ...this.cells.map((row) => element("div", { role: "row", lang: language || false }, ...row)),
    );
    const canvas = svgElement("svg", {
      viewBox: `0.5 0.5 ${this.cols} ${this.rows}`,
      "aria-hidden": "true",
    });
    this.outlines = svgElement("g", { class: "outlines" });
    this.pen = svgElement("g", { class: "pen" });
    canvas.append(this.outlines, this.pen);
    // A large board scrolls, and a keyboard can scroll only what it can reach.
    const scrolling = { tabindex: 0, role: "group", "aria-label": label };
    this.element = element(
      "div",
      { class: "board", dir: this.onwards < 0 ? "rtl" : "ltr", ...(playable ? {} : scrolling) },
      element("div", { class: "sheet" }, canvas, this.table),
    );
    this.element.style.setProperty("--rows", String(this.rows));
    this.element.style.setProperty("--cols", String(this.cols));
  }

  /** @param {Cell} cell */
  cell({ row, col }) {
    return this.cells[row - 1][col - 1];
  }

  /**
   * Where a pointer is, in fractions of cells: the middle of the first cell is (1, 1).
   * @param {{clientX: number, clientY: number}} event
   * @returns {Cell}
   */
  pointAt({ clientX, clientY }) {
    const box = this.table.getBoundingClientRect();
    const across = this.onwards < 0 ? box.right - clientX : clientX - box.left;
    return {
      row: 0.5 + ((clientY - box.top) / box.height) * this.rows,
      col: 0.5 + (across / box.width) * this.cols,
    };
  }

  /** @param {Iterable<[number, Line]>} lines each with its word's place in the list */
  outline(lines) {
    const shapes = document.createDocumentFragment();
    for (const [word, line] of lines) shapes.append(capsule(line, colourOf(word)));
    this.outlines.replaceChildren(shapes);
  }

  /**
   * Shows the line that the player is drawing.
   * @param {Line | null} line
   */
  trace(line) {
    this.pen.replaceChildren(...(line ? [capsule(line, "")] : []));
  }

  /**
   * Gives a class to these cells and no others.
   * @param {string} name
   * @param {Cell[]} cells
   */
  tag(name, cells) {
    for (const old of this.table.querySelectorAll(`.${name}`)) old.classList.remove(name);
    for (const cell of cells) this.cell(cell).classList.add(name);
  }
}

/**
 * @param {Line} line
 * @param {string} colour
 */
function capsule({ row, col, end_row, end_col }, colour) {
  const radius = 0.39;
  const degrees = (Math.atan2(end_row - row, end_col - col) * 180) / Math.PI;
  return svgElement("rect", {
    class: colour,
    x: -radius,
    y: -radius,
    width: Math.hypot(end_row - row, end_col - col) + 2 * radius,
    height: 2 * radius,
    rx: radius,
    transform: `translate(${col} ${row}) rotate(${degrees})`,
  });
}
