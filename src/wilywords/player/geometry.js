// Cells and straight lines. As everywhere in wilywords, rows and columns count from 1.

/** @typedef {{row: number, col: number}} Cell */
/** @typedef {{row: number, col: number, end_row: number, end_col: number}} Line */

/**
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Line}
 */
export function lineBetween(from, to) {
  return { row: from.row, col: from.col, end_row: to.row, end_col: to.col };
}

/**
 * @param {Cell} one
 * @param {Cell} other
 */
export function sameCell(one, other) {
  return one.row === other.row && one.col === other.col;
}

/**
 * A line's cells, first to last; none if it runs in none of the eight directions.
 * @param {Line} line
 * @returns {Cell[]}
 */
export function cellsOf({ row, col, end_row, end_col }) {
  const [down, right] = [end_row - row, end_col - col];
  if (down && right && Math.abs(down) !== Math.abs(right)) return [];
  return Array.from({ length: Math.max(Math.abs(down), Math.abs(right)) + 1 }, (_, n) => ({
    row: row + n * Math.sign(down),
    col: col + n * Math.sign(right),
  }));
}

/**
 * Whether every cell of one line is on another.
 * @param {Line} inner
 * @param {Line} outer
 */
export function liesWithin(inner, outer) {
  const cells = cellsOf(outer);
  return cellsOf(inner).every((cell) => cells.some((other) => sameCell(cell, other)));
}

/**
 * @param {Cell} one
 * @param {Cell} other
 */
export function distance(one, other) {
  return Math.hypot(one.row - other.row, one.col - other.col);
}

/**
 * The cell of the grid that is nearest to a point.
 * @param {Cell} point in fractions of cells
 * @param {{rows: number, cols: number}} size
 * @returns {Cell}
 */
export function nearestCell({ row, col }, { rows, cols }) {
  return {
    row: Math.min(Math.max(Math.round(row), 1), rows),
    col: Math.min(Math.max(Math.round(col), 1), cols),
  };
}

/**
 * The cell nearest to a point that is in line with `start`, so that a wobbly drag stays straight.
 * @param {Cell} start
 * @param {Cell} point in fractions of cells
 * @param {{rows: number, cols: number}} size
 * @returns {Cell}
 */
export function snapToLine(start, point, { rows, cols }) {
  const [dy, dx] = [point.row - start.row, point.col - start.col];
  const angle = (Math.round(Math.atan2(dy, dx) / (Math.PI / 4)) * Math.PI) / 4;
  const [down, right] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  const steps = Math.min(
    Math.round((dy * down + dx * right) / (down * down + right * right)),
    down ? (down > 0 ? rows - start.row : start.row - 1) : Infinity,
    right ? (right > 0 ? cols - start.col : start.col - 1) : Infinity,
  );
  return { row: start.row + steps * down, col: start.col + steps * right };
}
