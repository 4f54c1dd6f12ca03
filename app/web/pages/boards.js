// The leaderboards: #/boards/KIND/PERIOD, with /me to open at the player's own place.

import { api, isSignedIn } from "../session.js";
import { button, h, link, page, panel, redraw, row } from "../ui/dom.js";
import { dayName, monthName, number, plural } from "../ui/format.js";
import { confirmed, toast } from "../ui/notices.js";
import { shiftMonth, shiftWeek } from "../ui/periods.js";

/** @import { Board, BoardQuery, Page } from "../types.js" */

const TABS = { daily: "Day", weekly: "Week", monthly: "Month", "all-time": "All time" };

/** @param {string} kind @param {string | undefined} period @param {BoardQuery} query */
function fetchBoard(kind, period, query) {
  switch (kind) {
    case "weekly":
      return api.call("get", "/v1/leaderboards/weekly/{week}", {
        path: { week: period ?? "current" },
        query,
      });
    case "monthly":
      return api.call("get", "/v1/leaderboards/monthly/{month}", {
        path: { month: period ?? "current" },
        query,
      });
    case "all-time":
      return api.call("get", "/v1/leaderboards/all-time", { query });
    default:
      return api.call("get", "/v1/leaderboards/daily/{date}", {
        path: { date: period ?? "today" },
        query,
      });
  }
}

/** @type {Page} */
export async function boardsPage([kind = "daily", period, start]) {
  const first = await fetchBoard(kind, period, {});
  const body = h("div");
  // The period that the server named, so that paging stays on one board across midnight.
  const turnTo = async (/** @type {BoardQuery} */ query) =>
    show(await fetchBoard(kind, first.period ?? undefined, query));
  const show = (/** @type {Board} */ board) => {
    const { me, previous_cursor: previous, next_cursor: next } = board;
    redraw(
      body,
      board.entries.length ? entries(board) : h("p", {}, "Nobody is on this board yet."),
      row(
        previous && button("Higher", () => turnTo({ cursor: previous }), { "data-key": "higher" }),
        next && button("Lower", () => turnTo({ cursor: next }), { "data-key": "lower" }),
        me &&
          !showsMe(board) &&
          button(`Find me (rank ${number(me.rank)})`, () => turnTo({ around: "me" })),
      ),
    );
  };
  if (start === "me" && first.me && !showsMe(first)) await turnTo({ around: "me" });
  else show(first);

  const tabs = Object.entries(TABS).map(([name, label]) =>
    h(
      "a",
      { href: `#/boards/${name}`, "aria-current": name === first.board ? "page" : null },
      label,
    ),
  );
  const current =
    period && kind !== "daily" ? await fetchBoard(kind, undefined, { limit: 1 }) : first;
  const { title, links } = periodOf(first, current.period);
  return page(
    "Leaderboards",
    h("nav", { class: "tabs", "aria-label": "Boards" }, tabs),
    panel(
      title,
      h(
        "p",
        { class: "quiet" },
        `${plural(first.total, "player")} · ${first.final ? "final" : "still open"}`,
      ),
      body,
    ),
    row(links),
  );
}

/** @param {Board} board */
const showsMe = ({ entries, me }) => entries.some((entry) => entry.player.id === me?.player.id);

/** @param {Board} board @param {Board["period"]} current */
function periodOf({ board, period }, current) {
  if (!period || board === "all-time") return { title: "All time", links: [] };
  if (board === "daily") {
    return {
      title: dayName(period),
      links: [link("About this day", `#/daily/${period}`), link("Other days", "#/calendar")],
    };
  }
  const shift = board === "weekly" ? shiftWeek : shiftMonth;
  return {
    title:
      board === "weekly"
        ? `Week ${Number(period.slice(6))}, ${period.slice(0, 4)}`
        : monthName(period),
    links: [
      link("Earlier", `#/boards/${board}/${shift(period, -1)}`),
      period !== current && link("Later", `#/boards/${board}/${shift(period, 1)}`),
    ],
  };
}

/** @param {Board} board */
function entries(board) {
  const rows = board.entries.map(({ rank, player, score, games, wins, game_id }) => {
    const mine = player.id === board.me?.player.id;
    const record = board.board === "daily" ? (wins ? "won" : "lost") : `won ${wins} of ${games}`;
    return h(
      "tr",
      { class: mine && "mine" },
      h("td", { class: "rank" }, number(rank)),
      h(
        "th",
        { scope: "row" },
        h("bdi", {}, player.name),
        mine && " (you)",
        h(
          "small",
          {},
          `#${player.tag} · ${record}`,
          board.final &&
            game_id &&
            h("a", { href: `#/watch/${game_id}`, "aria-label": `Watch ${player.name}` }, "Watch"),
          !mine &&
            isSignedIn() &&
            button("⚑", () => report(player), {
              title: "Report this name",
              class: "flag",
              "aria-label": `Report ${player.name}`,
            }),
        ),
      ),
      h("td", {}, number(score)),
    );
  });
  const headings = ["Rank", "Player", "Score"].map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { class: "board" },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}

/** @param {{id: string, name: string}} player */
async function report({ id, name }) {
  if (
    !(await confirmed(
      "Report this name?",
      `The operator will be asked to look at “${name}”.`,
      "Report",
    ))
  )
    return;
  await api.call("post", "/v1/players/{id}/reports", { path: { id } });
  toast("Reported. Thank you.");
}
