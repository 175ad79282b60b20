// A grid whose letters can be typed over, with the doubtful ones marked.

import { Board } from "../player/board.js";
import { element } from "../player/dom.js";
import { sameCell } from "../player/geometry.js";
import { placeOf } from "./place.js";

/** @import { Cell } from "../player/geometry.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {string[][]} letters changed in place
 * @param {Cell[]} doubtful
 * @param {(cell: Cell) => void} edited
 */
export function letterEditor(letters, doubtful, edited) {
  const board = new Board(letters, {
    label: "The letters, to correct",
    holeLabel: "blank",
    playable: true,
  });
  board.element.classList.add("editor");
  const inputs = letters.map((cells, r) =>
    cells.map((letter, c) => {
      const cell = { row: r + 1, col: c + 1 };
      const unsure = doubtful.some((each) => sameCell(each, cell));
      const input = element("input", {
        value: letter,
        class: unsure ? "letter doubtful" : "letter",
        "aria-label": placeOf(cell) + (unsure ? ", doubtful" : ""),
        // Tab goes from one doubtful letter to the next; the arrows go anywhere.
        tabindex: unsure || r + c === 0 ? 0 : -1,
        autocomplete: "off",
        spellcheck: "false",
      });
      input.addEventListener("focus", () => input.select());
      input.addEventListener("click", () => input.select());
      input.addEventListener("keydown", (event) => {
        const step = ARROWS[event.key];
        if (!step) return;
        event.preventDefault();
        inputs[r + step[0]]?.[c + step[1]]?.focus();
      });
      /** @param {string | null} text what was typed, wherever the caret stood */
      const take = (text) => {
        const typed = (text ?? input.value).match(/\p{L}\p{M}*|\./gu)?.at(-1);
        if (typed) {
          letters[r][c] = typed === "ß" ? typed : typed.toUpperCase();
          input.classList.remove("doubtful");
          input.ariaLabel = placeOf(cell);
          edited(cell);
        }
        input.value = letters[r][c];
        input.select();
      };
      // An accent is composed over several keys, and must be left alone until it is whole.
      input.addEventListener("input", (event) => {
        const { isComposing, data } = /** @type {InputEvent} */ (event);
        if (!isComposing) take(data);
      });
      input.addEventListener("compositionend", ({ data }) => take(data));
      board.cell(cell).replaceChildren(input);
      return input;
    }),
  );
  return board.element;
}

/** @param {File} file */
export function pictureToCompare(file) {
  const image = element("img", { src: URL.createObjectURL(file), alt: file.name });
  const folder = element("details", {}, element("summary", {}, "Compare with the picture"), image);
  // Most browsers can't show an iPhone's HEIC.
  image.addEventListener("error", () => folder.toggleAttribute("hidden", true));
  return folder;
}
