// Buttons in fixed slots. One that cannot be used stays, greyed, and says why.

/** @import { Action } from "./types.js" */

import { fill, icon, make, mark, slots } from "./dom.js";
import { fitWords } from "./fit.js";
import { notify } from "./notices.js";
import { mean } from "./steady.js";

/**
 * @param {HTMLElement} box
 * @param {Action[]} actions
 */
export function paintButtons(box, actions) {
  const pairs = slots(box, actions, () => make("button"));
  for (const [button, { label, bare, tap, why, ...action }] of pairs) {
    fill(button, action.icon && icon(action.icon), !bare && make("span", "", label));
    mark(button, {
      class: `action ${action.style ?? ""}`,
      "aria-label": bare ? label : null,
      "aria-pressed": action.pressed,
      "aria-disabled": !tap || null,
      "data-span": action.span ? `${action.span}` : null,
    });
    mean(button, action.does ?? label);
    button.onclick = tap || (why ? () => notify(why) : null);
  }
  for (const [button] of pairs) fitWords(button);
}
