// The table's messages, or the private ones: what is unread, and where a move is awaited.

import { now } from "./clock.js";
import { keep, recall, words } from "./dom.js";
import { Message } from "./message.js";
import { Scroll } from "./scroll.js";

const TOGETHER = 5000; // ms; what arrives within this is read from its start
const JUST_NOW = 10; // seconds

const lately = (then) => Date.now() - then < TOGETHER;
const isPanel = ({ data }) => data.kind === "panel";
const isTalk = ({ data }) => data.kind === "talk";

export class Stream {
  messages = new Map(); // by id, oldest first
  unread = [];
  #choices;
  #loaded = false;
  #browsing = false; // the reader has scrolled for themselves, and is left there
  #actedAt = 0;
  #followedAt = 0;
  #visited = null;

  constructor(section, onChange) {
    this.section = section;
    this.name = section.id;
    this.onChange = onChange;
    this.list = section.querySelector(".messages");
    this.toMove = section.querySelector(".to-move");
    this.toNews = section.querySelector(".to-news");
    this.#choices = recall(`choices ${this.name}`, {});
    this.scroll = new Scroll(section.querySelector(".scroller"), (byReader) => {
      if (byReader) [this.#browsing, this.#followedAt] = [true, 0];
      onChange();
    });
    this.toNews.onclick = () => this.visit(this.unread.find(isTalk) ?? this.unread[0]);
  }

  get visible() {
    return getComputedStyle(this.section).visibility === "visible";
  }

  // The panels that wait for this person. A vision asks all hour, so the hourglass has the last
  // word on whether they are done.
  get moves() {
    const asking = [...this.messages.values()].filter(({ data }) => data.asks);
    if (asking.some(({ data }) => !data.vision && !data.awaited)) return [];
    return asking.filter(({ data, guessed }) => data.awaited && !guessed && !this.#choices[data.id]);
  }

  get deadline() {
    const standing = [...this.messages.values()].filter(({ data }) => data.standing);
    return standing.flatMap(({ data }) => data.text).findLast((span) => span.at)?.at;
  }

  // Returns the messages that are new to the reader.
  take(entries, whole) {
    const { scroll } = this;
    const onScreen = (message) => scroll.where(message.element) === 0;
    const caughtUp = scroll.atEnd && !this.unread.length;
    const watched = [...this.messages.values()].filter((m) => m.data.standing && onScreen(m));
    const busy = this.moves.find(onScreen);
    const fresh = this.#merge(entries, whole);
    if (!this.#loaded) return this.#open();

    this.unread = [...this.unread, ...fresh].filter(({ element }) => element.isConnected);
    this.#passFocusOn();
    const panel = fresh.find(isPanel);
    if (fresh.some(({ data }) => data.mine)) {
      scroll.toEnd();
    } else if (panel && lately(this.#actedAt)) {
      this.#actedAt = 0;
      this.#follow(panel);
    } else if (lately(this.#followedAt) || !this.unread.length) {
      scroll.restore();
    } else if (this.moves.includes(busy)) {
      // Nothing may push a move off the screen while it is being made.
      if (caughtUp && scroll.gapAbove(busy.element) > 0) scroll.show(busy.element);
      else if (caughtUp) scroll.hold();
    } else if (panel && (caughtUp || !this.#browsing)) {
      this.#follow(panel);
    } else if (caughtUp) {
      scroll.toEnd();
    } else if (watched.some(({ data }) => !data.standing) && this.unread.some(isPanel)) {
      this.#follow(this.unread.find(isPanel)); // What they were looking at is over.
    }
    return fresh;
  }

  // What comes next is the outcome of something that this person did, so they will want to see it.
  acted() {
    this.#actedAt = Date.now();
  }

  choose(message, tap) {
    this.#choices[message.data.id] = tap;
    keep(`choices ${this.name}`, this.#choices);
    message.choose(tap);
  }

  // The page cannot tell which button a typed guess stands for, so it lights none.
  guessedInWords() {
    const visions = [...this.messages.values()].filter(({ data }) => data.vision && data.awaited);
    const answered = visions.filter(({ data }) => this.#choices[data.id]);
    const next = visions.find((vision) => !answered.includes(vision));
    for (const vision of next ? [...answered, next] : answered) this.choose(vision, "typed");
  }

  visit(message) {
    this.#followedAt = 0;
    this.#visited = message;
    this.scroll.show(message.element);
    message.element.focus({ preventScroll: true });
  }

  // `elsewhere` says that a move is awaited in a stream that is not on the screen.
  refresh(elsewhere) {
    const { scroll, moves, toMove, toNews } = this;
    if (this.visible && !document.hidden) {
      this.unread = this.unread.filter(({ element }) => scroll.where(element) > 0);
    }
    for (const message of this.messages.values()) {
      message.element.classList.toggle("awaited", moves.includes(message));
    }
    const way = moves.length ? scroll.where(moves[0].element, 220) : null;
    toMove.hidden = way === 0 || (way === null && !elsewhere);
    toMove.dataset.way = way === null ? this.name : way < 0 ? "up" : "down";
    this.section.classList.toggle("wanted-elsewhere", way === null && elsewhere);
    const talk = this.unread.findLast(isTalk);
    toNews.hidden = !talk && (!this.unread.length || moves.length > 0 || elsewhere);
    toNews.classList.toggle("said", Boolean(talk));
    const label = talk?.spoken ?? words.unread;
    if (toNews.textContent !== label) toNews.textContent = label;
  }

  // An hourglass is posted anew whenever its picture changes.
  #passFocusOn() {
    const [next] = this.moves;
    if (!next || !this.#visited?.data.retired) return;
    if (document.activeElement !== this.#visited.element) return;
    this.#visited = next;
    next.element.focus({ preventScroll: true });
  }

  #merge(entries, whole) {
    const fresh = [];
    const kept = new Set(entries.map(({ id }) => id));
    for (const id of this.messages.keys()) {
      if (whole && !kept.has(id)) this.#remove(id);
    }
    for (const entry of entries) {
      if (entry.kind === "gone") {
        this.#remove(entry.id);
      } else if (this.messages.has(entry.id)) {
        this.messages.get(entry.id).update(entry);
        this.messages.get(entry.id).choose(this.#choices[entry.id] ?? null);
      } else {
        const message = new Message(entry);
        message.choose(this.#choices[entry.id] ?? null);
        message.element.dataset.id = entry.id;
        message.element.classList.toggle("arriving", this.#loaded);
        this.messages.set(entry.id, message);
        this.list.append(message.element);
        fresh.push(message);
      }
    }
    return fresh;
  }

  #remove(id) {
    this.messages.get(id)?.element.remove();
    this.messages.delete(id);
  }

  #open() {
    this.#loaded = true;
    const all = [...this.messages.values()];
    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    // A game that began on the way here is read from its first message.
    const recent = reloaded ? [] : all.filter(({ data }) => data.at > now() - JUST_NOW);
    const start = recent[0] ?? this.moves[0] ?? all.findLast(({ data }) => data.standing);
    if (recent.length) this.#followedAt = Date.now();
    if (start) this.scroll.show(start.element, false);
    else this.scroll.toEnd();
    return [];
  }

  #follow(message) {
    [this.#browsing, this.#followedAt] = [false, Date.now()];
    this.scroll.show(message.element);
  }
}
