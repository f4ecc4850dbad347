// A card full screen, to be zoomed, read about and chosen, with the clock still in sight.

/** @import { Action, View } from "./types.js" */

import { paintButtons } from "./buttons.js";
import { paintCards } from "./cards.js";
import { dialog } from "./dialogs.js";
import { byId, fill, find, mark } from "./dom.js";
import { cardName, momentOf } from "./game.js";
import { showPicture } from "./pictures.js";
import { current, redraw } from "./state.js";
import { about, nameOf, t } from "./words.js";

/**
 * @typedef {object} Showing
 * @property {string[]} cards to leaf through
 * @property {string} card
 * @property {string[]} [beside] to compare it with
 * @property {(view: View, card: string) => Action | null} [choose]
 * @property {(card: string) => void} [onTurn]
 */

const ZOOM = 2.4;

const viewer = dialog("viewer");
const glass = byId("glass");
const lens = find(glass, "button");
/** @type {(Showing & {moment: string}) | null} */
let showing = null;

/** @param {Showing} wanted */
export function enlarge(wanted) {
  const view = current();
  if (!view) return;
  showing = { ...wanted, moment: momentOf(view) };
  zoom(false);
  viewer.showModal();
  redraw();
}

/** @param {View} view */
export function paintViewer(view) {
  const game = view.table?.game;
  if (!viewer.open || !showing) return;
  if (!game || showing.moment !== momentOf(view)) return viewer.close();
  const { card, cards, beside = [] } = showing;
  fill(byId("viewer-title"), game.groups.length ? nameOf(card) : cardName(game, card));
  fill(byId("about"), about(card));
  showPicture(/** @type {HTMLImageElement} */ (find(lens, "img")), card, true);
  const swap = (/** @type {string} */ other) => () => turnTo(other);
  paintCards(
    byId("beside"),
    beside.map((other) => ({ card: other, lit: other === card, tap: swap(other) })),
  );
  const choice = showing.choose?.(view, card);
  const close = () => viewer.close();
  /** @type {(step: number, icon: string) => Action} */
  const leaf = (step, icon) => {
    const other = cards.at((cards.indexOf(card) + step) % cards.length);
    const tap = other && other !== card ? swap(other) : null;
    return { label: t(`board-${icon}`), icon, bare: true, tap };
  };
  const tap = choice?.tap;
  const chosen = choice && { ...choice, span: 1, tap: tap && (() => [close(), tap()]) };
  const middle = chosen ?? { label: t("web-close"), tap: close };
  paintButtons(byId("viewer-buttons"), [leaf(-1, "back"), middle, leaf(1, "next")]);
}

/** @param {string} card */
function turnTo(card) {
  if (!showing) return;
  showing.card = card;
  zoom(false);
  if (showing.cards.includes(card)) showing.onTurn?.(card);
  redraw();
}

/** @param {boolean} on */
function zoom(on) {
  mark(lens, { "aria-pressed": on });
  glass.style.setProperty("--zoom", String(on ? ZOOM : 1));
}

lens.onclick = ({ clientX, clientY, detail }) => {
  const box = lens.getBoundingClientRect();
  const x = detail ? (clientX - box.left) / box.width : 0.5;
  const y = detail ? (clientY - box.top) / box.height : 0.5;
  zoom(lens.ariaPressed !== "true");
  const [width, height] = [glass.clientWidth, glass.clientHeight];
  glass.scrollTo(x * lens.offsetWidth - width / 2, y * lens.offsetHeight - height / 2);
};
