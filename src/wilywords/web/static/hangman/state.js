// All that the Hangman page keeps: its fields, the game, and the games that were left unfinished.

import { defaultsOf } from "../common/fields.js";
import { PageState } from "../common/page-state.js";
import { byId } from "../player/dom.js";
import { recall } from "../player/storage.js";

/**
 * All that makes a game what it is. The engine works out the rest, and keeps nothing.
 * @typedef {object} GameRecord
 * @property {number} length
 * @property {number} guesses
 * @property {string} host
 * @property {string} vocabulary
 * @property {number} seed
 * @property {string[]} moves
 * @property {string[]} patterns
 */

/**
 * @typedef {object} Hangman
 * @property {string} host This and the next three are the settings for a new game, as typed.
 * @property {string} length
 * @property {string} guesses
 * @property {string} vocabulary
 * @property {string} wholeWord a guess that is being typed
 * @property {boolean} families
 * @property {GameRecord | null} game
 * @property {GameRecord[]} unfinished the newest first
 */

const fields = /** @type {Hangman} */ (defaultsOf(byId("hangman")));

/** @type {PageState<Hangman>} */
export const state = new PageState({
  name: "hangman",
  initial: /** @type {Hangman} */ ({ ...fields, game: null, unfinished: [] }),
  migrate() {
    const game = recall("hangman", 1);
    return {
      ...recall("form.hangman", 1)?.values,
      ...recall("form.hangman-view", 1)?.values,
      wholeWord: recall("form.hangman-word", 1)?.values?.moves ?? "",
      game: game && recordOf(game),
    };
  },
});

/**
 * @param {Record<string, any>} source
 * @returns {GameRecord}
 */
export function recordOf({ length, guesses, host, vocabulary, seed, moves, patterns }) {
  return { length, guesses, host, vocabulary, seed, moves, patterns };
}

/**
 * @param {GameRecord | null} one
 * @param {GameRecord | null} other
 */
export function sameGame(one, other) {
  return JSON.stringify(one && recordOf(one)) === JSON.stringify(other && recordOf(other));
}
