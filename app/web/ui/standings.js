// Whether an attempt counts, in the same words on every page.

import { h } from "./dom.js";
import { localTime } from "./format.js";

/** @import { Daily } from "../types.js" */

/** @type {Record<string, string>} */
const BRIEFLY = { playing: "Playing", held: "Held", joined: "Not begun" };

/** @type {Record<string, string>} */
const REASONS = {
  resigned: "A resigned attempt is not ranked.",
  late: "This game was not finished by the close, so it is not ranked.",
  removed: "This result was taken off the board, so it is not ranked.",
  practice: "Practice games are not ranked.",
  held: "This result is held for a fair-play check, and is not ranked meanwhile. If it is cleared, it takes its place on the boards.",
};

/** A late or held game has a score too, which must never look as if it counted. @param {Daily["me"]} me */
export const rankedScore = (me) => (me?.status === "ranked" ? me.score : null);

/** What to show in place of a rank. @param {string} standing Any but `ranked`. */
export const inBrief = (standing) => BRIEFLY[standing] ?? "Not ranked";

/** @param {string} standing */
export function whyUnranked(standing) {
  const reason = REASONS[standing];
  return reason && h("p", { class: "note" }, reason);
}

/** By when the player must act, while there is still something to do. @param {Pick<Daily, "me" | "status" | "ends_at" | "closes_at">} deal A day or a round. */
export function deadline({ me, status, ends_at, closes_at }) {
  if (me ? me.status !== "playing" : status !== "open") return null;
  const finish = `by ${localTime(closes_at)}, your time.`;
  const begin = !me && ends_at !== closes_at && `begin by ${localTime(ends_at)} and `;
  return h("p", { class: "deadline" }, "To be ranked, ", begin, `finish ${finish}`);
}
