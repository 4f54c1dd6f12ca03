// The rules of a game as one value: a ruleset, with any house rules in place of its own.

import * as DATA from "../data.mjs";

/** @import { Json, Ruleset } from "../types.js" */

export const { RULESETS, OPTIONS, TARGETS } = DATA;
export const PLAYER_SEAT = 0;
export const ALONE = [PLAYER_SEAT];

/** Every option's value. @param {Ruleset} ruleset @returns {Json} */
export const rulesOf = (ruleset) =>
  Object.fromEntries(OPTIONS.map(({ name }) => [name, ruleset[name]]));

/** The options that differ from the standard ruleset's. @param {Ruleset} ruleset */
export function houseRules(ruleset) {
  const changed = OPTIONS.filter(({ name }) => ruleset[name] !== RULESETS[ruleset.name][name]);
  return Object.fromEntries(changed.map(({ name }) => [name, ruleset[name]]));
}

/** @param {Ruleset} ruleset @param {number} target */
export const isStandard = (ruleset, target) =>
  !Object.keys(houseRules(ruleset)).length && ruleset.targets.includes(target);

/** With two players, this is a seat that nobody has. @param {number} seat */
export const partnerOf = (seat) => (seat + 2) % 4;
