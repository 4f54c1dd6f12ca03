// The front page: what waits for the player, today's daily, and other games to carry on or begin.

import { playNew } from "../device/games.js";
import { withUnsent } from "../device/kept.js";
import { isSignedIn, mustSignIn, playDaily, read, rulesets } from "../session.js";
import { cardFace } from "../table/cards.js";
import { lessonsLeft } from "../table/lesson.js";
import { countdown } from "../ui/countdown.js";
import { aside, button, figures, h, link, panel, PRIMARY, refresh, row } from "../ui/dom.js";
import { dayName, gameName, number } from "../ui/format.js";
import { gameList } from "../ui/game-list.js";
import { ifPossible } from "../ui/refusals.js";
import { ONLINE, signInFirst, THE_DAILY } from "../ui/sign-in-first.js";
import { deadline, rankedScore, whyUnranked } from "../ui/standings.js";
import { termsForm } from "../ui/terms-form.js";
import { opponents } from "../ui/terms.js";
import { lessonOffer } from "./learn.js";
import { playOnline } from "./online/seeking.js";
import { runningTournaments } from "./tournament.js";
import { myTables } from "./waiting/waiting.js";

/** @import { Daily, GameSummary, Page, Rulesets } from "../types.js" */

/** A part whose request fails is left out, and the rest is drawn. @type {Page} */
export async function homePage(_, signal) {
  const tables = myTables(signal);
  const offered = rulesets();
  const day = read("/v1/dailies/{date}", { path: { date: "today" } });
  const parts = await Promise.all([
    ifPossible(day),
    ifPossible(day.then(mustSignIn)),
    ifPossible(offered),
    ifPossible(offered.then(runningTournaments)),
    ifPossible(myGames("active")),
    ifPossible(myGames("finished")),
    ifPossible(tables.load().then(() => true)),
  ]);
  const [today, isShutOut = false, offer, tournaments, active = [], finished = []] = parts;
  const hidden = [today?.me?.game_id, ...lessonsLeft()];
  const others = withUnsent(active).filter(({ id }) => !hidden.includes(id));
  return h(
    "div",
    { class: "page" },
    parts.includes(undefined) &&
      panel(
        null,
        h("p", {}, "Part of this page could not be loaded."),
        row(button("Try again", refresh)),
      ),
    tables.waiting,
    today ? hero(today, isShutOut, signal) : h("h1", {}, "Play Canasta"),
    onlinePanel(tables.online, isShutOut),
    tournaments,
    others.length > 0 && panel("Carry on", gameList(others)),
    today && lookBack(finished, today),
    panel(
      "With friends",
      aside("Sit down together, live or over days. All that they need is your link."),
      tables.friends,
      row(link("New table", "#/new-table", PRIMARY), link("Leagues and challenges", "#/friends")),
    ),
    offer && casualPanel(offer),
  );
}

/** @param {"active" | "finished"} status */
const myGames = async (status) =>
  isSignedIn() ? (await read("/v1/games", { query: { status, limit: 10 } })).games : [];

/** @param {HTMLElement} tables @param {boolean} isShutOut */
function onlinePanel(tables, isShutOut) {
  return panel(
    "Against a stranger",
    aside("A rated game with whoever else is looking, at a minute a turn."),
    tables,
    isShutOut
      ? signInFirst(ONLINE)
      : row(
          button("Play online", () => playOnline("live"), PRIMARY),
          link("Partners, or over days", "#/online"),
        ),
  );
}

/** @param {Rulesets} offer */
export function casualPanel(offer) {
  return panel(
    "A casual game",
    termsForm(offer, {
      purpose: "casual",
      about: (terms) => `${opponents(terms)}. Unranked, with hints.`,
      end: row(h("button", PRIMARY, "Deal"), link("How to play", "#/rules")),
      submit: playNew,
    }),
  );
}

/** @param {Daily} today @param {boolean} isShutOut @param {AbortSignal} signal */
function hero(today, isShutOut, signal) {
  const { me } = today;
  const score = rankedScore(me);
  return h(
    "section",
    { class: "hero" },
    h("div", { class: "hero-cards" }, ["KS", "KD", "KC", "2H", "JK"].map(cardFace)),
    h("p", { class: "eyebrow" }, dayName(today.date)),
    h("h1", {}, "Today’s deal"),
    h(
      "p",
      {},
      `The same cards and opponent for everyone. One attempt, to ${number(today.target)}.`,
    ),
    isShutOut && !me ? signInFirst(THE_DAILY) : wayIn(today),
    !me && lessonOffer(),
    (me || !isShutOut) && deadline(today),
    me && whyUnranked(me.status),
    figures({
      "Your score": score !== null && number(score),
      "Your rank": me?.rank != null && number(me.rank),
      "On the board": today.players > 0 && number(today.players),
      "Next deal": countdown(today, signal, refresh),
    }),
  );
}

/** A daily's review opens hours after the game, when nobody would look for it. @param {GameSummary[]} games @param {Daily} today */
function lookBack(games, { now }) {
  const game = games.find(
    ({ daily }) =>
      daily && daily.standing !== "practice" && Date.parse(daily.closes_at) < Date.parse(now),
  );
  if (!game) return null;
  return panel(
    gameName(game),
    aside("That day has closed, so you can see what you could have played better."),
    row(link("Review the game", `#/review/${game.id}`), link("Your result", `#/game/${game.id}`)),
  );
}

/** @param {Daily} today */
function wayIn({ me, status, date }) {
  const main = { class: "button primary large" };
  if (me) {
    const label = me.status === "playing" ? "Resume the daily" : "See your result";
    return link(label, `#/game/${me.game_id}`, main);
  }
  if (status === "open") return button("Play the daily", () => playDaily(date), main);
  return [
    h("p", { class: "note" }, "This deal has ended."),
    button("Look for the next", refresh, main),
  ];
}
