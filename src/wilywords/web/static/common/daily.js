// What the daily games share: the date and its seed, the results on this device, and copying one.

import { button, element } from "../player/dom.js";
import { recall, remember } from "../player/storage.js";

/**
 * How one day's game ended. A game may add facts of its own, such as `hints` or `misses`.
 * @typedef {{won: boolean, seconds?: number} & Record<string, any>} Result
 */

const DAILY_VERSION = 1;
const DAY_MS = 24 * 60 * 60 * 1000;

/** The date on this device's calendar, such as "2026-03-09". */
export function today(now = new Date()) {
  return dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/**
 * The seed of a date's games, such as 20260309.
 * @param {string} date
 */
export function seedOf(date) {
  return Number(date.replaceAll("-", ""));
}

/**
 * Days since 1970. They are counted in UTC, where no day is shortened by summer time.
 * @param {string} date
 */
export function dayNumber(date) {
  return Date.parse(date) / DAY_MS;
}

/** @param {number} day */
function dateOf(day) {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/**
 * A date for people to read, such as "March 9, 2026".
 * @param {string} date
 */
export function longDate(date) {
  const style = /** @type {const} */ ({ year: "numeric", month: "long", day: "numeric" });
  return new Date(date).toLocaleDateString("en", { ...style, timeZone: "UTC" });
}

/** One daily game's results. Each call reads the storage again, since another tab may have played. */
export class DailyResults {
  /** What this page has recorded, in case storage is forbidden. @type {Record<string, Result>} */
  #own = {};

  /** @param {string} game such as "wordsearch" */
  constructor(game) {
    this.name = `daily.${game}`;
  }

  /** @returns {Record<string, Result>} by date */
  get #days() {
    return { ...this.#own, ...recall(this.name, DAILY_VERSION)?.days };
  }

  /**
   * @param {string} date
   * @returns {Result | undefined}
   */
  on(date) {
    return this.#days[date];
  }

  /**
   * Keeps a day's first result, and gives the one that is kept. Playing again changes nothing.
   * @param {string} date
   * @param {Result} result
   */
  record(date, result) {
    this.#own[date] = this.on(date) ?? result;
    remember(this.name, DAILY_VERSION, { days: { ...this.#days, [date]: this.#own[date] } });
    return this.#own[date];
  }

  /**
   * `streak` is the run of days won up to `date`, or up to the day before while `date` is unplayed.
   * `bestSeconds` is the quickest win without hints, or null.
   * @param {string} [date]
   */
  summary(date = today()) {
    const days = this.#days;
    const wins = Object.keys(days)
      .filter((each) => days[each]?.won)
      .sort();
    /** The length of the run that ends on each day. @type {Map<number, number>} */
    const runs = new Map();
    for (const day of wins.map(dayNumber)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
    const times = wins.flatMap((each) => (days[each].hints ? [] : (days[each].seconds ?? [])));
    return {
      played: Object.keys(days).length,
      streak: runs.get(dayNumber(date) - (days[date] ? 0 : 1)) ?? 0,
      bestStreak: Math.max(0, ...runs.values()),
      bestSeconds: times.length ? Math.min(...times) : null,
    };
  }
}

/**
 * A "Copy result" button. Where the clipboard is forbidden, it shows the text ready to be copied.
 * @param {() => string[]} lines the result, with nothing in it that gives an answer away
 */
export function copyResultButton(lines) {
  const label = "Copy result";
  const byHand = element("textarea", { readonly: true, "aria-label": "Your result, to copy" });
  const node = button(label, async () => {
    const text = lines().join("\n");
    try {
      await navigator.clipboard.writeText(text);
      node.textContent = "Copied";
      setTimeout(() => node.replaceChildren(label), 2000);
    } catch {
      byHand.value = text;
      byHand.rows = lines().length;
      node.after(byHand);
      byHand.select();
    }
  });
  node.setAttribute("aria-live", "polite");
  return node;
}
