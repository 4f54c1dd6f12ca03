// Scoring a hand, and the result of a game.

import { sum } from "../lists.mjs";
import { valueOf } from "./cards.mjs";
import { canastaOf } from "./sides.mjs";

/** @import { Cards, Side } from "../types.js" */

export const CANASTA_BONUS = { natural: 500, mixed: 300, none: 0 };
export const GOING_OUT_BONUS = 100;
export const CONCEALED_BONUS = 200;
const WIN_BONUS = 1000;

/** @param {Side} side */
function redThreePoints({ redThrees, melds }) {
  const points = redThrees.length === 4 ? 800 : 100 * redThrees.length;
  return melds.size ? points : -points;
}

/** Score a side whose players still hold `hands`. @param {Side} side @param {Cards[]} hands @param {number} goingOut */
export function scoreSide(side, hands, goingOut) {
  const melds = [...side.melds.values()];
  const lines = {
    melded: sum(melds.map((meld) => valueOf(meld.cards))),
    canastas: sum(melds.map((meld) => CANASTA_BONUS[canastaOf(meld) ?? "none"])),
    red_threes: redThreePoints(side),
    going_out: goingOut,
    in_hand: -sum(hands.map(valueOf)),
  };
  const points = sum(Object.values(lines));
  return { ...lines, points, total: side.total + points };
}

/** The side that has won, or null if another hand is played. @param {number[]} totals @param {number} target */
export function winnerOf(totals, target) {
  const most = Math.max(...totals);
  return most < target || totals[0] === totals[1] ? null : totals.indexOf(most);
}

/** @param {number[]} totals @param {number} target @param {number} side */
export function resultOf(totals, target, side) {
  const [total, theirs] = [totals[side], totals[1 - side]];
  const shortfall = Math.max(0, target - theirs);
  const bonus = total > theirs ? WIN_BONUS : 0;
  return { total, shortfall, win_bonus: bonus, score: total + shortfall + bonus };
}
