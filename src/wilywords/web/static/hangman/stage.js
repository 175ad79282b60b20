// A game on the page: the figure, the word, the keys and what the host says.

import { byId, counted, element } from "../player/dom.js";
import { confessionParts, familyParts, spelledOut } from "./story.js";

/** @import { Slip, Turn } from "./story.js" */

/**
 * The answer of /api/hangman.
 * @typedef {object} Game
 * @property {string} pattern
 * @property {number} remaining
 * @property {"playing" | "won" | "lost"} status
 * @property {string | null} word
 * @property {number} length
 * @property {number} guesses
 * @property {string} host
 * @property {string} vocabulary
 * @property {number} seed
 * @property {string[]} moves
 * @property {string[]} patterns
 * @property {Turn[]} turns
 * @property {Slip[] | null} confession
 */

export const KEYS = new Map(
  [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => [
    letter,
    element("button", { type: "button", class: "button" }, letter.toUpperCase()),
  ]),
);

/** @param {Game} game */
export function drawGame(game) {
  const over = game.status !== "playing";
  drawFigure(game);
  drawPattern(game);
  for (const [letter, key] of KEYS) {
    const turn = game.turns.find(({ guess }) => guess === letter);
    const outcome = turn && (turn.hit ? "hit" : "miss");
    key.className = `button ${outcome ?? ""}`;
    key.ariaLabel = outcome ? `${letter.toUpperCase()}, ${outcome}` : null;
    // Not `disabled`, which would throw the keyboard's focus off the key just pressed.
    key.ariaDisabled = String(over || Boolean(turn));
  }
  drawWrongWords(game);
  const left = `${counted(game.remaining, "miss", "misses")} left`;
  byId("remaining").textContent = `${left} · ${game.host} host`;
  byId("boast").textContent =
    game.host === "honest"
      ? "This host has a word, and will stick to it."
      : "The host never lies. It just has no word yet.";
  byId("undo", HTMLButtonElement).disabled = !game.moves.length;
  byId("guess", HTMLButtonElement).disabled = over;
  byId("hint").hidden = over;
  byId("again").hidden = !over;
  byId("families").replaceChildren(...familyParts(game.turns));
  byId("confession").hidden = !over;
  byId("confession").replaceChildren(
    ...(over
      ? confessionParts(game.confession ?? [], game.word ?? "", game.host === "honest")
      : []),
  );
  const heard = ` ${spelledOut(game.pattern)}. ${left}.`;
  byId("status").replaceChildren(
    verdict(game),
    element("span", { class: "visually-hidden" }, over ? "" : heard),
  );
}

/** However many misses are allowed, the figure is whole only at the last. @param {Game} game */
function drawFigure({ guesses, remaining }) {
  const parts = [...byId("stage").querySelectorAll("#parts > *")];
  const share = Math.ceil((parts.length * (guesses - remaining)) / guesses);
  const drawn = remaining ? Math.min(share, parts.length - 1) : parts.length;
  parts.forEach((part, index) => {
    part.classList.toggle("drawn", index < drawn);
  });
}

/** @param {Game} game */
function drawPattern({ pattern, word, length }) {
  const board = byId("pattern");
  board.style.setProperty("--length", String(length));
  board.ariaLabel = `The word: ${spelledOut(word ?? pattern)}`;
  board.replaceChildren(
    ...[...pattern].map((letter, at) =>
      letter === "-"
        ? element("span", { class: "owned-up" }, word?.[at] ?? "")
        : element("span", {}, letter),
    ),
  );
}

/** @param {Game} game */
function drawWrongWords({ turns }) {
  const wrong = turns.filter(({ guess, hit }) => guess.length > 1 && !hit);
  const words = wrong.flatMap(({ guess }) => [", ", element("s", {}, guess.toUpperCase())]);
  byId("wrong-words").hidden = !wrong.length;
  byId("wrong-words").replaceChildren("Not the word: ", ...words.slice(1));
}

/** @param {string} text */
export function say(text) {
  byId("status").textContent = text;
}

/** @param {Game} game */
function verdict({ status, word, turns, length }) {
  const turn = turns.at(-1);
  if (status === "won") return `You won! The word is ${word?.toUpperCase()}.`;
  if (status === "lost") return `You lost. The word was ${word?.toUpperCase()}.`;
  if (!turn) return `A word of ${length} letters. Press or type a letter.`;
  const guess = turn.guess.toUpperCase();
  if (turn.hit) return `Yes, the word has ${guess}.`;
  return guess.length > 1 ? `No, it isn't ${guess}.` : `No, there is no ${guess}.`;
}
