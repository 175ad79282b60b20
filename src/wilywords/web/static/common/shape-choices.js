// The shapes that Make and Book offer besides those in their HTML.

import { byId, element } from "../player/dom.js";

/** Adds each letter and digit to the page's list of shapes. */
export function addCharacterShapes() {
  byId("character-shapes").append(
    ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"].map((each) => element("option", {}, each)),
  );
}
