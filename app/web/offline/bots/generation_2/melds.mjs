// What to lay without going out, and what to hold back.

import { RANK_VALUE, ranksOf } from "../../engine/cards.mjs";
import { cardsLaid, meld } from "../../engine/moves.mjs";
import { partnerOf } from "../../engine/rulesets.mjs";
import { CANASTA_SIZE, canastaOf, hasRoomFor } from "../../engine/sides.mjs";
import { count, last, reversed, sorted } from "../../lists.mjs";
import { wildsIn } from "../common/laying.mjs";
import { LARGE_PILE, TIME_TO_WAIT, WORTH_A_PAIR } from "../common/measures.mjs";
import { because } from "../reasons.mjs";
import { favours } from "./style.mjs";

/** @import { Card, Cards, Ideas, Style } from "../../types.js" */
/** @import { RaceView } from "./race.mjs" */

const TOO_MANY_WILDS = 4;

/** Melds that leave two cards or more, best first, and why others are held back. @param {RaceView} position @param {Style} style @returns {Ideas} */
export function* meldIdeas(position, style) {
  const { melds, lastTurn, wilds } = position;
  if (!melds.size) return yield* open(position, style);
  const spare = position.view.hand.length - 2;
  yield* closeCanastas(position, style, spare);
  for (const [rank, cards] of position.naturals) {
    const size = Math.min(cards.length, spare);
    if (size < (melds.has(rank) ? 1 : 3)) continue;
    if (lastTurn) yield because(meld(rank, cards.slice(0, size)), "lay_before_stock_ends");
    else yield (melds.has(rank) ? extend : start)(position, style, rank, size);
  }
  if (lastTurn && wilds.length && spare > 0) {
    for (const move of placesFor(last(wilds), position, spare))
      yield because(move, "lay_before_stock_ends");
  }
}

/** @param {RaceView} position */
const cannotWait = (position) => position.lastTurn || position.theyLookReady();

/** @param {RaceView} position @param {Style} style */
const isHoarding = (position, style) => !style.expert && position.wilds.length >= TOO_MANY_WILDS;

/** @param {RaceView} position @param {Style} style @returns {Ideas} */
function open(position, style) {
  const { view, opening: move } = position;
  if (!move) return [];
  const [minimum, spent] = [view.side.openingMinimum, cardsLaid(move).length];
  const hoarding = isHoarding(position, style) && position.canastaGaps.size;
  if (!(hoarding || cannotWait(position))) {
    const facts = {
      ...position.situation(),
      wilds_spent: wildsIn(move),
      cards_spent: spent / 5,
      short_hand: 4 / (view.hand.length - spent),
      pairs_left: Math.min(position.pairs - move.melds.length, 6) / 2,
      high_minimum: minimum >= 90,
      red_threes: view.side.redThrees.length / 2,
      canastas_in_hand: position.ours.canastas,
      turns_waited: Math.min(view.discards[view.seat].length, 10) / 4,
    };
    if (!favours(style, "open", facts)) return [{ code: "wait_to_open" }];
  }
  return [because(move, "open", { minimum })];
}

/** Starting with those that take the fewest wild cards. @param {RaceView} position @param {Style} style @param {number} spare @returns {Ideas} */
function* closeCanastas(position, style, spare) {
  const gaps = sorted(position.canastaGaps, ([rank, gap]) => [
    gap,
    -RANK_VALUE[rank],
    rank.charCodeAt(0),
  ]);
  for (const [rank, gap] of gaps) {
    const [naturals, missing] = [position.cards(rank), CANASTA_SIZE - position.laid(rank)];
    if (missing <= 0 || missing > spare) continue;
    if (!gap) {
      yield laid("complete_canasta", rank, naturals.slice(0, spare));
    } else {
      const finish = laid("finish_with_wilds", rank, [...naturals, ...position.wilds.slice(-gap)]);
      yield whyNotFinish(position, style, rank, gap) ?? finish;
    }
  }
}

