// Things said over the page: toasts, the connection, dialogs and words for screen readers.

import { button, find, h, PRIMARY, row, setText } from "./dom.js";

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = find("#toast");
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (element.textContent = ""), 6000);
}

/** How long an answer may take before the player is told that it is awaited. */
const PATIENCE = 1200;
let trouble = "";
let overdue = 0;

/** @param {string} text Empty when all is well. */
export function showConnection(text) {
  trouble = text;
  setText(find("#connection"), trouble || (overdue ? "Waiting for the server…" : ""));
}

/** A request that hangs must not look like a dead page. @param {Promise<unknown>} answer */
export async function showIfSlow(answer) {
  const ended = Promise.allSettled([answer]);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  if (await Promise.race([ended, late])) return;
  overdue++;
  showConnection(trouble);
  await ended;
  overdue--;
  showConnection(trouble);
}

/** @param {string} text */
export function announce(text) {
  const log = find("#announcer");
  log.append(h("p", {}, text));
  if (log.childElementCount > 12) log.firstElementChild?.remove();
}

/**
 * Resolves when the dialog closes: true if by its main button.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {{ok?: string, cancel?: string}} [labels]
 * @returns {Promise<boolean>}
 */
export function dialog(title, content, { ok = "Close", cancel } = {}) {
  /** @type {HTMLDialogElement} */
  const element = h(
    "dialog",
    { class: "panel", "aria-labelledby": "dialog-title" },
    h("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title),
    content,
    row(
      cancel && button(cancel, () => element.close()),
      button(ok, () => isFilledIn(element) && element.close("ok"), PRIMARY),
    ),
  );
  const leave = () => element.close();
  addEventListener("hashchange", leave);
  document.body.append(element);
  element.showModal();
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      removeEventListener("hashchange", leave);
      element.remove();
      resolve(element.returnValue === "ok");
    });
  });
}

/** Points out a choice that has yet to be made. @param {Element} element */
const isFilledIn = (element) =>
  [...element.querySelectorAll("select")].every((field) => field.reportValidity());

/** @param {string} question @param {string} consequence @param {string} ok */
export function confirmed(question, consequence, ok) {
  return dialog(question, [h("p", {}, consequence)], { ok, cancel: "Cancel" });
}

/**
 * For a consequence that others can change. It is looked up before the question and after a yes,
 * and is put again if it has changed. An empty one needs no question.
 * @param {string} question @param {() => Promise<string>} consequence @param {string} ok
 */
export async function confirmedAfresh(question, consequence, ok) {
  for (let agreed = "", now = await consequence(); now && now !== agreed;) {
    if (!(await confirmed(question, now, ok))) return false;
    [agreed, now] = [now, await consequence()];
  }
  return true;
}
