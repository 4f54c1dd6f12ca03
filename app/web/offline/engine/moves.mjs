// What a player can do. Whether it is allowed is for play.mjs to say.

import { cardsAt, inOrder, MELD_RANKS } from "./cards.mjs";

/** @import { Card, Cards, Json, Move } from "../types.js" */
/** @typedef {Iterable<[string, Cards]>} CardsByRank */

/** @param {string} type @param {Partial<Move>} [fields] @returns {Move} */
export const newMove = (type, fields) => ({ type, melds: [], card: "", yes: false, ...fields });

export const DRAW = newMove("draw");
export const PASS = newMove("pass");
export const RESIGN = newMove("resign");
export const ASK = newMove("ask");
export const YES = newMove("answer", { yes: true });
export const NO = newMove("answer");

/** @param {Move} move */
export const isLaying = ({ type }) => type === "meld" || type === "take_pile";

/** Those that it lays from the hand. @param {Move} move */
export const cardsLaid = (move) => move.melds.flatMap((group) => group.cards);

/** One spelling for all equal moves: a group for each rank, everything in order. @param {Move} move */
export function canonical(move) {
  const merged = new Map();
  for (const { rank, cards } of move.melds) cardsAt(merged, rank).push(...cards);
  return merged.size ? laying(move.type, merged) : move;
}

/** @param {Move} move @returns {Json} */
export function moveJson(move) {
  const { type, card, yes, melds } = move;
  if (type === "discard") return { type, card };
  if (type === "answer") return { type, yes };
  return isLaying(move) ? { type, melds } : { type };
}

/** Equal for equal moves, where Python compares the moves themselves. @param {Move} move */
export const spelling = (move) => JSON.stringify(moveJson(canonical(move)));

/** With canonical groups. A rank with no cards is left out. @param {string} type @param {CardsByRank} layout */
export function laying(type, layout) {
  const melds = [...layout].map(([rank, cards]) => ({ rank, cards: inOrder(cards) }));
  melds.sort((a, b) => MELD_RANKS.indexOf(a.rank) - MELD_RANKS.indexOf(b.rank));
  return newMove(type, { melds: melds.filter((group) => group.cards.length) });
}

/** Of one group. @param {string} rank @param {Cards} cards */
export const meld = (rank, cards) => laying("meld", [[rank, cards]]);

/** With one group, or none. @param {Cards} cards */
export const takePile = (rank = "", cards = []) => laying("take_pile", [[rank, cards]]);

/** @param {Card} card */
export const discard = (card) => newMove("discard", { card });
