// The Make page: the preview follows the form.

import { ask, Refusal } from "../common/api.js";
import { onFile, uploadOf } from "../common/files.js";
import { Form, numberOrNull, showNotes } from "../common/form.js";
import { TOPICS } from "../common/topics.js";
import { button, byId, counted, element } from "../player/dom.js";
import { offerDownloads } from "./downloads.js";
import { drawPreview } from "./preview.js";
import { offerLink } from "./sharing.js";

/** @import { Puzzle } from "../player/puzzle.js" */
/** @typedef {{puzzle: Puzzle, link: string, notes: string[], settings: Record<string, any>}} Made */

const TYPING_PAUSE_MS = 250;

byId("character-shapes").append(
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"].map((each) => element("option", {}, each)),
);
const form = new Form(byId("settings", HTMLFormElement), "make", { ...TOPICS[0], seed: "1" });
const answers = byId("answers", HTMLInputElement);

/** The last puzzle that worked. @type {Made | null} */
let made = null;
/** What the reader said of an uploaded list, until the list is edited. @type {string[]} */
let uploadNotes = [];
let asking = new AbortController();
let timer = 0;

function settings() {
  const { size, pick, seed, language, ...rest } = form.values;
  return {
    ...rest,
    size: size.trim() || null,
    pick: numberOrNull(pick),
    seed: numberOrNull(seed),
    language: language.trim() || null,
  };
}

/** Makes the puzzle again, after a pause in which the typing may go on. */
function refresh(delay = 0) {
  clearTimeout(timer);
  asking.abort();
  byId("preview").ariaBusy = "true";
  timer = setTimeout(async () => {
    asking = new AbortController();
    const { signal } = asking;
    try {
      const body = settings();
      made = { ...(await ask("preview", body, signal)), settings: body };
      form.clearError();
      show();
    } catch (error) {
      if (signal.aborted) return;
      refuse(error);
    }
    byId("preview").ariaBusy = "false";
  }, delay);
}

function show() {
  if (!made) return;
  const { puzzle, notes } = made;
  drawPreview(byId("puzzle"), puzzle, answers.checked);
  byId("summary").textContent =
    `${counted(puzzle.words.length, "word")} in ${puzzle.rows} × ${puzzle.cols}, ` +
    `from seed ${puzzle.seed}.`;
  showNotes(byId("notes"), [...uploadNotes, ...notes]);
  setCurrent(true);
}

/** @param {unknown} error */
function refuse(error) {
  const size = error instanceof Refusal && error.size;
  const resize = () => {
    change({ size });
    byId("size").focus();
  };
  const remedy = size ? button(`Use ${size.replace("x", " × ")}`, resize, "primary") : undefined;
  form.showError(error, { remedy });
  byId("summary").textContent = "The preview is waiting for a setting to be put right.";
  setCurrent(false);
}

/** @param {boolean} current whether the preview matches the form */
function setCurrent(current) {
  byId("puzzle").classList.toggle("stale", !current);
  byId("share").hidden = true;
  for (const control of document.querySelectorAll("[data-needs-puzzle]")) {
    control.toggleAttribute("disabled", !current);
  }
}

/** @param {Record<string, unknown>} values */
function change(values) {
  form.fill(values);
  refresh();
}

/**
 * The example's title and message would make no sense with someone's own words.
 * @param {string} words
 */
function withoutExample(words) {
  const [example, { title, message }] = [TOPICS[0], form.values];
  if (example.words.split("\n").filter((word) => words.includes(word)).length > 2) return {};
  return {
    title: title === example.title ? "" : title,
    message: message === example.message ? "" : message,
  };
}

/** @param {File} file */
async function loadList(file) {
  try {
    const { words, title, notes } = await ask("read/words", await uploadOf(file));
    uploadNotes = notes;
    change({ ...withoutExample(words), words, ...(title ? { title } : {}) });
  } catch (error) {
    form.showError(error, { field: "words" });
  }
}

byId("words").addEventListener("input", () => {
  uploadNotes = [];
  form.fill(withoutExample(form.values.words));
});
form.node.addEventListener("input", ({ target }) => {
  if (target !== byId("words-file")) refresh(TYPING_PAUSE_MS);
});
onFile(byId("words-file", HTMLInputElement), byId("words"), loadList);
answers.addEventListener("change", () => {
  if (made) drawPreview(byId("puzzle"), made.puzzle, answers.checked);
});
byId("shuffle").addEventListener("click", () => change({ seed: Math.floor(Math.random() * 1e6) }));
byId("play").addEventListener("click", () => location.assign(`/play#${made?.link}`));
offerLink(() => made?.link ?? "");
offerDownloads(() => /** @type {Made} */ (made));
refresh();
