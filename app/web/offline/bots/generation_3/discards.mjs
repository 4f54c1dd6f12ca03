// Which card to throw, with each risk read from what the next player has thrown and let pass.

import { RANK_VALUE, ranksOf, wildsAmong } from "../../engine/cards.mjs";
import { partnerOf } from "../../engine/rulesets.mjs";
import { canastaOf } from "../../engine/sides.mjs";
import { count, reversed } from "../../lists.mjs";
import { freshness, Judge } from "../generation_2/discard_facts.mjs";
import { chooseAmong, WORTH_GUARDING } from "../generation_2/discards.mjs";
import { sharpened } from "./network.mjs";

/** @import { Option, Style } from "../../types.js" */
/** @import { Reading } from "./reading.mjs" */

const SAFE = 0.02;
const MOST_WILDS_IN_A_ROW = 2;
const CERTAIN = 0.999;

/** @param {Reading} position @param {Style} style */
export function chooseDiscard(position, style) {
  const judge = new ReadingJudge(position);
  const options = [...position.naturals.keys()].map((rank) => judge.option(rank));
  const spare = position.hasPartner ? offOurMelds(position, options) : options;
  return chooseAmong(judge, style, spare, mayThrowWild(judge, options));
}

/** Never to freeze the pile against a partner. @param {ReadingJudge} judge @param {Option[]} options */
function mayThrowWild({ position, frozenForThem }, options) {
  const { view } = position;
  if (position.hasPartner && position.melds.size && !position.frozen) return false;
  if (!frozenForThem) return true;
  const inARow = wildsAmong(view.discards[view.seat].slice(-MOST_WILDS_IN_A_ROW));
  return inARow < MOST_WILDS_IN_A_ROW && options.every((option) => option.risk > SAFE);
}

/** Without the cards that our canastas need, unless the rest would give the pile away. @param {Reading} position @param {Option[]} options */
function offOurMelds(position, options) {
  const spare = options.filter((one) => !position.needs(one.rank));
  const isGuarded = position.view.pile.length >= WORTH_GUARDING;
  const willDo = position.threes.length || spare.some((one) => !(isGuarded && one.feedsMeld));
  return willDo ? spare : options;
}

class ReadingJudge extends Judge {
  /** @param {Reading} position */
  constructor(position) {
    super(position, true);
    const { discards, known, seat } = position.view;
    this.position = position;
    this.weThrew = ranksOf(reversed(discards[seat]));
    this.thrownToUs = ranksOf(reversed(discards[position.previousSeat]));
    this.partnerHolds = ranksOf(known[partnerOf(seat)] ?? []);
  }

  /** @param {string} rank */
  option(rank) {
    const counted = super.option(rank);
    if (counted.risk <= 0 || counted.risk >= CERTAIN) return counted;
    const clues = this.clues(rank, counted.risk);
    return { ...counted, risk: sharpened(this.position.networks.take, counted.risk, clues) };
  }

  /** @param {string} rank @param {number} countedRisk */
  clues(rank, countedRisk) {
    const { position, pile, thrown } = this;
    const theirs = position.theirMelds.get(rank);
    const [passed, threw] = [freshness(rank, pile.passedByNext), freshness(rank, thrown)];
    return [
      ...position.habits,
      2 * countedRisk,
      position.unseen(rank) / 3,
      this.nextHand.known.includes(rank),
      position.held(rank) / 3,
      RANK_VALUE[rank] / 10,
      !!theirs,
      !!canastaOf(theirs),
      position.melds.has(rank),
      Math.min(count(pile.ranks, rank), 3) / 2,
      2 * passed,
      2 * passed * position.stake,
      2 * threw,
      thrown[0] === rank,
      Math.min(count(thrown, rank), 3) / 2,
      2 * freshness(rank, this.weThrew),
      new Set(thrown.slice(0, 6)).size / 4,
      this.wildHelpsThem,
    ];
  }

  /** @param {string} rank */
  use(rank) {
    const { position } = this;
    const isPair = position.held(rank) === 2;
    return {
      ...super.use(rank),
      out_next_value: (position.chanceOfOut * RANK_VALUE[rank]) / 2,
      their_pair: isPair && position.theirMelds.has(rank),
      baited_pair: isPair && this.weThrew.includes(rank),
      may_be_fed: +isPair * freshness(rank, this.thrownToUs),
      partner_holds: Math.min(count(this.partnerHolds, rank), 2),
    };
  }
}
