// Inviting: a room's own link, or at a table in a chat, the guest link and its guests.

/** @import { Sheet } from "./dialogs.js" */
/** @import { Action, Named, View } from "./types.js" */

import { asking, openSheet } from "./dialogs.js";
import { make } from "./dom.js";
import { offered } from "./game.js";
import { invitation, isLocal } from "./invitation.js";
import { personRow } from "./players.js";
import { play, playing } from "./state.js";
import { list, t } from "./words.js";

/** @type {Sheet} */
export const invite = (view) => {
  if (view.event) {
    return { title: t("board-guests"), body: [make("p", "", t("board-chat-event-guests"))] };
  }
  if (view.inChat) return guestLink(view);
  const how = make("p", "", t(isLocal() ? "web-invite-local" : "web-invite-how"));
  const present = make("p", "small", t("board-present", { names: list(view.present) }));
  return { title: t("web-invite"), body: [how, invitation(null), present] };
};

/**
 * The way to a guest's page at an event. It names this game, so as not to lead straight back.
 * @param {View} view
 * @returns {Action | null}
 */
export function toEvent({ event, table }) {
  const tap = () => location.assign(`${event?.page}?from=${table?.id}`);
  return event?.page ? { label: t("board-standings"), tap } : null;
}

/**
 * The link again, in the lobby's own slot.
 * @param {View} view
 */
export function lobbyInvitation(view) {
  const open = () => openSheet(invite);
  if (!view.inChat || view.guestLink) return invitation(view.guestLink, open);
  const move = offered(view, "invite");
  const button = make("button", "guests", t(move ? "button-invite" : "board-guests"));
  button.onclick = () => {
    if (move) play(move);
    open();
  };
  return button;
}

/** @type {Sheet} */
const guestLink = (view) => {
  const [create, cancel] = [offered(view, "invite"), offered(view, "void")];
  if (!create && !view.guestLink) return guests(view);
  const count = view.table?.guests.length ?? 0;
  /** @type {Action[]} */
  const buttons = [];
  if (create) {
    buttons.push({ label: t("board-make-link"), style: "primary", span: 4, tap: playing(create) });
  }
  if (count)
    buttons.push({ label: `${t("board-guests")}: ${count}`, tap: () => openSheet(guests) });
  if (cancel) buttons.push({ label: t("button-void"), tap: () => openSheet(voiding) });
  const link = view.guestLink ? [invitation(view.guestLink)] : [];
  return {
    title: t("button-invite"),
    body: [make("p", "", t("board-chat-invite-how")), ...link],
    buttons: buttons.map((button) => (count && cancel ? button : { ...button, span: 4 })),
  };
};

/** @type {Sheet} */
const guests = (view) => {
  const invites = offered(view, "invite") || view.guestLink;
  const rows = (view.table?.guests ?? []).map((guest) => guestRow(view, guest));
  if (invites && !rows.length) return guestLink(view);
  const note = invites ? [] : [make("p", "", t("board-chat-invite-not"))];
  const voids = !invites && offered(view, "void"); // as a guest who has become the host
  const buttons = voids
    ? [{ label: t("button-void"), span: 4, tap: () => openSheet(voiding) }]
    : [];
  return { title: t("board-guests"), body: [...rows, ...note], buttons };
};

/**
 * @param {View} view
 * @param {Named} guest
 */
function guestRow(view, guest) {
  const seated = view.table?.players.some(({ person, bot }) => person === guest.person && !bot);
  return personRow(view, guest, t(seated ? "board-guest-plays" : "board-guest-watches"), guests);
}

/** @type {Sheet} */
const voiding = (view) => {
  const [move, title] = [offered(view, "void"), t("button-void")];
  return move ? asking(title, t("board-void-how"), title, () => play(move), invite) : null;
};
