// The start of the one-file page, which carries its puzzle inside it.

import { byId } from "./dom.js";
import { mountPlayer } from "./player.js";

const packed = JSON.parse(byId("data").textContent ?? "");
mountPlayer(byId("player"), packed.puzzle, { lowercase: packed.lowercase });
