// Keeps a page up to date by asking for its news, as web/event/live.py gives them.

import { byId, fill } from "../board/dom.js";
import { setClock, showTimes } from "./times.js";

/** @typedef {{version: string, now: number, html?: string, go?: string | null}} News */

const PAUSE = 2000; // ms
const BUSY_PAUSE = 400; // while a tap is on its way
const PATIENCE = 6000; // for an answer, and before the page calls itself stale
const GONE = [403, 404];

const live = byId("live");
let seen = "";
let heardAt = Date.now();

/**
 * Until the event is over.
 * @param {() => void} onChange is called at once, too
 */
export async function follow(onChange) {
  setInterval(showTimes, 250);
  showTimes();
  onChange();
  do {
    const news = await ask();
    if (news?.go) return location.replace(news.go);
    if (news && take(news)) onChange();
    sayIfStale();
    await rest();
  } while (isBusy() || !live.querySelector("[data-final]"));
}

/** @returns {Promise<News | undefined>} */
async function ask() {
  const query = new URLSearchParams(location.search);
  query.set("seen", seen);
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch(`${location.pathname}/news?${query}`, { signal });
    const answer = await response.json(); // A proxy's own error page is no JSON.
    if (response.ok) return answer;
    if (GONE.includes(response.status)) location.reload(); // The service says why.
  } catch {
    // It is asked again in a moment.
  }
}

/**
 * Says whether the page has changed.
 * @param {News} news
 */
function take({ version, now, html }) {
  heardAt = Date.now();
  seen = version;
  setClock(now);
  if (html === undefined) return false;
  const wanted = document.createRange().createContextualFragment(html);
  showTimes(wanted);
  morph(live, wanted);
  return true;
}

/**
 * Changes only what differs, so that focus stays put and nothing is animated twice.
 * @param {Node} old
 * @param {Node} wanted
 */
function morph(old, wanted) {
  const [was, now] = [[...old.childNodes], [...wanted.childNodes]];
  for (const extra of was.slice(now.length)) extra.remove();
  now.forEach((node, at) => {
    const own = was[at];
    if (!own) old.appendChild(node);
    else if (own instanceof Element && isAlike(own, node)) morph(restyled(own, node), node);
    else if (!own.isEqualNode(node)) own.replaceWith(node);
  });
}

/**
 * A button is never turned into another under a finger.
 * @param {Element} own
 * @param {Node} node
 * @returns {node is Element}
 */
function isAlike(own, node) {
  const sameTag = node instanceof Element && node.tagName === own.tagName;
  return sameTag && node.getAttribute("value") === own.getAttribute("value");
}

/**
 * Gives it the other's attributes. Its style is a script's, and stays.
 * @param {Element} own
 * @param {Element} other
 */
function restyled(own, other) {
  for (const name of own.getAttributeNames()) {
    if (name !== "style" && !other.hasAttribute(name)) own.removeAttribute(name);
  }
  for (const { name, value } of other.attributes) {
    if (own.getAttribute(name) !== value) own.setAttribute(name, value);
  }
  return own;
}

function isBusy() {
  return live.querySelector("[aria-busy=true]") !== null;
}

function sayIfStale() {
  const note = byId("stale");
  const time = new Date(heardAt).toLocaleTimeString(document.documentElement.lang);
  fill(note, Date.now() - heardAt > PATIENCE && note.dataset.words?.replace("{time}", time));
}

/** Until it is time to ask again, or someone comes back to the page. */
function rest() {
  const over = new AbortController();
  return new Promise((wake) => {
    setTimeout(wake, isBusy() ? BUSY_PAUSE : PAUSE);
    document.addEventListener("visibilitychange", wake, { signal: over.signal });
  }).then(() => over.abort());
}
