// What lies face up: melds, sides and the pile.

import { last } from "../lists.mjs";
import { BLOCKERS, FREEZERS, RANK, WILDS } from "./cards.mjs";

/** @import { Card, Cards, Meld, Melds, Ruleset, Side } from "../types.js" */

export const CANASTA_SIZE = 7;
export const MOST_WILDS = 3;

/** @param {Meld} [meld] */
export function canastaOf(meld) {
  if (!meld || meld.cards.length < CANASTA_SIZE) return null;
  return meld.wilds ? "mixed" : "natural";
}

/** @param {Meld} meld @param {Card} card */
export const hasRoomFor = ({ rank, wilds }, card) =>
  WILDS.has(card) ? rank !== "3" && wilds < MOST_WILDS : RANK[card] === rank;

/** @param {Melds} melds */
export const countCanastas = (melds) => [...melds.values()].filter(canastaOf).length;

/** @param {number} total */
export function openingMinimum(total) {
  if (total < 0) return 15;
  if (total < 1500) return 50;
  return total < 3000 ? 90 : 120;
}

/** @param {Side} side */
export const sideJson = (side) => ({
  total: side.total,
  opened: side.melds.size > 0,
  opening_minimum: side.openingMinimum,
  red_threes: side.redThrees,
  melds: [...side.melds.values()].map(meldJson),
});

/** @param {Meld} meld */
const meldJson = (meld) => ({ rank: meld.rank, cards: meld.cards, canasta: canastaOf(meld) });

/** The wild card or red three nearest the bottom. @param {Cards} pile */
export const frozenBy = (pile) => pile.find((card) => FREEZERS.has(card)) ?? null;

/** @param {Ruleset} ruleset @param {Cards} pile */
export const isFrozenForAll = (ruleset, pile) => ruleset.pile_always_frozen || !!frozenBy(pile);

/** @param {{ruleset: Ruleset, side: Side, pile: Cards}} position */
export const isFrozenFor = ({ ruleset, side, pile }) =>
  !side.melds.size || isFrozenForAll(ruleset, pile);

/** @param {{ruleset: Ruleset, side: Side, pile: Cards}} position */
export function pileStatus(position) {
  if (!position.pile.length) return "empty";
  if (BLOCKERS.has(last(position.pile))) return "blocked";
  return isFrozenFor(position) ? "frozen" : "open";
}
