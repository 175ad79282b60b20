// Choosing a ready-made theme. Its words go into the Words box, where they can be edited.

import { ask, Refusal } from "../common/api.js";
import { Feedback } from "../common/feedback.js";
import { requestFields } from "../common/request-fields.js";
import { pickTheme } from "../common/theme-dialog.js";
import { READING_DEFAULTS } from "../common/what-was-read.js";
import { button, byId } from "../player/dom.js";
import { alongWithWords, state } from "./state.js";

/** @import { Job } from "../common/feedback.js" */
/** @import { ReadyTheme } from "../common/ready-themes.js" */

const feedback = new Feedback(byId("theme-feedback"));

/**
 * As many of the theme's words as suit the settings, or all if those can't say.
 * @param {ReadyTheme} theme
 * @param {Parameters<Job>} job
 * @returns {Promise<string[]>}
 */
async function drawWords(theme, ...job) {
  const { level, size, shape, pick, cover } = await requestFields(byId("settings"), state.value);
  if (pick || cover) return theme.words;
  try {
    const body = { theme: theme.name, language: theme.language, level, size, shape };
    return (await ask("themes/draw", body, ...job)).words;
  } catch (error) {
    // A wrong setting is already explained beside its control.
    if (error instanceof Refusal && error.field) return theme.words;
    throw error;
  }
}

/**
 * @param {ReadyTheme} theme
 * @param {string} step
 * @param {Record<string, string>} [along] other changes
 */
function fillWithSome(theme, step, along = {}) {
  /** @type {Job} */
  const job = async (signal, onProgress) => {
    const drawn = await drawWords(theme, signal, onProgress);
    signal.throwIfAborted();
    fill(theme, drawn, step, along);
  };
  feedback.run(job, { doing: `Drawing words from “${theme.title}”…` });
}

/**
 * @param {ReadyTheme} theme
 * @param {string[]} drawn
 * @param {string} step
 * @param {Record<string, string>} [along] other changes
 */
function fill(theme, drawn, step, along = {}) {
  const hasClues = theme.clues.some(Boolean);
  const lines = drawn.map((word) =>
    hasClues ? `${word}: ${theme.clues[theme.words.indexOf(word)]}` : word,
  );
  const words = lines.join("\n");
  const reading = { ...READING_DEFAULTS, clues: hasClues || null };
  const hadFocus = byId("theme-feedback").contains(document.activeElement);
  state.change((before) => ({ words, ...alongWithWords(words, before), ...reading, ...along }), {
    step,
  });
  const buttons = [
    button("Other words", () => fillWithSome(theme, "“Other words”"), "quiet"),
    button("Use all", () => fill(theme, theme.words, "“Use all”"), "quiet"),
  ];
  const text = `${drawn.length} of ${theme.words.length} words.`;
  const isSome = drawn.length < theme.words.length;
  feedback.showNotes(isSome ? [{ text, buttons }] : []);
  if (hadFocus) (isSome ? buttons[0] : byId("choose-theme")).focus();
}

byId("choose-theme").addEventListener("click", async () => {
  const theme = await pickTheme({ offerClues: true });
  if (!theme) return;
  const language = theme.language === "en" ? "" : theme.language;
  fillWithSome(theme, `choosing “${theme.title}”`, { title: theme.title, language });
});
state.onChange((changed) => {
  if (!changed.includes("words")) return;
  feedback.clearError();
  feedback.showNotes([]);
});
