// A card's picture and name, as the board prints them.

/** @import { Card } from "./types.js" */

import { fill, find, mark } from "../board/dom.js";
import { shelf } from "./shelf.js";

const RETRY = 3000; // ms

/**
 * @param {HTMLElement} element
 * @param {Card} card
 */
export function paintFace(element, { id, name, picture }) {
  mark(element, { "data-card": id });
  fill(find(element, ".title"), name);
  const image = /** @type {HTMLImageElement} */ (find(element, "img"));
  if (image.dataset.picture === picture) return;
  image.dataset.picture = picture;
  // Else the last card would stay up, under the new one's name, until this has come.
  image.removeAttribute("src");
  const load = () => {
    if (image.isConnected && image.dataset.picture === picture) image.src = urlOf(picture);
  };
  image.onerror = () => setTimeout(load, RETRY);
  load();
}

/** @param {string} picture */
export function urlOf(picture) {
  return `${shelf.pictures}/${picture}`;
}
