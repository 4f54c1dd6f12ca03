// Forms: a choice of a few, and a line of text.

import { ApiError } from "../api.mjs";
import { form, h } from "./dom.js";
import { inWords } from "./refusals.js";

/** @import { Props } from "./dom.js" */

/** What was typed will not do. The message is for the player. */
export class Mistake extends Error {}

/** @param {string} legend @param {string} name @param {[value: string, label: string][]} options @param {string} chosen */
export function choice(legend, name, options, chosen) {
  const labels = options.map(([value, label]) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name,
        value,
        checked: value === chosen,
        "data-key": `${name}-${value}`,
      }),
      h("span", {}, label),
    ),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "segments" }, labels));
}

/** Do what a form asks, and show any refusal in it. @param {Element} refusal @param {() => Promise<unknown>} submit */
export async function refusing(refusal, submit) {
  refusal.textContent = "";
  try {
    await submit();
  } catch (error) {
    const isRefusal = error instanceof ApiError && error.code !== "unauthorized";
    if (!(isRefusal || error instanceof Mistake)) throw error;
    refusal.textContent = inWords(error, refusal.closest("form"));
  }
}

/**
 * A one-line form that shows the server's refusal under its field.
 * @param {string} label @param {Props} props @param {string} action
 * @param {(value: string) => Promise<unknown>} submit
 * @param {Props} [buttonProps]
 */
export function oneField(label, props, action, submit, buttonProps = {}) {
  const input = h("input", { type: "text", required: true, dir: "auto", ...props });
  const refusal = h("p", { class: "refusal", role: "alert" });
  const send = () => refusing(refusal, () => submit(input.value.trim()));
  return form(
    send,
    h(
      "div",
      { class: "field" },
      h("label", {}, label, input),
      h("button", { class: "button", ...buttonProps }, action),
    ),
    refusal,
  );
}
