// One page of any board, with the way to its other pages and periods, and to the player's country.

import { isSignedIn, read } from "../session.js";
import { countryName } from "../ui/countries.js";
import { aside, h, link, panel, row } from "../ui/dom.js";
import { number, plural } from "../ui/format.js";
import { rankingTable } from "../ui/ranking.js";
import { tabs } from "../ui/tabs.js";
import { reportButton } from "./report.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Board, BoardQuery } from "../types.js" */

/** The country that an address names, if any. @param {URLSearchParams} query */
const countryIn = (query) => /^[A-Z]{2}\b/.exec(query.get("country")?.toUpperCase() ?? "")?.[0];

/** An address with those of the values that are given. @param {string} address @param {Record<string, string | undefined>} values */
function withQuery(address, values) {
  const given = Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `${address}?${new URLSearchParams(given)}` : address;
}

/** Links to other boards, which stay in the country on show. @param {string} name @param {Record<string, string>} labels By address. @param {string} current @param {URLSearchParams} query */
export function boardTabs(name, labels, current, query) {
  const country = countryIn(query);
  return tabs(
    name,
    Object.entries(labels).map(([address, label]) => [
      label,
      withQuery(address, { country }),
      address === current,
    ]),
  );
}

/**
 * The page that an address asks for, with ?cursor=…, ?around=me or ?country=….
 * @param {(period: string | undefined, query: BoardQuery) => Promise<Board>} fetchPage
 * @param {URLSearchParams} query
 * @param {boolean} [isPublic] A league's board has no countries.
 */
export async function pageOfBoard(fetchPage, query, isPublic = true) {
  const country = isPublic ? countryIn(query) : undefined;
  const [top, me] = await Promise.all([
    fetchPage(undefined, { country }),
    isPublic && isSignedIn() ? read("/v1/me") : null,
  ]);
  const cursor = query.get("cursor");
  const atMe = query.get("around") === "me";
  /** @type {BoardQuery | false} */
  const turn = cursor ? { cursor } : atMe && !!top.me && !showsMe(top) && { around: "me" };
  // With the period that the server named, so that paging stays on one board across midnight.
  const board = turn ? await fetchPage(top.period, { ...turn, country }) : top;
  return { top, atMe, board, country, me };
}

/**
 * @param {Awaited<ReturnType<typeof pageOfBoard>>} shown
 * @param {object} parts
 * @param {string} parts.title @param {string} parts.address This board's.
 * @param {string | false | null} [parts.earlier] @param {string | false | null} [parts.later] Its neighbours'.
 * @param {string | false} parts.sums What its scores are made of, unless each is one game's.
 * @param {Child} [parts.note] @param {Child} [parts.more] A link for under it.
 */
export function boardPanel(
  { top, board, atMe, country, me },
  { title, address, earlier, later, sums, note, more },
) {
  const pager = (/** @type {string} */ label, /** @type {string | null} */ cursor) =>
    cursor && link(label, withQuery(address, { country, cursor }));
  /** @param {string} arrow @param {string} label @param {string | false | null} [other] */
  const step = (arrow, label, other) =>
    other
      ? link(arrow, withQuery(other, { country }), { "aria-label": label, title: label })
      : h("span");
  const isDay = board.board === "daily";
  const winner = board.final && top.entries[0]?.game_id;
  const players = board.entries.map(({ player }) => player);
  const state = board.board !== "ratings" && ` · ${board.final ? "final" : "still open"}`;
  const myPlace = withQuery(address, { country, around: "me" });
  return [
    panel(
      null,
      h(
        "div",
        { class: "period" },
        step("‹", isDay ? "Previous day" : "Earlier", earlier),
        h("div", {}, h("h2", {}, title), aside(plural(board.total, "player"), state)),
        step("›", isDay ? "Next day" : "Later", later),
      ),
      countrySwitch(address, country, me?.country),
      note,
      winner &&
        row(link(country ? "Watch the best here" : "Watch the winner", `#/watch/${winner}`)),
      board.entries.length
        ? entries(board, { atMe, myPlace, isSum: Boolean(sums) })
        : h("p", {}, board.total ? "This page is empty now." : "Nobody is on this board yet."),
      row(pager("Higher", board.previous_cursor), pager("Lower", board.next_cursor)),
      sums && aside(sums),
    ),
    row(
      more,
      me && !me.country && link("Choose your country", "#/profile/country"),
      reportButton(players, board.me?.player.id),
    ),
  ];
}

/** The world, the player's country, and any other that a link has named. @param {string} address @param {string | undefined} shown @param {string | null | undefined} mine */
function countrySwitch(address, shown, mine) {
  const choices = [...new Set([undefined, mine ?? undefined, shown])];
  if (choices.length === 1) return null;
  return tabs(
    "Where",
    choices.map((country) => [
      country ? countryName(country) : "World",
      withQuery(address, { country }),
      country === shown,
    ]),
  );
}

/** @param {Board} board */
const showsMe = ({ entries, me }) => entries.some((entry) => entry.player.id === me?.player.id);

/** @param {Board} board @param {{myPlace: string, atMe?: boolean, isSum?: boolean}} parts `myPlace` is the address of my page. */
export function entries(board, { myPlace, atMe, isSum }) {
  const { me } = board;
  const lineOf = (
    /** @type {Board["entries"][number]} */ { rank, player, score, games, wins, game_id },
  ) => ({
    rank,
    player,
    score: number(score),
    detail: isSum ? `won ${wins} of ${games}` : wins ? "won" : "lost",
    mine: player.id === me?.player.id,
    watch: board.final ? game_id : null,
  });
  const lines = board.entries.map(lineOf);
  const elsewhere = me && !showsMe(board) && { ...lineOf(me), action: link("Find me", myPlace) };
  const measure = board.board === "ratings" ? "Rating" : "Score";
  return rankingTable(elsewhere ? [...lines, elsewhere] : lines, atMe, measure);
}
