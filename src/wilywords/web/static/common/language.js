// Fetches the sentences that the player and the preview show.

import { Catalogue } from "../player/catalogue.js";

/** @type {Map<string, Catalogue>} */
const loaded = new Map();

/** A language's catalogue. A failed fetch is not remembered, so the next call tries again. */
export async function loadCatalogue(language = "en") {
  let catalogue = loaded.get(language);
  if (!catalogue) {
    const address = new URL(`../languages/${language}.json`, import.meta.url);
    const response = await fetch(address).catch(() => null);
    if (!response?.ok)
      throw new Error(
        "Part of this page didn't load. Check that wilywords is running, and try again.",
      );
    catalogue = new Catalogue(await response.json());
    loaded.set(language, catalogue);
  }
  return catalogue;
}
