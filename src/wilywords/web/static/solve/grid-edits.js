// The changes that the letter editor can make. Each gives new letters, and alters none.

import { sameCell } from "../player/geometry.js";
import { HOLE } from "../player/puzzle.js";

/** @import { Cell } from "../player/geometry.js" */
/** @typedef {{letters: string[][], doubtful: Cell[]}} Letters */
/** @typedef {"row" | "col"} Axis */

/**
 * @param {Letters} before
 * @param {Cell} cell
 * @param {string} letter
 * @returns {Letters}
 */
export function withLetter({ letters, doubtful }, cell, letter) {
  return {
    letters: letters.with(cell.row - 1, letters[cell.row - 1].with(cell.col - 1, letter)),
    doubtful: doubtful.filter((each) => !sameCell(each, cell)),
  };
}

/**
 * With a new row or column of holes, which are marked until they are filled.
 * @param {Letters} before
 * @param {Axis} axis
 * @param {number} at its number, counted from 1
 * @returns {Letters}
 */
export function withLine({ letters, doubtful }, axis, at) {
  const added =
    axis === "row"
      ? letters[0].map((_, index) => ({ row: at, col: index + 1 }))
      : letters.map((_, index) => ({ row: index + 1, col: at }));
  const holes = added.map(() => HOLE);
  return {
    letters:
      axis === "row"
        ? letters.toSpliced(at - 1, 0, holes)
        : letters.map((row) => row.toSpliced(at - 1, 0, HOLE)),
    doubtful: [...moved(doubtful, axis, at, 1), ...added],
  };
}

/**
 * @param {Letters} before
 * @param {Axis} axis
 * @param {number} at counted from 1
 * @returns {Letters}
 */
export function withoutLine({ letters, doubtful }, axis, at) {
  const others = doubtful.filter((cell) => cell[axis] !== at);
  return {
    letters:
      axis === "row"
        ? letters.toSpliced(at - 1, 1)
        : letters.map((row) => row.toSpliced(at - 1, 1)),
    doubtful: moved(others, axis, at, -1),
  };
}

/**
 * @param {Cell[]} cells
 * @param {Axis} axis
 * @param {number} from the first row or column that moves
 * @param {number} by
 */
function moved(cells, axis, from, by) {
  return cells.map((cell) => (cell[axis] < from ? cell : { ...cell, [axis]: cell[axis] + by }));
}
