// The player's own cards: the hand, and the tray of groups set aside.

import { classes, h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { cardFace, cardName, fan, rankName } from "./cards.js";

/** @import { Staging } from "./staging.js" */

/** The hand is one stop for Tab; arrow keys move within it. @param {KeyboardEvent} event */
function moveFocus(event) {
  const cards = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const at = cards.findIndex((card) => card === event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  const next = cards.at(to % cards.length);
  for (const card of cards) card.tabIndex = card === next ? 0 : -1;
  next?.focus();
}

/** The width of the fewest even rows that hold the cards. @param {number} cards @param {number} most */
const evenColumns = (cards, most) => Math.ceil(cards / Math.ceil(cards / most)) || 1;

/**
 * @param {Staging} staging
 * @param {string[]} fresh Cards that have just arrived.
 * @param {(place: number) => void} tap
 */
export function handView(staging, fresh, tap) {
  const unmarked = [...fresh];
  const held = [...staging.hand.entries()].filter(([place]) => !staging.isAside(place));
  const focusKey = document.activeElement?.getAttribute("data-key");
  const [stop] = held.find(([place]) => `card-${place}` === focusKey) ?? held[0] ?? [];
  const cards = held.map(([place, card]) => {
    const isFresh = unmarked.includes(card);
    if (isFresh) unmarked.splice(unmarked.indexOf(card), 1);
    return h(
      "button",
      {
        type: "button",
        class: classes("held-card", isFresh && "fresh"),
        tabindex: place === stop ? 0 : -1,
        "data-key": `card-${place}`,
        "data-card": card,
        "aria-pressed": staging.picked.includes(place),
        onclick: () => tap(place),
      },
      h("span", { class: "unseen" }, cardName(card), isFresh && ", new"),
      cardFace(card),
    );
  });
  return h(
    "div",
    {
      class: classes("hand", cards.length > 20 && "crowded"),
      role: "toolbar",
      "aria-label": `Your hand, ${plural(cards.length, "card")}`,
      "--narrow-columns": evenColumns(cards.length, cards.length > 16 ? 12 : 8),
      "--wide-columns": evenColumns(cards.length, 24),
      onkeydown: moveFocus,
    },
    cards,
  );
}

/**
 * @param {Staging} staging
 * @param {(rank: string) => void} add
 * @param {(rank: string) => void} takeBack
 */
export function trayView(staging, add, takeBack) {
  const groups = [...staging.aside].map(([rank, places]) =>
    h(
      "div",
      { class: "staged" },
      h(
        "button",
        { type: "button", "data-key": `staged-${rank}`, onclick: () => add(rank) },
        h("span", { class: "unseen" }, `Add to the ${rankName(rank)}: `),
        fan(staging.cards(places)),
      ),
      h(
        "button",
        {
          type: "button",
          class: "take-back",
          "data-key": `back-${rank}`,
          "aria-label": `Take back the ${rankName(rank)}`,
          onclick: () => takeBack(rank),
        },
        "×",
      ),
    ),
  );
  return (
    groups.length > 0 &&
    h("div", { class: "tray", role: "group", "aria-label": "Set aside" }, groups)
  );
}
