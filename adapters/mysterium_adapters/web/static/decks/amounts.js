// Amounts with their units, as the reader's language writes them.

export const MB = 1_000_000;

/**
 * Rounded up, so that a file just past a limit does not seem to be within it.
 * @param {number} count
 */
export function megabytes(count) {
  return format(Math.ceil(count * 10) / 10, "megabyte", "short");
}

/** @param {number} count */
export function days(count) {
  return format(count, "day", "long");
}

/**
 * @param {number} count
 * @param {string} unit
 * @param {"short" | "long"} unitDisplay
 */
function format(count, unit, unitDisplay) {
  const words = count.toLocaleString(document.documentElement.lang, {
    style: "unit",
    unit,
    unitDisplay,
  });
  return words.replace(" ", "\u00a0");
}
