// Who this page is. A browser's own person has a cookie, and someone from a chat has a token.

import { device } from "./memory.js";

let token = "";

export function heldToken() {
  return token;
}

/** @param {string} given */
export function holdToken(given) {
  token = given;
}

/**
 * The token that this browser has for a page, if any. With `given`, it keeps that one.
 * @param {string} page
 * @param {string} [given]
 */
export function tokenFor(page, given) {
  if (given !== undefined) device.keep(`token ${page}`, given);
  return device.recall(`token ${page}`, "");
}

/**
 * The service's answer, or a `problem` in words.
 * @template Answer
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Partial<Answer> & {problem?: string}>}
 */
export async function call(method, path, body) {
  const headers = { "Content-Type": "application/json", ...(token && { "X-Session": token }) };
  try {
    const response = await fetch(path, { method, headers, body: body && JSON.stringify(body) });
    return await response.json();
  } catch {
    return /** @type {Partial<Answer> & {problem: string}} */ ({ problem: noLine() });
  }
}

/** The problem of a call that got no answer. */
export function noLine() {
  return document.querySelector("[data-no-line]")?.getAttribute("data-no-line") ?? "";
}

/**
 * Spends a code on a session. It has a `token` unless it has set the cookie.
 * @param {string} code
 * @returns {Promise<{page?: string, token?: string, problem?: string}>}
 */
export function exchange(code) {
  return call("POST", "/code", { code, held: token });
}

/** A link's secrets are in its fragment, which no server or previewer is sent. */
export function fragment() {
  return new URLSearchParams(location.hash.slice(1));
}
