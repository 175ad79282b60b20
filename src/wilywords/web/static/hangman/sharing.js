// The link to the game that is on the stage.

import { CAN_SHARE, pageLink } from "../common/addresses.js";
import { byId } from "../player/dom.js";
import { linkOf, startOf } from "./link.js";
import { state } from "./state.js";

/** The start of the game whose link is on show. */
let shared = "";

async function share() {
  const { game } = state.value;
  if (!game) return;
  shared = JSON.stringify(startOf(game));
  const field = byId("share-link", HTMLInputElement);
  field.value = pageLink("hangman", await linkOf(game));
  byId("share").hidden = false;
  field.select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Over plain HTTP a page has only the old way to the clipboard.
    copied = document.execCommand("copy");
  }
  byId("share-status").textContent = [
    copied ? "The link is copied." : "Copy the selected link.",
    CAN_SHARE
      ? "It plays this game from the start."
      : "It opens only on this computer, since others can't reach this server.",
  ].join(" ");
}

byId("copy-link").addEventListener("click", share);
state.onChange(() => {
  const { game } = state.value;
  if (!game || JSON.stringify(startOf(game)) !== shared) byId("share").hidden = true;
});
