// Files in and out: choosing or dropping one, sending it, and saving a download.

import { element } from "../player/dom.js";
import { Refusal } from "./api.js";

// In base64, this much stays within the 10 MB that a request may have.
const MOST_MEGABYTES = 7;
// Enough for the letters of a 30x30 grid that fills half of the picture.
const LONGEST_SIDE = 2600;

/**
 * Calls `take` with a file that is chosen in `input`, or dropped or pasted on `target`.
 * @param {HTMLInputElement} input
 * @param {HTMLElement} target
 * @param {(file: File) => void} take
 */
export function onFile(input, target, take) {
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (file) take(file);
  });
  target.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const receive = (event, data) => {
    if (!data?.files.length) return;
    event.preventDefault();
    take(data.files[0]);
  };
  target.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  target.addEventListener("paste", (event) => {
    // Cells copied from a spreadsheet come as text and as a picture; the text is what is meant.
    if (!event.clipboardData?.getData("text/plain")) receive(event, event.clipboardData);
  });
}

/**
 * A file as the routes take it.
 * @param {File} file
 */
export async function uploadOf(file) {
  const blob = await scaledDown(file);
  if (blob.size > MOST_MEGABYTES * 1024 ** 2) {
    throw new Refusal({
      message: `${file.name} is over ${MOST_MEGABYTES} MB; use a smaller file.`,
    });
  }
  const bytes = new Uint8Array(await blob.arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return { name: file.name, content: btoa(binary) };
}

/**
 * A large picture, upright and smaller. What the browser can't decode is left to the server.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
async function scaledDown(file) {
  if (!file.type.startsWith("image/")) return file;
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  if (scale === 1 && file.size <= MOST_MEGABYTES * 1024 ** 2) return file;
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = element("canvas", { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return file;
  pen.fillStyle = "white"; // JPEG would turn a transparent background black
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  return new Promise((resolve) =>
    canvas.toBlob((blob) => resolve(blob ?? file), "image/jpeg", 0.9),
  );
}

/**
 * Saves a route's answer under the name that it came with, and gives that name.
 * @param {Response} response
 */
export async function saveDownload(response) {
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const name = decodeURIComponent(disposition.split("filename*=UTF-8''")[1] ?? "puzzle");
  const url = URL.createObjectURL(await response.blob());
  element("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  return name;
}
