// The player's tables, as lines of a list.

import {
  clockTime,
  inLine,
  localTime,
  number,
  rulesetName,
  someOf,
  timeLeft,
} from "../../ui/format.js";
import { linkList } from "../../ui/lists.js";
import { rematchInBrief } from "../friends/rematch.js";

/** @import { CardTable, Player } from "../../types.js" */

const HOUR = 3_600_000;

/** @type {Record<string, string>} */
const OUTCOMES = {
  won: "You won",
  lost: "You lost",
  resigned: "You resigned",
  forfeited: "You forfeited",
  absent: "Finished by your stand-in",
  void: "No game",
};

/** @param {Player[]} players */
export const namesOf = (players) => someOf(players.map(({ name }) => inLine(name)));

/** @param {CardTable[]} tables */
export const tableList = (tables) => linkList(tables.map((table) => tableLine(table)));

/** @param {CardTable} table @param {CardTable[]} [among] Those of these with the same people are numbered, from the oldest. @returns {import("../../ui/lists.js").Item} */
export function tableLine(table, among = []) {
  const { id, ruleset, target, pool, created_at } = table;
  const title = titleOf(table);
  const alike = among
    .filter((each) => titleOf(each) === title)
    .sort(
      (a, b) => Date.parse(a.created_at) - Date.parse(b.created_at) || a.id.localeCompare(b.id),
    );
  const place = alike.length > 1 && alike.findIndex((each) => each.id === id) + 1;
  const game = `${rulesetName(ruleset)} to ${number(target)}${pool ? ", rated" : ""}`;
  return {
    href: `#/table/${id}`,
    title: place ? `${title} (${place})` : title,
    facts: stateOf(table),
    about: `${game} · from ${localTime(created_at)}`,
  };
}

/** @param {CardTable} table */
function titleOf({ seats, seat: mine, ruleset }) {
  const others = seats.flatMap(({ seat, player }) => (player && seat !== mine ? player : []));
  return others.length ? `With ${namesOf(others)}` : `${rulesetName(ruleset)} table`;
}

/** @param {CardTable} table */
function stateOf(table) {
  const { status, seats, seat, turn, deadline, now } = table;
  const outcome = OUTCOMES[seats[seat]?.outcome ?? ""];
  if (status === "open") return ["Not dealt yet"];
  if (status === "finished" || outcome) return [outcome ?? "Finished", rematchInBrief(table)];
  if (seats[seat]?.status === "away") return ["You are away"];
  const whose = turn === seat ? "Your" : `${inLine(seats[turn ?? 0]?.player?.name ?? "")}’s`;
  if (!deadline) return [`${whose} turn`];
  const left = Date.parse(deadline) - Date.parse(now);
  // A list does not count down, so its minutes and seconds would soon be untrue.
  return [`${whose} turn`, left < HOUR ? `until ${clockTime(deadline)}` : timeLeft(left)];
}
