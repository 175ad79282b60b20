// The Download dialog: a sheet, a class set, a book, the offline page or the files.

import { ask, post } from "../common/api.js";
import { onFile, saveDownload, uploadOf } from "../common/files.js";
import { Form, numberOrNull } from "../common/form.js";
import { byId } from "../player/dom.js";

/** @import { Made } from "./page.js" */

const dialog = byId("downloads", HTMLDialogElement);
const status = byId("download-status");
const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);
const form = new Form(byId("download-form", HTMLFormElement), "download", {
  paper: usesLetter ? "letter" : "a4",
});
const THEMES_HELP = byId("themes-help").textContent;

/** Stands in for the Themes field, until that is typed in. @type {{name: string} | null} */
let themesFile = null;
let asking = new AbortController();

/** @type {Made} */
let offered;

/** @param {Made} made */
export function offerDownloads(made) {
  offered = made;
  byId("save").ariaBusy = "false";
  showFields();
  dialog.showModal();
}

function showFields() {
  for (const part of form.node.querySelectorAll("[data-for]")) {
    const kinds = part.getAttribute("data-for")?.split(" ");
    part.toggleAttribute("hidden", !kinds?.includes(form.values.kind));
  }
  form.clearError();
  status.textContent = "";
}

/**
 * @param {Made} made
 * @returns {[string, object]} the route and its body
 */
function request({ puzzle, settings }) {
  const { kind, format, paper, key, large_print, lowercase, versions, ...book } = form.values;
  const look = { large_print, lowercase };
  switch (kind) {
    case "worksheet":
      return [kind, { puzzle, format, paper, key, ...look }];
    case "offline":
      return ["worksheet", { puzzle, format: "html", lowercase }];
    case "class-set":
      return [kind, { ...settings, versions: numberOrNull(versions), paper, key, ...look }];
    case "book": {
      const { level, size, shape, seed, language, strip_accents, effort } = settings;
      const making = { level, size, shape, seed, language, strip_accents, effort };
      return [kind, { ...book, themes: themesFile ?? book.themes, ...making, ...look }];
    }
    default:
      return [kind, { puzzle }];
  }
}

/** @param {Made} made */
async function download(made) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  form.clearError();
  byId("save").ariaBusy = "true";
  status.textContent = "Making it…";
  try {
    const response = await post(...request(made), signal);
    const notes = decodeURIComponent(response.headers.get("Wilywords-Notes") ?? "");
    status.textContent = `Saved ${await saveDownload(response)}. ${notes}`;
  } catch (error) {
    if (signal.aborted) return;
    status.textContent = "";
    form.showError(error);
  }
  byId("save").ariaBusy = "false";
}

/** @param {File} file */
async function loadThemes(file) {
  try {
    themesFile = await uploadOf(file);
    await describeThemes();
  } catch (error) {
    form.showError(error, { field: "themes" });
  }
}

/** Says how the uploaded themes are read, before a book is made of them. */
async function describeThemes() {
  form.clearError();
  byId("themes-help").textContent = themesFile ? `Using ${themesFile.name}.` : THEMES_HELP;
  if (!themesFile) return;
  try {
    const { summary, notes } = await ask("read/themes", { themes: themesFile, by: form.values.by });
    if (themesFile) byId("themes-help").textContent = [summary, ...notes].join(" ");
  } catch (error) {
    form.showError(error, { field: "themes" });
  }
}

byId("close-downloads").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => asking.abort());
form.node.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "kind") showFields();
});
form.node.addEventListener("submit", () => download(offered));
onFile(byId("themes-file", HTMLInputElement), byId("themes"), loadThemes);
byId("by").addEventListener("change", describeThemes);
byId("themes").addEventListener("input", () => {
  themesFile = null;
  describeThemes();
});