/** @param {RaceView} position @param {Style} style @param {string} rank @param {number} gap */
function whyNotFinish(position, style, rank, gap) {
  if (cannotWait(position) || isHoarding(position, style)) return null;
  const [live, held] = [position.unseen(rank), position.held(rank)];
  const natural = !position.melds.get(rank)?.wilds;
  const unhurried = position.view.stockSize >= TIME_TO_WAIT && position.hasTime();
  if (natural && gap === 1 && live === 2 && unhurried)
    return { code: "wait_for_natural", held: rank };
  const facts = {
    ...position.situation(),
    wilds_spent: gap,
    wilds_left: position.wilds.length - gap,
    could_be_natural: natural && live >= gap ? live / (gap * gap) : 0,
    live_cards: live / 2,
    gives_canastas: position.canastasMissing === 1,
    we_have_canastas: position.canastasMissing <= 0,
    short_hand: 4 / (position.view.hand.length - gap - held),
    spends_pair: +(held >= 2 && position.frozen) * position.stake,
  };
  return favours(style, "finish", facts) ? null : { code: "save_wilds", held: rank };
}

/** @param {RaceView} position @param {Style} style @param {string} rank @param {number} size */
function extend(position, style, rank, size) {
  const [cards, down] = [position.cards(rank), position.laid(rank)];
  const spendsPair = cards.length >= 2 && position.frozen;
  if (spendsPair && (!style.expert || canWaitFor(position, WORTH_A_PAIR))) {
    if (cards.length > 2) return laid("add_but_keep_pair", rank, cards.slice(2));
    return { code: "keep_pair", held: rank };
  }
  if (style.expert || cards.length < 3) {
    const facts = {
      ...holdingFacts(position, rank, size),
      on_canasta: down >= CANASTA_SIZE,
      nears_canasta: down < CANASTA_SIZE && down + size >= 5,
      pair: cards.length >= 2,
      spends_pair: spendsPair,
    };
    if (!favours(style, "extend", facts))
      return { code: spendsPair ? "keep_pair" : "hold_cards", held: rank };
  }
  return laid("add_to_meld", rank, cards.slice(0, size));
}

/** @param {RaceView} position @param {Style} style @param {string} rank @param {number} size */
function start(position, style, rank, size) {
  if (style.expert) {
    if (position.frozen && canWaitFor(position, LARGE_PILE))
      return { code: "hold_triple", held: rank };
    const { known, seat } = position.view;
    const facts = {
      ...holdingFacts(position, rank, size),
      cards_spent: size - 3,
      our_melds: position.melds.size / 3,
      partner_holds: count(ranksOf(known[partnerOf(seat)] ?? []), rank),
    };
    if (!favours(style, "start", facts)) return { code: "hold_cards", held: rank };
  }
  return laid("start_meld", rank, position.cards(rank).slice(0, size));
}

/** @param {RaceView} position @param {string} rank @param {number} size */
const holdingFacts = (position, rank, size) => ({
  ...position.situation(),
  short_hand: 4 / (position.view.hand.length - size),
  live_cards: position.unseen(rank) / 2,
  their_rank: position.theirMelds.has(rank),
  value: RANK_VALUE[rank] / 10,
});

/** @param {string} code @param {string} rank @param {Cards} cards */
export const laid = (code, rank, cards) => because(meld(rank, cards), code, { rank });

/** @param {RaceView} position @param {number} pileSize */
const canWaitFor = (position, pileSize) =>
  position.view.pile.length >= pileSize && position.hasTime();

/** Where a wild card can go without spoiling a natural canasta. @param {Card} wild @param {RaceView} position @param {number} spare */
function* placesFor(wild, { naturals, melds }, spare) {
  for (const [rank, cards] of reversed([...naturals])) {
    if (cards.length === 2 && !melds.has(rank) && spare >= 3) yield meld(rank, [...cards, wild]);
  }
  for (const [rank, down] of melds) {
    if (hasRoomFor(down, wild) && canastaOf(down) !== "natural") yield meld(rank, [wild]);
  }
}
