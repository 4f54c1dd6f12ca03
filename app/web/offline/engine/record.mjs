// A game's record, and replaying it from the seed.

import { dealEvents, moveEvents } from "./events.mjs";
import { moveJson } from "./moves.mjs";
import { recordedStep } from "./play.mjs";
import { IllegalMove, outcomeOf } from "./refusals.mjs";
import { houseRules, isStandard, PLAYER_SEAT } from "./rulesets.mjs";
import { newHand } from "./state.mjs";

/** @import { GameRecord, Step } from "../types.js" */

/** Whether one person played it all, alone against the computer. @param {GameRecord} record */
export const isAlone = ({ people, moves }) =>
  people.length === 1 && people[0] === PLAYER_SEAT && !moves.some((played) => played.standIn);

/** Of a game that `isAlone`. In format 1 whenever that can say the same. @param {GameRecord} record */
export function recordJson({ ruleset, target, seed, computer, people, moves }) {
  const added = { format: 2, rules: houseRules(ruleset), people };
  return {
    ...(isStandard(ruleset, target) ? { format: 1 } : added),
    ...{ ruleset: ruleset.name, target, seed, computer },
    moves: moves.map(({ seat, move }) => ({ seat, ...moveJson(move) })),
  };
}

/**
 * With a refusal, the bad move's index is the state's version.
 * @param {GameRecord} record @param {(step: Step) => void} [watch] It may refuse a move too.
 */
export function replay(record, watch) {
  let state = newHand(record);
  const outcome = outcomeOf(() => {
    for (const { seat, move } of record.moves) {
      const played = recordedStep(state, seat, move);
      watch?.(played);
      state = played.after;
    }
  });
  return { state, refusal: outcome instanceof IllegalMove ? outcome : null };
}

/** Those of a legal record that have a version above `since`. @param {GameRecord} record @param {number} viewer */
export function eventsOf(record, viewer, since = -1) {
  const events = since < 0 ? dealEvents(newHand(record), viewer, record.people) : [];
  replay(record, (played) => {
    const index = played.before.version;
    if (index >= since)
      events.push(...moveEvents(played, viewer, record.people, record.moves[index].standIn));
  });
  return events;
}
