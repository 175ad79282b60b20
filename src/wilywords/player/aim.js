// Which line a hand means, when it misses the middles of the letters.

import { cellsOf, distance, lineBetween, nearestCell, snapToLine } from "./geometry.js";

/** @import { Cell, Line } from "./geometry.js" */

// A fingertip typically lands 6 px from where it is aimed, and hardly ever this far.
const FINGER_REACH_PX = 22;

/**
 * How far from a letter's middle, in cells, a pointer may be and still mean that letter. It is
 * capped so that scribbling on a tiny grid doesn't find words by luck.
 * @param {string} pointerType
 * @param {number} cellPx
 */
export function reachOf(pointerType, cellPx) {
  const reach = pointerType === "touch" ? FINGER_REACH_PX / cellPx : 0;
  return Math.min(Math.max(reach, 0.8), 1.5);
}

/**
 * The straight line between two points, unless it finds no word and one with both ends within
 * reach does. So a drag from just above the C of CAT to its T gives CAT.
 * @param {Cell} from in fractions of cells, as is `to`
 * @param {Cell} to
 * @param {{size: {rows: number, cols: number}, reach: number, finds: (line: Line) => boolean}} board
 * @returns {Line}
 */
export function lineMeant(from, to, { size, reach, finds }) {
  const start = nearestCell(from, size);
  const drawn = lineBetween(start, snapToLine(start, to, size));
  if (finds(drawn)) return drawn;
  const nearby = cellsNear(from, reach, size).flatMap((first) =>
    cellsNear(to, reach, size).map((last) => ({
      line: lineBetween(first, last),
      miss: distance(first, from) + distance(last, to),
    })),
  );
  nearby.sort((one, other) => one.miss - other.miss);
  return nearby.find(({ line }) => cellsOf(line).length > 1 && finds(line))?.line ?? drawn;
}

/**
 * @param {Cell} point
 * @param {number} reach
 * @param {{rows: number, cols: number}} size
 */
function cellsNear(point, reach, size) {
  const first = nearestCell({ row: point.row - reach, col: point.col - reach }, size);
  const last = nearestCell({ row: point.row + reach, col: point.col + reach }, size);
  const cells = [];
  for (let row = first.row; row <= last.row; row += 1) {
    for (let col = first.col; col <= last.col; col += 1) cells.push({ row, col });
  }
  return cells.filter((cell) => distance(cell, point) <= reach);
}
