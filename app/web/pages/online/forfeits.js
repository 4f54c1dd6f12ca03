// The games against strangers that would be lost by walking away.

import { read } from "../../session.js";
import { plural } from "../../ui/format.js";

/** Those under way in which the player still has a seat. */
export async function ratedTables() {
  const { tables } = await read("/v1/tables", { query: { status: "playing", limit: 100 } });
  return tables.filter(({ pool, seats, seat }) => pool && !seats[seat]?.outcome);
}

/** A sentence to add to a question, or nothing. @param {string} [when] */
export async function forfeitWarning(when = "unless you play on") {
  const { length } = await ratedTables();
  if (length === 0) return "";
  const them = length === 1 ? "it" : "them";
  return ` You have ${plural(length, "rated game")} under way, and forfeit ${them} ${when}.`;
}
