// The player's tables, in a list.

import { read } from "../../session.js";
import { notesOn } from "../../table/memory.js";
import { clockTime, inLine, list, rulesetName, timeLeft } from "../../ui/format.js";
import { linkList } from "../../ui/lists.js";
import { rematchInBrief } from "../friends/rematch.js";

/** @import { CardTable } from "../../types.js" */

const HOUR = 3_600_000;

/** @param {CardTable} table */
const isAway = ({ status, seats, seat }) => status === "playing" && seats[seat]?.status === "away";

/** @param {CardTable} table */
const waitsForMe = (table) => table.turn === table.seat || isAway(table);

/** Those that wait for the player, the most pressing first, and the others that are not over. */
export async function currentTables() {
  const lists = await Promise.all([
    read("/v1/tables", { query: { status: "playing", limit: 100 } }),
    read("/v1/tables", { query: { status: "open", limit: 100 } }),
    read("/v1/tables", { query: { status: "finished", limit: 5 } }),
  ]);
  const all = lists.flatMap(({ tables }) => tables);
  const offersRematch = (/** @type {CardTable} */ { rematch, game_id }) =>
    rematch && !rematch.joined && !notesOn(game_id ?? "").rematchSeen;
  const due = (/** @type {CardTable} */ table) =>
    (table.turn === table.seat && table.deadline) || "never";
  return {
    waiting: all.filter(waitsForMe).sort((a, b) => due(a).localeCompare(due(b))),
    others: all.filter(
      (table) => !waitsForMe(table) && (table.status !== "finished" || offersRematch(table)),
    ),
  };
}

/** @param {CardTable[]} tables */
export function tableList(tables) {
  return linkList(
    tables.map((table) => {
      const others = table.seats.flatMap(({ seat, player }) =>
        player && seat !== table.seat ? inLine(player.name) : [],
      );
      return {
        href: `#/table/${table.id}`,
        title: others.length ? `With ${list(others)}` : `${rulesetName(table.ruleset)} table`,
        facts: stateOf(table),
      };
    }),
  );
}

/** @param {CardTable} table */
function stateOf(table) {
  const { status, seats, seat, turn, deadline, now } = table;
  if (status === "open") return ["Not dealt yet"];
  if (status === "finished") return ["Finished", rematchInBrief(table)];
  if (seats[seat]?.outcome === "forfeited") return ["You forfeited"];
  if (isAway(table)) return ["You are away"];
  const whose = turn === seat ? "Your" : `${inLine(seats[turn ?? 0]?.player?.name ?? "")}’s`;
  if (!deadline) return [`${whose} turn`];
  const left = Date.parse(deadline) - Date.parse(now);
  // A list does not count down, so its minutes and seconds would soon be untrue.
  return [`${whose} turn`, left < HOUR ? `until ${clockTime(deadline)}` : timeLeft(left)];
}
