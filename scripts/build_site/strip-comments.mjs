// Prints the scripts and style sheets in a JSON file, less their comments and spare spaces.
// Names stay as they are, so that an error's trace can still be read.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const [library, sources] = process.argv.slice(2);
const { transform } = createRequire(import.meta.url)(library);
const files = Object.entries(JSON.parse(readFileSync(sources, "utf8")));
const stripped = files.map(async ([name, text]) => {
  const loader = name.endsWith(".css") ? "css" : "js";
  const options = { loader, sourcefile: name, minifyWhitespace: true, charset: "utf8" };
  return [name, (await transform(text, options)).code];
});
process.stdout.write(JSON.stringify(Object.fromEntries(await Promise.all(stripped))));
