// How the Solve page names a cell.

/** @import { Cell } from "../player/geometry.js" */

/** @param {Cell} cell */
export function placeOf({ row, col }) {
  return `row ${row}, column ${col}`;
}
