// Ties the board together: what the service sends is drawn, and the strip's buttons are wired.

/** @import { AckFrame, AnswerFrame, Frame, View, ViewFrame } from "./types.js" */

import { away } from "./away.js";
import { briefIfNew, finishBriefing } from "./briefing.js";
import { followClaims } from "./claims.js";
import { now, setTime } from "./clock.js";
import { CROWDED, FORGOTTEN, SHUT_OUT, SIGNED_OUT, stayConnected } from "./connection.js";
import { openSheet } from "./dialogs.js";
import { byId, fill, make } from "./dom.js";
import { enter, isGated, shutGate } from "./gate.js";
import { invite } from "./guests.js";
import { device, tab } from "./memory.js";
import { forgetting, menu } from "./menu.js";
import { tellNews } from "./news.js";
import { notify } from "./notices.js";
import { forgetNotifications, tendNotifications } from "./notifications.js";
import { paint } from "./paint.js";
import { players } from "./players.js";
import { revealIfNew } from "./screens/answers.js";
import { commands, hours, inWords, record, rules, signs } from "./sheets.js";
import { asked, current, drawWith, receive, redraw } from "./state.js";
import { asNews } from "./steady.js";
import { hearTalk, noteAnswer, showTalk, wasTyped } from "./talk.js";
import { enlarge } from "./viewer.js";
import { learnCards, speak, t } from "./words.js";

const BLIP = 1500; // ms; a shorter break in the line is not worth a word
const DOOR = 10; // seconds for which the answer to a door's button is news
const SHEETS = {
  commands,
  rules,
  hours,
  cards: inWords,
  record,
  menu,
  invite,
  forget: forgetting,
  players,
  away,
};

/** As the service sent it. @type {View | null} */
let last = null;
let downTimer = 0;

/** @param {Frame} frame */
function onFrame(frame) {
  clearTimeout(downTimer);
  downTimer = 0;
  fill(byId("line"));
  if (frame.now) setTime(frame.now);
  if (frame.type === "view") return onView(frame);
  if (!last || frame.type === "beat") return;
  if (frame.type === "talk") hearTalk(frame, last);
  if (frame.type === "ack") onAck(frame);
  if (frame.type === "answer") onAnswer(frame);
  redraw();
}

/** @param {ViewFrame} frame */
function onView({ view, words, cards }) {
  if (words) {
    speak(words);
    Object.assign(byId("line").dataset, { offline: t("web-offline"), crowded: t("web-crowded") });
  }
  if (cards) learnCards(cards);
  if (last) tellNews(last, view);
  const before = last;
  last = view;
  receive(view);
  const table = current()?.table;
  if (table) revealIfNew(table);
  redraw();
  briefIfNew(current() ?? view);
  finishBriefing();
  followClaims(before, view);
  tendNotifications(view);
}

/** @param {AckFrame} frame */
function onAck({ id, problem, opens, card }) {
  if (problem) tell(id, problem, true);
  if (!opens) return;
  showTalk(false);
  if (opens === "front-page") {
    if (last?.home) location.assign(last.home);
    else notify(t("board-chat-games"));
  }
  if (card) enlarge({ cards: [card], card });
  if (opens in SHEETS) openSheet(SHEETS[/** @type {keyof typeof SHEETS} */ (opens)]);
}

/** @param {AnswerFrame} frame */
function onAnswer({ to, at, words, refused }) {
  if (to === "door" && refused && at > now() - DOOR && tab.recall("door", 0) !== at) {
    tab.keep("door", at);
    notify(words, true);
  }
  // Any other is for another of this person's pages.
  if (to && asked.delete(to) && words) tell(to, words, refused);
}

/**
 * @param {string | null} id of the frame that it answers
 * @param {string} words
 * @param {boolean} refused
 */
function tell(id, words, refused) {
  if (id && wasTyped(id, refused)) noteAnswer(words);
  notify(words, refused);
}

/** @param {number} code */
function onDown(code) {
  if (code === SIGNED_OUT) return shutGate("signedOut");
  // Their table may be playing again without them. The event's page knows.
  if (code === SHUT_OUT && last?.event?.page) return location.replace(last.event.page);
  if (code === SHUT_OUT) return isGated() ? shutGate("notAtTable") : location.reload();
  if (code === FORGOTTEN) return farewell();
  const line = byId("line");
  const why = code === CROWDED ? line.dataset.crowded : line.dataset.offline;
  downTimer ||= setTimeout(() => fill(line, why), BLIP);
}

function farewell() {
  forgetNotifications();
  tab.forget();
  device.forget();
  if (!last) return location.reload(); // The service says why.
  drawWith(() => {});
  const door = Object.assign(make("a", "button primary", t("web-front-page")), { href: "/" });
  const words = make("h1", "", t("board-forgotten"));
  document.body.replaceChildren(make("main", "farewell", words, last.home === "/" ? door : ""));
}

byId("menu-button").onclick = () => last && openSheet(menu);
byId("dial").onclick = () => last && openSheet(current()?.table?.game ? hours : rules);
byId("ledger").onclick = () => openSheet(signs); // The rules have them too.
addEventListener("resize", redraw);
document.addEventListener("visibilitychange", redraw);
document.fonts.addEventListener("loadingdone", redraw);
drawWith(paint);
if (await enter()) stayConnected((frame) => asNews(() => onFrame(frame)), onDown);
