// The link to a puzzle, offered only where others can reach the server.

import { CAN_SHARE, playLink } from "../common/addresses.js";
import { byId } from "../player/dom.js";

byId("copy-link").hidden = !CAN_SHARE;

/** @param {string} link what follows the "#" */
export async function copyLink(link) {
  const field = byId("share-link", HTMLInputElement);
  field.value = playLink(link);
  byId("share").hidden = false;
  field.select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Over plain HTTP a page has only the old way to the clipboard.
    copied = document.execCommand("copy");
  }
  byId("share-status").textContent = copied ? "The link is copied." : "Copy the selected link.";
}
