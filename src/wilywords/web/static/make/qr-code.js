// A link's QR code, to show to a class or to save for a slide.

import { ask } from "../common/api.js";
import { byId } from "../player/dom.js";

// A reader needs this many squares of blank paper round the code.
const QUIET_SQUARES = 4;
const SQUARE_PIXELS = 8;

const canvas = byId("qr-code", HTMLCanvasElement);
const status = byId("qr-status");
const save = byId("save-qr", HTMLAnchorElement);
let asking = new AbortController();

/** @param {string} link the whole address */
export async function showQrCode(link) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  canvas.hidden = save.hidden = true;
  status.textContent = "Drawing its QR code…";
  try {
    const { rows } = await ask("qr", { link }, signal);
    signal.throwIfAborted();
    draw(rows);
    const picture = await new Promise((resolve) => canvas.toBlob(resolve));
    signal.throwIfAborted();
    URL.revokeObjectURL(save.href);
    save.href = URL.createObjectURL(picture);
    canvas.hidden = save.hidden = false;
    status.textContent = "Scan the code to play. Download… can put it on the sheet.";
  } catch (error) {
    if (!signal.aborted) status.textContent = /** @type {Error} */ (error).message;
  }
}

/** @param {string[]} rows "1" for a dark square */
function draw(rows) {
  canvas.width = canvas.height = (rows.length + 2 * QUIET_SQUARES) * SQUARE_PIXELS;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // It is black on white in the dark theme too, since not every reader takes a negative.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "black";
  pen.scale(SQUARE_PIXELS, SQUARE_PIXELS);
  for (const [y, row] of rows.entries()) {
    for (const run of row.matchAll(/1+/g)) {
      pen.fillRect(QUIET_SQUARES + run.index, QUIET_SQUARES + y, run[0].length, 1);
    }
  }
}
