// The Play page: the puzzle in the link, else the last one played, else a new one.
// The address says which puzzle a tab shows, so Back and Forward step through them.

import { ask } from "../common/api.js";
import { Feedback } from "../common/feedback.js";
import { bindFields, defaultsOf } from "../common/fields.js";
import { onFile, uploadOf } from "../common/files.js";
import { loadCatalogue } from "../common/language.js";
import { PageState } from "../common/page-state.js";
import { TOPICS } from "../common/topics.js";
import { byId, element } from "../player/dom.js";
import { mountPlayer } from "../player/player.js";
import { recall } from "../player/storage.js";
import { isHalfDone, nameOf, scoreOf, visitItem, visitTo, withNewest } from "./recent.js";

/** @import { Progress } from "../common/api.js" */
/** @import { Puzzle } from "../player/puzzle.js" */
/** @import { Visit } from "./recent.js" */
/** @typedef {Promise<{puzzle: Puzzle, link: string}>} Fetched */

const form = byId("another", HTMLFormElement);
byId("topic").append(...TOPICS.map(({ title }) => element("option", {}, title)));

/** @type {PageState<{visits: Visit[]} & Record<string, any>>} */
const state = new PageState({
  name: "play",
  initial: { ...defaultsOf(form), visits: [] },
  migrate() {
    const link = recall("last-puzzle", 1)?.link;
    return { ...recall("form.play", 1)?.values, visits: link ? [{ link }] : [] };
  },
});
const feedback = new Feedback(byId("feedback"));
/** The puzzle on show. @type {{visit: Visit, stop: () => void} | null} */
let shown = null;

/**
 * @param {string} doing what to say while it is slow
 * @param {(signal: AbortSignal, onProgress: (progress: Progress) => void) => Fetched} fetchPuzzle
 */
function play(doing, fetchPuzzle) {
  return feedback.run(
    async (signal, onProgress) => {
      const [{ puzzle, link }, catalogue] = await Promise.all([
        fetchPuzzle(signal, onProgress),
        loadCatalogue(),
      ]);
      signal.throwIfAborted();
      const left = shown?.visit;
      shown?.stop();
      scrollTo(0, 0);
      shown = {
        visit: visitTo(puzzle, link),
        stop: mountPlayer(byId("player"), puzzle, catalogue),
      };
      document.title = `${puzzle.title || "Play"} · wilywords`;
      const isChosenHere = link !== linkInAddress();
      if (!linkInAddress()) history.replaceState(null, "", `#${link}`);
      else if (isChosenHere) history.pushState(null, "", `#${link}`);
      feedback.showNotes(isChosenHere && left && isHalfDone(left) ? [wayBackTo(left)] : []);
      recordVisit();
    },
    { doing },
  );
}

/** @param {string} link */
function playLink(link) {
  return play("Opening the puzzle…", async (signal, onProgress) => ({
    puzzle: await ask("open", { link }, signal, onProgress),
    link,
  }));
}

function playNew() {
  const { topic, level } = state.value;
  const list = TOPICS.find(({ title }) => title === topic) ?? TOPICS[0];
  return play("Making a puzzle…", (signal, onProgress) =>
    ask("preview", { ...list, level }, signal, onProgress),
  );
}

/** @param {File} file */
function playFile(file) {
  return play(`Reading ${file.name}…`, async (signal, onProgress) =>
    ask("read/puzzle", await uploadOf(file), signal, onProgress),
  );
}

function followAddress() {
  const link = linkInAddress() || state.value.visits[0]?.link;
  return link ? playLink(link) : playNew();
}

/** The part of the address after "#". Version 1.0.0's skip link left "#content" in bookmarks. */
function linkInAddress() {
  return location.hash === "#content" ? "" : location.hash.slice(1);
}

/** Makes the puzzle on show the one that "Play" opens next time. */
function recordVisit() {
  const visit = shown?.visit;
  if (visit) state.change(({ visits }) => ({ visits: withNewest(visits, visit) }));
  drawVisits();
}

/** @param {Visit} visit */
function wayBackTo(visit) {
  const label = `Back to ${nameOf(visit)} (${scoreOf(visit)})`;
  const link = element("a", { class: "button quiet", href: `#${visit.link}` }, label);
  return { text: "", buttons: [link] };
}

function drawVisits() {
  const others = state.value.visits.filter(({ link }) => link !== shown?.visit.link);
  byId("earlier").hidden = !others.length;
  byId("earlier-list").replaceChildren(...others.map(visitItem));
}

bindFields(form, state);
state.onChange(drawVisits);
form.addEventListener("submit", playNew);
byId("more").addEventListener("click", () => {
  form.scrollIntoView();
  byId("topic").focus();
});
onFile(byId("puzzle-file", HTMLInputElement), byId("content"), playFile);
addEventListener("hashchange", followAddress);
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  // The page may have been left before its puzzle came, or wake at another of its addresses.
  if (shown?.visit.link === linkInAddress()) recordVisit();
  else followAddress();
});
drawVisits();
followAddress();
