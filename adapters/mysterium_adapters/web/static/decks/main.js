// Ties the deck page together: it is let in, fetches the shelf, and keeps it fresh.

import { byId, fill, find } from "../board/dom.js";
import { enter } from "../board/gate.js";
import { noLine } from "../board/session.js";
import { speak, t } from "../board/words.js";
import { paint } from "./paint.js";
import { takeFiles } from "./picking.js";
import { ask, drawWith, isSaving, refresh, settled } from "./shelf.js";
import { isUploading } from "./uploads.js";

const FRESH = 5000; // ms

async function open() {
  const { words, problem } = await ask("GET", "/opening");
  if (!words) return turnAway(problem);
  speak(words);
  document.title = `${t("board-own-cards")} · Mysterium`;
  drawWith(paint);
  paint();
  byId("opening").hidden = true;
  byId("shelf").hidden = false;
  byId("dock").hidden = false;
  takeFiles();
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  keepFresh();
}

/** Friends may be adding their own photos. */
function keepFresh() {
  setTimeout(async () => {
    if (!document.hidden && !isUploading()) await refresh();
    keepFresh();
  }, FRESH);
}

/** @param {string | undefined} problem */
function turnAway(problem) {
  const box = byId("opening");
  fill(find(box, "[role=alert]"), problem);
  document.getElementById("new-link")?.toggleAttribute("hidden", problem === noLine());
  Object.assign(find(box, "button"), { hidden: false, onclick: () => location.reload() });
}

// The way back waits for the last change, and so needs no warning.
for (const link of document.querySelectorAll("a")) {
  link.onclick = (event) => {
    if (!isSaving()) return;
    event.preventDefault();
    settled().then(() => location.assign(link.href));
  };
}

addEventListener("beforeunload", (event) => {
  if (isUploading() || isSaving()) event.preventDefault();
});

if (await enter()) await open();
