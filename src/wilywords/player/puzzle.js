// Reading a puzzle as `puzzle.json` describes it.

/** @import { Line } from "./geometry.js" */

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
 * @property {(Line & {direction: string, word: string})[]} [bonus] hidden, but not listed
 * @property {string[]} [pictures] an emoji or "" for each word
 * @property {(Line & {direction: string, word: string})[]} answers
 */

/** A cell outside the shape of a shaped puzzle. */
export const HOLE = ".";

/** @param {string[]} grid rows such as "C A T" */
export function lettersOf(grid) {
  return grid.map((row) => row.split(" "));
}

/**
 * The listed words' places, and then the bonus words'.
 * @param {Puzzle} puzzle
 */
export function allAnswers({ answers, bonus = [] }) {
  return [...answers, ...bonus];
}

/**
 * Whether a cell holds a digit, in which case the digits of the words count as letters.
 * @param {Puzzle} puzzle
 */
export function hasDigits({ grid }) {
  return grid.some((row) => /\p{Nd}/u.test(row));
}

/**
 * A hash of some lines of text (32-bit FNV-1a). Progress is saved under it, so changing how it is
 * computed would lose every saved game.
 * @param {string[]} lines
 */
export function fingerprint(lines) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(lines.join("\n"))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
