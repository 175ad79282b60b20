// The word search player: a board, its list, hints, a timer and the ending.

import { Board } from "./board.js";
import { button, element } from "./dom.js";
import { Game } from "./game.js";
import { cellsOf } from "./geometry.js";
import { directionsSentence, lowerCase, messageCells, titleOf } from "./puzzle-text.js";
import { Selector } from "./selection.js";
import { hiddenMessage, wordList } from "./word-list.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { Line } from "./geometry.js" */
/** @import { Puzzle } from "./puzzle.js" */

/**
 * Fills `root` with a playable puzzle, as it was left last time.
 * @param {HTMLElement} root
 * @param {Puzzle} puzzle
 * @param {Catalogue} catalogue
 * @param {{lowercase?: boolean}} [options]
 * @returns {() => void} a function that stops the player
 */
export function mountPlayer(root, puzzle, catalogue, { lowercase = false } = {}) {
  const player = new Player(puzzle, catalogue, lowercase);
  root.replaceChildren(player.element);
  const timer = setInterval(() => player.tick(), 1000);
  // Load what another tab saves for this puzzle, or this tab would overwrite it with less.
  const follow = (/** @type {StorageEvent} */ { key }) => {
    if (key?.endsWith(player.game.storageName)) player.reloadProgress();
  };
  addEventListener("storage", follow);
  return () => {
    clearInterval(timer);
    removeEventListener("storage", follow);
  };
}

class Player {
  /**
   * @param {Puzzle} puzzle
   * @param {Catalogue} catalogue
   * @param {boolean} lowercase
   */
  constructor(puzzle, catalogue, lowercase) {
    this.puzzle = puzzle;
    this.catalogue = catalogue;
    this.lowercase = lowercase;
    this.game = new Game(puzzle);

    this.status = element("p", { class: "status", role: "status" });
    this.clock = element("span", {
      class: "clock",
      role: "timer",
      "aria-label": catalogue.say("player.timer_label"),
    });
    this.score = element("h2");
    this.meter = element("progress", { "aria-label": catalogue.say("player.progress_label") });
    this.list = element("div");
    this.ending = element("div", { class: "ending" });
    this.hintButton = button(catalogue.say("player.hint_button"), () => this.hint());
    this.restartButton = button(
      catalogue.say("player.restart_button"),
      () => this.restart(),
      "quiet",
    );

    const letters = this.game.letters.map((row) => row.map((letter) => this.cased(letter)));
    this.board = new Board(letters, {
      label: catalogue.say("player.grid_label", { rows: puzzle.rows, cols: puzzle.cols }),
      holeLabel: catalogue.say("player.hole_label"),
      language: puzzle.language,
      playable: true,
    });
    this.board.table.setAttribute("aria-describedby", "how-to-type");
    this.selector = new Selector(this.board, {
      marked: (line) => this.mark(line),
      finds: (line) => this.game.wordsAlong(line).some((word) => !this.game.found.has(word)),
      say: (key, values) => this.say(key, values),
    });
    this.element = this.layOut();
    this.draw();
    this.say(this.game.finished ? "player.finished_earlier" : "player.how_to_mark");
  }

  /** @param {string} letter */
  cased(letter) {
    return this.lowercase ? lowerCase(letter, this.puzzle.language) : letter;
  }

  layOut() {
    const { puzzle, catalogue } = this;
    const directions = directionsSentence(puzzle, catalogue);
    const lead = puzzle.message
      ? catalogue.say("player.message_promise", { directions_sentence: directions })
      : directions;
    return element(
      "div",
      {
        class: "player with-panel",
        lang: catalogue.data.language,
        dir: catalogue.data.text_direction,
      },
      element(
        "div",
        { class: "heading" },
        element("h1", { dir: "auto" }, titleOf(puzzle, catalogue)),
        element("p", { class: "lead" }, lead),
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
        element(
          "p",
          { class: "help keys", id: "how-to-type" },
          catalogue.say("player.how_to_type"),
        ),
      ),
    );
  }

