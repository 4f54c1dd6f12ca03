// The house rule "May I go out?": who can ask, and what the answer then allows.

import { first } from "../lists.mjs";
import { waysOut } from "./going_out.mjs";
import { IllegalMove } from "./refusals.mjs";

/** @import { Laid, View } from "../types.js" */

/** @param {Pick<View, "ruleset" | "side" | "hand">} position */
export const hasWayOut = ({ ruleset, side, hand }) =>
  hand.length >= 2 && !!first(waysOut({ ruleset, side, hand, pile: [] }));

/** Refuse a meld that goes against the partner's answer. @param {Pick<View, "ruleset" | "side" | "partnerSaid">} position @param {Laid} laid */
export function checkObeys({ ruleset, side, partnerSaid }, { hand, melds }) {
  if (hand.length < 2) {
    if (partnerSaid === false) throw new IllegalMove("partner_said_no");
  } else if (partnerSaid && !hasWayOut({ ruleset, side: { ...side, melds }, hand })) {
    throw new IllegalMove("partner_said_yes");
  }
}
