// Legal ways to lay cards: opening, taking the pile and going out.

import { BLOCKERS, JOKER, RANK, ranksOf, valueOf, wildsAmong } from "../../engine/cards.mjs";
import { plansFor } from "../../engine/going_out.mjs";
import { lay } from "../../engine/melding.mjs";
import { cardsLaid, discard, isLaying, laying, meld, takePile } from "../../engine/moves.mjs";
import { CANASTA_SIZE, isFrozenFor, MOST_WILDS } from "../../engine/sides.mjs";
import { canLay } from "../../engine/views.mjs";
import { count, last, reversed, sorted, sum } from "../../lists.mjs";
import { because } from "../reasons.mjs";
import { SortedView } from "./sorted_view.mjs";

/** @import { Card, Cards, Layout, Move, View } from "../../types.js" */

/** @param {Move} move */
export const wildsIn = (move) => wildsAmong(cardsLaid(move));

/** Whether the top card has the naturals or the meld that it needs. @param {View} view */
export function mightTake(view) {
  const top = last(view.pile);
  if (BLOCKERS.has(top)) return false;
  const held = count(ranksOf(view.hand), RANK[top]);
  return isFrozenFor(view) ? held >= 2 : held >= 1 || view.side.melds.has(RANK[top]);
}

/** With the fewest wild cards, and then the fewest naturals. @param {SortedView} position */
export function cheapestTake(position) {
  const { view, melds, wilds } = position;
  if (!mightTake(view)) return null;
  const top = last(view.pile);
  const [rank, held] = [RANK[top], position.cards(RANK[top])];
  if (!melds.size) return cheapestOpening(position, top);
  let move;
  if (melds.has(rank) && !isFrozenFor(view)) move = takePile();
  else if (held.length >= 2) move = takePile(rank, held.slice(0, 2));
  else if (held.length && wilds.length) move = takePile(rank, [held[0], wilds[0]]);
  else return null;
  return view.hand.length >= 4 || canLay(view, move) ? move : null;
}

/** First melds that spend the fewest wild cards. With a `top` card they take the pile. @param {SortedView} position */
export function cheapestOpening(position, top = "") {
  const { view } = position;
  const usable = [...position.naturals].filter(
    ([rank, cards]) => cards.length >= 2 && rank !== top[0],
  );
  const withTop = top ? [top, ...position.cards(top[0])] : [];
  const atMost = valueOf([...position.wilds, ...withTop, ...usable.flatMap(([, cards]) => cards)]);
  if (atMost < view.side.openingMinimum) return null;
  const ranks = sorted(usable, ([, cards]) => [-valueOf(cards), -cards.length]);
  for (const wilds of wildsToSpend(position.wilds)) {
    const layout = reachMinimum(position, ranks, wilds, top);
    if (!layout?.size) continue;
    const move = laying(top ? "take_pile" : "meld", layout);
    const keepsTwo = view.hand.length - cardsLaid(move).length >= 2;
    if (keepsTwo || (top && canLay(view, move))) return move;
  }
  return null;
}

/** Fewest first, and twos before jokers. @param {Cards} wilds */
function* wildsToSpend(wilds) {
  yield [];
  const twos = wilds.length - count(wilds, JOKER);
  for (let size = 1; size <= wilds.length; size++) {
    const latest = Math.min(twos, wilds.length - size);
    for (let at = Math.max(0, twos - size); at <= latest; at++) yield wilds.slice(at, at + size);
  }
}

/**
 * Lay all of `wilds`, and `ranks` in their order until the minimum is met.
 * @param {SortedView} position @param {[string, Cards][]} ranks @param {Cards} wilds @param {Card} top
 */
function reachMinimum(position, ranks, wilds, top) {
  let missing = position.view.side.openingMinimum - valueOf(wilds);
  /** @type {Layout} */
  const layout = new Map();
  if (top) {
    layout.set(RANK[top], [...position.cards(RANK[top])]);
    missing -= valueOf([top, ...position.cards(RANK[top])]);
  }
  const spare = [...wilds];
  for (const [rank, cards] of ranks) {
    if (missing <= 0 && layout.size) break;
    if (cards.length > 2 || spare.length) {
      layout.set(rank, cards.length > 2 ? [...cards] : [...cards, ...spare.splice(-1)]);
      missing -= valueOf(cards);
    }
  }
  if (missing > 0) return null;
  for (const [, cards] of sorted(layout, ([rank]) => [-position.held(rank)])) {
    while (spare.length && wildsAmong(cards) < MOST_WILDS) cards.push(...spare.splice(-1));
  }
  return spare.length ? null : layout;
}

/** A legal meld that makes a new canasta, with as few wild cards as can be. @param {View} seen */
export function closingMove(seen) {
  const position = new SortedView(seen);
  for (const [rank, gap] of sorted(position.canastaGaps, ([, gap]) => [gap])) {
    const missing = CANASTA_SIZE - position.laid(rank);
    if (missing <= 0) continue;
    const wilds = reversed(position.wilds).slice(0, gap);
    const move = meld(rank, [...position.cards(rank).slice(0, missing), ...wilds]);
    if (canLay(seen, move)) return move;
  }
  return null;
}

/** A `closingMove` with its reason. @param {Move} move */
export const closing = (move) =>
  because(move, wildsIn(move) ? "finish_with_wilds" : "complete_canasta", {
    rank: move.melds[0].rank,
  });

/** Whether a legal move leaves one card or none. @param {View} view @param {Move} move */
export const goesOut = (view, move) => isLaying(move) && lay(view, move).hand.length < 2;

/** The next move of going out in this play phase, if that can be done. @param {SortedView} position */
export function wayOut(position) {
  const { view, melds, threes } = position;
  const needed = view.ruleset.canastas_to_go_out;
  const gaps = [...position.canastaGaps.values()].sort((a, b) => a - b);
  if (gaps.length < needed || sum(gaps.slice(0, needed)) > position.wilds.length) return null;
  const singles = [...position.naturals].filter(
    ([rank, cards]) => cards.length === 1 && !melds.has(rank),
  );
  const stuck = (threes.length < 3 ? threes.length : 0) + singles.length;
  const layout = stuck <= 1 && layEverything(position, stuck ? 0 : 1);
  if (!layout) return null;
  if (threes.length >= 3) layout.set("3", threes);
  const move = laying("meld", layout);
  return move.melds.length ? move : discard(view.hand[0]);
}

/** All that has a place, if that gives the side its canastas. @param {SortedView} position @param {number} wildsToKeep */
function layEverything({ view, melds, naturals, wilds: held }, wildsToKeep) {
  const wilds = [...held];
  const placed = [...naturals].filter(([rank, cards]) => cards.length > 1 || melds.has(rank));
  const layout = new Map(placed.map(([rank, cards]) => [rank, [...cards]]));
  const plans = plansFor(melds, layout, wilds);

  const pairs = plans.filter(({ size }) => size === 2);
  if (pairs.length > wilds.length) return null;
  for (const plan of pairs) plan.addWilds(1);
  for (const plan of sorted(plans, ({ size }) => [-size])) plan.close();
  const canastas = plans.filter(({ size }) => size >= CANASTA_SIZE);
  if (canastas.length < view.ruleset.canastas_to_go_out) return null;
  const natural = canastas.filter((plan) => plan.isNatural());
  for (const plan of plans) if (!natural.includes(plan)) plan.fill();
  // A last wild card is better thrown than laid on a natural canasta.
  for (const plan of natural) if (wilds.length > wildsToKeep) plan.fill();
  return wilds.length > wildsToKeep ? null : layout;
}
