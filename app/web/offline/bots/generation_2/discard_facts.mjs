// What speaks for and against each discard: a card's use to us, and what it may give away.

import { JOKER, RANK_VALUE, ranksOf, WILD, WILDS, wildsAmong } from "../../engine/cards.mjs";
import { CANASTA_SIZE } from "../../engine/sides.mjs";
import { count, last, reversed } from "../../lists.mjs";
import { NextHand, pileMemory } from "../common/memory.mjs";

/** @import { Facts, Option } from "../../types.js" */

/** @param {Option} option */
export const isSure = (option) => option.feedsMeld || option.knownPair;

/** Looks at the cards of one hand as discards. */
export class Judge {
  /** @param {import("./race.mjs").RaceView} position @param {boolean} recallsThePile */
  constructor(position, recallsThePile) {
    const { view, nextSeat } = position;
    this.position = position;
    this.nextHand = new NextHand(position);
    this.recalls = recallsThePile;
    this.pile = pileMemory(position, this.nextHand);
    this.frozenForUs = position.frozen || !position.melds.size;
    this.frozenForThem = position.frozen || !position.theirMelds.size;
    this.wildHelpsThem = this.frozenForThem ? 0 : this.nextHand.chanceOfWild(position.unseen(WILD));
    this.nearOut = 2 * position.ours.nearOut;
    this.threat = 3 * position.threat;
    this.theirHand = Math.min(view.handSizes[nextSeat], 24) / 10;
    this.late = Math.max(0, 1 - view.stockSize / 20);
    /** By the next player, the latest first. */
    this.thrown = ranksOf(reversed(view.discards[nextSeat]));
  }

  /** @param {string} rank @returns {Option} */
  option(rank) {
    const known = count(this.nextHand.known, rank);
    const [one, pair] = this.nextHand.chanceOfOneAndPair(known, this.position.unseen(rank));
    const feedsMeld = this.position.theirMelds.has(rank) && !this.frozenForThem;
    const risk = feedsMeld ? 1 : pair + one * this.wildHelpsThem;
    return { rank, risk, feedsMeld, knownPair: known >= 2 };
  }

  /** @param {string} rank @returns {Facts} */
  use(rank) {
    const { position } = this;
    const [held, value, live] = [
      position.held(rank),
      RANK_VALUE[rank] / 10,
      position.unseen(rank) / 3,
    ];
    const ours = position.laid(rank) + held;
    /** @type {Facts} */
    const facts = { live_cards: live, value, caught_value: this.threat * value };
    if (!position.melds.size) {
      facts.opening_value = (+(held >= 2) * value * position.view.side.openingMinimum) / 100;
    }
    if (ours > CANASTA_SIZE) {
      facts.spare_for_canasta = 1;
    } else if (ours >= 4) {
      facts.builds_canasta = (ours - 3) / 2;
      facts.builds_live_canasta = live;
    }
    if (position.melds.has(rank)) {
      facts.our_meld = 1;
    } else if (held <= 3) {
      const shape = ["single", "pair", "triple"][held - 1];
      facts[shape] = 1;
      facts[`${shape}_near_out`] = this.nearOut;
      facts[`live_${shape}`] = live;
    }
    if (held >= 2 && this.frozenForUs) {
      facts[held === 2 ? "frozen_pair" : "frozen_set"] = position.stake;
      facts.frozen_live_pair = +(held === 2) * live * position.stake;
    }
    return this.recalls && this.frozenForUs ? { ...facts, ...this.asTrap(rank) } : facts;
  }

  /** A pair takes a frozen pile if an opponent thinks the rank safe. @param {string} rank @returns {Facts} */
  asTrap(rank) {
    const { view, stake, previousSeat } = this.position;
    const [held, live] = [this.position.held(rank), this.position.unseen(rank)];
    const shown = count(ranksOf(view.known[view.seat]), rank);
    const feeder = count(ranksOf(view.known[previousSeat]), rank);
    if (held !== 2 || !(live + feeder)) {
      return { shown_card: shown > 0, single_they_hold: held === 1 && feeder > 0 };
    }
    if (shown === 2) return { shown_pair: 1, shown_pair_pile: stake };
    return {
      trap: stake,
      trap_looks_safe: (stake * 2) / (1 + live),
      trap_they_hold: stake * Math.min(feeder, 2),
    };
  }

