// Cards: their values and order.

/** @import { Cards, Layout } from "../types.js" */

export const JOKER = "JK";
const SUITS = [..."CDHS"];
export const NATURAL_RANKS = [..."456789TJQKA"];
export const MELD_RANKS = ["3", ...NATURAL_RANKS];

const DECK = SUITS.flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
export const PACK = [...DECK, ...DECK, JOKER, JOKER, JOKER, JOKER];

export const WILDS = new Set([JOKER, "2C", "2D", "2H", "2S"]);
export const RED_THREES = new Set(["3D", "3H"]);
export const FREEZERS = new Set([...WILDS, ...RED_THREES]);
export const BLOCKERS = new Set([...WILDS, "3C", "3S"]);

/** @template T @param {string[]} keys @param {(key: string, at: number) => T} value */
const table = (keys, value) => Object.fromEntries(keys.map((key, at) => [key, value(key, at)]));

export const WILD = "W";
export const RANK = table(PACK, (card) => (WILDS.has(card) ? WILD : card[0]));
export const RANK_VALUE = table([...MELD_RANKS, "2"], (rank) =>
  "34567".includes(rank) ? 5 : "A2".includes(rank) ? 20 : 10,
);
export const VALUE = table(PACK, (card) => (card === JOKER ? 50 : RANK_VALUE[card[0]]));

const IN_HAND_ORDER = [...MELD_RANKS, "2"].flatMap((rank) => SUITS.map((suit) => rank + suit));
const PLACE = table([...IN_HAND_ORDER, JOKER], (_, place) => place);

/** @param {Cards} cards */
export const inOrder = (cards) => [...cards].sort((a, b) => PLACE[a] - PLACE[b]);

/** @param {Cards} cards */
export const valueOf = (cards) => cards.reduce((total, card) => total + VALUE[card], 0);

/** @param {Cards} cards */
export const ranksOf = (cards) => cards.map((card) => RANK[card]);

/** @param {Cards} cards */
export const wildsAmong = (cards) => cards.filter((card) => WILDS.has(card)).length;

/** Wild cards stand under `WILD`. @param {Cards} cards */
export function byRank(cards) {
  /** @type {Layout} */
  const ranks = new Map();
  for (const card of cards) cardsAt(ranks, RANK[card]).push(card);
  return ranks;
}

/** The layout's own list for a rank, which it gains if need be. @param {Layout} layout @param {string} rank */
export function cardsAt(layout, rank) {
  const cards = layout.get(rank) ?? [];
  layout.set(rank, cards);
  return cards;
}

/** Take a rank out of a layout, and give its cards. @param {Layout} layout @param {string} rank */
export function takeOut(layout, rank) {
  const cards = layout.get(rank) ?? [];
  layout.delete(rank);
  return cards;
}

/** Take out one copy of each removed card that is there. @param {Cards} cards @param {Cards} removed */
export function without(cards, removed) {
  const rest = [...cards];
  for (const card of removed) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return rest;
}
