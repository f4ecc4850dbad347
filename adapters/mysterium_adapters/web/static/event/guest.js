// A guest's page at an event. Its buttons are plain forms; this adds the news, and notifications.

import { byId, fill, find } from "../board/dom.js";
import { check, closeShown, push, turnOff, turnOn } from "../board/subscription.js";
import { speak } from "../board/words.js";
import { follow } from "./live.js";

const title = document.title;
const box = byId("push");

/** A tab that nobody is looking at asks in its title. */
function call() {
  const question = document.querySelector(".calls h2")?.textContent;
  document.title = question ? `● ${question}` : title;
  showPush();
}

function showPush() {
  const parts = [...box.querySelectorAll("[data-standing]")];
  const wanted = parts.filter((part) => part.getAttribute("data-standing") === push.standing);
  for (const part of parts) part.toggleAttribute("hidden", !wanted.includes(part));
  fill(find(box, "[role=alert]"), push.problem);
  box.hidden = !wanted.length || !document.querySelector("[data-to-come]");
}

const messages = { "board-push-failed": box.dataset.failed ?? "" };
const language = document.documentElement.lang;
speak({ language, messages, rules: [], commands: [], companyCommands: [] });
find(box, "button[data-standing=off]").onclick = () => turnOn().then(showPush);
find(box, "button[data-standing=on]").onclick = () => turnOff().then(showPush);
check().then(showPush).then(closeShown);
follow(call);
