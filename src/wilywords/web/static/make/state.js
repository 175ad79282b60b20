// Everything that the Make page remembers. Each named control is a key of it.

import { defaultsOf } from "../common/fields.js";
import { browserWording } from "../common/language.js";
import { PageState } from "../common/page-state.js";
import { TOPICS } from "../common/topics.js";
import { READING_DEFAULTS, readingForNewList } from "../common/what-was-read.js";
import { byId } from "../player/dom.js";
import { recall } from "../player/storage.js";

const [EXAMPLE] = TOPICS;
const USES_LETTER_PAPER = /-(US|CA|MX|PH)$/.test(navigator.language);

/** @type {PageState<Record<string, any>>} */
export const state = new PageState({
  name: "make",
  initial: {
    ...defaultsOf(byId("make")),
    ...READING_DEFAULTS,
    ...EXAMPLE,
    paper: USES_LETTER_PAPER ? "letter" : "a4",
    wording: browserWording(),
  },
  migrate: savedByVersion1,
});

/** Version 1.0.0 saved the two forms apart. Its dialog also made books, which Book takes over. */
function savedByVersion1() {
  const dialog = recall("form.download", 1)?.values ?? {};
  const kept = ["format", "versions", "paper", "key", "large_print", "lowercase"];
  if (dialog.kind !== "book") kept.push("kind");
  return {
    ...Object.fromEntries(Object.entries(dialog).filter(([name]) => kept.includes(name))),
    ...recall("form.make", 1)?.values,
  };
}

/**
 * What else changes when the words do. The example's title and message belong to its words, so
 * they go with the first edit; the same title, typed later, is the user's own and stays.
 * @param {string} words
 * @param {Record<string, any>} before
 */
export function alongWithWords(words, before) {
  const examples = /** @type {const} */ (["title", "message"]).filter(
    (name) => before.words === EXAMPLE.words && before[name] === EXAMPLE[name],
  );
  return {
    ...Object.fromEntries(examples.map((name) => [name, ""])),
    ...readingForNewList(before.words, words),
  };
}
