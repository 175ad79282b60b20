// The link to a puzzle where others can reach the app, and elsewhere how to share without one.

import { CAN_SHARE, playLink } from "../common/addresses.js";
import { byId } from "../player/dom.js";
import { PUZZLE_KEYS } from "./maker.js";
import { showQrCode } from "./qr-code.js";
import { state } from "./state.js";

if (CAN_SHARE) {
  // When ticked, the box sends the address that a sheet's code is to lead to.
  byId("qr", HTMLInputElement).value = playLink("");
} else {
  byId("copy-link").textContent = "Share";
  byId("qr").closest("label")?.remove();
}

/** @param {string} link what follows the "#" */
export function share(link) {
  if (CAN_SHARE) {
    copyLink(link);
  } else {
    byId("no-link").toggleAttribute("hidden");
    byId("no-link").focus();
  }
}

/** @param {string} link */
async function copyLink(link) {
  const field = byId("share-link", HTMLInputElement);
  field.value = playLink(link);
  byId("share").hidden = false;
  field.select();
  showQrCode(field.value);
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Over plain HTTP a page has only the old way to the clipboard.
    copied = document.execCommand("copy");
  }
  byId("share-status").textContent = copied ? "The link is copied." : "Copy the selected link.";
}

state.onChange((changed) => {
  if (changed.some((key) => PUZZLE_KEYS.includes(key))) byId("share").hidden = true;
});
