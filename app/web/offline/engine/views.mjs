// What one seat may know of a game. The computers get this, never the state.

import { checkObeys, hasWayOut } from "./asking.mjs";
import { lay } from "./melding.mjs";
import { checkTurn } from "./play.mjs";
import { IllegalMove, outcomeOf } from "./refusals.mjs";

/** @import { Laid, Move, State, View } from "../types.js" */

/** @param {View} view */
export const canAsk = (view) => view.mayAsk && view.toPlay && hasWayOut(view);

/** What a `meld` or `take_pile` would leave, or why it would be refused. @param {View} view @param {Move} move */
export const tryLaying = (view, move) =>
  outcomeOf(() => {
    checkTurn(view, view.seat, move);
    const laid = lay(view, move);
    checkObeys(view, laid);
    return laid;
  });

/** @param {View} view @param {Move} move */
export const canLay = (view, move) => !(tryLaying(view, move) instanceof IllegalMove);

/** As a meld would leave it, with nothing scored. @param {View} view @param {Laid} laid @returns {View} */
export function withLaid(view, { hand, melds }) {
  const side = { ...view.side, melds };
  const sides = view.sides.map((old) => (old === view.side ? side : old));
  return { ...view, hand, side, sides, mayAsk: false };
}

/** @param {State} state @param {number} seat @returns {View} */
export function viewOf({ seed: _, hands, stock, ...open }, seat) {
  return {
    ...open,
    seat,
    hand: hands[seat],
    handSizes: hands.map((hand) => hand.length),
    stockSize: stock.length,
    side: open.sides[seat % 2],
    otherSide: open.sides[1 - (seat % 2)],
    toPlay: open.status === "active" && open.turn === seat,
  };
}
