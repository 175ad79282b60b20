// The Hangman page. A game is its settings, its moves and the answers given; the server holds none.

import { ask } from "../common/api.js";
import { Form, numberOrNull } from "../common/form.js";
import { byId, counted } from "../player/dom.js";
import { recall, remember } from "../player/storage.js";
import { drawGame, KEYS } from "./stage.js";

/** @import { Game } from "./stage.js" */

const SAVED_VERSION = 1;

/** @type {Record<string, string>} */
const HOSTS = {
  honest: "Picks a word and sticks to it.",
  greedy: "Keeps as many words open as it can.",
  ruthless: "Thinks ahead, and plays for your misses.",
};

const settings = new Form(byId("settings", HTMLFormElement), "hangman");
const wholeWord = new Form(byId("whole-word", HTMLFormElement), "hangman-word");
const view = new Form(byId("behind", HTMLFormElement), "hangman-view");

/** @type {Game | null} */
let game = null;
let queue = Promise.resolve();

/**
 * Steps run one after another, so that fast typing loses no letter.
 * @param {Form} form where its error belongs
 * @param {() => Promise<unknown>} step
 */
function enqueue(form, step) {
  queue = queue.then(async () => {
    settings.clearError();
    wholeWord.clearError();
    byId("stage").ariaBusy = "true";
    await step().catch((error) => form.showError(error));
    byId("stage").ariaBusy = "false";
  });
}

/**
 * All that makes a game what it is.
 * @param {Record<string, any>} source
 */
function recordOf({ length, guesses, host, vocabulary, seed, moves, patterns }) {
  return { length, guesses, host, vocabulary, seed, moves, patterns };
}

/** @param {object} record */
async function load(record) {
  game = /** @type {Game} */ (await ask("hangman", record));
  remember("hangman", SAVED_VERSION, recordOf(game));
  drawGame(game);
}

function newGame() {
  byId("pending").textContent = "";
  const { host, vocabulary, length, guesses } = settings.values;
  const misses = numberOrNull(guesses) ?? undefined;
  return load({ host, vocabulary, length: numberOrNull(length), guesses: misses });
}

function startAgain() {
  enqueue(settings, () => newGame().then(() => KEYS.get("a")?.focus()));
}

/** @param {string} move */
async function play(move) {
  if (game?.status === "playing") await load({ ...recordOf(game), moves: [...game.moves, move] });
}

/** @param {string} letter */
function playLetter(letter) {
  enqueue(wholeWord, async () => {
    if (!game?.moves.includes(letter)) return play(letter);
    if (game.status === "playing") say(`You have tried ${letter.toUpperCase()} already.`);
  });
}

async function undo() {
  if (!game) return;
  const { moves, patterns } = game;
  await load({ ...recordOf(game), moves: moves.slice(0, -1), patterns: patterns.slice(0, -1) });
}

async function hint() {
  if (game?.status !== "playing") return;
  const { letter, words_left } = await ask("hint", recordOf(game));
  KEYS.get(letter)?.classList.add("advised");
  say(`Try ${letter.toUpperCase()}. ${counted(words_left, "word still fits", "words still fit")}.`);
}

/** @param {string} text */
function say(text) {
  byId("status").textContent = text;
}

function showSettings() {
  byId("host-help").textContent = HOSTS[settings.values.host];
  byId("families").hidden = !view.values.families;
}

for (const [letter, key] of KEYS) key.addEventListener("click", () => playLetter(letter));
byId("keyboard").append(...KEYS.values());
addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey, repeat }) => {
  const typing = target instanceof HTMLInputElement && ["text", "number"].includes(target.type);
  if (typing || altKey || ctrlKey || metaKey || repeat) return;
  if (KEYS.has(key.toLowerCase())) playLetter(key.toLowerCase());
  else if (key === "?") enqueue(wholeWord, hint);
});
wholeWord.node.addEventListener("submit", () => {
  const guess = wholeWord.values.moves;
  enqueue(wholeWord, () => play(guess).then(() => wholeWord.fill({ moves: "" })));
});
byId("hint").addEventListener("click", () => enqueue(wholeWord, hint));
byId("undo").addEventListener("click", () => enqueue(wholeWord, undo));
byId("again").addEventListener("click", startAgain);
settings.node.addEventListener("submit", startAgain);
settings.node.addEventListener("change", () => {
  showSettings();
  enqueue(settings, async () => {
    // Before the first move, nothing is lost by taking a new setting at once.
    if (!game?.moves.length) await newGame();
    else byId("pending").textContent = "These settings apply from the next game.";
  });
});
view.node.addEventListener("change", showSettings);

showSettings();
const saved = recall("hangman", SAVED_VERSION);
enqueue(settings, () => (saved ? load(recordOf(saved)).catch(resumeFailed) : newGame()));

/** A game that this server can't replay gives way to a new one. @param {Error} error */
async function resumeFailed(error) {
  await newGame();
  say(`Your saved game couldn't be resumed. ${error.message}`);
}
