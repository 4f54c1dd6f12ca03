// A game at one moment, hidden cards included.

import { everyFrom, last, sum } from "../lists.mjs";
import { deal } from "./deal.mjs";
import { resultOf } from "./scoring.mjs";
import { openingMinimum } from "./sides.mjs";

/** @import { ScoreRow, State } from "../types.js" */

/** @param {State} state */
export const totalsOf = ({ sides }) => sides.map((side) => side.total);

/** Null unless the game was played to its end. @param {State} state @param {number} side */
export const resultFor = (state, side) =>
  state.status === "finished" ? resultOf(totalsOf(state), state.target, side) : null;

/** Completed turns in this hand. @param {Pick<State, "discards">} state */
export const turnsPlayed = ({ discards }) => sum(discards.map((cards) => cards.length));

/**
 * Deal the hand that follows the scoresheet's last row.
 * @param {Pick<State, "ruleset" | "target" | "seed">} terms @param {ScoreRow[]} scoresheet
 * @returns {State}
 */
export function newHand({ ruleset, target, seed }, scoresheet = []) {
  const handNumber = scoresheet.length + 1;
  const latest = last(scoresheet);
  const { hands, redThrees, pile, stock } = deal(ruleset, seed, handNumber);
  const sides = (latest?.sides.map((side) => side.total) ?? [0, 0]).map((total, side) => ({
    total,
    openingMinimum: openingMinimum(total),
    melds: new Map(),
    redThrees: everyFrom(redThrees, side).flat(),
  }));
  return {
    ...{ ruleset, target, seed, scoresheet, handNumber, hands, sides, pile, stock },
    version: latest?.version ?? 0,
    turn: (handNumber - 1) % ruleset.seats,
    known: hands.map(() => []),
    discards: hands.map(() => []),
    pileCardsTaken: hands.map(() => 0),
    exposed: hands.map(() => false),
    newMelds: [],
    phase: "draw",
    status: "active",
    winner: null,
    mayAsk: false,
    partnerSaid: null,
    toldNo: [],
  };
}
