// The computer's versions. Only this module sees a state; a bot gets its seat's view.

import * as DATA from "../data.mjs";
import { ALONE, partnerOf } from "../engine/rulesets.mjs";
import { viewOf } from "../engine/views.mjs";
import { heedingPartner } from "./asking.mjs";
import { chanceFor } from "./chance.mjs";
import { easyMove } from "./common/easy.mjs";
import { MEDIUM_2, steadyMove } from "./generation_2/players.mjs";
import { gentlerRory, HARD_3 } from "./generation_3/players.mjs";
import { withCards } from "./naming.mjs";
import { because } from "./reasons.mjs";

/** @import { Bot, Ruleset, State, View } from "../types.js" */

/** @type {Record<string, {opponent: Bot, partner: Bot}>} */
const COMPUTERS = {
  "medium-2": { opponent: MEDIUM_2.move, partner: MEDIUM_2.move },
  "easy-2": { opponent: easyMove, partner: gentlerRory },
  "steady-2": { opponent: steadyMove, partner: gentlerRory },
  "medium-3": { opponent: MEDIUM_2.move, partner: gentlerRory },
  "hard-3": { opponent: HARD_3.move, partner: HARD_3.move },
};
export const VERSIONS = Object.keys(COMPUTERS);
export const { LEVELS } = DATA;
/** @type {Record<string, typeof HARD_3>} */
export const ADVISERS = { hard: HARD_3, medium: MEDIUM_2 };

/** The move of the seat to play. A person's partner plays as Rory. @param {string} computer @param {State} state */
export function computerMove(computer, state, people = ALONE, standIn = false) {
  const isRory = people.includes(partnerOf(state.turn));
  const bot = COMPUTERS[computer][isRory || standIn ? "partner" : "opponent"];
  const advise = (/** @type {View} */ told) => because(bot(told, chanceFor(state)), "");
  return heedingPartner(viewOf(state, state.turn), advise, isRory && !standIn).move;
}

/** That level's move for the seat to play, and why. @param {State} state @param {string} level */
export function hint(state, level) {
  const seen = viewOf(state, state.turn);
  const advise = (/** @type {View} */ told) => withCards(told, ADVISERS[level].advise(told, true));
  return withCards(seen, heedingPartner(seen, advise, false));
}
