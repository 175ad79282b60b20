// The picture that a grid was read from: sending it, showing it, and settling its doubtful letters.

import { ask } from "../common/api.js";
import { keepFile, keptUpload } from "../common/kept-files.js";
import { element } from "../player/dom.js";
import { lettersOf } from "../player/puzzle.js";

/** @import { Job } from "../common/feedback.js" */
/** @import { KeptFile } from "../common/kept-files.js" */

/** The newest file as the user gave it, before it was scaled down. @type {{id: string, file: File} | null} */
let newest = null;
/** Reading a picture takes seconds, so the last answer is kept. */
let last = { asked: "", letters: /** @type {string[][]} */ ([]) };

/**
 * Reads a grid's file. `picture` is null if it was no picture or PDF.
 * @param {File} file
 * @param {boolean} digits whether they count as letters
 * @param {Parameters<Job>} call
 */
export async function readGridFile(file, digits, ...call) {
  const kept = await keepFile(file);
  const read = await ask("read/grid", { ...(await keptUpload(kept, "grid")), digits }, ...call);
  newest = { id: kept.id, file };
  return { ...read, picture: read.doubtful ? kept : null };
}

/**
 * The picture's letters, with doubtful ones changed wherever that completes one of the words.
 * @param {KeptFile} picture
 * @param {string} words
 * @param {Parameters<Job>} call
 * @returns {Promise<string[][] | null>} null if the browser has dropped the picture
 */
export async function lettersToFit(picture, words, ...call) {
  const asked = `${picture.id}\n${words}`;
  if (last.asked !== asked) {
    const upload = await keptUpload(picture, "grid").catch(() => null);
    if (!upload) return null;
    last = {
      asked,
      letters: lettersOf((await ask("read/grid", { ...upload, words }, ...call)).grid),
    };
  }
  return last.letters;
}

/**
 * A fold with the picture in it. It stays hidden if the browser can't show that, as with a PDF.
 * @param {KeptFile} picture
 */
export function pictureToCompare(picture) {
  const image = element("img", { alt: picture.name });
  const summary = element("summary", {}, "Compare with the picture");
  const folder = element("details", { hidden: true }, summary, image);
  image.addEventListener("load", () => folder.toggleAttribute("hidden", false));
  blobOf(picture).then(
    (blob) => image.setAttribute("src", URL.createObjectURL(blob)),
    () => folder.remove(),
  );
  return folder;
}

/** @param {KeptFile} picture */
async function blobOf(picture) {
  if (newest?.id === picture.id) return newest.file;
  const { content } = await keptUpload(picture, "grid");
  return new Blob([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))]);
}
