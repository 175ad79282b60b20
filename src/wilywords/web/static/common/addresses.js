// Where the pages are. A server has them at "play", and the static site at "play.html".

const { host, sharedAt } = document.documentElement.dataset;

/** Whether these pages are plain files, with the engine running in the browser. */
export const IS_STATIC = host === "static";
/** Whether other people can reach these pages. */
export const CAN_SHARE = IS_STATIC || Boolean(sharedAt);

/**
 * A page's address, relative to any other page.
 * @param {string} name such as "solve"
 */
export function pageAddress(name) {
  if (name === "make") return "./";
  return IS_STATIC ? `./${name}.html` : `./${name}`;
}

/**
 * Where this browser plays a puzzle.
 * @param {string} link what follows the "#"
 */
export function playAddress(link) {
  return `${pageAddress("play")}#${link}`;
}

/**
 * The whole address at which others play a puzzle.
 * @param {string} link what follows the "#"
 */
export function playLink(link) {
  return pageLink("play", link);
}

/**
 * The whole address at which others open a page.
 * @param {string} name such as "hangman"
 * @param {string} link what follows the "#"
 */
export function pageLink(name, link) {
  // Whoever runs the server may be at an address that means nothing on another machine.
  const isLocal = /^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return new URL(`${pageAddress(name)}#${link}`, (isLocal && sharedAt) || location.href).href;
}
