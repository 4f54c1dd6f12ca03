// What the computer has done in the player's place, and what one more missed turn would cost.

import { deedsOf, isMyMove, isStandIns, runsIn } from "./narration.js";

/** @import { CardTable, GameEvent } from "../types.js" */

/** Among strangers, the turn after so many missed ones is the last that can be missed. */
const MISSES_ALLOWED = 2;

/** @param {GameEvent} event @param {{seat: number}} player */
export const isForMe = (event, { seat }) =>
  "seat" in event && event.seat === seat && isStandIns(event);

/**
 * The turns that it has taken since the player's own last move.
 * @param {GameEvent[]} history @param {{seat: number}} player @param {number} told The version up to which they know.
 */
export function playedForMe(history, player, told) {
  const since = history.slice(history.findLastIndex((event) => isMyMove(event, player)) + 1);
  const runs = runsIn(since).filter(([first]) => first.version > told && isForMe(first, player));
  const last = runs.at(-1);
  if (!last) return "";
  // A question to the partner breaks a turn in two, and an answer is no turn.
  const turns = runs.filter((run) => !run.some(({ type }) => /^(asked|answered)$/.test(type)));
  return turns.length > 1
    ? `The computer played ${turns.length} turns for you, which the log lists.`
    : `The computer played for you: it ${deedsOf(last, history)}.`;
}

/** Whether a matched table's next missed turn would forfeit. @param {CardTable} seating @param {GameEvent[]} history */
export function isOnLastChance(seating, history) {
  if (!seating.pool) return false;
  // Only a turn that the player ends in time forgets a miss. Melds can end it, by going out.
  const finished = history.findLastIndex(
    (event, index) =>
      isMyMove(event, seating) &&
      (event.type === "discarded" ||
        history
          .slice(index)
          .some(({ type, version }) => type === "hand_scored" && version === event.version)),
  );
  return (
    history.slice(finished + 1).some((event) => isForMe(event, seating)) ||
    (seating.seats[seating.seat]?.stand_in_turns ?? 0) >= MISSES_ALLOWED
  );
}
