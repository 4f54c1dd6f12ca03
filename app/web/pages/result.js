// What a finished game came to.

import { api, playNew } from "../session.js";
import { sceneOf, sideName } from "../table/scene.js";
import { gameSheet } from "../table/scoresheet.js";
import { countdown } from "../ui/countdown.js";
import { button, figures, h, link, page, panel, row } from "../ui/dom.js";
import { gameName, number, plural } from "../ui/format.js";
import { histogram } from "../ui/histogram.js";
import { toast } from "../ui/notices.js";

/** @import { Daily, Game, NewGame } from "../types.js" */

/** @type {Record<string, string>} */
const UNRANKED = {
  resigned: "A resigned attempt is not ranked.",
  late: "The day closed before this game ended, so it is not ranked.",
  removed: "This result was taken off the board.",
  practice: "Practice games are not ranked.",
};

/** @param {Game} game @param {AbortSignal} signal */
export async function resultPage(game, signal) {
  const { seats } = sceneOf(game);
  const title =
    game.status === "resigned" ? "You resigned" : game.winner === 0 ? "You won!" : "You lost";
  const totals = game.sides.map((side, index) => `${sideName(seats, index)} ${number(side.total)}`);
  const day =
    game.daily &&
    (await api.call("get", "/v1/dailies/{date}", { path: { date: game.daily.date } }));
  const again = /** @type {NewGame} */ ({
    ruleset: game.ruleset,
    level: game.level,
    target: game.target,
  });
  return page(
    title,
    h("p", { class: "lead" }, gameName(game), h("br"), totals.join(" · ")),
    game.result && scoreSum(game.result, game.target),
    day && (await dayPanel(game, day, signal)),
    panel("Scoresheet", gameSheet(game.scoresheet, seats)),
    row(
      day
        ? link("Play a casual game", "#/")
        : button("Play again", () => playNew(again), { class: "button primary" }),
      (!day || day.status === "closed") && link("Watch the replay", `#/watch/${game.id}`),
    ),
  );
}

/** @param {NonNullable<Game["result"]>} result @param {number} target */
function scoreSum({ total, shortfall, win_bonus, score }, target) {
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

/** @param {Game} game @param {Daily} day @param {AbortSignal} signal */
async function dayPanel(game, day, signal) {
  const [stats, mine, today] = await Promise.all([
    api.call("get", "/v1/dailies/{date}/stats", { path: { date: day.date } }),
    api.call("get", "/v1/me/stats"),
    day.status === "open"
      ? day
      : api.call("get", "/v1/dailies/{date}", { path: { date: "today" } }),
  ]);
  const me = day.me?.game_id === game.id ? day.me : null;
  const rank = me?.rank != null && `${number(me.rank)} of ${number(day.players)}`;
  const note = UNRANKED[game.daily?.standing ?? ""];
  const line = rank && shareLine(game, day, rank);
  return panel(
    "The day",
    note && h("p", {}, note),
    figures({
      Rank: rank,
      Par: day.par !== null && number(day.par),
      Streak: plural(mine.dailies.current_streak, "day"),
      // A game that ran past midnight ends with the next deal already waiting.
      "Next deal":
        today.date !== day.date && !today.me
          ? h("a", { href: "#/" }, "Ready")
          : countdown(today, signal),
    }),
    histogram(stats, me?.score),
    h("p", { class: "quiet centred" }, "Par is what the Hard computer scores with your cards."),
    line && h("p", { class: "share" }, line),
    row(
      line && button("Share", () => share(line), { class: "button primary" }),
      link("See the board", `#/boards/daily/${day.date}${rank ? "/me" : ""}`),
    ),
  );
}

/** Tells how it went and nothing of the cards. @param {Game} game @param {Daily} day @param {string} rank */
function shareLine(game, day, rank) {
  return `Canasta Daily ${day.date}: ${game.winner === 0 ? "won with" : "scored"} ${number(game.result?.score ?? 0)}, rank ${rank}. ${location.origin}`;
}

/** @param {string} text */
async function share(text) {
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    toast("Copied. Paste it anywhere.");
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) toast("This browser cannot share it. Select the line and copy it.");
  }
}
