// The second generation's Medium and Steady, which the newest versions of those levels still are.

import * as DATA from "../../data.mjs";
import { easyMove } from "../common/easy.mjs";
import { advise } from "./turn.mjs";

/** @import { Bot, Hint, View } from "../../types.js" */

/** A bot that can say why it moves. @param {(view: View, explains: boolean) => Hint} advise */
export const adviser = (advise) => ({
  advise,
  move: (/** @type {View} */ view) => advise(view, false).move,
});

export const MEDIUM_2 = adviser((view, explains) =>
  advise(view, { weights: DATA.MEDIUM_2[view.ruleset.name], expert: false, explains }),
);

const RUSHED_BY = 5;
/** Of a hundred turns, how many Steady plays as Easy would: when calm, and when rushed. @type {Record<string, number[]>} */
const HASTY_TURNS = { two_player: [3, 85], partnership: [25, 35] };

/** @type {Bot} */
export function steadyMove(view, chance) {
  const rushed = view.handSizes[(view.seat + 1) % view.ruleset.seats] <= RUSHED_BY;
  const hasty = chance(100) < HASTY_TURNS[view.ruleset.name][+rushed];
  return hasty ? easyMove(view, chance) : MEDIUM_2.move(view);
}
