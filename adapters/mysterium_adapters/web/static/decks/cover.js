// What is done to a whole deck: it is looked at, renamed, chosen or deleted.

/** @import { Deck } from "./types.js" */

import { byId, fill, icon, make, mark, slots } from "../board/dom.js";
import { t } from "../board/words.js";
import { discard } from "./drafts.js";
import { isSure } from "./question.js";
import { report, withdraw } from "./reports.js";
import { ask, canBeginDeck, redraw, shelf, showDeck, shownDeck } from "./shelf.js";
import { stopUploadsTo } from "./uploads.js";

const name = /** @type {HTMLInputElement} */ (byId("deck-name"));
const chosen = /** @type {HTMLInputElement} */ (byId("chosen"));
/** Decks' names that the service does not have yet. @type {Map<number, string>} */
const typed = new Map();
let choosing = 0;

/** @param {Deck | undefined} shown */
export function paintCover(shown) {
  const tabs = shown ? shelf.decks : [...shelf.decks, undefined];
  byId("tabs").hidden = tabs.length < 2;
  for (const [button, deck] of slots(byId("tabs"), tabs, () => make("button"))) {
    const sign = deck ? deck.chosen && icon("right") : icon("plus");
    const state = deck?.chosen && make("span", "unseen", `, ${t("decks-is-chosen")}`);
    fill(button, sign, make("bdi", "", deck?.name ?? t("decks-new")), state);
    mark(button, { "aria-pressed": deck === shown });
    button.onclick = () => showDeck(deck?.id ?? "new");
  }
  if (!shown) return;
  byId("delete-deck").hidden = !shelf.leads;
  byId("new-deck").hidden = !canBeginDeck();
  const called = typed.get(shown.id) ?? shown.name;
  if (name.value !== called) name.value = called;
  if (!choosing) chosen.checked = shown.chosen;
}

/** @param {number | null} deck */
export async function choose(deck) {
  choosing += 1;
  await change("PUT", "/chosen", { deck });
  choosing -= 1;
  redraw();
}

/** @param {Deck} deck */
async function rename({ id }) {
  const wanted = typed.get(id);
  if (wanted === undefined) return;
  const refused = wanted.trim() && !(await change("PATCH", `/${id}`, { name: wanted }));
  if (!refused && typed.get(id) === wanted) typed.delete(id);
  redraw();
}

/** @param {Deck} deck */
async function remove({ id, name, cards }) {
  const consequence = `${t("decks-all-go")} ${t("decks-games-keep")}`;
  if (!(await isSure(t("decks-sure", { name }), consequence))) return;
  stopUploadsTo(id);
  if (!(await change("DELETE", `/${id}`))) return;
  for (const card of cards) discard(id, card);
  typed.delete(id);
  redraw();
  byId("heading").focus();
}

/**
 * Says whether it was made.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function change(method, path, body) {
  const { problem } = await ask(method, path, body);
  if (problem) report({ words: problem, about: path });
  else withdraw(path);
  return !problem;
}

/** @param {(deck: Deck) => unknown} act */
function onShown(act) {
  return () => {
    const deck = shownDeck();
    if (deck) act(deck);
  };
}

name.oninput = onShown(({ id }) => typed.set(id, name.value));
name.onblur = onShown(rename);
byId("naming").onsubmit = (event) => {
  event.preventDefault();
  name.blur();
};
chosen.onchange = onShown(({ id }) => choose(chosen.checked ? id : null));
byId("new-deck").onclick = () => {
  showDeck("new");
  byId("heading").focus();
};
byId("delete-deck").onclick = onShown(remove);
