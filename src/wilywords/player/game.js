// The state of one game: the words found, the hints taken and the time spent.
// A "word" here is an index into `puzzle.words`, after which come the bonus words.

import { cellsOf, liesWithin } from "./geometry.js";
import { browserStore } from "./progress.js";
import { allAnswers, lettersOf } from "./puzzle.js";

/** @import { Line } from "./geometry.js" */
/** @import { Store } from "./progress.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** A word's hints give its start, then its direction, and then the whole answer. */
export const HINTS_PER_WORD = 3;

export class Game {
  /** The line on which each found word was marked. @type {Map<number, Line>} */
  found = new Map();
  /** The same for the bonus words, which a game can end without. @type {Map<number, Line>} */
  foundBonus = new Map();
  /** The word that each hint was for. @type {number[]} */
  hints = [];
  seconds = 0;
  restarts = 0;

  /**
   * @param {Puzzle} puzzle
   * @param {Store} [store]
   */
  constructor(puzzle, store = browserStore(puzzle)) {
    this.puzzle = puzzle;
    this.letters = lettersOf(puzzle.grid);
    this.answers = allAnswers(puzzle);
    this.spellings = this.answers.map((answer) => this.spell(answer).join(""));
    this.store = store;
    this.catchUp();
  }

  get finished() {
    return this.found.size === this.puzzle.words.length;
  }

  /** Every word that is found, bonus words too. */
  get marked() {
    return new Map([...this.found, ...this.foundBonus]);
  }

  /** @param {number} word */
  isBonus(word) {
    return word >= this.puzzle.words.length;
  }

  /** @param {number} word */
  isFound(word) {
    return this.found.has(word) || this.foundBonus.has(word);
  }

  /**
   * @param {number} word
   * @param {Line} line
   */
  record(word, line) {
    (this.isBonus(word) ? this.foundBonus : this.found).set(word, line);
  }

  /** @param {number} word */
  nameOf(word) {
    const { words, bonus = [] } = this.puzzle;
    return words[word] ?? bonus[word - words.length].word;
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
   * The word that marking a line would find, if any. RAIN inside RAINBOW finds nothing, unless
   * the puzzle's own answer for RAIN is there.
   * @param {Line} line
   */
  wordFoundBy(line) {
    const { answers } = this;
    const isPartOfLonger = () =>
      answers.some((answer) => liesWithin(line, answer) && !liesWithin(answer, line));
    return this.wordsAlong(line).find(
      (word) => !this.isFound(word) && (liesWithin(line, answers[word]) || !isPartOfLonger()),
    );
  }

  /**
   * Marks a line, and gives the word that this finds, if any.
   * @param {Line} line
   */
  mark(line) {
    const word = this.wordFoundBy(line);
    if (word !== undefined) this.record(word, line);
    return word;
  }

  /** The word that the last hint was for, while it is still to be found. */
  get hinted() {
    const word = this.hints[this.hints.length - 1];
    return word === undefined || this.found.has(word) ? undefined : word;
  }

  /** How many hints the hinted word has had. */
  get hintDepth() {
    const { hinted } = this;
    return this.hints.filter((word) => word === hinted).length;
  }

  /** Takes a hint, and gives the word that it is for. Seeing the answer again is not counted. */
  hint() {
    const word = this.hinted ?? this.spellings.findIndex((_, each) => !this.found.has(each));
    if (this.hintDepth < HINTS_PER_WORD) this.hints.push(word);
    return word;
  }

  /** @param {number} [restarts] */
  restart(restarts = this.restarts + 1) {
    this.found.clear();
    this.foundBonus.clear();
    this.hints = [];
    this.seconds = 0;
    this.restarts = restarts;
  }

  save() {
    const { found, marked, hints, seconds, restarts } = this;
    this.store.save({ lines: [...marked.values()], hints, seconds, restarts }, [...found.keys()]);
  }

  /**
   * Adds what is saved to what this page knows, and tells whether the words or hints changed.
   * Another tab may have played on, or this page may have slept until Back was pressed. Only a
   * later restart takes anything away.
   */
  catchUp() {
    const summary = () => [this.restarts, this.marked.size, this.hints.length].join();
    const before = summary();
    const saved = this.store.load();
    if (saved.restarts < this.restarts) return false;
    if (saved.restarts > this.restarts) this.restart(saved.restarts);
    this.addSaved(saved.lines);
    const hints = saved.hints.filter((word) => Number.isInteger(word) && word in this.puzzle.words);
    if (hints.length > this.hints.length) this.hints = hints;
    this.seconds = Math.max(this.seconds, saved.seconds);
    return summary() !== before;
  }

  /**
   * Each line is checked against the grid, in case the record is damaged.
   * @param {Line[]} lines
   */
  addSaved(lines) {
    const longest = Math.max(this.puzzle.rows, this.puzzle.cols);
    const endsOf = (/** @type {Line} */ line) => [
      line?.row,
      line?.col,
      line?.end_row,
      line?.end_col,
    ];
    const known = [...this.marked.values()].map((line) => endsOf(line).join());
    for (const line of lines) {
      const ends = endsOf(line);
      const isSound = ends.every((end) => Number.isInteger(end) && end > 0 && end <= longest);
      if (!isSound) continue;
      // One line can be saved twice, as for STOP and POTS, so each known line matches only once.
      if (known.includes(ends.join())) {
        known.splice(known.indexOf(ends.join()), 1);
        continue;
      }
      const word = this.wordsAlong(line).find((each) => !this.isFound(each));
      if (word !== undefined) this.record(word, line);
    }
  }
}
