// Reading a puzzle as `puzzle.json` describes it.

import { cellsOf } from "./geometry.js";

/** @import { Cell, Line } from "./geometry.js" */

/**
 * @typedef {object} Puzzle
 * @property {string} title
 * @property {number | null} seed
 * @property {string} language
 * @property {string[]} directions
 * @property {string} message
 * @property {number} rows
 * @property {number} cols
 * @property {string[]} grid
 * @property {string[]} words
 * @property {string[]} clues
 * @property {Line[]} answers
 */

export const HOLE = ".";

/** @param {string[]} grid rows such as "C A T" */
export function lettersOf(grid) {
  return grid.map((row) => row.split(" "));
}

/**
 * The cells that spell the hidden message: the first ones that no answer uses.
 * @param {Puzzle} puzzle
 * @returns {Cell[]}
 */
export function messageCells({ grid, answers, message }) {
  const used = new Set(answers.flatMap(cellsOf).map(({ row, col }) => `${row},${col}`));
  const length = [...new Intl.Segmenter().segment(message.toUpperCase())].filter(({ segment }) =>
    /^(?![ʹ-ʿˈ])\p{L}/u.test(segment),
  ).length;
  return lettersOf(grid)
    .flatMap((row, r) => row.map((letter, c) => ({ row: r + 1, col: c + 1, letter })))
    .filter(({ row, col, letter }) => letter !== HOLE && !used.has(`${row},${col}`))
    .slice(0, length);
}

/**
 * A short name for a puzzle's grid and words (32-bit FNV-1a). Saved progress is filed under it.
 * @param {Puzzle} puzzle
 */
export function fingerprint({ grid, words }) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode([...grid, ...words].join("\n"))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/**
 * One sentence on the ways that the words run.
 * @param {Puzzle} puzzle
 */
export function directionsSentence({ directions }) {
  if (directions.length === 8) return "Words run in all eight directions.";
  /** @type {Record<string, string>} */
  const names = { E: "right", W: "left", S: "down", N: "up" };
  const ways = directions.map((way) => [...way].map((part) => names[part]).join("-"));
  return `Words run ${new Intl.ListFormat("en-GB").format(ways)}.`;
}
