// One day's daily: #/daily/2026-12-25.

import { practise } from "../device/games.js";
import { mustSignIn, playDaily, read } from "../session.js";
import { aside, button, figures, h, link, page, panel, PRIMARY, row } from "../ui/dom.js";
import { dayName, number } from "../ui/format.js";
import { histogram } from "../ui/histogram.js";
import { signInFirst, THE_DAILY } from "../ui/sign-in-first.js";
import { deadline, inBrief, rankedScore, whyUnranked } from "../ui/standings.js";
import { lessonOffer } from "./learn.js";

/** @type {Record<string, string>} */
const STATES = {
  open: "Open now.",
  closing: "Closing: games already begun can still be finished. Practice opens afterwards.",
  closed: "Closed. Practise these deals as often as you like, or watch any game on the board.",
};

/** @type {import("../types.js").Page} */
export async function dayPage([asked = "today"]) {
  const day = await read("/v1/dailies/{date}", { path: { date: asked } });
  const { date, me, status } = day;
  const stats = await read("/v1/dailies/{date}/stats", { path: { date } });
  const isNew = status === "open" && !me;
  const isShutOut = isNew && (await mustSignIn(day));
  const score = rankedScore(me);
  return page(
    dayName(date),
    panel(
      null,
      h("p", {}, STATES[status]),
      isShutOut ? signInFirst(THE_DAILY) : deadline(day),
      me && whyUnranked(me.status),
      row(
        status === "closed" && button("Practise this day", () => practise(day), PRIMARY),
        isNew && !isShutOut && button("Play the daily", () => playDaily(date), PRIMARY),
        isNew && lessonOffer(),
        me &&
          link(me.status === "playing" ? "Resume your game" : "Your game", `#/game/${me.game_id}`),
        link("See the board", `#/boards/daily/${date}`),
      ),
    ),
    panel(
      "Scores",
      figures({
        Players: number(stats.players),
        Best: stats.best !== null && number(stats.best),
        Median: stats.median !== null && number(stats.median),
        Par: day.par !== null && number(day.par),
        You: me && (score === null ? inBrief(me.status) : number(score)),
      }),
      histogram(stats, me),
    ),
    panel(
      "Check the deal",
      aside(
        "The seed fixes every card. Its SHA-256 is published before anyone plays, and the seed itself once the day has closed.",
      ),
      h("p", {}, "SHA-256: ", h("code", {}, day.seed_sha256)),
      day.seed && h("p", {}, "Seed: ", h("code", {}, day.seed)),
    ),
  );
}
