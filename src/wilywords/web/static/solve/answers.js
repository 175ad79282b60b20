// A solution on the page: the words outlined and listed, and the letters left over.

import { Board, colourOf } from "../player/board.js";
import { element } from "../player/dom.js";
import { lettersOf } from "../player/puzzle.js";
import { placeOf } from "./place.js";

/** @import { Cell, Line } from "../player/geometry.js" */

/**
 * @typedef {object} Solution
 * @property {string[]} grid
 * @property {{word: string, matches: (Line & {direction: string})[]}[]} words
 * @property {string} leftover
 * @property {string[]} notes
 */

const PLACES_LISTED = 5;
// With no more columns and words than this, the list can stand beside the grid.
const BESIDE_LIST = 16;

/**
 * @param {Solution} solution
 * @param {Cell[]} doubtful
 */
export function answerParts({ grid, words, leftover }, doubtful) {
  const board = new Board(lettersOf(grid), { label: "The solved grid", holeLabel: "blank" });
  board.outline(
    words.flatMap(({ matches }, word) =>
      matches.map((match) => /** @type {[number, Line]} */ ([word, match])),
    ),
  );
  board.tag("hinted", doubtful);
  const list = element("ul", { class: "words places" });
  words.forEach(({ word, matches }, index) => {
    const places = matches.slice(0, PLACES_LISTED).map((at) => `${placeOf(at)}, ${at.direction}`);
    if (matches.length > places.length) places.push(`${matches.length - places.length} more`);
    list.append(
      element(
        "li",
        { class: matches.length ? `found ${colourOf(index)}` : "missing" },
        element("span", { class: "word", dir: "auto" }, word),
        " ",
        element("span", { class: "help" }, places.join("; ") || "not found"),
      ),
    );
  });
  const rest = element(
    "div",
    {},
    element("h3", { class: "eyebrow" }, "Leftover letters"),
    element("p", { class: "leftover" }, leftover || "None"),
  );
  const small = board.cols <= BESIDE_LIST && words.length <= BESIDE_LIST;
  return [element("div", { class: small ? "stack beside" : "stack" }, board.element, list), rest];
}
