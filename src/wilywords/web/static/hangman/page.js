// The Hangman page: its controls, and the queue in which their actions wait.

import { Feedback } from "../common/feedback.js";
import { bindFields } from "../common/fields.js";
import { byId } from "../player/dom.js";
import * as actions from "./actions.js";
import { drawSettings } from "./settings.js";
import { KEYS } from "./stage.js";
import { state } from "./state.js";

/** @import { Job } from "../common/feedback.js" */
/** @import { GameRecord } from "./state.js" */
/** @typedef {{job: Job, field?: string}} Task `field` is where its error belongs */

const SETTINGS = ["host", "length", "guesses", "vocabulary"];
// Long enough to type the second digit of a length.
const TYPING_PAUSE_MS = 400;

const feedback = new Feedback(byId("feedback"), { form: byId("hangman"), state });

/** The task that is running, and those behind it. @type {Task[]} */
const queue = [];
let settingsTimer = 0;

/**
 * Tasks run one after another, so that fast typing loses no letter. When one fails, those behind it
 * wait for "Try again", since they would hide its error and be played out of turn.
 * @param {...Task} tasks
 */
async function enqueue(...tasks) {
  if (queue.push(...tasks) > tasks.length) return;
  while (queue.length) {
    const { job, field } = queue[0];
    /** @type {Task[]} */
    const failed = [];
    const outcome = await feedback.run(job, { field, retry: () => enqueue(...failed.splice(0)) });
    if (outcome === "done") queue.shift();
    else failed.push(...queue.splice(0));
  }
}

/** @param {string} letter */
function playLetter(letter) {
  enqueue({ job: (...call) => actions.play(letter, ...call) });
}

function guessWholeWord() {
  const guess = state.value.wholeWord;
  /** @type {Job} */
  const job = async (...call) => {
    await actions.play(guess, ...call);
    state.change(({ wholeWord }) => (wholeWord === guess ? { wholeWord: "" } : {}));
  };
  enqueue({ job, field: "wholeWord" });
}

function goToKeys() {
  KEYS.get("a")?.focus({ preventScroll: true });
  byId("stage").scrollIntoView({ block: "nearest" });
}

function startAgain() {
  clearTimeout(settingsTimer);
  enqueue({ job: (...call) => actions.newGame(...call).then(goToKeys) });
}

/** @param {GameRecord} game */
function resume(game) {
  enqueue({ job: (...call) => actions.resume(game, ...call).then(goToKeys) });
}

function draw() {
  drawSettings(state.value, resume);
  byId("families").hidden = !state.value.families;
}

for (const [letter, key] of KEYS) key.addEventListener("click", () => playLetter(letter));
byId("keyboard").append(...KEYS.values());
addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey, repeat }) => {
  const typing = target instanceof HTMLInputElement && ["text", "number"].includes(target.type);
  if (typing || altKey || ctrlKey || metaKey || repeat) return;
  if (KEYS.has(key.toLowerCase())) playLetter(key.toLowerCase());
  else if (key === "?") enqueue({ job: actions.hint });
});
byId("whole-word").addEventListener("submit", guessWholeWord);
byId("hint").addEventListener("click", () => enqueue({ job: actions.hint }));
byId("undo").addEventListener("click", () => enqueue({ job: actions.undo }));
byId("again").addEventListener("click", startAgain);
byId("settings").addEventListener("submit", startAgain);

actions.showPlayingHost();
bindFields(byId("hangman"), state);
state.onChange((changed, cause) => {
  draw();
  if (cause === "elsewhere") {
    if (changed.includes("game")) enqueue({ job: actions.showSavedGame });
  } else if (changed.some((name) => SETTINGS.includes(name))) {
    clearTimeout(settingsTimer);
    settingsTimer = setTimeout(() => enqueue({ job: actions.takeUpSettings }), TYPING_PAUSE_MS);
  }
});
draw();
enqueue({ job: actions.showSavedGame });
