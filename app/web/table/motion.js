// Cards flying across the table. Nothing here changes the game.

import { h } from "../ui/dom.js";
import { cardFace, rankOf } from "./cards.js";
import { setting } from "./settings.js";

/** @import { GameEvent, Scene } from "../types.js" */

/** How many times as long the computer takes. @type {Record<string, number>} */
const PACES = { slow: 2, quick: 0.4 };

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * The cards that an event moves, each with the selectors of where from and where to.
 * @param {GameEvent} event @param {Scene} scene
 * @returns {[card: string | null, from: string, to: string][]}
 */
function flightsOf(event, scene) {
  if (!("seat" in event)) return [];
  const seat = event.seat === scene.seat ? ".hand" : `[data-seat="${event.seat}"] .backs`;
  const side = `[data-side="${scene.seats[event.seat]?.side}"] .melds`;
  const [stock, pile] = ['[data-key="stock"] .place', '[data-key="pile"] .place'];
  const meld = (/** @type {string} */ rank) =>
    `[data-key="meld-${scene.seats[event.seat]?.side}-${rank}"]`;
  /** @type {(cards: (string | null)[], from: string, to: string) => ReturnType<typeof flightsOf>} */
  const all = (cards, from, to) => cards.map((card) => [card, from, to]);
  switch (event.type) {
    case "drew":
      return all(event.cards ?? Array(event.count).fill(null), stock, seat);
    case "discarded":
      return all([event.card], seat, pile);
    case "red_three":
      return all([event.card], event.source === "pile" ? pile : stock, `${side} .red-threes`);
    case "melded":
      return event.melds.flatMap((group) => all(group.cards, seat, meld(group.rank)));
    case "took_pile":
      return [
        ...all([event.top], pile, meld(rankOf(event.top))),
        ...event.melds.flatMap((group) => all(group.cards, seat, meld(group.rank))),
        ...all(event.cards.slice(-6), pile, seat),
      ];
    default:
      return [];
  }
}

/** @param {Element} root @param {string} selector */
function middleOf(root, selector) {
  const box = root.querySelector(selector)?.getBoundingClientRect();
  return box && `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
}

/**
 * Fly an event's cards. A new meld has no place until it is drawn, so the next scene is drawn for
 * a moment to measure it; the browser paints nothing in between.
 * @param {Element} root @param {GameEvent} event
 * @param {Scene} before @param {Scene} after @param {(scene: Scene) => void} draw
 */
export async function fly(root, event, before, after, draw) {
  const flights = flightsOf(event, before);
  const starts = flights.map(([, from]) => middleOf(root, from));
  draw(after);
  const ends = flights.map(([, , to]) => middleOf(root, to));
  draw({ ...before, turn: after.turn });
  const mine = "seat" in event && event.seat === before.seat;
  const pace = PACES[setting("pace")] ?? 1;
  const landings = flights.map(async ([card], index) => {
    const [start, end] = [starts[index], ends[index]];
    if (!start || !end) return;
    const ghost = h("div", { class: "flying" }, cardFace(card));
    root.append(ghost);
    const flight = ghost.animate(
      { translate: [start, end], opacity: [0, 1, 1, 1, 1] },
      {
        duration: mine ? 220 : 380 * pace,
        delay: ((mine ? 0 : 160) + Math.min(index, 8) * 55) * pace,
        easing: "ease-in-out",
        fill: "both",
      },
    );
    await flight.finished.catch(() => {});
    return ghost;
  });
  for (const ghost of await Promise.all(landings)) ghost?.remove();
}

/** Spread a new hand out card by card. @param {Element} root */
export function dealIn(root) {
  if (prefersStillness()) return;
  root.querySelectorAll(".held-card .card").forEach((card, index) => {
    card.animate(
      { opacity: [0, 1], translate: ["0 -40px", "0 0"] },
      { duration: 220, delay: index * 25, easing: "ease-out", fill: "backwards" },
    );
  });
}
