// The link to a puzzle, offered only where others can reach the server.

import { byId } from "../player/dom.js";

const { sharedAt } = document.documentElement.dataset;
byId("copy-link").hidden = !sharedAt;

/** @param {string} link what follows the "#" */
export async function copyLink(link) {
  // Whoever runs the server may be at an address that means nothing on another machine.
  const isLocal = /^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  const field = byId("share-link", HTMLInputElement);
  field.value = new URL(`/play#${link}`, isLocal ? sharedAt : location.origin).href;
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
