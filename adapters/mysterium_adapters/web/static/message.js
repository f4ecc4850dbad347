// One message on the page. An edit replaces only the parts that changed, so no tap is lost.

import { moment } from "./clock.js";
import { make, words } from "./dom.js";

const NUMBERS_A_ROW = 7; // that a finger can still tell apart on a phone
const GUESSES_A_ROW = 3;

const isNumber = ({ label }) => /^\P{L}*\d\P{L}*$/u.test(label);
const isGuess = ({ kind }) => kind === "guess";
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const narrowGap = (part) => (part === "\n\n" ? make("span", "gap", part) : part);

export function spans(text, running = false) {
  return text.flatMap((span) => {
    if (span.kind === "plain") return span.text.split(/(\n\n)/).map(narrowGap);
    if (span.kind === "strong") return make("strong", "", span.text);
    if (span.kind === "command") return make("code", "", span.text);
    if (span.kind === "time") return moment(span.at, running);
    return make("bdi", span.me ? "person me" : "person", span.text);
  });
}

export class Message {
  data = {};
  element = make("article");
  #text = make("p", "text");
  #buttons = make("div", "buttons");
  #picture = null;

  constructor(data) {
    this.element.tabIndex = -1;
    this.element.append(this.#text, this.#buttons);
    this.update(data);
  }

  get spoken() {
    return this.#text.textContent;
  }

  get guessed() {
    return this.data.buttons.flat().some((each) => isGuess(each) && each.style === "success");
  }

  update(data) {
    const before = this.data;
    this.data = data.vision === "theirs" ? inBrief(data) : data;
    if (data.kind === "talk") this.#talk();
    else this.#panel(before);
  }

  // Shows which button was this person's answer.
  choose(tap) {
    for (const button of this.#buttons.querySelectorAll("button")) {
      if (button.dataset.tap === tap) button.setAttribute("aria-current", "true");
      else button.removeAttribute("aria-current");
    }
  }

  #talk() {
    const { name, words: said, mine } = this.data;
    this.element.className = mine ? "talk mine" : "talk";
    const speaker = make("bdi", "speaker", name, make("span", "unseen", ": "));
    this.#text.replaceChildren(speaker, make("bdi", "", said));
  }

  #panel(before) {
    const { data, element } = this;
    element.lang = data.language;
    element.classList.add("panel");
    element.classList.toggle("retired", data.retired);
    element.classList.toggle("pictured", Boolean(data.picture));
    element.classList.toggle("vision", Boolean(data.vision));
    // What is over, or is someone else's, makes way for what is this person's to do.
    const aside = data.retired || data.vision === "theirs";
    element.classList.toggle("aside", Boolean(data.picture) && aside);
    if (!same([before.text, before.standing], [data.text, data.standing])) {
      this.#text.replaceChildren(...spans(data.text, data.standing));
      element.ariaLabel = this.spoken.split("\n")[0];
    }
    if (!same(before.picture, data.picture)) this.#draw(data.picture);
    this.#lay(packed(before.buttons ?? []), packed(data.buttons));
  }

  #draw(picture) {
    this.#picture?.remove();
    if (!picture) return;
    const image = make("img");
    Object.assign(image, { loading: "lazy", alt: picture.alt, src: picture.url });
    let failures = 0;
    image.onerror = () => {
      const retry = () => image.isConnected && (image.src = picture.url);
      setTimeout(retry, Math.min(1000 * 2 ** failures++, 15_000));
    };
    this.#picture = make("button", "picture", image);
    this.#picture.title = words.enlarge;
    this.#text.after(this.#picture);
  }

  #lay(before, rows) {
    const box = this.#buttons;
    const focused = [...box.querySelectorAll("button, a")].indexOf(document.activeElement);
    const old = [...box.children];
    rows.forEach((row, index) => {
      if (same(before[index], row)) return;
      const element = make("div", "row", ...row.map(button));
      if (old[index]) old[index].replaceWith(element);
      else box.append(element);
    });
    old.slice(rows.length).forEach((row) => row.remove());
    if (focused >= 0 && !box.contains(document.activeElement)) {
      (box.querySelectorAll("button, a")[focused] ?? this.element).focus({ preventScroll: true });
    }
  }
}

// Someone else's vision is there to look at: its question and its numbers are not for this reader.
function inBrief(data) {
  const end = data.text.findIndex(({ text }) => text.startsWith("\n"));
  const text = end < 0 ? data.text : data.text.slice(0, end);
  return { ...data, text, buttons: data.buttons.filter((row) => !row.every(isGuess)) };
}

// One row of numbers, where they fit, leaves more of the screen to the picture.
function packed(rows) {
  const guesses = rows.flat().filter(isGuess);
  const guessRows = [];
  while (guesses.length) guessRows.push(guesses.splice(0, GUESSES_A_ROW));
  if (guessRows.length) return [...guessRows, ...rows.filter((row) => !row.every(isGuess))];
  const [first, second, ...rest] = rows;
  const both = second ? [...first, ...second] : [];
  const fits = second && both.length <= NUMBERS_A_ROW;
  const plain = ({ label }) => /^(✓ )?\d+$/.test(label);
  return fits && both.every(plain) ? [both, ...rest] : rows;
}

function button({ label, data, style, opens, link, kind }) {
  const element = make(link ? "a" : "button", style, label);
  element.classList.toggle("number", isNumber({ label }));
  element.classList.toggle("guess", isGuess({ kind }));
  if (link) {
    element.classList.add("button");
    element.href = link;
  } else {
    if (data) element.dataset.tap = data;
    if (opens) element.dataset.opens = opens;
  }
  return element;
}
