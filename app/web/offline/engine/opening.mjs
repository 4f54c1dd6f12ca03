// Finding a side's first melds, whenever the hand holds them.

import { count, last, range, reversed, sorted } from "../lists.mjs";
import { byRank, JOKER, RANK, RANK_VALUE, takeOut, WILD, wildsAmong, without } from "./cards.mjs";
import { buriedCards, pointsLaid } from "./melding.mjs";
import { cardsLaid, laying } from "./moves.mjs";
import { IllegalMove } from "./refusals.mjs";
import { MOST_WILDS } from "./sides.mjs";
import { canLay, tryLaying } from "./views.mjs";

/** @import { Cards, Move, View } from "../types.js" */

const LEAVES_TOO_FEW = ["cannot_go_out", "partner_said_no"];

/** A legal opening that leaves two cards or more, with as few wild cards as it can. @param {View} view */
export function opening(view) {
  const most = richestOpening(view);
  if (pointsLaid(most, view.pile) < view.side.openingMinimum) return null;
  const outcome = tryLaying(view, most);
  if (outcome instanceof IllegalMove && !LEAVES_TOO_FEW.includes(outcome.code)) return null;
  for (const hand of handsToLayFrom(view)) {
    for (const wildCount of range(wildsAmong(hand) + 1)) {
      const move = richest(view, hand, wildCount);
      if (move.melds.length && canLay(view, move) && leaves(view, move) >= 2) return move;
    }
  }
  return null;
}

/** The first melds that count the most, whether or not the move is legal. @param {View} view */
export const richestOpening = (view) => richest(view, view.hand, view.hand.length);

/** How many cards the hand then holds. @param {View} view @param {Move} move */
export function leaves(view, move) {
  const gained = move.type === "take_pile" ? buriedCards(view.pile).length : 0;
  return view.hand.length + gained - cardsLaid(move).length;
}

/** The whole hand, then the hand less each choice of one or two cards. @param {View} view */
function* handsToLayFrom({ hand }) {
  yield hand;
  const names = hand.map((card) => (card === JOKER ? card : card[0]));
  const spare = hand.filter((_, n) => count(names.slice(0, n), names[n]) < 2);
  for (const card of spare) yield without(hand, [card]);
  for (const [n, card] of spare.entries()) {
    for (const other of spare.slice(n + 1)) yield without(hand, [card, other]);
  }
}

/** @param {View} view @param {Cards} hand @param {number} wildCount */
function richest(view, hand, wildCount) {
  const taking = view.phase === "draw";
  const topRank = taking ? RANK[last(view.pile)] : "";
  const ranks = byRank(hand);
  const wilds = reversed(takeOut(ranks, WILD)).slice(0, wildCount);
  ranks.delete("3");
  const layout = new Map(
    [...ranks].filter(([r, cards]) => cards.length >= (r === topRank ? 2 : 3)),
  );
  const pairs = [...ranks].filter(([rank, cards]) => cards.length === 2 && !layout.has(rank));
  for (const [rank, cards] of sorted(pairs, ([r]) => [-RANK_VALUE[r]]).slice(0, wilds.length)) {
    layout.set(rank, [...cards, ...wilds.splice(0, 1)]);
  }
  for (const cards of layout.values())
    cards.push(...wilds.splice(0, MOST_WILDS - wildsAmong(cards)));
  return laying(taking ? "take_pile" : "meld", layout);
}
