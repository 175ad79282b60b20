// The Play page: the puzzle in the link, else the last one played, else a new one.

import { ask } from "../common/api.js";
import { onFile, uploadOf } from "../common/files.js";
import { Form } from "../common/form.js";
import { loadCatalogue } from "../common/language.js";
import { TOPICS } from "../common/topics.js";
import { byId, element } from "../player/dom.js";
import { mountPlayer } from "../player/player.js";
import { recall, remember } from "../player/storage.js";

/** @import { Puzzle } from "../player/puzzle.js" */

const VERSION = 1;

byId("topic").append(...TOPICS.map(({ title }) => element("option", {}, title)));
const form = new Form(byId("another", HTMLFormElement), "play");
let stopPlayer = () => {};

/** @param {() => Promise<{puzzle: Puzzle, link: string}>} fetchPuzzle */
async function play(fetchPuzzle) {
  try {
    const [{ puzzle, link }, catalogue] = await Promise.all([fetchPuzzle(), loadCatalogue()]);
    stopPlayer();
    stopPlayer = mountPlayer(byId("player"), puzzle, catalogue);
    history.replaceState(null, "", `#${link}`);
    remember("last-puzzle", VERSION, { link });
    document.title = `${puzzle.title || "Play"} · wilywords`;
    byId("trouble").textContent = "";
  } catch (error) {
    byId("trouble").textContent = /** @type {Error} */ (error).message;
  }
  scrollTo(0, 0);
}

/** @param {string} link */
function playLink(link) {
  return play(async () => ({ puzzle: await ask("open", { link }), link }));
}

function playNew() {
  const { topic, level } = form.values;
  const list = TOPICS.find(({ title }) => title === topic) ?? TOPICS[0];
  return play(() => ask("preview", { ...list, level }));
}

/** The part of the address after "#", unless that is only the skip link's target. */
function linkInAddress() {
  return location.hash === "#content" ? "" : location.hash.slice(1);
}

form.node.addEventListener("submit", playNew);
onFile(byId("puzzle-file", HTMLInputElement), byId("content"), (file) =>
  play(async () => ask("read/puzzle", await uploadOf(file))),
);
addEventListener("hashchange", () => linkInAddress() && playLink(linkInAddress()));

const first = linkInAddress() || recall("last-puzzle", VERSION)?.link;
if (first) playLink(first);
else playNew();
