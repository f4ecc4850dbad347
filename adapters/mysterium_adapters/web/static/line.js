// The connection. A move is kept, and sent again, until the service says that it is stored.

import { keep, recall } from "./dom.js";

export const SHUT_OUT = 4001;
export const FORGOTTEN = 4002;
export const CROWDED = 4003;

const UNREADABLE = [1003, 1009];

const SILENCE = 25_000; // ms; the service speaks more often than this
const NO_ACK = 8_000;
const LONGEST_PAUSE = 4_000;
const MOST_WAITING = 30;

export class Line {
  #socket = null;
  #waiting = recall("waiting", []);
  #failures = 0;
  #giveUpAt = 0;
  #retry = 0;

  constructor(onFrame, onDown) {
    this.onFrame = onFrame;
    this.onDown = onDown;
    this.#connect();
    // A phone that sleeps or changes network leaves a socket that looks open.
    setInterval(() => this.#socket && Date.now() > this.#giveUpAt && this.#lost(), 1000);
    const hurry = () => this.#retry && this.#connect();
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
  }

  // Returns the frame's id, or null if too many are waiting.
  send(content) {
    if (this.#waiting.length >= MOST_WAITING) return null;
    // Not randomUUID, which a page on plain HTTP does not have.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const frame = { id, ...content };
    this.#waiting.push(frame);
    keep("waiting", this.#waiting);
    if (this.#socket?.readyState === WebSocket.OPEN) this.#transmit(frame);
    return id;
  }

  #transmit(frame) {
    this.#socket.send(JSON.stringify(frame));
    this.#giveUpAt = Math.min(this.#giveUpAt, Date.now() + NO_ACK);
  }

  #connect() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    this.#giveUpAt = Date.now() + NO_ACK;
    const origin = location.origin.replace("http", "ws");
    this.#socket = new WebSocket(`${origin}${location.pathname}/socket`);
    this.#socket.onopen = () => this.#waiting.forEach((frame) => this.#transmit(frame));
    this.#socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    this.#socket.onclose = (event) => this.#lost(event.code);
  }

  #hear(frame) {
    if (frame.type === "ack") {
      this.#waiting = this.#waiting.filter(({ id }) => id !== frame.id);
      keep("waiting", this.#waiting);
    }
    if (!this.#waiting.length) this.#failures = 0;
    this.#giveUpAt = Date.now() + (this.#waiting.length ? NO_ACK : SILENCE);
    this.onFrame(frame);
  }

  #lost(code) {
    const socket = this.#socket;
    this.#socket = socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    if (UNREADABLE.includes(code)) {
      this.#waiting.shift(); // To send it again would block every move behind it.
      keep("waiting", this.#waiting);
    }
    if (code === SHUT_OUT || code === FORGOTTEN) {
      keep("waiting", []);
    } else {
      const pause = Math.min(250 * 2 ** this.#failures++, LONGEST_PAUSE);
      this.#retry = setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
    }
    this.onDown(code);
  }
}
