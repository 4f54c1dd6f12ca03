// The generation's player, and its turn.

import * as DATA from "../../data.mjs";
import { mightTake } from "../common/laying.mjs";
import { meldIdeas } from "../generation_2/melds.mjs";
import { adviser, MEDIUM_2 } from "../generation_2/players.mjs";
import { leavePile, weighPile } from "../generation_2/taking.mjs";
import { play } from "../generation_2/turn.mjs";
import { chooseDiscard } from "./discards.mjs";
import { asAPartner } from "./partnering.mjs";
import { Reading } from "./reading.mjs";

/** @import { Bot, Weights } from "../../types.js" */

export const HARD_3 = adviser((view, explains) => {
  if (view.phase === "draw" && !mightTake(view)) return leavePile(view);
  const position = new Reading(view, DATA.HARD_3[view.ruleset.name].networks);
  const setting = ["any", position.kind, ...(position.frozen ? ["frozen"] : [])];
  const style = { weights: weightsFor(view.ruleset.name, setting), expert: true, explains };
  if (view.phase === "draw") return weighPile(position, style);
  const own = meldIdeas(position, style);
  const ideas = position.hasPartner ? asAPartner(position, own) : own;
  return play(position, ideas, () => chooseDiscard(position, style));
});

/** @type {Record<string, Weights>} */
const bySetting = {};

/** The parts of the weights that apply at a table, added together. @param {string} ruleset @param {string[]} setting */
function weightsFor(ruleset, setting) {
  const { weights } = DATA.HARD_3[ruleset];
  return (bySetting[`${ruleset} ${setting}`] ??= added(setting.map((part) => weights[part] ?? {})));
}

/** @param {Weights[]} parts */
function added(parts) {
  /** @type {Weights} */
  const total = {};
  for (const [decision, facts] of parts.flatMap((part) => Object.entries(part))) {
    const sums = (total[decision] ??= {});
    for (const fact in facts) sums[fact] = (sums[fact] ?? 0) + facts[fact];
  }
  return total;
}

/** Below Hard, a partner is as good as can be, but a lone stand-in is only a Medium. @type {Bot} */
export const gentlerRory = (view) => (view.ruleset.seats > 2 ? HARD_3 : MEDIUM_2).move(view);
