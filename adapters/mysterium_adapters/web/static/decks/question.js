// Asks once more before something is deleted.

import { byId, fill } from "../board/dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("question"));

/**
 * @param {string} question
 * @param {string} consequence
 * @returns {Promise<boolean>}
 */
export function isSure(question, consequence) {
  fill(byId("question-title"), question);
  fill(byId("question-body"), consequence);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}
