// What went wrong, what was left out and what must be asked. Each stays until it is put away.

import { byId, find, make } from "../board/dom.js";

/**
 * @typedef {object} Report
 * @property {string} words
 * @property {boolean} [mild] a note or a question
 * @property {unknown} [about] it replaces an earlier report about the same thing
 * @property {() => void} [retry]
 * @property {{label: string, tap: () => void}[]} [answers]
 */

const box = byId("reports");
const lines = find(box, ".lines");
/** @type {Map<HTMLElement, Report>} */
const shown = new Map();

/** @param {Report} given */
export function report(given) {
  if (given.about) withdraw(given.about);
  const line = make("div", given.mild ? "note" : "problem", make("p", "", given.words));
  for (const { label, tap } of given.answers ?? []) {
    line.appendChild(make("button", "", label)).onclick = () => {
      remove((each) => each === given);
      tap();
    };
  }
  shown.set(line, given);
  // A failure or a question is not to be lost under a zip's many notes.
  const minor = given.mild && !given.answers;
  lines.insertBefore(line, minor ? null : lines.querySelector(".note:not(:has(button))"));
  paint();
}

/** @param {unknown} about */
export function withdraw(about) {
  remove((each) => each.about === about);
}

/** @param {(report: Report) => unknown} matches */
function remove(matches) {
  const hadFocus = box.contains(document.activeElement);
  const gone = [...shown].filter(([, each]) => matches(each));
  for (const [line] of gone) {
    line.remove();
    shown.delete(line);
  }
  paint();
  if (hadFocus && gone.length)
    (shown.size ? lines : byId("heading")).focus({ preventScroll: true });
  return gone.map(([, each]) => each);
}

function paint() {
  box.classList.toggle("unseen", !shown.size); // Were it hidden, its first line would not be read.
  lines.tabIndex = shown.size ? 0 : -1;
  find(box, ".closes").hidden = !shown.size;
  byId("retry").hidden = ![...shown.values()].some(({ retry }) => retry);
}

find(box, ".closes").onclick = () => remove(() => true);
byId("retry").onclick = () => {
  for (const { retry } of remove((each) => each.retry)) retry?.();
};
paint();
