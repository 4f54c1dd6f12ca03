// Moves that are ready to send, so that a client needs no rules.

import { first, last, range, reversed } from "../lists.mjs";
import { byRank, JOKER, RANK, takeOut, WILD, WILDS, without } from "./cards.mjs";
import { waysOut } from "./going_out.mjs";
import { ASK, discard, DRAW, laying, meld, NO, PASS, spelling, takePile, YES } from "./moves.mjs";
import { opening, richestOpening } from "./opening.mjs";
import { mustTakePile } from "./play.mjs";
import { asPileRefusal, IllegalMove } from "./refusals.mjs";
import { countCanastas, hasRoomFor, isFrozenFor } from "./sides.mjs";
import { canAsk, canLay, tryLaying } from "./views.mjs";

/** @import { Cards, Move, View } from "../types.js" */

/** @param {View} view */
export function legalMoves(view) {
  if (!view.toPlay) return [];
  if (view.phase === "answer") return [YES, NO];
  if (view.phase === "draw") {
    if (view.stockSize) return [DRAW, ...layings(view)];
    return mustTakePile(view) ? layings(view) : [PASS, ...layings(view)];
  }
  const canGoOut = countCanastas(view.side.melds) >= view.ruleset.canastas_to_go_out;
  const canDiscard = view.hand.length > 1 ? !view.partnerSaid : canGoOut;
  const discards = canDiscard ? [...new Set(view.hand)].map(discard) : [];
  return [...layings(view), ...(canAsk(view) ? [ASK] : []), ...discards];
}

/** @param {View} view @param {Iterable<Move>} moves */
const firstLegal = (view, moves) => first(moves, (move) => canLay(view, move));

/** The listed takes in the draw phase, the listed melds in the play phase. @param {View} view */
function layings(view) {
  const taking = view.phase === "draw";
  const found = [firstLegal(view, waysOut(taking ? view : { ...view, pile: [] }))];
  if (!view.side.melds.size) found.push(opening(view));
  else if (taking) found.push(firstLegal(view, waysToTake(view)));
  else for (const moves of waysToMeld(view)) found.push(firstLegal(view, moves));
  const moves = found.filter((move) => move !== null);
  return [...new Map(moves.map((move) => [spelling(move), move])).values()];
}

/** Why the seat cannot take the pile in its draw phase. @param {View} view */
export function pileRefusal(view) {
  if (!view.toPlay || view.phase !== "draw" || layings(view).length) return null;
  const bestTry = view.side.melds.size ? (waysToTake(view)[0] ?? takePile()) : richestOpening(view);
  const refusal = tryLaying(view, bestTry);
  return refusal instanceof IllegalMove ? asPileRefusal(refusal) : null;
}

/** A legal take from which no group and no card can be left out. @param {View} view */
export function leanTake(view) {
  if (!view.toPlay || view.phase !== "draw") return null;
  /** @type {Move | undefined} */
  let move = last(layings(view));
  for (let leaner; move && (leaner = firstLegal(view, withLess(move, view.hand)));) move = leaner;
  return move;
}

/** Without a wild card, a group or a card, or with a two for a joker. @param {Move} move @param {Cards} hand */
function* withLess({ melds }, hand) {
  /** @param {string} rank @param {Cards} out @param {Cards} added */
  const swap = (rank, out, added = []) =>
    laying(
      "take_pile",
      melds.map((one) => [
        one.rank,
        one.rank === rank ? [...without(one.cards, out), ...added] : one.cards,
      ]),
    );
  const singles = melds.flatMap(({ rank, cards }) =>
    reversed(cards).map((card) => ({ rank, cards: [card] })),
  );
  const wilds = singles.filter(({ cards }) => WILDS.has(cards[0]));
  for (const { rank, cards } of [...wilds, ...melds, ...singles]) yield swap(rank, cards);
  const twos = [...new Set(hand)].filter((card) => WILDS.has(card) && card !== JOKER);
  for (const { rank } of melds.filter(({ cards }) => cards.includes(JOKER))) {
    for (const two of twos) yield swap(rank, [JOKER], [two]);
  }
}

/** @param {View} view */
function waysToTake(view) {
  const rank = RANK[last(view.pile)];
  if (rank === "3" || rank === WILD) return [];
  const ranks = byRank(view.hand);
  const [naturals, wilds] = [takeOut(ranks, rank), takeOut(ranks, WILD)];
  const pair = naturals.length >= 2 ? [takePile(rank, naturals.slice(0, 2))] : [];
  if (isFrozenFor(view)) return pair;
  if (view.side.melds.has(rank)) return [takePile()];
  if (pair.length) return pair;
  return naturals.length && wilds.length ? [takePile(rank, [naturals[0], wilds[0]])] : [];
}

/** Each yield has variants of one move, from most cards to fewest. @param {View} view */
function* waysToMeld({ hand, side }) {
  const ranks = byRank(hand);
  const [wild] = takeOut(ranks, WILD);
  ranks.delete("3");
  for (const [rank, cards] of ranks) {
    const spare = cards.length - (side.melds.has(rank) ? 1 : 3);
    if (spare >= 0)
      yield range(spare + 1).map((kept) => meld(rank, cards.slice(0, cards.length - kept)));
    else if (cards.length === 2 && wild) yield [meld(rank, [...cards, wild])];
  }
  for (const [rank, laid] of side.melds)
    if (wild && hasRoomFor(laid, wild)) yield [meld(rank, [wild])];
}
