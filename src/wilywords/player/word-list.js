// The list beside a board: the words in alphabetical order, or their clues.

import { colourOf } from "./board.js";
import { element, spoken } from "./dom.js";
import { cellsOf } from "./geometry.js";
import { clueAndPicture, firstLetters, listItems, listsClues } from "./puzzle-text.js";
import { runsRightToLeft } from "./reading-order.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { ListAs } from "./puzzle-text.js" */

/**
 * @param {Puzzle} puzzle
 * @param {(word: number) => boolean} isFound takes a word's index in `allAnswers`
 * @param {Catalogue} catalogue
 * @param {ListAs} [listAs]
 */
export function wordList(puzzle, isFound, catalogue, lowercase = false, listAs = null) {
  const list = listsClues(puzzle, listAs)
    ? element("ol", { class: "words clues" })
    : element("ul", { class: "words" });
  for (const { index, word, clue, picture } of listItems(puzzle, catalogue, lowercase, listAs)) {
    const found = isFound(index);
    if (listAs === "none" && !found) continue;
    const item = element("li", { class: found && `found ${colourOf(index)}`, dir: "auto" });
    if (picture) item.append(element("span", { class: "clue-picture" }, picture));
    if (clue) item.append(found ? `${clueAndPicture(puzzle, index, listAs).clue} ` : clue);
    const isBlanked = listAs === "first-letters" && !found;
    const text = isBlanked ? firstLetters(word, cellsOf(puzzle.answers[index]).length) : word;
    if (found || !clue) item.append(element("span", { class: "word" }, text));
    if (found) item.append(spoken(catalogue.say("player.found_label")));
    list.append(item);
  }
  const hasText = puzzle.words.some((_, index) => clueAndPicture(puzzle, index, listAs).clue);
  list.dir = runsRightToLeft(hasText ? puzzle.clues : puzzle.words) ? "rtl" : "ltr";
  list.append(...bonusItems(puzzle, isFound, catalogue));
  list.style.setProperty("--widest-word", `${widestWord(puzzle.words, lowercase)}em`);
  return list;
}

/**
 * About how many ems the widest word takes, so that no column is too narrow for "photosynthesis".
 * @param {string[]} words
 * @param {boolean} lowercase
 */
function widestWord(words, lowercase) {
  const parts = words.flatMap((word) => (lowercase ? word.toLowerCase() : word).split(/[\s-]/));
  const widths = parts.map((part) => part.length * (part === part.toUpperCase() ? 0.65 : 0.55));
  return widths.reduce((most, each) => Math.max(most, each), 0);
}

/**
 * The bonus words that are found, and the number of the others.
 * @param {Puzzle} puzzle
 * @param {(word: number) => boolean} isFound
 * @param {Catalogue} catalogue
 */
function bonusItems({ words, bonus = [] }, isFound, catalogue) {
  const items = bonus.flatMap(({ word }, place) => {
    const index = words.length + place;
    const text = catalogue.say("puzzle.bonus_word", { word });
    const attributes = { class: `bonus found ${colourOf(index)}`, dir: "auto" };
    return isFound(index)
      ? [element("li", attributes, element("span", { class: "word" }, text))]
      : [];
  });
  const count = bonus.length - items.length;
  const rest = element("li", { class: "bonus" }, catalogue.say("puzzle.bonus_count", { count }));
  return count ? [...items, rest] : items;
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
