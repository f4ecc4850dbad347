// Ties the page together: what the service sends is shown, and what the person does is sent.

import { moment, now, setClock } from "./clock.js";
import { enlarge } from "./dialogs.js";
import { byId, keep, make, recall, words } from "./dom.js";
import { CROWDED, FORGOTTEN, Line, SHUT_OUT } from "./line.js";
import { spans } from "./message.js";
import { Stream } from "./stream.js";

const PATIENCE = 5000; // ms that a tap stays pending once it is stored
const BLIP = 1500; // ms; a shorter break in the line is not worth a word
const READ_ALOUD = 20; // messages kept for a screen reader

const app = byId("app");
const solo = app.classList.contains("solo");
const title = document.title;
const own = new Stream(byId("private"), refresh);
const table = solo ? own : new Stream(byId("table"), refresh);
const streams = [...new Set([table, own])];
const sent = new Map(); // by id: what has been sent and not yet answered
let peekUntil = 0;
let answerTimer = 0;
let downTimer = 0;

const line = new Line(onFrame, onDown);

function onFrame(frame) {
  clearTimeout(downTimer);
  downTimer = 0;
  byId("line").textContent = "";
  if (frame.now) setClock(frame.now);
  if (frame.type === "news") onNews(frame);
  if (frame.type === "ack") onAck(frame);
}

function onDown(code) {
  if (code === SHUT_OUT) {
    location.reload(); // The service says why.
  } else if (code === FORGOTTEN) {
    onNews({ messages: [], whole: true, people: [] });
    app.hidden = true;
    byId("farewell").showModal();
  } else {
    const why = code === CROWDED ? words.crowded : words.offline;
    downTimer ||= setTimeout(() => (byId("line").textContent = why), BLIP);
  }
}

function onNews({ messages, whole, people }) {
  app.classList.add("connected");
  byId("people").textContent = people.join(", ");
  byId("alone").hidden = people.length > 1;
  if (whole) byId("reader").replaceChildren();
  const hadMove = own.moves.length > 0;
  for (const stream of streams) {
    const entries = messages.filter((m) => m.stream === stream.name && m.kind !== "answer");
    const fresh = stream.take(entries, whole);
    fresh.filter(({ data }) => !data.mine).forEach(readAloud);
    if (stream === own && fresh.some(callsAside)) turnTo(own);
  }
  if (hadMove && !own.moves.length && !isTyping()) turnTo(table);
  messages.filter(({ kind }) => kind === "answer").forEach(onAnswer);
  refresh();
}

// A private panel comes to the front if it was asked for, or if it offers the way back.
function callsAside({ data }) {
  const leadsBack = data.buttons.flat().some(({ opens, link }) => opens === "table" && !link);
  return Date.now() < peekUntil || (leadsBack && !isTyping());
}

function isTyping() {
  return document.activeElement.matches(".stream input") && document.activeElement.value !== "";
}

function onAck({ id, problem }) {
  const { input, line: typed } = sent.get(id) ?? {};
  if (problem) {
    showAnswer([problem], true);
    if (input && !input.value) input.value = typed;
  }
  // A tap that is dropped as one too many gets no answer.
  setTimeout(() => sent.get(id)?.button?.removeAttribute("aria-busy"), PATIENCE);
}

function onAnswer({ id, to, text, refused, at }) {
  if (to === "door" && refused && at > now() - 10 && recall("door") !== id) {
    keep("door", id);
    showAnswer(spans(text), true);
  }
  if (!sent.has(to)) return; // It is for another of this person's pages.
  const { stream, message, button, line: typed = "" } = sent.get(to);
  sent.delete(to);
  button?.removeAttribute("aria-busy");
  if (text.length) showAnswer(spans(text), refused);
  if (refused) return;
  if (/^\W*(guess|\d)/i.test(typed)) streams.forEach((each) => each.guessedInWords());
  if (message?.data.vision === "mine" && button.classList.contains("guess")) {
    stream.choose(message, button.dataset.tap);
    if (stream.moves.length) stream.visit(stream.moves[0]);
  }
}

function showAnswer(content, refused) {
  const answer = make("span", refused ? "refused" : "", ...content);
  byId("answer").replaceChildren(answer);
  clearTimeout(answerTimer);
  const reading = (refused ? 4000 : 1500) + 40 * answer.textContent.length;
  answerTimer = setTimeout(() => answer.remove(), reading);
}

