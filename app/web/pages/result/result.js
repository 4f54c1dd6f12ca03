// What a finished game came to.

import { playNew } from "../../device/games.js";
import { followTable } from "../../following.js";
import { read, rulesets } from "../../session.js";
import { known, oursFirst, sceneOf, sideName } from "../../table/scene.js";
import { gameSheet } from "../../table/scoresheet.js";
import {
  aside,
  button,
  figures,
  h,
  link,
  named,
  page,
  panel,
  PRIMARY,
  redraw,
  row,
} from "../../ui/dom.js";
import { contestOf, gameName, localTime, number } from "../../ui/format.js";
import { whyUnranked } from "../../ui/standings.js";
import { differences, houseRulesLine, sameTerms } from "../../ui/terms.js";
import { wouldBeLost } from "../codes.js";
import { standingsTable } from "../friends/challenge.js";
import { rematchButton, rematchNote } from "../friends/rematch.js";
import { ratedResult } from "../online/ratings.js";
import { playOnline } from "../online/seeking.js";
import { recoveryPanel } from "../profile/devices.js";
import { namePanel } from "../profile/name.js";
import { reportButton } from "../report.js";
import { leaders } from "../tournament.js";
import { markSeen } from "../waiting/seen.js";
import { dailyPanels } from "./daily.js";

/** @import { CardTable, Challenge, Game, Me } from "../../types.js" */

/** @param {Game} game @param {AbortSignal} signal @param {CardTable} [table] */
export async function resultPage(game, signal, table) {
  const { seats } = sceneOf(game);
  const totals = oursFirst(seats).map(
    (side) => `${sideName(seats, side)} ${number(game.totals[side] ?? 0)}`,
  );
  const { daily, tournament } = game;
  const [me, offer, day, challenge, round, log] = await Promise.all([
    read("/v1/me"),
    rulesets(),
    daily && read("/v1/dailies/{date}", { path: { date: daily.date } }),
    game.challenge && read("/v1/challenges/{id}", { path: { id: game.challenge.id } }),
    tournament &&
      read("/v1/tournaments/{id}/rounds/{n}", {
        path: { id: tournament.id, n: `${tournament.round}` },
      }),
    table?.seats.some(({ stand_in_turns }) => stand_in_turns > 0) &&
      read("/v1/games/{id}/events", { path: { id: game.id } }),
  ]);
  const contest = day ?? challenge ?? round;
  const standing = contestOf(game)?.standing;
  const counts = standing === "ranked" || standing === "held" || Boolean(table?.pool);
  const score = totals.join(seats.length > 2 ? "\n" : " · ");
  const lines = [gameName(game), houseRulesLine(differences(game, offer)), score];
  return page(
    headline(game, table),
    h("p", { class: "lead lines" }, lines.filter(Boolean).join("\n")),
    standing && whyUnranked(standing),
    table?.pool && ratedResult(table),
    table && playingOn(table, signal),
    game.result && scoreSum(game.result, game.target),
    !contest && !table && row(button("Play again", () => playNew(sameTerms(game)), PRIMARY)),
    counts && namePanel(me),
    day && (await dailyPanels(game, day, signal)),
    challenge && challengePanel(challenge, me),
    tournament && (await roundPanel(tournament)),
    counts && wouldBeLost(me) && recoveryPanel(me, "Keep this result"),
    panel(
      "Scoresheet",
      gameSheet(game.scoresheet, seats, log ? known(log.events) : []),
      contest && contest.status !== "closed"
        ? h(
            "p",
            { class: "quiet", "data-changes-at": contest.closes_at },
            `The review and the replay open at ${localTime(contest.closes_at)}, once nobody can be ranked on these cards.`,
          )
        : row(
            link("Review the game", `#/review/${game.id}`),
            link("Watch the replay", `#/watch/${game.id}`),
          ),
    ),
    contest && row(link("Play a casual game", "#/")),
    table &&
      row(
        reportButton(
          table.seats.map(({ player }) => player),
          me.id,
        ),
      ),
  );
}

/** @param {Game} game @param {CardTable} [table] */
export function headline({ status, winner, seat }, table) {
  const hasWon = winner === seat % 2;
  const outcome = table?.seats[seat]?.outcome;
  if (outcome === "forfeited") return "You forfeited";
  if (outcome === "void") return "No game: someone never began";
  if (outcome === "absent") return `Your stand-in ${hasWon ? "won" : "lost"}`;
  const hasForfeited = table?.seats.some(
    (each) => each.seat % 2 !== seat % 2 && each.outcome === "forfeited",
  );
  const hasResigned = table?.seats.some((each) => each.outcome === "resigned");
  if (status === "resigned" && hasWon && hasForfeited && !hasResigned)
    return "You won: they forfeited";
  if (status === "resigned") return hasWon ? "You won: they resigned" : "You resigned";
  return hasWon ? "You won!" : "You lost";
}

/** The others may still be at their screens, so their rematch shows as it is asked for. @param {CardTable} first @param {AbortSignal} signal */
function playingOn(first, signal) {
  const element = h("div", { class: "rematch", role: "status" });
  const show = (/** @type {CardTable} */ table) => {
    const { pool } = table;
    redraw(
      element,
      rematchNote(table),
      row(
        pool &&
          button("Find another game", () => playOnline(pool), { ...PRIMARY, "data-key": "seek" }),
        rematchButton("table", table, pool ? {} : PRIMARY),
      ),
      pool && aside("A rematch is not rated."),
    );
  };
  // A result that came up in a tab behind others has not been seen yet.
  const noteSeen = () => document.hidden || markSeen([{ kind: "table_ended", id: first.id }]);
  document.addEventListener("visibilitychange", noteSeen, { signal });
  noteSeen();
  show(first);
  void followTable(first.id, signal, ({ table }) => table.revision > first.revision && show(table));
  return element;
}

/** @param {NonNullable<Game["result"]>} result @param {number} target */
export function scoreSum({ total, shortfall, win_bonus, score }, target) {
  const sum = figures({
    Total: number(total),
    Shortfall: number(shortfall),
    "Win bonus": number(win_bonus),
    Score: number(score),
  });
  sum.classList.add("sum");
  return panel(
    null,
    sum,
    h(
      "p",
      { class: "quiet centred" },
      `The shortfall is how far the other side ended below ${number(target)}.`,
    ),
  );
}

/** @param {Challenge} challenge @param {Me} me */
function challengePanel(challenge, me) {
  const mine = challenge.standings.findIndex(({ player }) => player?.id === me.id);
  const standings = challenge.standings.filter((_, index) => index < 3 || index === mine);
  return panel(
    "The challenge",
    standingsTable({ ...challenge, standings }, me.id),
    rematchNote(challenge),
    row(
      link("Compare hand by hand", `#/challenge/${challenge.id}`),
      rematchButton("challenge", challenge),
    ),
  );
}

/** @param {NonNullable<Game["tournament"]>} round */
async function roundPanel({ id, round }) {
  const [{ name, round: latest }, board] = await Promise.all([
    read("/v1/tournaments/{id}", { path: { id } }),
    leaders(id, round),
  ]);
  return panel(
    null,
    h("h2", {}, named(name)),
    latest &&
      latest.number > round &&
      aside(`This was round ${round}. Round ${latest.number} is the latest.`),
    board,
    row(link("See the board", `#/tournament/${id}/${round}?around=me`, PRIMARY)),
  );
}
