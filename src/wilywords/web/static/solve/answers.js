// A solution on the page: the words outlined and listed, and the letters left over.

import { Board, colourOf } from "../player/board.js";
import { counted, element } from "../player/dom.js";
import { lettersOf } from "../player/puzzle.js";
import { placeOf } from "./place.js";

/** @import { Cell, Line } from "../player/geometry.js" */

/**
 * @typedef {object} Solution
 * @property {string[]} grid
 * @property {{word: string, matches: (Line & {direction: string})[]}[]} words
 * @property {number} listed how many of the words are the list's; the rest were discovered
 * @property {string} leftover
 * @property {string[]} notes
 */

const PLACES_LISTED = 5;
// With no more columns and words than this, the list can stand beside the grid.
const BESIDE_LIST = 16;
const LIST = { class: "words places" };

/** @param {Solution} solution */
export function summaryOf({ words, listed }) {
  if (!listed) return `Discovered ${counted(words.length, "word")}`;
  const found = words.slice(0, listed).filter(({ matches }) => matches.length).length;
  const more = words.length - listed;
  const discovered = more ? `, and discovered ${more.toLocaleString("en")} more` : "";
  return `Found ${found.toLocaleString("en")} of ${counted(listed, "word")}${discovered}`;
}

/**
 * @param {Solution} solution
 * @param {Cell[]} doubtful
 */
export function answerParts({ grid, words, listed, leftover }, doubtful) {
  const board = new Board(lettersOf(grid), { label: "The solved grid", holeLabel: "blank" });
  board.outline(
    words.flatMap(({ matches }, word) =>
      matches.map((match) => /** @type {[number, Line]} */ ([word, match])),
    ),
  );
  board.tag("hinted", doubtful);
  const items = words.map(wordItem);
  const discovered = listed ? items.splice(listed) : [];
  const list = element("div", { class: "stack" }, element("ul", LIST, ...items));
  if (discovered.length) {
    const heading = element("h3", { class: "eyebrow" }, "Discovered");
    list.append(element("div", {}, heading, element("ul", LIST, ...discovered)));
  }
  const rest = element(
    "div",
    {},
    element("h3", { class: "eyebrow" }, "Leftover letters"),
    element("p", { class: "leftover" }, leftover || "None"),
  );
  const small = board.cols <= BESIDE_LIST && words.length <= BESIDE_LIST;
  return [element("div", { class: small ? "stack beside" : "stack" }, board.element, list), rest];
}

/**
 * @param {Solution["words"][number]} entry
 * @param {number} index
 */
function wordItem({ word, matches }, index) {
  const places = matches.slice(0, PLACES_LISTED).map((at) => `${placeOf(at)}, ${at.direction}`);
  if (matches.length > places.length) places.push(`${matches.length - places.length} more`);
  return element(
    "li",
    { class: matches.length ? `found ${colourOf(index)}` : "missing" },
    element("span", { class: "word", dir: "auto" }, word),
    " ",
    element("span", { class: "help" }, places.join("; ") || "not found"),
  );
}
