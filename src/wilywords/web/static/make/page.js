// The Make page: the preview follows the form.

import { playAddress } from "../common/addresses.js";
import { ask, Refusal } from "../common/api.js";
import { onFile, uploadOf } from "../common/files.js";
import { Form, numberOrNull, showNotes } from "../common/form.js";
import { loadCatalogue } from "../common/language.js";
import { TOPICS } from "../common/topics.js";
import { button, byId, counted, element } from "../player/dom.js";
import { offerDownloads } from "./downloads.js";
import { drawPreview } from "./preview.js";
import { copyLink } from "./sharing.js";

/** @import { Catalogue } from "../player/catalogue.js" */
/** @import { Remedy } from "../common/api.js" */
/** @import { Puzzle } from "../player/puzzle.js" */
/** @typedef {{puzzle: Puzzle, link: string, notes: string[]}} Preview */
/** @typedef {Preview & {settings: Record<string, any>, catalogue: Catalogue}} Made */

const TYPING_PAUSE_MS = 250;

byId("character-shapes").append(
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"].map((each) => element("option", {}, each)),
);
const form = new Form(byId("settings", HTMLFormElement), "make", { ...TOPICS[0], seed: "1" });
const answers = byId("answers", HTMLInputElement);

/** The last puzzle that worked. @type {Made | null} */
let made = null;
/** The puzzle that the form now describes, or null if it describes none. */
let latest = Promise.resolve(/** @type {Made | null} */ (null));
/** What the reader said of an uploaded list, until the list is edited. @type {string[]} */
let uploadNotes = [];
let asking = new AbortController();

function settings() {
  const { size, pick, seed, language, effort, ...rest } = form.values;
  return {
    ...rest,
    size: size.trim() || null,
    pick: numberOrNull(pick),
    seed: numberOrNull(seed),
    language: language.trim() || null,
    ...(effort ? { effort: 1 } : {}),
  };
}

/** Makes the puzzle again, after a pause in which the typing may go on. */
function refresh(delay = 0) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  byId("preview").ariaBusy = "true";
  latest = new Promise((resolve) => setTimeout(resolve, delay))
    .then(() => remake(signal))
    .catch((error) => (signal.aborted ? latest : refuse(error)))
    .finally(() => {
      if (!signal.aborted) byId("preview").ariaBusy = "false";
    });
}

/** @param {AbortSignal} signal */
async function remake(signal) {
  signal.throwIfAborted();
  if (!form.values.words.trim()) {
    form.clearError();
    return wait("Type or paste some words, and the puzzle appears here.");
  }
  const body = settings();
  const catalogue = await loadCatalogue();
  made = { ...(await ask("preview", body, signal)), settings: body, catalogue };
  form.clearError();
  show();
  return made;
}

/**
 * A click that comes hard on the last keystroke gets the new puzzle, not the one on show.
 * @param {string} id
 * @param {(made: Made) => void} action
 */
function onClickWithPuzzle(id, action) {
  byId(id).addEventListener("click", () => latest.then((current) => current && action(current)));
}

function show() {
  if (!made) return;
  const { puzzle, notes } = made;
  drawPreview(byId("puzzle"), puzzle, answers.checked, made.catalogue);
  byId("summary").textContent =
    `${counted(puzzle.words.length, "word")} in ${puzzle.rows} × ${puzzle.cols}, ` +
    `from seed ${puzzle.seed}.`;
  showNotes(byId("notes"), [...uploadNotes, ...notes]);
  setCurrent(true);
}

/** @param {unknown} error */
function refuse(error) {
  const remedies = error instanceof Refusal ? error.remedies : [];
  form.showError(error, { buttons: remedies.flatMap(remedyButton) });
  return wait("The preview is waiting for a setting to be put right.");
}

/**
 * A button that applies a remedy, if the remedy is one setting of this form.
 * @param {Remedy} remedy
 */
function remedyButton({ settings }) {
  const [name, ...others] = Object.keys(settings);
  const control = form.controls.find((each) => each.name === name);
  if (!control || others.length) return [];
  const isCheckbox = control.type === "checkbox";
  const value = isCheckbox ? Boolean(settings[name]) : String(settings[name]);
  const apply = () => {
    change({ [name]: value });
    control.focus();
  };
  if (name === "size") return [button(`Use ${`${value}`.replace("x", " × ")}`, apply, "primary")];
  const label = control.labels?.[0]?.textContent ?? name;
  if (!isCheckbox) return [button(`${label}: ${value}`, apply)];
  return [button(value ? label : `Turn off "${label}"`, apply)];
}

/** @param {string} reason why there is no puzzle */
function wait(reason) {
  byId("summary").textContent = reason;
  showNotes(byId("notes"), []);
  setCurrent(false);
  return null;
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
    form.fill(withoutExample(words));
    form.replace({ words, ...(title ? { title } : {}) });
    refresh();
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
  if (made) drawPreview(byId("puzzle"), made.puzzle, answers.checked, made.catalogue);
});
byId("shuffle").addEventListener("click", () => change({ seed: Math.floor(Math.random() * 1e6) }));
onClickWithPuzzle("play", ({ link }) => location.assign(playAddress(link)));
onClickWithPuzzle("copy-link", ({ link }) => copyLink(link));
onClickWithPuzzle("download", offerDownloads);
refresh();
