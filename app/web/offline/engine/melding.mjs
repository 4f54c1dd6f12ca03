// The rules for laying cards, by a `meld` or by taking the pile.

import { count, last, sorted } from "../lists.mjs";
import {
  BLOCKERS,
  cardsAt,
  inOrder,
  MELD_RANKS,
  RANK,
  ranksOf,
  RED_THREES,
  VALUE,
  valueOf,
  WILD,
  wildsAmong,
} from "./cards.mjs";
import { cardsLaid } from "./moves.mjs";
import { IllegalMove, outcomeOf } from "./refusals.mjs";
import { CANASTA_SIZE, countCanastas, hasRoomFor, isFrozenFor, MOST_WILDS } from "./sides.mjs";

/** @import { Cards, Group, Laid, Layout, Meld, Melds, Move, Ruleset, View } from "../types.js" */
/** @typedef {Pick<View, "ruleset" | "side" | "hand" | "pile">} Position */

/** Carry out a `meld` or `take_pile`, or throw. @param {Position} position @param {Move} move @returns {Laid} */
export function lay(position, move) {
  const { ruleset, side, hand, pile } = position;
  const taking = move.type === "take_pile";
  /** @type {Layout} */
  const additions = new Map();
  if (taking) {
    checkTopCard(position, move.melds);
    additions.set(RANK[last(pile)], [last(pile)]);
  }

  let left = handAfter(hand, move.melds);
  if (taking) left = inOrder([...left, ...buriedCards(pile)]);
  for (const { rank, cards } of move.melds) cardsAt(additions, rank).push(...cards);

  let melds = new Map(side.melds);
  for (const [rank, cards] of additions) {
    const meld = outcomeOf(() => grown(melds.get(rank), rank, cards, left.length));
    if (meld instanceof IllegalMove) throw blameGroup(meld, rank, move.melds);
    melds.set(rank, meld);
  }
  if (melds.size > side.melds.size)
    melds = new Map(sorted(melds, ([r]) => [MELD_RANKS.indexOf(r)]));

  // A meld that leaves one card or none is a concealed going out, which needs no minimum.
  if (!side.melds.size && (taking || left.length > 1)) {
    const [points, minimum] = [pointsLaid(move, pile), side.openingMinimum];
    if (points < minimum) throw new IllegalMove("opening_too_low", { points, minimum });
  }
  if (left.length < 2) checkCanGoOut(ruleset, melds, left);
  return { hand: left, melds };
}

/** @param {Position} position @param {Move} move */
export const isLegal = (position, move) =>
  !(outcomeOf(() => lay(position, move)) instanceof IllegalMove);

/** What a move counts toward the opening minimum. @param {Move} move @param {Cards} pile */
export function pointsLaid(move, pile) {
  const top = move.type === "take_pile" && pile.length ? VALUE[last(pile)] : 0;
  return top + valueOf(cardsLaid(move));
}

/** What taking the pile brings into the hand. @param {Cards} pile */
export const buriedCards = (pile) => pile.slice(0, -1).filter((card) => !RED_THREES.has(card));

/** The one card `left` may complete the canastas. @param {Ruleset} ruleset @param {Melds} melds @param {Cards} left */
export function checkCanGoOut({ canastas_to_go_out: needed }, melds, [left]) {
  const canastas = countCanastas(melds);
  if (canastas >= needed) return;
  const nearly = [...melds.values()].filter((meld) => meld.cards.length === CANASTA_SIZE - 1);
  if (left && canastas === needed - 1 && nearly.some((meld) => hasRoomFor(meld, left))) return;
  throw new IllegalMove("cannot_go_out", { canastas, needed });
}

/** @param {Position} position @param {Group[]} groups */
function checkTopCard(position, groups) {
  const top = last(position.pile);
  if (BLOCKERS.has(top)) throw new IllegalMove("pile_blocked", { card: top });
  const rank = RANK[top];
  const brought = ranksOf(groups.flatMap((group) => (group.rank === rank ? group.cards : [])));
  const naturals = count(brought, rank);
  if (naturals >= 2) return;
  if (isFrozenFor(position)) throw new IllegalMove("pile_frozen", { rank });
  if (!position.side.melds.has(rank) && !(naturals && brought.includes(WILD))) {
    throw new IllegalMove("top_card_unusable", { rank });
  }
}

/** @param {Cards} hand @param {Group[]} groups */
function handAfter(hand, groups) {
  const left = [...hand];
  for (const [group_index, { rank, cards }] of groups.entries()) {
    for (const card of cards) {
      if (!left.includes(card)) throw new IllegalMove("card_not_in_hand", { card, group_index });
      if (RANK[card] !== rank && RANK[card] !== WILD) {
        throw new IllegalMove("mixed_ranks", { card, rank, group_index });
      }
      left.splice(left.indexOf(card), 1);
    }
  }
  return left;
}

/** @param {Meld | undefined} meld @param {string} rank @param {Cards} added @param {number} cardsLeft */
function grown(meld, rank, added, cardsLeft) {
  const cards = inOrder([...(meld?.cards ?? []), ...added]);
  const [size, wilds] = [cards.length, wildsAmong(cards)];
  if (rank === "3" && (wilds || size < 3 || cardsLeft > 1)) throw new IllegalMove("black_threes");
  if (size < 3) throw new IllegalMove("meld_too_short", { rank, count: size });
  if (size - wilds < 2) throw new IllegalMove("too_few_naturals", { rank, count: size - wilds });
  if (wilds > MOST_WILDS) throw new IllegalMove("too_many_wilds", { rank, count: wilds });
  return { rank, cards, wilds };
}

/** @param {IllegalMove} refusal @param {string} rank @param {Group[]} groups */
function blameGroup(refusal, rank, groups) {
  const index = groups.findIndex((group) => group.rank === rank);
  if (index >= 0) refusal.params.group_index = index;
  return refusal;
}
