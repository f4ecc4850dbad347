// The way into a chat's board or deck page: by Telegram's launch, a personal link, or as before.

import { byId, fill, find } from "./dom.js";
import { device } from "./memory.js";
import { call, exchange, fragment, heldToken, holdToken, noLine, tokenFor } from "./session.js";
import { greetTelegram } from "./telegram.js";

const gate = document.getElementById("gate");
const behind = find(document, "main:not(#gate)");
const PAGE = location.pathname;

/** Whether this is such a page. Any other has been let in by its cookie. */
export function isGated() {
  return gate !== null;
}

/** Says whether there is someone to connect as. */
export async function enter() {
  if (!gate) return true;
  addEventListener("hashchange", () => location.reload()); // A new link, in the same tab
  const given = fragment();
  const [launch, code] = [given.get("tgWebAppData"), given.get("code")];
  if (launch) return byLaunch(launch);
  holdToken(tokenFor(PAGE, given.has("own") ? "" : undefined));
  const entered = code ? await byLink(code) : true;
  if (entered) history.replaceState(null, "", PAGE);
  return entered;
}

/** @param {"signedOut" | "notAtTable"} why */
export function shutGate(why) {
  show(gate?.dataset[why]);
  // A guest may have a seat elsewhere by now, or an event that would find them one.
  if (gate) byId("way-home").hidden = why !== "notAtTable" || Boolean(heldToken());
}

/**
 * A launch works once. A reload brings the same one, so its token is kept beside it.
 * @param {string} launch
 */
async function byLaunch(launch) {
  greetTelegram(gate?.dataset.parent ?? "");
  // A frame may be denied all storage, but keeps its history.
  const last = history.state ?? device.recall("launch", { launch: "", token: "" });
  holdToken(last.token);
  if (last.launch === launch) return true;
  /** @type {{code?: string, problem?: string}} */
  const checked = await call("POST", "/telegram/launch", { launch });
  const { token, problem } = checked.code
    ? await exchange(checked.code)
    : { ...checked, token: "" };
  if (!token) return show(problem);
  device.keep("launch", { launch, token });
  history.replaceState({ launch, token }, "");
  holdToken(token);
  return true;
}

/**
 * It waits for a tap, since a scanner that opens links may run their scripts too.
 * @param {string} code
 */
async function byLink(code) {
  if (device.recall("spent link", "") === code) return true; // Here, and so its token is too.
  const button = find(byId("gate"), "button");
  let words = gate?.dataset.link;
  for (;;) {
    show(words, true);
    await new Promise((tapped) => button.addEventListener("click", tapped, { once: true }));
    const { token, problem } = await exchange(code);
    if (token) {
      holdToken(tokenFor(PAGE, token));
      break;
    }
    if (problem !== noLine()) return show(problem);
    words = problem;
  }
  device.keep("spent link", code);
  byId("gate").hidden = true;
  behind.hidden = false;
  return true;
}

/**
 * @param {string | undefined} words
 * @param {boolean} [opens]
 */
function show(words, opens = false) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const [box, button] = [byId("gate"), find(byId("gate"), "button")];
  behind.hidden = true;
  box.hidden = false;
  fill(find(box, "[role=alert]"), words);
  button.hidden = !opens;
  box.querySelector("a")?.toggleAttribute("hidden", opens || fragment().has("tgWebAppData"));
  if (opens) button.focus();
  return false;
}
