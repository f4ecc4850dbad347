// Names where room is short. A namesake keeps the mark that tells them apart.

import { make } from "./dom.js";

const NAME_ROOM = 12;

/**
 * "Kim (2)" is Kim and 2.
 * @param {string} name
 * @returns {[string, string]}
 */
function nameParts(name) {
  const [, own = name, mark = ""] = name.match(/^(.+) \(([^()]{1,12})\)$/u) ?? [];
  return [own, mark];
}

/**
 * A long name must leave room for its sentence.
 * @param {string} name
 */
export function short(name) {
  const [own, namesake] = nameParts(name);
  const [letters, mark] = [[...own], namesake && ` (${namesake})`];
  const room = Math.max(NAME_ROOM - mark.length, NAME_ROOM / 2);
  return letters.length > room ? `${letters.slice(0, room - 2).join("")}…${mark}` : name;
}

/**
 * For a slot that cuts off what does not fit.
 * @param {string} name
 */
export function nameTag(name) {
  const [own, mark] = nameParts(name);
  return [make("bdi", "", own), ...(mark ? [make("bdi", "namesake", mark)] : [])];
}
