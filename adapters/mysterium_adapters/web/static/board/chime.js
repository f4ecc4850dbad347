// A chime and the tab's title say when a move is mine.

import { device } from "./memory.js";
import { t } from "./words.js";

/** @type {AudioContext | undefined} */
let audio;
let wasMine = true; // Opening the page is no news.

export function soundIsOn() {
  return device.recall("sound", true);
}

export function toggleSound() {
  device.keep("sound", !soundIsOn());
  chime([880]);
}

/**
 * @param {boolean} mine
 * @param {string} title
 */
export function callPlayer(mine, title) {
  document.title = `${mine ? `● ${t("web-your-move")} · ` : ""}${title} · Mysterium`;
  if (mine && !wasMine) chime([659, 988]);
  wasMine = mine;
}

/** @param {number[]} notes in hertz */
export function chime(notes) {
  if (!audio || !soundIsOn()) return;
  for (const [index, frequency] of notes.entries()) {
    const at = audio.currentTime + index * 0.14;
    const bell = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 0.9);
    bell.connect(volume).connect(audio.destination);
    bell.start(at);
    bell.stop(at + 0.9);
  }
}

// A browser lets a page make sounds only after a tap.
addEventListener("click", () => {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
});
