// The puzzle as the Make page shows it.

import { Board } from "../player/board.js";
import { element } from "../player/dom.js";
import { allAnswers, lettersOf } from "../player/puzzle.js";
import { directionsSentence, hasClues, messageCells, titleOf } from "../player/puzzle-text.js";
import { hiddenMessage, wordList } from "../player/word-list.js";

/** @import { Catalogue } from "../player/catalogue.js" */
/** @import { Puzzle } from "../player/puzzle.js" */

const LONG_LIST = 16;

/**
 * @param {HTMLElement} root
 * @param {Puzzle} puzzle
 * @param {boolean} answers whether to show them
 * @param {Catalogue} catalogue
 */
export function drawPreview(root, puzzle, answers, catalogue) {
  const board = new Board(lettersOf(puzzle.grid), {
    label: catalogue.say("player.grid_label", { rows: puzzle.rows, cols: puzzle.cols }),
    holeLabel: catalogue.say("player.hole_label"),
    language: puzzle.language,
  });
  const side = element(
    "div",
    { class: "stack" },
    wordList(puzzle, () => answers, catalogue),
  );
  if (answers) {
    board.outline(allAnswers(puzzle).entries());
    board.tag("secret", messageCells(puzzle));
    if (puzzle.message) side.append(hiddenMessage(puzzle.message, catalogue));
  }
  const heading = element(
    "div",
    { class: "heading" },
    element("h2", { dir: "auto" }, titleOf(puzzle, catalogue)),
    element("p", { class: "help" }, directionsSentence(puzzle, catalogue)),
  );
  root.classList.toggle("long-list", puzzle.words.length > LONG_LIST || hasClues(puzzle));
  root.replaceChildren(heading, board.element, side);
}
