// The Solve page. The Grid field is the one source of letters; files and the editor write to it.

import { ask } from "../common/api.js";
import { onFile, uploadOf } from "../common/files.js";
import { Form, showNotes } from "../common/form.js";
import { TOPICS } from "../common/topics.js";
import { byId, counted, element } from "../player/dom.js";
import { sameCell } from "../player/geometry.js";
import { lettersOf } from "../player/puzzle.js";
import { answerParts } from "./answers.js";
import { letterEditor, pictureToCompare } from "./editor.js";

/** @import { Cell } from "../player/geometry.js" */
/** @import { Solution } from "./answers.js" */

// Each letter of the editor is a field of its own, and many more would freeze the page.
const MOST_EDITED = 3600;

const form = new Form(byId("problem", HTMLFormElement), "solve");

/** The grid that is on show. @type {string[][]} */
let letters = [];
/** @type {Cell[]} */
let doubtful = [];
/** The picture that the letters were read from, until they are edited. @type {object | null} */
let picture = null;
/** That picture as the user gave it, to check the letters against. @type {Node | null} */
let original = null;
let asking = new AbortController();

/**
 * Runs one job at a time, and shows what stops it.
 * @param {(signal: AbortSignal) => Promise<void>} job
 * @param {string} [field] where its error belongs
 */
async function run(job, field) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  form.clearError();
  form.node.ariaBusy = "true";
  try {
    await job(signal);
  } catch (error) {
    if (signal.aborted) return;
    form.showError(error, { field });
    show("Not solved yet", [], []);
    form.alert.scrollIntoView({ block: "nearest" });
  }
  form.node.ariaBusy = "false";
}

/**
 * @param {string} summary
 * @param {Node[]} parts
 * @param {string[]} notes
 */
function show(summary, parts, notes) {
  byId("summary").textContent = summary;
  byId("answer").replaceChildren(...parts);
  byId("edit").hidden = true;
  showNotes(byId("notes"), notes);
  // On a narrow screen the answer is below the form, out of sight.
  if (parts.length && byId("result").offsetTop > form.node.offsetTop)
    byId("result").scrollIntoView();
}

/**
 * @param {AbortSignal} signal
 * @param {string[]} [notes] from the steps before
 */
async function solve(signal, notes = []) {
  const { words, discover } = form.values;
  /** @type {Solution} */
  const solution = await ask("solution", { ...form.values, leftover: true }, signal);
  const found = solution.words.filter(({ matches }) => matches.length).length;
  if (found < solution.words.length && picture && doubtful.length) {
    // The list may settle a doubtful letter, but only the picture says what else that could be.
    const mended = await readGrid({ ...picture, words }, signal);
    form.fill({ grid: mended.grid.join("\n") });
    picture = null;
    return solve(signal, mended.notes);
  }
  letters = lettersOf(solution.grid);
  const total = counted(solution.words.length, "word");
  const summary = discover && !words.trim() ? `Discovered ${total}` : `Found ${found} of ${total}`;
  show(summary, answerParts(solution, doubtful), [...notes, ...solution.notes]);
  byId("edit").hidden = !isEditable();
}

function isEditable() {
  return letters.length * letters[0].length <= MOST_EDITED;
}

/**
 * @param {object} upload
 * @param {AbortSignal} signal
 */
async function readGrid(upload, signal) {
  const read = await ask("read/grid", upload, signal);
  letters = lettersOf(read.grid);
  picture = read.doubtful ? upload : null;
  doubtful = (read.doubtful ?? []).map((/** @type {number[]} */ [row, col]) => ({ row, col }));
  return read;
}

/** @param {string[]} notes */
function edit(notes) {
  const editor = letterEditor(letters, doubtful, (cell) => {
    picture = null;
    doubtful = doubtful.filter((each) => !sameCell(each, cell));
    form.fill({ grid: letters.map((row) => row.join(" ")).join("\n") });
  });
  const check = doubtful.length ? `Check the ${counted(doubtful.length, "marked letter")}. ` : "";
  const advice = `${check}Type over any letter that is wrong, give the words, and solve.`;
  const go = element("button", { class: "button primary", form: "problem" }, "Solve these letters");
  const parts = [element("p", { class: "lead" }, advice), editor, element("div", {}, go)];
  show(dimensions(), original ? [...parts, original] : parts, notes);
}

function dimensions() {
  return `${counted(letters.length, "row")} of ${counted(letters[0].length, "letter")}`;
}

form.node.addEventListener("submit", () => run(solve));
byId("grid").addEventListener("input", () => {
  [picture, original, doubtful] = [null, null, []];
  byId("edit").hidden = true;
  // An editor that is still open would write its old letters back over what was typed.
  if (document.querySelector(".editor")) show("Not solved yet", [], []);
});
byId("edit").addEventListener("click", () => {
  edit([]);
  byId("answer").querySelector("input")?.focus();
});
onFile(byId("grid-file", HTMLInputElement), byId("grid"), (file) =>
  run(async (signal) => {
    show(`Reading ${file.name}…`, [], []);
    const { grid, words, notes } = await readGrid(await uploadOf(file), signal);
    form.replace({ grid: grid.join("\n"), ...(words ? { words } : {}) });
    original = file.type.startsWith("image/") ? pictureToCompare(file) : null;
    if (form.values.words.trim() && !picture) await solve(signal, notes);
    else if (isEditable()) edit(notes);
    else show(dimensions(), [], notes);
  }, "grid"),
);
onFile(byId("words-file", HTMLInputElement), byId("words"), (file) =>
  run(async (signal) => {
    const { words, notes } = await ask("read/words", await uploadOf(file), signal);
    form.replace({ words });
    if (form.values.grid.trim()) await solve(signal, notes);
  }, "words"),
);
byId("example").addEventListener("click", () => {
  run(async (signal) => {
    const puzzle = await ask("make", { ...TOPICS[1], level: "hard", seed: 1 }, signal);
    [picture, original, doubtful] = [null, null, []];
    form.replace({ grid: puzzle.grid.join("\n"), words: puzzle.words.join(", ") });
    await solve(signal);
  });
});
