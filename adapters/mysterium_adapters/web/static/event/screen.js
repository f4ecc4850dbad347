// The shared screen. Nobody scrolls on a call, so its letters are as large as lets all of it fit.

import { find } from "../board/dom.js";
import { follow } from "./live.js";

const WIDE = matchMedia("(min-width: 900px) and (min-height: 500px)"); // as in screen.css
const SMALLEST = 1.2; // vh
const LARGEST = 5;
const READABLE = 2.2; // Below this, long names give way to the scores.

function fit() {
  const box = find(document, ".fitted");
  for (const list of box.querySelectorAll(".tables, .podium")) {
    const count = list.children.length;
    const rows = Math.round(Math.sqrt(count * (box.matches(".results") ? 0.42 : 0.7)));
    if (list instanceof HTMLElement) {
      list.style.setProperty("--columns", `${Math.ceil(count / Math.max(rows, 1))}`);
    }
  }
  box.classList.remove("crowded");
  if (!WIDE.matches) return box.style.removeProperty("font-size");
  if (enlarge(box) >= READABLE || box.matches(".results")) return;
  box.classList.add("crowded");
  enlarge(box);
}

/**
 * Returns the size that it has settled on.
 * @param {HTMLElement} box
 */
function enlarge(box) {
  const parts = [box, ...box.querySelectorAll(".table, .state, .honours p")];
  let [fits, spills] = [SMALLEST, LARGEST];
  while (spills - fits > 0.02) {
    const size = (fits + spills) / 2;
    box.style.fontSize = `${size}vh`;
    const wide = parts.some((part) => part.scrollWidth > part.clientWidth);
    if (wide || box.scrollHeight > box.clientHeight) spills = size;
    else fits = size;
  }
  box.style.fontSize = `${fits}vh`;
  return fits;
}

addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
follow(fit);
