// The list beside a board: the words in alphabetical order, or their clues.

import { colourOf } from "./board.js";
import { element, spoken } from "./dom.js";
import { hasClues, listItems } from "./puzzle-text.js";
import { runsRightToLeft } from "./reading-order.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { Puzzle } from "./puzzle.js" */

/**
 * @param {Puzzle} puzzle
 * @param {(word: number) => boolean} isFound takes a word's index in `puzzle.words`
 * @param {Catalogue} catalogue
 */
export function wordList(puzzle, isFound, catalogue, lowercase = false) {
  const list = hasClues(puzzle)
    ? element("ol", { class: "words clues" })
    : element("ul", { class: "words" });
  for (const { index, word, clue } of listItems(puzzle, catalogue, lowercase)) {
    const found = isFound(index);
    const item = element("li", { class: found && `found ${colourOf(index)}`, dir: "auto" });
    if (clue) item.append(found ? `${puzzle.clues[index]} ` : clue);
    if (found || !clue) item.append(element("span", { class: "word" }, word));
    if (found) item.append(spoken(catalogue.say("player.found_label")));
    list.append(item);
  }
  list.dir = runsRightToLeft(hasClues(puzzle) ? puzzle.clues : puzzle.words) ? "rtl" : "ltr";
  return list;
}

/**
 * @param {string} message
 * @param {Catalogue} catalogue
 */
export function hiddenMessage(message, catalogue) {
  return element(
    "div",
    {},
    element("p", { class: "eyebrow" }, catalogue.say("player.hidden_message")),
    element("p", { class: "message", dir: "auto" }, message),
  );
}
