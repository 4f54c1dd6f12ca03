// Checking a record: the rules, and the computer's own moves.

import { computerMove, VERSIONS } from "../bots/computers.mjs";
import { EVERYTHING } from "../engine/events.mjs";
import { spelling } from "../engine/moves.mjs";
import { readRecord, RECORD_FIELDS } from "../engine/reading.mjs";
import { eventsOf, replay as replayRules } from "../engine/record.mjs";
import { IllegalMove } from "../engine/refusals.mjs";
import { resultFor, totalsOf } from "../engine/state.mjs";
import { brokenRule, fieldsOf, sent, valid } from "./problems.mjs";

/** @import { GameRecord } from "../types.js" */

/** @param {unknown} body */
export function recordIn(body) {
  const fields = fieldsOf(body, RECORD_FIELDS);
  return valid(() => readRecord(fields));
}

/** Gives the last state, or throws. @param {GameRecord} record */
export function verify(record) {
  const computer = VERSIONS.find((version) => version === record.computer);
  const { state, refusal } = replayRules(record, ({ before, move }) => {
    const { seat, standIn } = record.moves[before.version];
    if (!computer || (record.people.includes(seat) && !standIn)) return;
    // No computer resigns, and off its turn it could not be asked.
    const own = move.type !== "resign" && computerMove(computer, before, record.people, standIn);
    if (!own || spelling(own) !== spelling(move))
      throw new IllegalMove("computer_move_differs", { computer });
  });
  if (refusal) throw brokenRule(refusal, state.version);
  return state;
}

/** @type {typeof import("../index.mjs").replay} */
export function replay(body, { events = false } = {}) {
  const record = recordIn(body);
  const state = verify(record);
  const results = [0, 1].map((side) => resultFor(state, side));
  return sent({
    status: state.status,
    scoresheet: state.scoresheet,
    totals: totalsOf(state),
    winner: state.winner,
    result: results[0],
    results: results.filter(Boolean),
    computer_verified: VERSIONS.includes(record.computer ?? ""),
    events: events ? eventsOf(record, EVERYTHING) : undefined,
  });
}
