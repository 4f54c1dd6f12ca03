// The games against strangers that would be lost by walking away.

import { read } from "../../session.js";
import { plural } from "../../ui/format.js";

/** @import { CardTable } from "../../types.js" */

/** Whether it was matched, and the player is still in its game. @param {CardTable} table */
export const isRated = ({ pool, seats, seat }) => Boolean(pool) && !seats[seat]?.outcome;

export async function ratedTables() {
  const { tables } = await read("/v1/tables", { query: { status: "playing", limit: 100 } });
  return tables.filter(isRated);
}

/** A sentence to add to a question, or nothing. @param {string} [when] */
export async function forfeitWarning(when = "unless you play on") {
  const [{ length }, { seeks }] = await Promise.all([ratedTables(), read("/v1/seeks")]);
  const looking = seeks.length > 0 ? " You are also still looking for a rated game." : "";
  if (length === 0) return looking;
  const them = length === 1 ? "it" : "them";
  return ` You have ${plural(length, "rated game")} under way, and forfeit ${them} ${when}.${looking}`;
}
