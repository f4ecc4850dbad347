// The ways that files come in: picked, dropped or pasted.

/** @import { Kind } from "./types.js" */

import { byId } from "../board/dom.js";
import { t } from "../board/words.js";
import { report } from "./reports.js";
import { shownDeck } from "./shelf.js";
import { enqueue } from "./uploads.js";

/**
 * @param {string} id of a hidden file input
 * @param {(files: File[]) => void} take
 */
export function pick(id, take) {
  const input = /** @type {HTMLInputElement} */ (byId(id));
  input.value = ""; // So that the same file can be picked again.
  input.onchange = () => take([...(input.files ?? [])]);
  input.click();
}

export function takeFiles() {
  for (const button of document.querySelectorAll("[data-adds]")) {
    const kind = /** @type {Kind} */ (button.getAttribute("data-adds"));
    button.addEventListener("click", () => pick("files", (files) => add(files, kind)));
  }
  addEventListener("dragover", onDrag);
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || light(null));
  addEventListener("drop", onDrop);
  document.addEventListener("paste", (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    if (!files.length || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    add(files, kindOf(zoneAt(document.activeElement)));
  });
}

/**
 * @param {File[]} files
 * @param {Kind} kind
 */
function add(files, kind) {
  const into = { deck: shownDeck()?.id ?? null };
  for (const file of files) enqueue({ file, into, kind });
}

/** @param {DragEvent} event */
function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  light(zoneAt(event.target));
}

/** @param {DragEvent} event */
function onDrop(event) {
  const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
  if (!items.length) return;
  event.preventDefault();
  light(null);
  const files = items.flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return item.getAsFile() ?? [];
    report({ words: t("decks-folder", { file: entry.name }) });
    return [];
  });
  add(files, kindOf(zoneAt(event.target)));
}

/**
 * Files that land on no kind are suspects.
 * @param {EventTarget | null} target
 */
function zoneAt(target) {
  if (!shownDeck()) return byId("welcome");
  const zone = target instanceof Element && target.closest("[data-kind]");
  return zone || document.querySelector("[data-kind]");
}

/** @param {Element | null} zone */
function kindOf(zone) {
  return /** @type {Kind} */ (zone?.getAttribute("data-kind") ?? "character");
}

/** @param {Element | null} zone */
function light(zone) {
  for (const each of document.querySelectorAll("#welcome, [data-kind]")) {
    each.classList.toggle("aimed-at", each === zone);
  }
}
