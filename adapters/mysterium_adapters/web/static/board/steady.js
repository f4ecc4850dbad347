// When the board changes its meaning, a tap that was already on its way does nothing.

import { byId } from "./dom.js";

const SETTLING = 400; // ms; about the time from deciding on a tap to making it

const board = byId("board");
let meaning = "";
let timer = 0;
let pressedFor = ""; // what the board meant when the finger came down

/** @param {string} now */
export function mean(now) {
  if (now === meaning) return;
  meaning = now;
  board.toggleAttribute("data-settling", true);
  clearTimeout(timer);
  timer = setTimeout(() => board.removeAttribute("data-settling"), SETTLING);
}

board.addEventListener("pointerdown", () => {
  pressedFor = meaning;
});

board.addEventListener(
  "click",
  (event) => {
    const steady = event.target instanceof Element && event.target.closest("#strip, #talk");
    const stale = event.detail > 0 && pressedFor !== meaning;
    if (!steady && (stale || board.hasAttribute("data-settling"))) event.stopPropagation();
  },
  { capture: true },
);
