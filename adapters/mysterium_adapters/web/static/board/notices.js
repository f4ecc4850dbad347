// Words that show for a moment, over the board and in nobody's way.

import { byId, make } from "./dom.js";

const READ_ALOUD = 20; // lines kept for a screen reader

let timer = 0;
let refusedUntil = 0;

/**
 * @param {string | (Node | string)[]} words
 * @param {boolean} [refused] then nothing less important replaces it
 */
export function notify(words, refused = false) {
  const content = make("span", refused ? "refused" : "", ...[words].flat());
  if (!refused && Date.now() < refusedUntil) return announce(content.textContent);
  const reading = 2500 + 45 * Math.min(content.textContent.length, 120);
  refusedUntil = refused ? Date.now() + reading / 2 : 0;
  // Behind a dialog it would be neither seen nor heard.
  const notice = byId("notice");
  const home = [...document.querySelectorAll("dialog[open]")].at(-1) ?? byId("board");
  if (notice.parentNode !== home) home.append(notice);
  notice.replaceChildren(content);
  clearTimeout(timer);
  timer = setTimeout(() => content.remove(), reading);
}

/** A refusal is about its own screen. */
export function clearRefusal() {
  byId("notice").querySelector(".refused")?.remove();
}

/**
 * For a screen reader alone: others see it as a mark.
 * @param {string} words
 */
export function announce(words) {
  const reader = byId("reader");
  reader.append(make("p", "", words));
  while (reader.children.length > READ_ALOUD) reader.firstChild?.remove();
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => byId("board").append(byId("notice")));
}
