// The panel beside the game: the settings for a new one, and the games that can be resumed.

import { numberOrNull } from "../common/fields.js";
import { button, byId, counted, element } from "../player/dom.js";

/** @import { GameRecord, Hangman } from "./state.js" */

/** @type {Record<string, string>} */
const HOSTS = {
  honest: "Picks a word and sticks to it.",
  greedy: "Keeps as many words open as it can.",
  ruthless: "Thinks ahead, and plays for your misses.",
};

/**
 * The request for a new game.
 * @param {Hangman} page
 */
export function rulesOf({ host, vocabulary, length, guesses }) {
  return { host, vocabulary, length: numberOrNull(length), guesses: numberOrNull(guesses) };
}

/**
 * Whether the game is one that the settings could give. A blank setting allows anything.
 * @param {GameRecord} game
 * @param {Hangman} page
 */
export function followsSettings(game, page) {
  return Object.entries(rulesOf(page)).every(
    ([name, value]) => value === null || value === game[/** @type {keyof GameRecord} */ (name)],
  );
}

/**
 * @param {Hangman} page
 * @param {(game: GameRecord) => void} resume
 */
export function drawSettings(page, resume) {
  const { game, unfinished } = page;
  byId("host-help").textContent = HOSTS[page.host];
  byId("pending").textContent =
    game?.moves.length && !followsSettings(game, page)
      ? `These settings apply from the next game. This one has the ${game.host} host, ` +
        `${game.length} letters, ${counted(game.guesses, "miss", "misses")} and the ` +
        `${game.vocabulary} vocabulary.`
      : "";
  byId("unfinished").hidden = !unfinished.length;
  byId("unfinished").replaceChildren(
    element("h3", { class: "eyebrow" }, "Unfinished games"),
    element("ul", {}, ...unfinished.map((each) => unfinishedItem(each, resume))),
  );
}

/**
 * @param {GameRecord} game
 * @param {(game: GameRecord) => void} resume
 */
function unfinishedItem(game, resume) {
  const tried = `${game.host} host; tried ${game.moves.join(" ").toUpperCase()}`;
  const summary = element(
    "div",
    {},
    element("code", {}, game.patterns.at(-1) ?? ""),
    element("p", { class: "help" }, tried),
  );
  return element(
    "li",
    {},
    summary,
    button("Resume", () => resume(game), "quiet"),
  );
}
