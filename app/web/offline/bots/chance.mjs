// A computer player's only source of chance.

import { sha256 } from "../../vendor/js-sha256.mjs";
import { turnsPlayed } from "../engine/state.mjs";

/** @import { Chance, State } from "../types.js" */

/** The generator of the turn that is being played. @param {State} state @returns {Chance} */
export function chanceFor(state) {
  const text = `bot:${state.seed}:${state.handNumber}:${state.turn}:turn ${turnsPlayed(state)}`;
  /** @type {number[] | undefined} */
  let key;
  return (limit) => {
    key = sha256.array(key ?? sha256.array(text));
    // Byte by byte, since eight of them are more than a number holds exactly.
    return key.slice(0, 8).reduce((rest, byte) => (rest * 256 + byte) % limit, 0);
  };
}
