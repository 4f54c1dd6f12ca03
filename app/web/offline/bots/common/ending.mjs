// Whether a player who can go out should.

import { valueOf } from "../../engine/cards.mjs";
import { lay } from "../../engine/melding.mjs";
import { partnerOf } from "../../engine/rulesets.mjs";
import { GOING_OUT_BONUS, scoreSide, winnerOf } from "../../engine/scoring.mjs";
import { everyFrom, range, sum } from "../../lists.mjs";

/** @import { Move, View } from "../../types.js" */
/** @import { SortedView } from "./sorted_view.mjs" */

export const STAYING_IN = ["stay_in_to_catch_up", "stay_in_for_partner", "stay_in_for_piles"];
const HIDDEN_CARD_VALUE = 12;
const BIG_HAND = 100;
const PILE_LEAD = 10;
const ABOUT_TO_GO_OUT = 3;

/** The reason to go out by this move, or one of `STAYING_IN`. @param {SortedView} position @param {Move} wayOut @returns {string} */
export function verdict(position, wayOut) {
  const { view } = position;
  const [hasPartner, partner] = [view.ruleset.seats > 2, partnerOf(view.seat)];
  const ours = scoreSide({ ...view.side, melds: lay(view, wayOut).melds }, [], GOING_OUT_BONUS);
  const winner = likelyWinner(view, ours.total - (hasPartner ? likelyValue(view, partner) : 0));
  if (winner === 0) return "go_out_to_win";
  if (view.stockSize < 2) return "go_out_before_stock_ends";
  if (winner === 1) return "stay_in_to_catch_up";
  if (theyAreAboutToGoOut(position)) return "go_out_first";
  if (hasPartner) {
    const hand = 10 * view.handSizes[partner] + valueOf(view.known[partner]);
    if (hand >= BIG_HAND) return "stay_in_for_partner";
    if (pileLead(view) >= PILE_LEAD) return "stay_in_for_piles";
  }
  return position.theirMelds.size ? "go_out" : "go_out_before_they_open";
}

/** How many more cards our side has taken in piles. @param {View} view */
export const pileLead = ({ pileCardsTaken: taken, seat }) =>
  sum(everyFrom(taken, seat % 2)) - sum(everyFrom(taken, 1 - (seat % 2)));

/** @param {View} view */
export const opponents = ({ ruleset, seat }) => everyFrom(range(ruleset.seats), 1 - (seat % 2));

/** @param {SortedView} position */
export const theyAreAboutToGoOut = (position) =>
  position.theirCanastasMissing <= 0 && position.theirShortestHand <= ABOUT_TO_GO_OUT;

/** 0 for us, 1 for them or null for another hand. @param {View} view @param {number} ourTotal */
export function likelyWinner(view, ourTotal) {
  const inHand = sum(opponents(view).map((seat) => likelyValue(view, seat)));
  return winnerOf([ourTotal, scoreSide(view.otherSide, [], 0).total - inHand], view.target);
}

/** What another seat's hand probably counts. @param {View} view @param {number} seat */
export const likelyValue = ({ known, handSizes }, seat) =>
  valueOf(known[seat]) + HIDDEN_CARD_VALUE * (handSizes[seat] - known[seat].length);
