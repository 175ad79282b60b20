// Saving and loading records in localStorage. If it is full or forbidden, the page still works.

/**
 * @param {string} name
 * @param {number} version the version that the caller understands; any other gives null
 * @returns {Record<string, any> | null}
 */
export function recall(name, version) {
  try {
    const saved = JSON.parse(localStorage.getItem(`wilywords.${name}`) ?? "null");
    return saved?.version === version ? saved : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {number} version
 * @param {object} record
 */
export function remember(name, version, record) {
  try {
    localStorage.setItem(`wilywords.${name}`, JSON.stringify({ version, ...record }));
  } catch {
    // Nothing can be done, and nothing on the page depends on it.
  }
}
