// What the table tells of the other side: how it plays, and how soon it will go out.

import { ranksOf, valueOf, WILD, WILDS } from "../../engine/cards.mjs";
import { partnerOf } from "../../engine/rulesets.mjs";
import { scoreSide } from "../../engine/scoring.mjs";
import { CANASTA_SIZE } from "../../engine/sides.mjs";
import { everyFrom, last, sum } from "../../lists.mjs";
import { pileLead } from "../common/ending.mjs";
import { shortness } from "../common/measures.mjs";
import { RaceView } from "../generation_2/race.mjs";
import { sharpened } from "./network.mjs";

/** @import { Clues, Facts, Learning, Move, View } from "../../types.js" */

const TURNS_TO_OPEN = 3;
const USUAL_CHANCE_OF_OUT = 0.05;
const [LITTLE_CHANCE_OF_OUT, REAL_CHANCE_OF_OUT] = [0.1, 0.35];

export class Reading extends RaceView {
  /** @param {View} view @param {Learning["networks"]} networks */
  constructor(view, networks) {
    super(view);
    this.networks = networks;
    this.hasPartner = view.ruleset.seats > 2;
    this.theirTurns = view.discards[this.nextSeat].length;
    this.theirSizes = [...this.theirMelds.values()].map((meld) => meld.cards.length);
  }

  /** How the other side plays. */
  get kind() {
    if (!this.theirMelds.size) {
      if (this.theyHoldBack) return "blocking";
      return this.theirTurns >= TURNS_TO_OPEN || this.theyHid ? "holding" : "new";
    }
    const inHand = sum(everyFrom(this.view.handSizes, this.nextSeat % 2));
    return 3 * sum(this.theirSizes) >= 2 * inHand && !this.theyHoldBack ? "free" : "guarded";
  }

  /** In the last hand they went out concealed, or never opened. */
  get theyHid() {
    const row = last(this.view.scoresheet);
    const theirs = row?.sides[this.nextSeat % 2];
    return !!theirs && (!theirs.melded || (row.concealed && theirs.going_out > 0));
  }

  /** From 0 to 2: how many of the latest cards thrown to this seat fit its side's melds. */
  get theyFeed() {
    const latest = ranksOf(this.view.discards[this.previousSeat].slice(-4));
    return latest.filter((rank) => this.melds.has(rank)).length / 2;
  }

  /** Ours and theirs, with what is on the table. */
  get totals() {
    const { side, otherSide } = this.view;
    return this.once("totals", () => [side, otherSide].map((one) => scoreSide(one, [], 0).total));
  }

  /** The clues that bear on every guess. @returns {Clues} */
  get habits() {
    const { view, nextSeat: seat, theirMelds } = this;
    const known = view.known[seat].length;
    return this.once("habits", () => [
      1,
      theirMelds.size > 0,
      theirMelds.size / 4,
      sum(this.theirSizes) / 15,
      (+!theirMelds.size * view.otherSide.openingMinimum) / 100,
      Math.min(view.handSizes[seat] - known, 24) / 10,
      Math.min(known, 20) / 10,
      Math.min(this.theirTurns, 20) / 8,
      this.theyStall,
      this.theyHid,
      this.theyHoldBack,
      this.theyFeed,
      WILDS.has(last(view.discards[seat])),
      view.pileCardsTaken[seat] > 0,
      this.frozen,
      this.stake,
      view.stockSize / 40,
    ]);
  }

  get chanceOfOut() {
    return this.once("chanceOfOut", () => {
      const { view, theirs, theirShortestHand: shortest } = this;
      const needed = view.ruleset.canastas_to_go_out;
      const longest = [...this.theirSizes].sort((a, b) => b - a).slice(0, needed);
      const laid = sum(longest.map((size) => Math.min(size, CANASTA_SIZE)));
      return sharpened(this.networks.out, USUAL_CHANCE_OF_OUT, [
        ...this.habits,
        Math.min(theirs.short, 9) / 3,
        Math.min(theirs.loose, 9) / 3,
        2 * theirs.nearCanastas,
        2 * theirs.nearOut,
        3 * this.threat,
        Math.max(0, this.theirCanastasMissing),
        this.theirCanastasMissing <= 0,
        (needed * CANASTA_SIZE - laid) / 5,
        2 * shortness(shortest),
        Math.min(shortest, 24) / 10,
        shortest === 1,
        this.unseen(WILD) / 4,
        this.totals[0] >= Math.max(view.target, this.totals[1]),
      ]);
    });
  }

  theyLookReady() {
    return super.theyLookReady() || this.chanceOfOut >= REAL_CHANCE_OF_OUT;
  }

  hasTime() {
    return super.hasTime() && this.chanceOfOut < LITTLE_CHANCE_OF_OUT;
  }

  /** Only a lost game is reason to stay in. @param {Move} wayOut */
  verdict(wayOut) {
    const code = super.verdict(wayOut);
    return ["stay_in_for_partner", "stay_in_for_piles"].includes(code) ? "go_out" : code;
  }

  situation() {
    const { view, chanceOfOut: out } = this;
    const [ours, theirs] = this.totals;
    /** @type {Facts} */
    const facts = {
      ...super.situation(),
      out_next: 8 * out,
      out_next_to_hand: (out * Math.min(valueOf(view.hand), 400)) / 25,
      they_feed: this.theyFeed,
      they_hid: this.theyHid,
      pile_lead: Math.max(-2, Math.min(pileLead(view) / 10, 2)),
      lead: Math.max(-2, Math.min((ours - theirs) / 1000, 2)),
      last_hand: Math.max(ours, theirs) >= view.target - 500,
      we_near_canastas: 2 * this.ours.nearCanastas,
      our_wilds: Math.min(this.wilds.length, 6) / 3,
    };
    if (this.hasPartner) {
      facts.partner_short_hand = 2 * shortness(view.handSizes[partnerOf(view.seat)]);
      facts.partner_may_go_out = +(this.canastasMissing <= 0) * facts.partner_short_hand;
    }
    return facts;
  }
}
