// What a player can do. Each action starts from the saved game, and saves only a whole answer.

import { ask } from "../common/api.js";
import { counted } from "../player/dom.js";
import { followsSettings, rulesOf } from "./settings.js";
import { drawGame, KEYS, say } from "./stage.js";
import { recordOf, sameGame, state } from "./state.js";

/** @import { Job } from "../common/feedback.js" */
/** @import { Game } from "./stage.js" */
/** @import { GameRecord } from "./state.js" */
/** What `ask` takes after its body. @typedef {Parameters<Job>} Call */

const MOST_UNFINISHED = 10;

/** The engine's answer that is on the stage. @type {Game | null} */
let shown = null;

/** @param {Game} game */
function show(game) {
  shown = game;
  drawGame(game);
}

/**
 * Puts the saved game on the stage, or starts the first one.
 * @param {Call} call
 * @returns {Promise<Game>}
 */
export async function showSavedGame(...call) {
  state.refresh();
  // Another tab may move again while the answer is on its way.
  while (!shown || !sameGame(shown, state.value.game)) {
    if (state.value.game) show(await ask("hangman", state.value.game, ...call));
    else await newGame(...call);
    state.refresh();
  }
  return shown;
}

/**
 * Before the first move, nothing is lost by taking new settings at once.
 * @param {Call} call
 */
export async function takeUpSettings(...call) {
  const { game } = state.value;
  if (game && !game.moves.length && !followsSettings(game, state.value)) await newGame(...call);
  return showSavedGame(...call);
}

/** @param {Call} call */
export async function newGame(...call) {
  switchTo(await ask("hangman", rulesOf(state.value), ...call));
}

/**
 * @param {GameRecord} record
 * @param {Call} call
 */
export async function resume(record, ...call) {
  switchTo(await ask("hangman", record, ...call));
  showPlayingHost();
}

/** Sets the panel to the host of a game that is under way. */
export function showPlayingHost() {
  state.change(({ game }) => (game?.moves.length ? { host: game.host } : {}));
}

/**
 * Plays another game, and keeps the one before if it was begun and not finished.
 * @param {Game} next
 */
function switchTo(next) {
  state.change(({ game, unfinished }) => {
    const isOver = sameGame(shown, game) && shown?.status !== "playing";
    const left = game?.moves.length && !isOver ? [game] : [];
    const older = unfinished.filter((each) => !sameGame(each, game) && !sameGame(each, next));
    return { game: recordOf(next), unfinished: [...left, ...older].slice(0, MOST_UNFINISHED) };
  });
  show(next);
}

/**
 * Saves what has become of a game, unless another tab has changed it meanwhile.
 * @param {Game} game
 * @param {Partial<GameRecord>} changes
 * @param {Call} call
 * @returns {Promise<boolean>} whether it was saved
 */
async function advance(game, changes, call) {
  const next = await ask("hangman", { ...recordOf(game), ...changes }, ...call);
  state.refresh();
  if (!sameGame(state.value.game, game)) return false;
  state.change({ game: recordOf(next) });
  show(next);
  return true;
}

/**
 * @param {string} move a letter, or a whole word
 * @param {Call} call
 * @returns {Promise<void>}
 */
export async function play(move, ...call) {
  const game = await takeUpSettings(...call);
  if (game.status !== "playing") return;
  const plain = move.trim().toLowerCase();
  if (game.moves.includes(plain)) return say(`You have tried ${plain.toUpperCase()} already.`);
  if (!(await advance(game, { moves: [...game.moves, move] }, call))) return play(move, ...call);
}

/** @param {Call} call */
export async function undo(...call) {
  const game = await showSavedGame(...call);
  const before = { moves: game.moves.slice(0, -1), patterns: game.patterns.slice(0, -1) };
  await advance(game, before, call);
}

/** @param {Call} call */
export async function hint(...call) {
  const game = await takeUpSettings(...call);
  if (game.status !== "playing") return;
  const { letter, words_left } = await ask("hint", recordOf(game), ...call);
  KEYS.get(letter)?.classList.add("advised");
  say(`Try ${letter.toUpperCase()}. ${counted(words_left, "word still fits", "words still fit")}.`);
}
