// Finding a move that goes out, whenever there is one, without listing subsets of the hand.

import { sorted } from "../lists.mjs";
import { byRank, cardsAt, RANK, takeOut, VALUE, WILD, WILDS, without } from "./cards.mjs";
import { buriedCards, isLegal } from "./melding.mjs";
import { laying } from "./moves.mjs";
import { CANASTA_SIZE, MOST_WILDS } from "./sides.mjs";

/** @import { Cards, Layout, Melds, Side } from "../types.js" */

/**
 * Moves that leave one card or none: with a `pile` they take it, and otherwise they meld.
 * @param {import("./melding.mjs").Position} position
 */
export function* waysOut(position) {
  const { side, hand, pile } = position;
  const [buried, top] = [buriedCards(pile), pile.slice(-1)];
  if (buried.length > 1 || ["3", WILD].includes(RANK[top[0]])) return;
  const ranks = byRank([...hand, ...top]);
  const stuck = [...ranks].flatMap(([rank, cards]) =>
    rank !== WILD && !side.melds.has(rank) && cards.length < (rank === "3" ? 3 : 2) ? cards : [],
  );
  if (stuck.length + buried.length > 1 || stuck.includes(top[0])) return;

  const kinds = new Map(hand.map((card) => [RANK[card] + VALUE[card], card]));
  const keepable = stuck.length ? stuck : [...kinds.values()];
  for (const kept of [[], ...(buried.length ? [] : keepable.map((card) => [card]))]) {
    for (const closedLater of meldsToCloseLater(side, ranks, buried)) {
      const layout = layEverything(side, [...without(hand, kept), ...top], closedLater, buried);
      if (!layout) continue;
      for (const card of top) layout.set(RANK[card], without(cardsAt(layout, RANK[card]), top));
      const move = laying(pile.length ? "take_pile" : "meld", layout);
      if ((pile.length || move.melds.length) && isLegal(position, move)) {
        yield move;
        break;
      }
    }
  }
}

/** Those that the one buried card might make a canasta; "" for none. @param {Side} side @param {Layout} ranks @param {Cards} buried */
function meldsToCloseLater(side, ranks, [buried]) {
  if (!buried) return [""];
  return WILDS.has(buried) ? ["", ...side.melds.keys(), ...ranks.keys()] : ["", RANK[buried]];
}

/** For the most canastas, or null if the wild cards do not fit. @param {Side} side @param {Cards} cards @param {string} closedLater @param {Cards} buried */
function layEverything(side, cards, closedLater, buried) {
  const layout = byRank(cards);
  const wilds = takeOut(layout, WILD);
  const plans = plansFor(side.melds, layout, wilds);

  for (const plan of plans.filter(({ size }) => size < 3)) {
    if (!wilds.length) return null;
    plan.addWilds(1);
  }
  for (const plan of plans.filter(({ rank }) => rank === closedLater)) {
    plan.size += 1;
    plan.room -= +WILDS.has(buried[0]);
  }
  for (const plan of sorted(plans, ({ size }) => [-size])) plan.close();
  // Spare wild cards go last of all onto a natural canasta, which they would spoil.
  for (const plan of sorted(plans, (plan) => [plan.isNatural()])) plan.fill();
  return wilds.length ? null : layout;
}

/**
 * Each meld but the threes, as it would be with the layout: Python's `size` and `room`. Wild cards
 * that are added leave `wilds` for the layout.
 * @param {Melds} melds @param {Layout} layout @param {Cards} wilds
 */
export function plansFor(melds, layout, wilds) {
  const ranks = [...new Set([...melds.keys(), ...layout.keys()])].filter((rank) => rank !== "3");
  return ranks.map((rank) => ({
    rank,
    size: (melds.get(rank)?.cards.length ?? 0) + (layout.get(rank)?.length ?? 0),
    room: MOST_WILDS - (melds.get(rank)?.wilds ?? 0),
    /** @param {number} count */
    addWilds(count) {
      cardsAt(layout, rank).push(...wilds.splice(wilds.length - count));
      this.size += count;
      this.room -= count;
    },
    close() {
      const missing = CANASTA_SIZE - this.size;
      if (missing > 0 && missing <= Math.min(this.room, wilds.length)) this.addWilds(missing);
    },
    fill() {
      this.addWilds(Math.max(0, Math.min(this.room, wilds.length)));
    },
    isNatural() {
      return this.size >= CANASTA_SIZE && this.room === MOST_WILDS;
    },
  }));
}
