// What a hint says and shows.

import { HINTS_PER_WORD } from "./game.js";
import { cellsOf } from "./geometry.js";
import { clueAndPicture, firstLetters } from "./puzzle-text.js";
import { asDrawn } from "./reading-order.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { Game } from "./game.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { ListAs } from "./puzzle-text.js" */

/**
 * @param {Puzzle} puzzle
 * @param {number} word its index in `puzzle.words`
 * @param {number} depth how many hints the word has had, with this one
 * @param {Catalogue} catalogue
 * @param {ListAs} [listAs]
 */
export function hintSentence(puzzle, word, depth, catalogue, listAs) {
  const { grid, words, answers } = puzzle;
  const { row, col, direction } = answers[word];
  const { clue, picture } = clueAndPicture(puzzle, word, listAs);
  // Only the last hint names a word that the list keeps back.
  const isBlanked = (listAs === "first-letters" || listAs === "none") && depth < HINTS_PER_WORD;
  const [start, startAndDirection] =
    (clue || picture) && depth < HINTS_PER_WORD
      ? ["player.hint.clue_start", "player.hint.clue_direction"]
      : ["player.hint.word_start", "player.hint.word_direction"];
  const hint = catalogue.say(depth > 1 ? startAndDirection : start, {
    word: isBlanked ? firstLetters(words[word], cellsOf(answers[word]).length) : words[word],
    number: word + 1,
    row,
    col,
    way: catalogue.say(`way.${asDrawn(direction, grid)}`),
  });
  return depth === HINTS_PER_WORD - 1 ? catalogue.say("player.hint.warning", { hint }) : hint;
}

/**
 * The cells to highlight: a letter of the hinted word for each hint, and all of them at the last.
 * @param {Game} game
 */
export function hintedCells({ puzzle, hinted, hintDepth }) {
  if (hinted === undefined) return [];
  const cells = cellsOf(puzzle.answers[hinted]);
  return hintDepth < HINTS_PER_WORD ? cells.slice(0, hintDepth) : cells;
}
