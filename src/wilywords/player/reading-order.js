// Which side of a grid its first column is drawn on. wordsearch/reading_order.py has the same rule.

const RIGHT_TO_LEFT = /[\u{1e900}-\u{1e95f}\ufb1d-\ufdff\ufe70-\ufefc\u0590-\u08ff]/u;

/**
 * Whether most of the letters are Arabic, Hebrew or the like. A grid's column 1 is then at the right.
 * @param {string[]} texts a grid's rows, or a list's entries
 */
export function runsRightToLeft(texts) {
  const text = texts.join("");
  if (!RIGHT_TO_LEFT.test(text)) return false;
  const letters = text.match(/\p{L}/gu) ?? [];
  return 2 * letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length > letters.length;
}

/**
 * The way that a direction points on the screen: "SE" is down-left if column 1 is at the right.
 * "E" and "W" stay, since their names are "across" and "backwards".
 * @param {string} direction
 * @param {string[]} grid
 */
export function asDrawn(direction, grid) {
  if (direction.length === 1 || !runsRightToLeft(grid)) return direction;
  return direction[0] + (direction[1] === "E" ? "W" : "E");
}

/**
 * Text for a sentence that may run the other way. Without the isolating marks, the number in
 * "Found שלום. 3 to go." would be drawn before the word.
 * @param {string} text
 * @param {"ltr" | "rtl"} around the sentence's direction
 */
export function isolated(text, around) {
  const differs = /\p{L}/u.test(text) && runsRightToLeft([text]) !== (around === "rtl");
  return differs ? `\u2068${text}\u2069` : text;
}
