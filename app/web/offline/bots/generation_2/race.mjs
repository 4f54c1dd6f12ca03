// A seat's sorted view, with an estimate of how near each side is to going out.

import { NATURAL_RANKS, RANK, ranksOf, valueOf, WILD, wildsAmong } from "../../engine/cards.mjs";
import { countCanastas } from "../../engine/sides.mjs";
import { best, count, sum } from "../../lists.mjs";
import { opponents, verdict } from "../common/ending.mjs";
import { cheapestOpening } from "../common/laying.mjs";
import { shortness } from "../common/measures.mjs";
import { SortedView } from "../common/sorted_view.mjs";
import { outlook } from "./outlook.mjs";

/** @import { Cards, Facts, Move } from "../../types.js" */

const SHORT_HAND = 4;

/** Adds the cards to the counts, by rank. @param {Cards} cards @param {Record<string, number>} counts */
export function counted(cards, counts = {}) {
  for (const card of cards) counts[RANK[card]] = (counts[RANK[card]] ?? 0) + 1;
  return counts;
}

export class RaceView extends SortedView {
  get opening() {
    return this.once("opening", () => cheapestOpening(this));
  }

  get ours() {
    const { hand, ruleset } = this.view;
    return this.once("ours", () => outlook(this.melds, counted(hand), ruleset.canastas_to_go_out));
  }

  /** The outlook of the opponent who seems nearest to going out. */
  get theirs() {
    return this.once("theirs", () => {
      const { view } = this;
      const hidden = view.handSizes.map((size, seat) => size - view.known[seat].length);
      const places = Math.max(1, view.stockSize + sum(hidden) - hidden[view.seat]);
      const outlooks = opponents(view).map((seat) => {
        const share = hidden[seat] / places;
        const held = Object.fromEntries(
          NATURAL_RANKS.map((rank) => [rank, this.unseen(rank) * share]),
        );
        held[WILD] = Math.max(
          this.unseen(WILD) * share,
          Math.min(this.wildsSaved, hidden[seat] * 0.7),
        );
        return outlook(
          this.theirMelds,
          counted(view.known[seat], held),
          view.ruleset.canastas_to_go_out,
        );
      });
      return best(outlooks, (one) => one.nearOut);
    });
  }

  /** How many wild cards an opponent probably holds. */
  get wildsSaved() {
    const { ruleset: rules, discards, stockSize } = this.view;
    const received = rules.hand_size + rules.draw_count * discards[this.nextSeat].length;
    const laid = sum([...this.theirMelds.values()].map((meld) => meld.wilds));
    const shown = (laid * 2) / rules.seats + wildsAmong(discards[this.nextSeat]);
    const share = received / ((rules.seats - 1) * received + stockSize);
    return (this.unseen(WILD) + shown) * share - shown;
  }

  get threat() {
    return this.theirs.nearOut * this.theirs.nearOut;
  }

  theyLookReady() {
    return this.theirCanastasMissing <= 0 && this.theirShortestHand <= SHORT_HAND;
  }

  hasTime() {
    return this.theirCanastasMissing > 0;
  }

  /** @param {Move} wayOut */
  verdict(wayOut) {
    return verdict(this, wayOut);
  }

  get theyStall() {
    return this.theirMelds.size ? 0 : Math.min(this.view.discards[this.nextSeat].length, 8) / 4;
  }

  /** They have thrown a wild card or kept three of a rank. */
  get theyHoldBack() {
    return this.once("theyHoldBack", () => {
      const known = ranksOf(this.view.known[this.nextSeat]);
      const kept = NATURAL_RANKS.some((rank) => count(known, rank) >= 3);
      return kept || wildsAmong(this.view.discards[this.nextSeat]) > 0;
    });
  }

  /** How many ranks could take a frozen pile. */
  get pairs() {
    return [...this.naturals.values()].filter((cards) => cards.length >= 2).length;
  }

  /** The facts that bear on every choice of whether to take or lay cards. @returns {Facts} */
  situation() {
    const { view, threat } = this;
    return this.once("situation", () => ({
      always: 1,
      pile: this.stake,
      frozen: this.frozen,
      frozen_pile: +this.frozen * this.stake,
      stock: view.stockSize / 40,
      late: Math.max(0, 1 - view.stockSize / 20),
      hand: Math.min(view.hand.length, 24) / 10,
      their_hand: Math.min(view.handSizes[this.nextSeat], 24) / 10,
      they_have_not_opened: !this.theirMelds.size,
      they_stall: this.theyStall,
      they_have_canastas: this.theirCanastasMissing <= 0,
      they_near_canastas: 2 * this.theirs.nearCanastas,
      their_melds: this.theirMelds.size / 3,
      their_canastas: Math.min(countCanastas(this.theirMelds), 3),
      their_short_hand: 2 * shortness(this.theirShortestHand),
      they_hold_back: this.theyHoldBack,
      threat: 3 * threat,
      threat_to_hand: (threat * Math.min(valueOf(view.hand), 400)) / 70,
      we_near_out: 2 * this.ours.nearOut,
    }));
  }
}
