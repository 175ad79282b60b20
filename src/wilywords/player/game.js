// The state of one game: the words found, the hints taken and the time spent.
// A "word" here is an index into `puzzle.words`.

import { cellsOf } from "./geometry.js";
import { fingerprint, lettersOf } from "./puzzle.js";
import { recall, remember } from "./storage.js";

/** @import { Line } from "./geometry.js" */
/** @import { Puzzle } from "./puzzle.js" */

const PROGRESS_VERSION = 1;

export class Game {
  /** The line on which each found word was marked. @type {Map<number, Line>} */
  found = new Map();
  /** The word that each hint was for. @type {number[]} */
  hints = [];
  seconds = 0;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.letters = lettersOf(puzzle.grid);
    this.spellings = puzzle.answers.map((answer) => this.spell(answer).join(""));
    this.storageName = `progress.${fingerprint(puzzle)}`;
    this.restore();
  }

  get finished() {
    return this.found.size === this.spellings.length;
  }

  /** @param {Line} line */
  spell(line) {
    return cellsOf(line).map(({ row, col }) => this.letters[row - 1]?.[col - 1] ?? "?");
  }

  /**
   * The listed words that a line spells, read forwards and then backwards. The line need not
   * be where the maker hid them.
   * @param {Line} line
   */
  wordsAlong(line) {
    const letters = this.spell(line);
    return [letters.join(""), letters.reverse().join("")].flatMap((reading) =>
      this.spellings.flatMap((spelling, word) => (spelling === reading ? [word] : [])),
    );
  }

  /**
   * Marks a line, and gives the word that this finds, if any.
   * @param {Line} line
   */
  mark(line) {
    const word = this.wordsAlong(line).find((each) => !this.found.has(each));
    if (word !== undefined) this.found.set(word, line);
    return word;
  }

  /** The word that the last hint was for, while it is still to be found. */
  get hinted() {
    const word = this.hints.at(-1);
    return word === undefined || this.found.has(word) ? undefined : word;
  }

  /** Takes a hint. `depth` counts the hints that this word has had. */
  hint() {
    const word = this.hinted ?? this.spellings.findIndex((_, each) => !this.found.has(each));
    this.hints.push(word);
    return { word, depth: this.hints.filter((each) => each === word).length };
  }

  reset() {
    this.found.clear();
    this.hints = [];
    this.seconds = 0;
  }

  save() {
    const { hints, seconds } = this;
    remember(this.storageName, PROGRESS_VERSION, {
      lines: [...this.found.values()],
      hints,
      seconds,
    });
  }

  /** Loads saved progress. Each line is checked against the grid, in case the record is damaged. */
  restore() {
    const { lines, hints, seconds } = recall(this.storageName, PROGRESS_VERSION) ?? {};
    if (!Array.isArray(lines) || !Array.isArray(hints)) return;
    const longest = Math.max(this.puzzle.rows, this.puzzle.cols);
    for (const line of lines) {
      const ends = [line?.row, line?.col, line?.end_row, line?.end_col];
      if (ends.every((end) => Number.isInteger(end) && end > 0 && end <= longest)) this.mark(line);
    }
    this.hints = hints.filter((word) => Number.isInteger(word) && word in this.spellings);
    this.seconds = Number.isInteger(seconds) && seconds > 0 ? seconds : 0;
  }
}
