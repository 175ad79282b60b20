// The puzzle as the Make page shows it.

import { Board } from "../player/board.js";
import { element } from "../player/dom.js";
import { directionsSentence, lettersOf, messageCells } from "../player/puzzle.js";
import { hiddenMessage, wordList } from "../player/wordlist.js";

/** @import { Puzzle } from "../player/puzzle.js" */

const LONG_LIST = 16;

/**
 * @param {HTMLElement} root
 * @param {Puzzle} puzzle
 * @param {boolean} answers whether to show them
 */
export function drawPreview(root, puzzle, answers) {
  const board = new Board(lettersOf(puzzle.grid), {
    label: `Letters, ${puzzle.rows} rows by ${puzzle.cols} columns`,
    language: puzzle.language,
  });
  const side = element(
    "div",
    { class: "stack" },
    wordList(puzzle, () => answers),
  );
  if (answers) {
    board.outline(puzzle.answers.entries());
    board.tag("secret", messageCells(puzzle));
    if (puzzle.message) side.append(hiddenMessage(puzzle.message));
  }
  const heading = element(
    "div",
    { class: "heading" },
    element("h2", { dir: "auto" }, puzzle.title || "Word search"),
    element("p", { class: "help" }, directionsSentence(puzzle)),
  );
  root.classList.toggle("long-list", puzzle.words.length > LONG_LIST || puzzle.clues.some(Boolean));
  root.replaceChildren(heading, board.element, side);
}
