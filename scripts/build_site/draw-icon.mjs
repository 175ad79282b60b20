// Draws an SVG picture as square PNG files, which home screens want.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [library, picture, folder, background, ...sides] = process.argv.slice(2);
const { initWasm, Resvg } = await import(pathToFileURL(join(library, "index.mjs")));
await initWasm(readFileSync(join(library, "index_bg.wasm")));
// The margin keeps the picture whole on phones that cut icons into circles.
const framed = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <svg x="19" y="21" width="62" height="62">${readFileSync(picture, "utf8")}</svg></svg>`;
for (const side of sides) {
  const drawing = new Resvg(framed, { background, fitTo: { mode: "width", value: Number(side) } });
  writeFileSync(join(folder, `icon-${side}.png`), drawing.render().asPng());
}
