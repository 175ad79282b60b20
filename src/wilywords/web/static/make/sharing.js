// The link to a puzzle, offered only where others can reach the server.

import { byId } from "../player/dom.js";

/** @param {() => string} currentLink */
export function offerLink(currentLink) {
  const { sharedAt } = document.documentElement.dataset;
  if (!sharedAt) return;
  // Whoever runs the server may be at an address that means nothing on another machine.
  const isLocal = /^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  const copy = byId("copy-link");
  copy.hidden = false;
  copy.addEventListener("click", async () => {
    const field = byId("share-link", HTMLInputElement);
    field.value = new URL(`/play#${currentLink()}`, isLocal ? sharedAt : location.origin).href;
    byId("share").hidden = false;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      byId("summary").textContent = "The link is copied.";
    } catch {
      // Over plain HTTP a page has only the old way to the clipboard.
      const copied = document.execCommand("copy");
      byId("summary").textContent = copied ? "The link is copied." : "Copy the selected link.";
    }
  });
}