  /** @param {Line} line */
  mark(line) {
    const { game, puzzle } = this;
    const word = game.mark(line);
    if (word === undefined) {
      const [again] = game.wordsAlong(line);
      const letters = game
        .spell(line)
        .map((letter) => this.cased(letter))
        .join("");
      if (again === undefined) this.say("player.not_listed", { letters });
      else this.say("player.found_already", { word: puzzle.words[again] });
      return;
    }
    const count = puzzle.words.length - game.found.size;
    const last = puzzle.message ? "player.found_last_and_message" : "player.found_last";
    this.say(count ? "player.found" : last, {
      word: puzzle.words[word],
      count,
      message: puzzle.message,
    });
    this.update();
  }

  /** A word's first hint gives its start, the second its direction, the third a clue's answer. */
  hint() {
    const { word, depth } = this.game.hint();
    const { words, clues, answers } = this.puzzle;
    const { row, col, direction } = answers[word];
    const [start, startAndDirection] =
      clues[word].trim() && depth < 3
        ? ["player.hint.clue_start", "player.hint.clue_direction"]
        : ["player.hint.word_start", "player.hint.word_direction"];
    const way = this.catalogue.say(`way.${direction}`);
    this.say(depth > 1 ? startAndDirection : start, {
      word: words[word],
      number: word + 1,
      row,
      col,
      way,
    });
    this.selector.moveCursor(answers[word]);
    this.update();
  }

  restart() {
    const { found, finished } = this.game;
    const question = this.catalogue.say("player.restart_question");
    if (found.size && !finished && !confirm(question)) return;
    this.game.reset();
    this.selector.setAnchor(null);
    this.say("player.how_to_mark");
    this.update();
  }

  reloadProgress() {
    this.game.reset();
    this.game.restore();
    this.draw();
  }

  tick() {
    if (document.hidden || this.game.finished) return;
    this.game.seconds += 1;
    this.game.save();
    this.clock.textContent = minutesAndSeconds(this.game.seconds);
  }

  /**
   * Shows one of the catalogue's sentences under the board, where a screen reader announces it.
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  say(key, values) {
    this.status.textContent = this.catalogue.say(key, values);
  }

  update() {
    this.game.save();
    this.draw();
  }

  draw() {
    const { game, puzzle, board, catalogue } = this;
    board.outline(game.found);
    board.tag("hinted", this.hintedCells());
    board.tag("secret", game.finished ? messageCells(puzzle) : []);
    this.score.textContent = catalogue.say("player.score", {
      found: game.found.size,
      total: puzzle.words.length,
    });
    this.meter.max = puzzle.words.length;
    this.meter.value = game.found.size;
    this.clock.textContent = minutesAndSeconds(game.seconds);
    this.list.replaceChildren(
      wordList(puzzle, (word) => game.found.has(word), catalogue, this.lowercase),
    );
    this.hintButton.disabled = game.finished;
    this.ending.hidden = !game.finished;
    this.ending.replaceChildren(...(game.finished ? this.congratulation() : []));
  }

  /** The cells to highlight: one letter of the hinted word for each hint that it has had. */
  hintedCells() {
    const { hinted, hints } = this.game;
    if (hinted === undefined) return [];
    const depth = hints.filter((word) => word === hinted).length;
    return cellsOf(this.puzzle.answers[hinted]).slice(0, depth);
  }

  congratulation() {
    const { hints, seconds } = this.game;
    const { message } = this.puzzle;
    const { catalogue } = this;
    const summary = hints.length ? "player.time_with_hints" : "player.time_without_hints";
    return [
      element("h2", {}, catalogue.say("player.finished")),
      element(
        "p",
        {},
        catalogue.say(summary, { time: minutesAndSeconds(seconds), count: hints.length }),
      ),
      ...(message ? [hiddenMessage(message, catalogue)] : []),
    ];
  }
}

/** @param {number} seconds */
function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
