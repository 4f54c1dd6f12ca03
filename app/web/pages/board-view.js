// The daily's boards, for everyone or for one league. The address holds the place: KIND/PERIOD.

import { read } from "../session.js";
import { link } from "../ui/dom.js";
import { dayName, monthName } from "../ui/format.js";
import { mondayOf, shiftDay, shiftMonth, shiftWeek } from "../ui/periods.js";
import { whyUnranked } from "../ui/standings.js";
import { boardPanel, boardTabs, pageOfBoard } from "./board-panel.js";

/** @import { Board, BoardQuery } from "../types.js" */

const SUMS =
  "A score here is the sum of a player’s dailies. A negative day counts as 0, so playing never costs a place.";

/** @param {string} kind @param {string | undefined} period @param {BoardQuery} query */
export function fetchBoard(kind, period, query) {
  switch (kind) {
    case "weekly":
      return read("/v1/leaderboards/weekly/{week}", { path: { week: period ?? "current" }, query });
    case "monthly":
      return read("/v1/leaderboards/monthly/{month}", {
        path: { month: period ?? "current" },
        query,
      });
    case "all-time":
      return read("/v1/leaderboards/all-time", { query });
    default:
      return read("/v1/leaderboards/daily/{date}", { path: { date: period ?? "today" }, query });
  }
}

/**
 * @param {object} place
 * @param {string} place.base The address before KIND.
 * @param {string} [place.kind] @param {string} [place.period] @param {string} [place.league]
 * @param {URLSearchParams} place.query
 */
export async function boardView({ base, kind = "daily", period, league, query }) {
  const shown = await pageOfBoard(
    (named, asked) => fetchBoard(kind, named ?? period, { league, ...asked }),
    query,
    !league,
  );
  const { board } = shown;
  const { earlier, later, myDay } = await neighbours(board);
  const at = (/** @type {string} */ other) => `${base}/${board.board}/${other}`;
  const isDay = board.board === "daily";
  const periods = {
    [`${base}/daily`]: "Day",
    [`${base}/weekly`]: "Week",
    [`${base}/monthly`]: "Month",
    [`${base}/all-time`]: "All time",
  };
  return [
    boardTabs("Periods", periods, `${base}/${board.board}`, query),
    ...boardPanel(shown, {
      title: titleOf(board),
      address: at(board.period),
      earlier: earlier && at(earlier),
      later: later && at(later),
      sums: !isDay && SUMS,
      note: myDay && whyUnranked(myDay.status),
      more: isDay && link("About this day", `#/daily/${board.period}`),
    }),
  ];
}

/** The periods on either side that have a board. @param {Board} board */
async function neighbours({ board: kind, period }) {
  if (kind === "all-time") return {};
  if (kind === "daily") {
    const query = { from: period, to: period };
    const { dailies, earlier, later } = await read("/v1/dailies", { query });
    return { earlier, later, myDay: dailies[0]?.me };
  }
  const shift = kind === "weekly" ? shiftWeek : shiftMonth;
  const current = await fetchBoard(kind, undefined, { limit: 1 });
  return { earlier: shift(period, -1), later: period !== current.period && shift(period, 1) };
}

/** @param {Board} board */
function titleOf({ board: kind, period }) {
  if (kind === "daily") return dayName(period);
  if (kind === "monthly") return monthName(period);
  if (kind !== "weekly") return "All time";
  const monday = mondayOf(period);
  const from = dayName(monday, { day: "numeric", month: "short" });
  const to = dayName(shiftDay(monday, 6), { day: "numeric", month: "short", year: "numeric" });
  return `Week ${Number(period.slice(6))}: ${from} to ${to}`;
}