function readAloud(message) {
  const reader = byId("reader");
  reader.append(make("p", "", message.data.awaited ? `${words.yourMove}. ` : "", message.spoken));
  while (reader.children.length > READ_ALOUD) reader.firstChild.remove();
}

function send(stream, content, about = {}) {
  const id = line.send({ stream: stream.name, ...content });
  if (id) sent.set(id, { stream, ...content, ...about });
  return Boolean(id);
}

// `peek` turns to the private tab, should the outcome arrive there.
function expectOutcome(stream, peek) {
  stream.acted();
  if (peek) own.acted();
  peekUntil = peek ? Date.now() + PATIENCE / 2 : 0;
}

function type(stream, typed, input) {
  if (stream === own || typed.startsWith("/")) expectOutcome(stream, true);
  return send(stream, { line: typed }, { input });
}

function tap(stream, button, event) {
  const message = stream.messages.get(Number(button.closest("article").dataset.id));
  if (button.classList.contains("picture")) return enlarge(button.firstChild, event);
  if (button.dataset.opens) turnTo(button.dataset.opens === "table" ? table : own, true);
  if (!button.dataset.tap || button.hasAttribute("aria-busy")) return;
  // A line of text that comes or goes must not move the buttons from under a finger.
  if (!message.data.vision) stream.scroll.hold(button.closest(".buttons"));
  const isChoice = button.matches(".number, .guess");
  if (!isChoice) expectOutcome(stream, !button.classList.contains("success"));
  const wasSent = send(stream, { tap: button.dataset.tap }, { message, button });
  if (wasSent) button.setAttribute("aria-busy", "true");
}

function turnTo(stream, focus = false) {
  const hadFocus = streams.some(({ section }) => section.contains(document.activeElement));
  const wasHidden = !stream.visible;
  peekUntil = 0;
  app.dataset.showing = stream.name;
  keep("tab", stream.name);
  if (focus || (hadFocus && wasHidden)) stream.list.parentNode.focus({ preventScroll: true });
  refresh();
}

function goToMove(from) {
  const stream = [from, ...streams].find(({ moves }) => moves.length);
  if (!stream) return;
  turnTo(stream);
  stream.visit(stream.moves[0]);
}

function refresh() {
  const hiddenMove = streams.some((stream) => !stream.visible && stream.moves.length);
  for (const stream of streams) {
    stream.refresh(hiddenMove);
    const tab = byId(`${stream.name}-tab`);
    const mark = stream.moves.length ? "move" : stream.unread.length ? "unread" : "";
    tab.ariaPressed = app.dataset.showing === stream.name;
    if (tab.dataset.mark === mark) continue;
    tab.dataset.mark = mark;
    tab.lastElementChild.textContent = { move: words.yourMove, unread: words.unread }[mark] ?? "";
  }
  const awaited = streams.some(({ moves }) => moves.length);
  document.title = awaited ? `● ${words.yourMove} · ${title}` : title;
  showClock(table.deadline ?? own.deadline);
}

function showClock(due) {
  const clock = byId("clock");
  if (clock.dataset.due === String(due)) return;
  clock.dataset.due = due;
  clock.hidden = !due;
  clock.replaceChildren(due ? moment(due, true) : "");
}

for (const stream of streams) {
  const form = stream.section.querySelector("form");
  const input = form.querySelector("input");
  form.onsubmit = (event) => {
    event.preventDefault();
    const typed = input.value.replace(/\p{Surrogate}/gu, "").trim(); // half of a cut emoji
    if (typed && type(stream, typed, input)) input.value = "";
  };
  stream.list.onclick = (event) => {
    const button = event.target.closest("button");
    if (button) tap(stream, button, event);
  };
  stream.toMove.onclick = () => goToMove(stream);
  byId(`${stream.name}-tab`).onclick = () => turnTo(stream);
}

byId("menu").querySelector("form").onsubmit = ({ submitter }) => {
  if (!submitter.value) return;
  const stream = submitter.dataset.stream === "table" ? table : own;
  turnTo(stream);
  if (!submitter.dataset.tap) return void type(stream, submitter.value);
  expectOutcome(stream, false);
  send(stream, { tap: submitter.dataset.tap });
};

document.addEventListener("visibilitychange", refresh);
addEventListener("resize", refresh);
turnTo(recall("tab") === "private" ? own : table);
