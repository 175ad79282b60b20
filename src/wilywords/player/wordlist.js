// The list beside a board: the words in alphabetical order, or their clues.

import { colourOf } from "./board.js";
import { element, spoken } from "./dom.js";
import { cellsOf } from "./geometry.js";

/** @import { Puzzle } from "./puzzle.js" */

/**
 * @param {Puzzle} puzzle
 * @param {(word: number) => boolean} isFound
 */
export function wordList({ words, clues, answers }, isFound) {
  const hasClues = clues.some(Boolean);
  const order = [...words.keys()];
  if (!hasClues) order.sort((one, other) => words[one].localeCompare(words[other]));
  const list = element(hasClues ? "ol" : "ul", { class: hasClues ? "words clues" : "words" });
  for (const word of order) {
    const found = isFound(word);
    const item = element("li", { class: found && `found ${colourOf(word)}`, dir: "auto" });
    if (clues[word]) item.append(`${clues[word]} `);
    if (clues[word] && !found) item.append(`(${cellsOf(answers[word]).length})`);
    else item.append(element("span", { class: "word" }, words[word]));
    if (found) item.append(spoken(", found"));
    list.append(item);
  }
  return list;
}

/** @param {string} message */
export function hiddenMessage(message) {
  return element(
    "div",
    {},
    element("p", { class: "eyebrow" }, "The hidden message"),
    element("p", { class: "message", dir: "auto" }, message),
  );
}
