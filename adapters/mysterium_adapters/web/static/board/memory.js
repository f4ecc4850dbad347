// What a browser remembers. Storage may be refused or full, and the board works without it.

/** @param {() => Storage} storage */
function memory(storage) {
  /** @type {Map<string, unknown>} */
  const known = new Map();
  return {
    /**
     * @template Value
     * @param {string} key
     * @param {Value} otherwise
     * @returns {Value}
     */
    recall(key, otherwise) {
      if (known.has(key)) return /** @type {Value} */ (known.get(key));
      try {
        return JSON.parse(storage().getItem(`board ${key}`) ?? "null") ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    /**
     * @param {string} key
     * @param {unknown} value
     */
    keep(key, value) {
      known.set(key, value);
      try {
        storage().setItem(`board ${key}`, JSON.stringify(value));
      } catch {
        // It lasts until the page closes.
      }
    },
    forget() {
      known.clear();
      try {
        storage().clear();
      } catch {
        // Then nothing was kept.
      }
    },
  };
}

export const tab = memory(() => sessionStorage);
export const device = memory(() => localStorage);
