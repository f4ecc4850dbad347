// One card, large, with its words. Leaving it saves them, and Enter leads to the next without a name.

/** @import { Card, Draft, Kind } from "./types.js" */

import { byId, fill, find, mark } from "../board/dom.js";
import { t } from "../board/words.js";
import { asTyped, discard, jot, pathOf, save, unnamed } from "./drafts.js";
import { paintFace, urlOf } from "./face.js";
import { pick } from "./picking.js";
import { isSure } from "./question.js";
import { ask, deckOf, redraw, shelf } from "./shelf.js";
import { enqueue } from "./uploads.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("editor"));
const form = /** @type {HTMLFormElement} */ (byId("card-form"));
const kinds = /** @type {RadioNodeList} */ (form.elements.namedItem("kind"));
const name = /** @type {HTMLInputElement} */ (byId("card-name"));
const description = /** @type {HTMLTextAreaElement} */ (byId("card-description"));

/**
 * While `naming`, it goes through the cards that have no name, but for those `passed` already.
 * @type {{deck: number, card: Card, naming: boolean, passed: Set<string>} | null}
 */
let open = null;

/**
 * @param {number} deck
 * @param {Card} card
 */
export function edit(deck, card) {
  open = { deck, card, naming: !asTyped(deck, card).name, passed: new Set() };
  name.maxLength = shelf.limits.cardName;
  description.maxLength = shelf.limits.description;
  fill(byId("editor-problem"));
  dialog.showModal();
  turnTo(card);
}

/**
 * Only this writes in the fields, so that no news from the service disturbs the typing.
 * @param {Card} card
 */
function turnTo(card) {
  if (!open) return;
  open.card = card;
  const typed = asTyped(open.deck, card);
  [name.value, description.value, kinds.value] = [typed.name, typed.description, typed.kind];
  paintEditor();
  form.scrollTop = 0;
  (open.naming ? name : byId("editor-title")).focus();
  const [next] = following();
  if (next) new Image().src = urlOf(next.picture);
}

function following() {
  const deck = deckOf(open?.deck);
  if (!open?.naming || !deck) return [];
  const { card, passed } = open;
  return unnamed(deck).filter(({ id }) => id !== card.id && !passed.has(id));
}

export function paintEditor() {
  if (!open) return;
  const { deck, naming, passed } = open;
  const cards = deckOf(deck)?.cards ?? [];
  open.card = cards.find(({ id }) => id === open?.card.id) ?? open.card;
  const [card, left] = [asTyped(deck, open.card), following().length];
  const place = { count: passed.size + 1, total: passed.size + 1 + left };
  const title = naming && place.total > 1 ? t("decks-naming", place) : t("decks-card");
  const isTwin = cards.some(
    (other) =>
      other.id !== card.id && asTyped(deck, other).name.toLowerCase() === card.name.toLowerCase(),
  );
  fill(byId("editor-title"), title);
  paintFace(find(dialog, ".card"), card);
  mark(name, { placeholder: t(`decks-ask-${card.kind}`) });
  const aboutName = card.name ? isTwin && t("decks-twin") : t("decks-name-why");
  fill(byId("name-note"), atLimit(name) || aboutName);
  fill(byId("description-note"), atLimit(description) || t("decks-description-why"));
  fill(byId("save"), t(!left ? "decks-done" : card.name ? "decks-next" : "decks-skip"));
  byId("save").classList.toggle("primary", Boolean(card.name));
  byId("replace").hidden = !shelf.uploads;
}

/**
 * A browser cuts what is pasted without a word.
 * @param {{value: string, maxLength: number}} field
 */
function atLimit({ value, maxLength }) {
  return value.length >= maxLength && t("decks-longest", { most: maxLength });
}

/** @param {Draft} change */
function note(change) {
  if (open) jot(open.deck, open.card, change);
  paintEditor();
}

/** It does not wait for the service, or the next name's first letters would land in this one. */
function leaveCard() {
  if (!open) return;
  save(open.deck, open.card).then((problem) => problem && fill(byId("editor-problem"), problem));
}

function goOn() {
  const [next] = following();
  if (next) turnTo(next);
  else close();
}

function close() {
  leaveCard();
  open = null;
  dialog.close();
  redraw();
  // The button that opened it may have gone.
  if (!document.activeElement?.matches("#decks :not([hidden])")) {
    const next = byId("next").querySelector(":is(button, a):not([hidden])");
    (next instanceof HTMLElement ? next : byId("heading")).focus({ preventScroll: true });
  }
}

async function deleteCard() {
  if (!open) return;
  const { deck, card } = open;
  const called = asTyped(deck, card).name;
  const question = called ? t("decks-sure", { name: called }) : t("decks-sure-card");
  if (!(await isSure(question, t("decks-games-keep")))) return;
  const { problem } = await ask("DELETE", pathOf(deck, card));
  fill(byId("editor-problem"), problem);
  if (problem) return;
  discard(deck, card);
  if (open?.card.id === card.id) goOn();
  redraw();
}

/** It closes, since the page shows how an upload goes. */
function replacePicture() {
  if (!open) return;
  const { deck, card } = open;
  pick("other-file", ([file]) => {
    if (!file) return;
    close();
    enqueue({ file, into: { deck }, kind: asTyped(deck, card).kind, replaces: card.id });
  });
}

name.oninput = () => note({ name: name.value.trim() });
description.oninput = () => note({ description: description.value });
byId("sorts").onchange = () => note({ kind: /** @type {Kind} */ (kinds.value) });
// A tap on a kind would else put the keyboard away. Arrow keys click too, but with no `detail`.
byId("sorts").onclick = ({ detail }) => {
  if (detail && !name.value) name.focus();
};
form.onkeydown = (event) => {
  if (event.key !== "Enter" || event.isComposing || event.target instanceof HTMLButtonElement)
    return;
  event.preventDefault();
  if (!event.repeat) form.requestSubmit();
};
form.onsubmit = (event) => {
  event.preventDefault();
  leaveCard();
  open?.passed.add(open.card.id);
  goOn();
};
byId("delete-card").onclick = deleteCard;
byId("replace").onclick = replacePicture;
find(dialog, ".closes").onclick = close;
dialog.onclose = () => open && !dialog.open && close();
