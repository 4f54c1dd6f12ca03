// Dragging cards from the hand to the pile, to a meld, or to the felt as a new meld.

import { h } from "../ui/dom.js";
import { cardFace } from "./cards.js";

/** @import { Gestures } from "../types.js" */

/** A finger that moves fewer pixels than this is tapping. */
const SLACK = 12;

/** @param {{x: number, y: number}} point */
const targetAt = ({ x, y }) =>
  document.elementFromPoint(x, y)?.closest("button.pile, button.meld, .side.ours") ?? null;

/** @param {HTMLElement} hand @param {Gestures["drop"]} drop */
export function enableDragging(hand, drop) {
  hand.addEventListener("pointerdown", (press) => {
    const card = press.target instanceof Element && press.target.closest(".held-card");
    if (!card || !press.isPrimary || press.button) return;
    // A card that is picked brings the others along.
    const cards =
      card.ariaPressed === "true" ? hand.querySelectorAll('[aria-pressed="true"]') : [card];
    follow(press, hand, /** @type {HTMLElement[]} */ ([...cards]), drop);
  });
}

/** @param {PointerEvent} press @param {HTMLElement} hand @param {HTMLElement[]} cards @param {Gestures["drop"]} drop */
function follow(press, hand, cards, drop) {
  const faces = cards.map((card) => cardFace(card.dataset.card ?? null));
  const ghost = h("div", { class: "dragged fan" }, faces);
  const listening = new AbortController();
  /** @type {Element | null} */
  let target = null;

  /** @param {PointerEvent} event */
  function move(event) {
    if (!ghost.isConnected) {
      if (Math.hypot(event.x - press.x, event.y - press.y) < SLACK) return;
      // The release is then no click on a card.
      hand.setPointerCapture(press.pointerId);
      hand.after(ghost);
      for (const card of cards) card.classList.add("lifted");
    }
    ghost.style.translate = `${event.x}px ${event.y}px`;
    target?.classList.remove("aimed-at");
    target = targetAt(event);
    target?.classList.add("aimed-at");
  }

  /** @param {PointerEvent} event */
  function end({ type }) {
    listening.abort();
    ghost.remove();
    for (const card of cards) card.classList.remove("lifted");
    target?.classList.remove("aimed-at");
    if (!target || type === "pointercancel" || !cards[0]?.isConnected) return;
    const places = cards.map((card) => Number(card.dataset.place));
    drop(places, target.matches(".pile") ? "pile" : target.getAttribute("data-rank"));
  }

  const handlers = { pointermove: move, pointerup: end, pointercancel: end };
  for (const [type, handle] of Object.entries(handlers)) {
    const ofThisFinger = (/** @type {Event} */ event) =>
      event instanceof PointerEvent && event.pointerId === press.pointerId && handle(event);
    addEventListener(type, ofThisFinger, { signal: listening.signal });
  }
}
