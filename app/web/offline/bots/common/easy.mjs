// Easy: a beginner who lays all that it can and remembers nothing but the pile's top card.

import { RANK, VALUE, WILDS } from "../../engine/cards.mjs";
import { discard, DRAW, meld, PASS } from "../../engine/moves.mjs";
import { canastaOf, MOST_WILDS } from "../../engine/sides.mjs";
import { best, last, sorted } from "../../lists.mjs";
import { cheapestOpening, cheapestTake, wayOut } from "./laying.mjs";
import { SortedView } from "./sorted_view.mjs";

/** @import { Bot, Chance } from "../../types.js" */

const CARELESS_ONE_IN = 4;

/** @type {Bot} */
export function easyMove(view, chance) {
  const position = new SortedView(view);
  if (view.phase === "draw") return cheapestTake(position) ?? (view.stockSize ? DRAW : PASS);
  const laying = position.melds.size ? nextMeld : cheapestOpening;
  return wayOut(position) ?? laying(position) ?? discard(cardToThrow(position, chance));
}

/** @param {SortedView} position */
function nextMeld({ view, melds, naturals, wilds }) {
  const spare = view.hand.length - 2;
  for (const [rank, cards] of naturals) {
    const laid = cards.slice(0, Math.max(0, spare));
    if (laid.length >= (melds.has(rank) ? 1 : 3)) return meld(rank, laid);
  }
  if (!wilds.length || spare < 1) return null;
  const unfinished = [...melds.values()].filter(
    (laid) => !canastaOf(laid) && laid.wilds < MOST_WILDS,
  );
  if (unfinished.length)
    return meld(best(unfinished, (laid) => laid.cards.length).rank, [last(wilds)]);
  for (const [rank, cards] of naturals) {
    if (cards.length === 2 && spare >= 3) return meld(rank, [...cards, last(wilds)]);
  }
  return null;
}

/** @param {SortedView} position @param {Chance} chance */
function cardToThrow(position, chance) {
  const { view, theirMelds } = position;
  const naturals = view.hand.filter((card) => !WILDS.has(card));
  const cards = naturals.length ? naturals : [view.hand[0]];
  if (chance(CARELESS_ONE_IN) === 0) return cards[chance(cards.length)];
  return sorted(cards, (card) => [
    theirMelds.has(RANK[card]),
    position.held(RANK[card]),
    VALUE[card],
  ])[0];
}
