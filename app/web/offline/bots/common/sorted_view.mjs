// A seat's view, with the hand sorted by rank and the cards on the table counted.

import { byRank, PACK, RANK, takeOut, WILD } from "../../engine/cards.mjs";
import { CANASTA_SIZE, countCanastas, isFrozenForAll, MOST_WILDS } from "../../engine/sides.mjs";
import { everyFrom } from "../../lists.mjs";
import { bulk } from "./measures.mjs";

const IN_THE_PACK = Object.fromEntries([...byRank(PACK)].map(([rank, all]) => [rank, all.length]));

export class SortedView {
  /** @param {import("../../types.js").View} view */
  constructor(view) {
    const { seat, ruleset, pile } = view;
    this.view = view;
    this.naturals = byRank(view.hand);
    this.wilds = takeOut(this.naturals, WILD);
    this.threes = takeOut(this.naturals, "3");
    this.melds = view.side.melds;
    this.theirMelds = view.otherSide.melds;
    this.nextSeat = (seat + 1) % ruleset.seats;
    this.previousSeat = (seat + ruleset.seats - 1) % ruleset.seats;
    this.frozen = isFrozenForAll(ruleset, pile);
    this.stake = bulk(pile.length);
    this.lastTurn = view.stockSize < ruleset.seats * ruleset.draw_count;
    this.canastasMissing = ruleset.canastas_to_go_out - countCanastas(this.melds);
    this.theirCanastasMissing = ruleset.canastas_to_go_out - countCanastas(this.theirMelds);
    this.theirShortestHand = Math.min(...everyFrom(view.handSizes, this.nextSeat % 2));
    /** @type {Map<string, any>} */
    this.cache = new Map();
  }

  /** Python's `cached_property`. @template T @param {string} name @param {() => T} work @returns {T} */
  once(name, work) {
    if (!this.cache.has(name)) this.cache.set(name, work());
    return this.cache.get(name);
  }

  /** How many of a rank, or wild cards, are in the stock or hidden in a hand. @param {string} rank */
  unseen(rank) {
    return this.once("unseen", () => {
      const { hand, pile, known, seat } = this.view;
      const laid = [...this.melds.values(), ...this.theirMelds.values()].map((meld) => meld.cards);
      const unseen = { ...IN_THE_PACK };
      for (const cards of [hand, pile, ...known.filter((_, other) => other !== seat), ...laid]) {
        for (const card of cards) unseen[RANK[card]] -= 1;
      }
      return unseen;
    })[rank];
  }

  /** The ranks that the hand could bring to a canasta, and the wild cards that each takes. */
  get canastaGaps() {
    return this.once("canastaGaps", () => {
      /** @type {Map<string, number>} */
      const gaps = new Map();
      for (const rank of new Set([...this.melds.keys(), ...this.naturals.keys()])) {
        const gap = CANASTA_SIZE - this.laid(rank) - this.held(rank);
        const room = MOST_WILDS - (this.melds.get(rank)?.wilds ?? 0);
        if (gap <= this.wilds.length && gap <= room && rank !== "3")
          gaps.set(rank, Math.max(gap, 0));
      }
      return gaps;
    });
  }

  /** The hand's naturals of a rank. @param {string} rank */
  cards(rank) {
    return this.naturals.get(rank) ?? [];
  }

  /** @param {string} rank */
  held(rank) {
    return this.cards(rank).length;
  }

  /** @param {string} rank */
  laid(rank, melds = this.melds) {
    return melds.get(rank)?.cards.length ?? 0;
  }

  /** Whether the side has an unfinished meld of it. @param {string} rank */
  needs(rank) {
    return this.melds.has(rank) && this.laid(rank) < CANASTA_SIZE;
  }
}
