// The player's sentences in one language. messages/catalogue.py reads the same files for paper.

import { isolated } from "./reading-order.js";

/**
 * The content of a file in messages/languages/.
 * @typedef {object} CatalogueData
 * @property {string} language
 * @property {"ltr" | "rtl"} text_direction
 * @property {string} thousands_separator
 * @property {Record<string, string | Record<string, string>>} sentences
 */

export class Catalogue {
  /** @param {CatalogueData} data */
  constructor(data) {
    this.data = data;
    this.plurals = new Intl.PluralRules(data.language);
  }

  /**
   * A sentence with its placeholders filled. `values.count` also chooses its plural form.
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  say(key, values = {}) {
    const entry = this.data.sentences[key];
    const sentence =
      typeof entry === "string"
        ? entry
        : (entry[this.plurals.select(Number(values.count))] ?? entry.other);
    /** @param {string} text */
    const inserted = (text) =>
      key.startsWith("player.") ? isolated(text, this.data.text_direction) : text;
    return sentence.replace(/\{(\w+)\}/g, (_, name) =>
      name === "count"
        ? values.count.toLocaleString("en").replaceAll(",", this.data.thousands_separator)
        : inserted(String(values[name])),
    );
  }

  /**
   * One or more items as the language lists them: "A, B and C".
   * @param {string[]} items
   */
  listed(items) {
    return items.reduce((text, item, place) =>
      place < items.length - 1
        ? this.say("list.comma", { items: text, next: item })
        : this.say("list.and", { items: text, last: item }),
    );
  }
}