  /** @param {Option} option @returns {Facts} */
  danger(option) {
    const { view, stake, theirMelds } = this.position;
    const { rank, risk } = option;
    const theirs = this.position.laid(rank, theirMelds);
    /** @type {Facts} */
    const facts = isSure(option)
      ? {
          sure_take: 1,
          sure_take_pile: stake,
          feeds_canasta: theirs >= 4 && theirs < CANASTA_SIZE,
          their_canasta: theirs >= CANASTA_SIZE,
        }
      : {
          risk: 2 * risk,
          risk_pile: 3 * risk * stake,
          any_risk_pile: +(risk > 0) * stake,
          frozen_risk_pile: 3 * +this.frozenForThem * risk * stake,
          their_frozen_rank: theirs > 0,
          their_frozen_rank_risk: 3 * +(theirs > 0) * risk * stake,
        };
    if (!theirMelds.size) {
      facts.unopened_risk = (2 * risk * view.otherSide.openingMinimum) / 100;
      facts.lets_them_open = (2 * risk * RANK_VALUE[rank]) / 10;
    }
    return this.recalls ? { ...facts, ...this.recalled(option) } : facts;
  }

  /** @param {Option} option @returns {Facts} */
  recalled(option) {
    const { position, pile } = this;
    const { rank, risk } = option;
    const doubt = isSure(option) ? 0 : 3 * risk * position.stake;
    const held = position.held(rank);
    const [passed, threw] = [freshness(rank, pile.passedByNext), freshness(rank, this.thrown)];
    return {
      risk_worth: (risk * Math.min(pile.worthToThem, 12)) / 2,
      risk_their_hand: doubt * this.theirHand,
      risk_they_hold_back: doubt * +position.theyHoldBack,
      high_risk: doubt * risk,
      risk_late: doubt * this.late,
      risk_they_stall: doubt * position.theyStall,
      risk_threat: risk * this.threat,
      passed,
      passed_risk: passed * doubt,
      they_threw: threw,
      they_threw_risk: threw * doubt,
      they_threw_twice_risk: +(count(this.thrown, rank) >= 2) * doubt,
      known_single_risk: +this.nextHand.known.includes(rank) * doubt,
      in_pile: Math.min(count(pile.ranks, rank), 3) / 2,
      fed_pair: held === 2 && pile.thrownToUs.includes(rank),
      bait: held >= 3 && this.frozenForUs,
      more_to_follow: +(risk === 0 && held >= 2) * position.stake,
    };
  }

  /** @returns {Facts} */
  blackThree() {
    return {
      three: 1,
      three_pile: this.position.stake,
      three_frozen: this.frozenForThem,
      three_near_out: this.nearOut,
      three_small_pile: this.position.view.pile.length < 2,
    };
  }

  /** @returns {Facts} */
  wild() {
    const { position } = this;
    return {
      wild: 1,
      wild_already_frozen: this.frozenForThem,
      wild_pile: position.stake,
      wild_joker: position.wilds[0] === JOKER,
      wild_spare: Math.min(position.wilds.length - 1, 3),
      wild_in_pile: Math.min(wildsAmong(position.view.pile), 3),
      wild_pairs: Math.min(position.pairs, 8) / 3,
      wild_their_melds: position.theirMelds.size / 3,
      wild_our_melds: position.melds.size / 3,
      wild_their_hand: this.theirHand,
      wild_they_hold_back: position.theyHoldBack,
      wild_they_stall: position.theyStall,
      wild_late: this.late,
      wild_on_wild: WILDS.has(last(position.view.pile)),
      wild_we_have_not_opened: !position.melds.size,
      wild_near_canastas: 2 * position.ours.nearCanastas,
      wild_threat: this.threat,
      wild_near_out: this.nearOut,
    };
  }
}

/** 1 for the latest of these ranks, less for older ones, and else 0. @param {string} rank @param {string[]} latestFirst */
export const freshness = (rank, latestFirst) =>
  latestFirst.includes(rank) ? 4 / (4 + latestFirst.indexOf(rank)) : 0;
