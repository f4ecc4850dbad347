// Sends one file. Unlike fetch, XMLHttpRequest tells how much of it has gone.

/** @import { News, Upload } from "./types.js" */

import { heldToken } from "../board/session.js";
import { t } from "../board/words.js";
import { BASE } from "./shelf.js";

/**
 * A refusal has a `problem`. Where `again`, another try may fare better.
 * @param {Upload} upload
 * @param {{signal: AbortSignal, onSent: (bytes: number) => void, onNews: (news: News) => void}} hooks
 * @returns {Promise<{problem?: string, again: boolean}>}
 */
export function send({ file, into, kind, page, replaces }, { signal, onSent, onNews }) {
  const query = { file: file.name, kind, ...(page && { page }), ...(replaces && { replaces }) };
  const request = new XMLHttpRequest();
  let [read, done] = [0, false];

  function hear() {
    if (request.status !== 200) return;
    const whole = request.responseText.lastIndexOf("\n") + 1;
    for (const line of request.responseText.slice(read, whole).split("\n")) {
      const news = parse(line);
      done ||= Boolean(news.done);
      onNews(news);
    }
    read = whole;
  }

  request.open("POST", `${BASE}/${into.deck}/cards?${new URLSearchParams(query)}`);
  request.setRequestHeader("Content-Type", "application/octet-stream");
  if (heldToken()) request.setRequestHeader("X-Session", heldToken());
  request.upload.onprogress = ({ loaded }) => onSent(loaded);
  request.onprogress = hear;
  signal.onabort = () => request.abort();
  return new Promise((resolve) => {
    request.onloadend = () => {
      hear();
      const { status, responseText } = request;
      if (status === 200 || status === 0) return resolve({ again: !done });
      const again = status >= 500 || [408, 409, 429].includes(status);
      const unexplained = t(status === 413 ? "decks-proxy-limit" : "decks-failed", { status });
      resolve({ problem: parse(responseText).problem ?? unexplained, again });
    };
    request.send(file);
  });
}

/**
 * A proxy may answer with a page of its own.
 * @param {string} line
 * @returns {News}
 */
function parse(line) {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}
