// Deadlines, by the service's clock and not the device's.

import { make } from "./dom.js";

const HOUR = 3600;
const HURRY = 20; // seconds

let ahead = 0;

export const now = () => Date.now() / 1000 + ahead;

export function setClock(serviceTime) {
  ahead = serviceTime - Date.now() / 1000;
}

// Only a deadline that still holds is `running`; any other is shown as the time that it was.
export function moment(at, running) {
  const element = make("time", running ? "running" : "");
  element.dateTime = new Date(at * 1000).toISOString();
  show(element);
  return element;
}

function show(element) {
  const due = new Date(element.dateTime);
  const left = Math.max(0, Math.ceil(due / 1000 - now()));
  const counting = element.classList.contains("running") && left < 24 * HOUR;
  const text = counting ? countdown(left) : onTheWall(due);
  if (element.textContent !== text) element.textContent = text;
  element.classList.toggle("hurry", counting && left <= HURRY);
}

function countdown(left) {
  const pad = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(left / HOUR), Math.floor((left % HOUR) / 60)];
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(left % 60)}`;
}

function onTheWall(date) {
  const today = date.toDateString() === new Date().toDateString();
  const day = today ? {} : { weekday: "short", day: "numeric", month: "short" };
  const style = { ...day, hour: "numeric", minute: "2-digit" };
  return date.toLocaleString(document.documentElement.lang, style);
}

setInterval(() => document.querySelectorAll("time.running").forEach(show), 250);
