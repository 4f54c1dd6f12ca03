// A game, as the service's answers show it. Its cards come only from the seat's view.

import { leanTake, legalMoves, pileRefusal } from "../engine/legal.mjs";
import { moveJson } from "../engine/moves.mjs";
import { PLAYER_SEAT, rulesOf } from "../engine/rulesets.mjs";
import { frozenBy, pileStatus, sideJson } from "../engine/sides.mjs";
import { resultFor, totalsOf } from "../engine/state.mjs";
import { viewOf } from "../engine/views.mjs";
import { last } from "../lists.mjs";

/** @import { State, View } from "../types.js" */

const PARTNERSHIP_NAMES = ["Kim", "Alex", "Rory", "Sam"];

/** The fields that laying a meld changes. @param {View} view */
export const playableJson = (view) => ({
  hand: view.hand,
  sides: view.sides.map(sideJson),
  legal_moves: view.hand.length ? legalMoves(view).map(moveJson) : [],
});

/** @param {View} view */
function pileJson(view) {
  const refusal = pileRefusal(view);
  return {
    top: last(view.pile) ?? null,
    size: view.pile.length,
    status: pileStatus(view),
    frozen_by: frozenBy(view.pile),
    refusal: refusal?.toJson() ?? null,
    take_with: refusal ? null : (leanTake(view)?.melds ?? null),
  };
}

/** @param {State} state @param {string} computer @param {{name: string, hints: boolean}} options */
export function gameJson(state, computer, { name, hints }) {
  const view = viewOf(state, PLAYER_SEAT);
  const { ruleset, status, target, version, winner, scoresheet } = view;
  const seats = view.handSizes.map((size, seat) => {
    const other = ruleset.seats > 2 ? PARTNERSHIP_NAMES[seat] : "Computer";
    const computer = seat !== view.seat;
    return { seat, side: seat % 2, name: computer ? other : name, computer, hand_size: size };
  });
  return {
    ...{ id: "", created_at: "", finished_at: null },
    ...{ daily: null, challenge: null, tournament: null, table: null },
    ...{ ruleset: ruleset.name, rules: rulesOf(ruleset), level: computer.split("-")[0] },
    ...{ target, computer, status, version, winner, scoresheet, seats },
    ...playableJson(view),
    hand_number: view.handNumber,
    totals: totalsOf(state),
    result: resultFor(state, 0),
    seat: view.seat,
    turn: status === "active" ? { seat: view.turn, phase: view.phase } : null,
    partner_said: view.partnerSaid,
    canastas_to_go_out: ruleset.canastas_to_go_out,
    stock_size: view.stockSize,
    pile: pileJson(view),
    hints_allowed: hints && status === "active",
  };
}
