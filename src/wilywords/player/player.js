// The word search player: a board, its list, hints, a timer and the ending.

import { Board } from "./board.js";
import { button, counted, element } from "./dom.js";
import { cellsOf, headingOf, placeOf } from "./geometry.js";
import { Hunt } from "./hunt.js";
import { directionsSentence, messageCells } from "./puzzle.js";
import { Selector } from "./selection.js";
import { hiddenMessage, wordList } from "./wordlist.js";

/** @import { Line } from "./geometry.js" */
/** @import { Puzzle } from "./puzzle.js" */

const HOW_TO_MARK = "Drag across a word, or choose its first and last letters.";
const HOW_TO_TYPE = "Keyboard: arrows move, Enter marks each end, Escape cancels.";

/**
 * Fills `root` with a playable puzzle, as it was left last time.
 * @param {HTMLElement} root
 * @param {Puzzle} puzzle
 * @param {{lowercase?: boolean}} [options]
 * @returns {() => void} stops it
 */
export function mountPlayer(root, puzzle, { lowercase = false } = {}) {
  const player = new Player(puzzle);
  player.element.classList.toggle("lowercase", lowercase);
  root.replaceChildren(player.element);
  const timer = setInterval(() => player.tick(), 1000);
  // Otherwise a second tab of this puzzle would save its older progress over the first one's.
  const follow = (/** @type {StorageEvent} */ { key }) => {
    if (key?.endsWith(player.hunt.storageName)) player.catchUp();
  };
  addEventListener("storage", follow);
  return () => {
    clearInterval(timer);
    removeEventListener("storage", follow);
  };
}

class Player {
  status = element("p", { class: "status", role: "status" }, HOW_TO_MARK);
  clock = element("span", { class: "clock", role: "timer", "aria-label": "Time" });
  score = element("h2");
  meter = element("progress", { "aria-label": "Words found" });
  list = element("div");
  ending = element("div", { class: "ending" });
  hintButton = button("Hint", () => this.hint());
  restartButton = button("Start again", () => this.restart(), "quiet");

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.hunt = new Hunt(puzzle);
    this.board = new Board(this.hunt.letters, {
      label: `Letters, ${puzzle.rows} rows by ${puzzle.cols} columns`,
      language: puzzle.language,
      playable: true,
    });
    this.board.table.setAttribute("aria-describedby", "how-to-type");
    this.selector = new Selector(this.board, {
      marked: (line) => this.mark(line),
      finds: (line) => this.hunt.wordsAlong(line).some((word) => !this.hunt.found.has(word)),
      say: (text) => this.say(text),
    });
    this.element = this.layOut();
    this.draw();
    if (this.hunt.finished) this.say("You have found every word.");
  }

  layOut() {
    const { title, message } = this.puzzle;
    const promise = message ? " The letters left over hide a message." : "";
    return element(
      "div",
      { class: "player with-panel" },
      element(
        "div",
        { class: "heading" },
        element("h1", { dir: "auto" }, title || "Word search"),
        element("p", { class: "lead" }, directionsSentence(this.puzzle) + promise),
      ),
      element("div", { class: "card playfield" }, this.board.element, this.status),
      element(
        "div",
        { class: "card tally" },
        this.ending,
        element("div", { class: "spread" }, this.score, this.clock),
        this.meter,
        this.list,
        element("div", { class: "buttons" }, this.hintButton, this.restartButton),
        element("p", { class: "help keys", id: "how-to-type" }, HOW_TO_TYPE),
      ),
    );
  }

  /** @param {Line} line */
  mark(line) {
    const { hunt, puzzle } = this;
    const word = hunt.mark(line);
    if (word === undefined) {
      const [again] = hunt.wordsAlong(line);
      const letters = hunt.spell(line).join("");
      this.say(
        again === undefined
          ? `${letters} is not on the list.`
          : `You have found ${puzzle.words[again]} already.`,
      );
      return;
    }
    const left = puzzle.words.length - hunt.found.size;
    const secret = puzzle.message ? ` The hidden message is: ${puzzle.message}` : "";
    const rest = left ? `${counted(left, "word")} to go.` : `That was the last one!${secret}`;
    this.say(`Found ${puzzle.words[word]}. ${rest}`);
    this.update();
  }

  hint() {
    const { word, depth } = this.hunt.hint();
    const { words, clues, answers } = this.puzzle;
    const name = clues[word] && depth < 3 ? `The answer to clue ${word + 1}` : words[word];
    const heading = depth > 1 ? ` and runs ${headingOf(answers[word])}` : "";
    this.say(`${name} starts at ${placeOf(answers[word])}${heading}.`);
    this.selector.moveCursor(answers[word]);
    this.update();
  }

  restart() {
    const { found, finished } = this.hunt;
    if (found.size && !finished && !confirm("Clear the words that you have found?")) return;
    this.hunt.reset();
    this.selector.setAnchor(null);
    this.say(HOW_TO_MARK);
    this.update();
  }

  catchUp() {
    this.hunt.reset();
    this.hunt.restore();
    this.draw();
  }

  tick() {
    if (document.hidden || this.hunt.finished) return;
    this.hunt.seconds += 1;
    this.hunt.save();
    this.clock.textContent = clockFace(this.hunt.seconds);
  }

  /** @param {string} text */
  say(text) {
    this.status.textContent = text;
  }

  update() {
    this.hunt.save();
    this.draw();
  }

  draw() {
    const { hunt, puzzle, board } = this;
    board.outline(hunt.found);
    board.tag("hinted", this.hintedCells());
    board.tag("secret", hunt.finished ? messageCells(puzzle) : []);
    this.score.textContent = `${hunt.found.size} of ${puzzle.words.length} found`;
    this.meter.max = puzzle.words.length;
    this.meter.value = hunt.found.size;
    this.clock.textContent = clockFace(hunt.seconds);
    this.list.replaceChildren(wordList(puzzle, (word) => hunt.found.has(word)));
    this.hintButton.disabled = hunt.finished;
    this.ending.hidden = !hunt.finished;
    this.ending.replaceChildren(...(hunt.finished ? this.congratulation() : []));
  }

  /** One more letter of the hinted word for each hint that it has had. */
  hintedCells() {
    const { hinted, hints } = this.hunt;
    if (hinted === undefined) return [];
    const depth = hints.filter((word) => word === hinted).length;
    return cellsOf(this.puzzle.answers[hinted]).slice(0, depth);
  }

  congratulation() {
    const { hints, seconds } = this.hunt;
    const { message } = this.puzzle;
    const help = hints.length ? counted(hints.length, "hint") : "no hints";
    return [
      element("h2", {}, "All found!"),
      element("p", {}, `In ${clockFace(seconds)}, with ${help}.`),
      ...(message ? [hiddenMessage(message)] : []),
    ];
  }
}

/** @param {number} seconds */
function clockFace(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
