// Points at each first step, where it is to be taken. It never blocks a tap.

/** @import { Lesson } from "./types.js" */

import { byId, fill } from "./dom.js";
import { device } from "./memory.js";
import { t } from "./words.js";

const MARGIN = 8; // px

/** @param {Lesson[]} lessons in the order of teaching */
export function coach(lessons) {
  const learnt = new Set(device.recall("learnt", /** @type {string[]} */ ([])));
  const fresh = lessons.filter(({ id, done }) => done && !learnt.has(id));
  if (fresh.length) device.keep("learnt", [...learnt, ...fresh.map(({ id }) => id)]);
  const lesson = lessons.find(({ id, now, done }) => now && !done && !learnt.has(id));
  const targets = lesson ? [...document.querySelectorAll(lesson.at)] : [];
  for (const old of document.querySelectorAll("[data-coached]")) {
    if (!targets.includes(old)) old.removeAttribute("data-coached");
  }
  const bubble = byId("coach");
  fill(bubble, lesson && targets.length > 0 && t(`board-learn-${lesson.id}`, lesson.facts));
  for (const target of targets) target.toggleAttribute("data-coached", true);
  if (targets.length) point(bubble, targets);
}

/**
 * @param {HTMLElement} bubble
 * @param {Element[]} targets
 */
function point(bubble, targets) {
  const boxes = targets.map((target) => target.getBoundingClientRect());
  const top = Math.min(...boxes.map((box) => box.top));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  const middle = boxes.reduce((sum, box) => sum + box.left + box.width / 2, 0) / boxes.length;
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const above = top > innerHeight / 3;
  const left = Math.max(MARGIN, Math.min(middle - width / 2, innerWidth - width - MARGIN));
  bubble.dataset.side = above ? "above" : "below";
  bubble.style.left = `${left}px`;
  bubble.style.top = `${above ? top - height - MARGIN : bottom + MARGIN}px`;
  bubble.style.setProperty("--tip", `${middle - left}px`);
}
