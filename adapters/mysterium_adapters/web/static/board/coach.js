// Points at each first step, where it is to be taken. It never blocks a tap.

/** @import { Lesson } from "./types.js" */

import { byId, fill, find } from "./dom.js";
import { device } from "./memory.js";
import { t } from "./words.js";

const MARGIN = 8; // px

const bubble = byId("coach");
let shown = "";
let read = ""; // the lesson whose words have been put away, since they cover cards

/** @param {Lesson[]} lessons in the order of teaching */
export function coach(lessons) {
  const learnt = new Set(device.recall("learnt", /** @type {string[]} */ ([])));
  const fresh = lessons.filter(({ id, done }) => done && !learnt.has(id));
  if (fresh.length) device.keep("learnt", [...learnt, ...fresh.map(({ id }) => id)]);
  const lesson = lessons.find(({ id, now, done }) => now && !done && !learnt.has(id));
  const targets = lesson ? [...document.querySelectorAll(lesson.at)] : [];
  shown = lesson && targets.length && lesson.id !== read ? lesson.id : "";
  fill(bubble, shown && t(`board-learn-${shown}`, lesson?.facts));
  const over = shown && lesson?.over ? find(document, lesson.over) : null;
  markOnly(targets, "data-coached");
  markOnly(over ? [over] : [], "data-lent");
  if (shown) point(around(targets), over);
}

/**
 * @param {Element[]} elements
 * @param {string} attribute
 */
function markOnly(elements, attribute) {
  for (const element of [...document.querySelectorAll(`[${attribute}]`), ...elements]) {
    element.toggleAttribute(attribute, elements.includes(element));
  }
}

/** @param {Element[]} elements */
function around(elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const [left, top] = [Math.min(...boxes.map((b) => b.left)), Math.min(...boxes.map((b) => b.top))];
  const right = Math.max(...boxes.map((box) => box.right));
  return new DOMRect(left, top, right - left, Math.max(...boxes.map((box) => box.bottom)) - top);
}

/**
 * @param {DOMRect} target
 * @param {Element | null} over a slot that is idle now; else the words lie next to the target
 */
function point(target, over) {
  const slot = over?.getBoundingClientRect();
  bubble.style.width = bubble.style.maxWidth = slot ? `${slot.width}px` : "";
  bubble.style.minHeight = slot && over?.closest("#actions") ? `${slot.height}px` : "";
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const { left: from, width: across } = slot ?? target;
  const wanted = from + (across - width) / 2;
  const left = Math.max(MARGIN / 2, Math.min(wanted, innerWidth - width - MARGIN / 2));
  const beside =
    target.top > innerHeight / 3 ? target.top - height - MARGIN : target.bottom + MARGIN;
  const top = slot ? slot.bottom - height : beside;
  const tip = target.left + target.width / 2 - left;
  const aside = tip < -MARGIN * 4 || tip > width + MARGIN * 4;
  const upright = top + height / 2 < target.top + target.height / 2 ? "down" : "up";
  bubble.dataset.points = aside ? (tip < 0 ? "left" : "right") : upright;
  Object.assign(bubble.style, { left: `${left}px`, top: `${top}px` });
  bubble.style.setProperty("--tip", `${Math.max(20, Math.min(tip, width - 20))}px`);
}

byId("board").addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && target.closest("#tray, #groups")) read = shown || read;
  },
  { capture: true },
);
