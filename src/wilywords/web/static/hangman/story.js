// What went on behind the board: the families behind each answer, and the host's confession.

import { counted, element, spoken } from "../player/dom.js";
import { inCapitals } from "./keyboard.js";

/**
 * @typedef {object} Turn
 * @property {string} guess
 * @property {boolean} hit
 * @property {string} pattern
 * @property {number} words_left
 * @property {{pattern: string, words: number}[]} families
 * @property {number} more_families
 */

/** @typedef {{guess: string, before: number, after: number, examples: string[]}} Slip */

const SPOKEN = new Map([
  ["", "blank"],
  [" ", "space"],
  ["-", "hyphen"],
]);

/**
 * "blank, O, blank, E, D", which a screen reader would otherwise run together.
 * @param {string[]} cells "" for a hidden letter
 */
export function spelledOut(cells) {
  return cells.map((each) => SPOKEN.get(each) ?? inCapitals(each)).join(", ");
}

/** @param {Turn[]} turns */
export function familyParts(turns) {
  const intro = "Each guess splits the words that still fit by the answer that they would give.";
  return [
    element("p", { class: "lead" }, intro),
    element("ol", { reversed: true }, ...turns.map(familiesOf).reverse()),
  ];
}

/** @param {Turn} turn */
function familiesOf({ guess, pattern: kept, families, more_families: more }) {
  const rows = families.map(({ pattern, words }) => {
    const bar = element("span", { class: "bar" });
    bar.style.setProperty("--share", String(words / families[0].words));
    return element(
      "div",
      { class: pattern === kept ? "family kept" : "family" },
      element("code", { "aria-hidden": "true" }, pattern),
      bar,
      element(
        "span",
        {},
        spoken(`${spelledOut([...pattern].map((each) => each.replace("-", "")))}: `),
        counted(words, "word") + (pattern === kept ? ", kept" : ""),
      ),
    );
  });
  const rest = `and ${counted(more, "smaller family", "smaller families")}`;
  return move(guess, ...rows, ...(more ? [element("p", { class: "help" }, rest)] : []));
}

/**
 * @param {Slip[]} slips
 * @param {string} word
 * @param {boolean} honest
 */
export function confessionParts(slips, word, honest) {
  const [name, left] = [inCapitals(word), slips.at(-1)?.after ?? 1];
  const ending = left > 1 ? `Even at the end I had ${left} to choose from.` : "";
  const intro = honest
    ? `Nothing to confess: it was ${name} all along. This is how you narrowed it down.`
    : `I never chose a word. I kept every one that fitted, for as long as I could. ${ending}`;
  const moves = slips.map(({ guess, before, after, examples }) => {
    const gone = `${honest ? "You ruled out" : "I slipped away from"} ${examples.join(", ")}`;
    const others = before - after - examples.length;
    const rest = others ? ` and ${others.toLocaleString("en")} more.` : ".";
    return move(
      guess,
      element("p", {}, `${counted(before, "word")}, then ${after.toLocaleString("en")}`),
      element("p", { class: "help" }, examples.length ? gone + rest : "That ruled nothing out."),
    );
  });
  return [
    element("h2", {}, "The host's confession"),
    element("p", { class: "lead" }, intro),
    element("ol", {}, ...moves),
  ];
}

/**
 * @param {string} guess
 * @param {...Node} details
 */
function move(guess, ...details) {
  return element("li", {}, element("b", { class: "guess" }, guess), element("div", {}, ...details));
}
