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
