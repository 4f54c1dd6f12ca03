// Playing strangers: #/online offers the kinds of game, and #/online/POOL looks for one.

import { playNew } from "../../device/games.js";
import { ApiError } from "../../api.mjs";
import { keepLooking } from "../../live.js";
import { go, goInstead, readAddress } from "../../navigation.js";
import { api, ensurePlayer, isSignedIn, mustSignIn, quiet, read } from "../../session.js";
import {
  aside,
  button,
  fill,
  h,
  link,
  page,
  panel,
  PRIMARY,
  refresh,
  row,
  setText,
} from "../../ui/dom.js";
import { capital, plural, stopwatch } from "../../ui/format.js";
import { ONLINE, signInFirst } from "../../ui/sign-in-first.js";
import { isLive, sameTerms } from "../../ui/terms.js";
import { namePanel } from "../profile/name.js";
import { tableList } from "../tables/list.js";
import { ratedTables } from "./forfeits.js";
import { fetchPools, POOLS, poolTerms, whoWaits } from "./pools.js";
import { search } from "./search.js";

/** @import { Page, Pool } from "../../types.js" */
/** @typedef {Awaited<ReturnType<typeof fetchPools>>[number]} CountedPool */

const COMPUTER_AFTER_SECONDS = 30;
const COUNT_SECONDS = 4;
const STAKES =
  "These games are rated. Leaving one, or missing two turns in a row or three in all, forfeits it.";

/** Only a tap begins a search: a link or a restored tab must not deal a game that nobody attends. @type {string | null} */
let wanted = null;

/** @param {string} pool */
export async function playOnline(pool) {
  await ensurePlayer();
  wanted = pool;
  const { name, args } = readAddress();
  if (name !== "online") go(`#/online/${pool}`);
  else if (args[0] === pool) refresh();
  else goInstead(`#/online/${pool}`);
}

/** @type {Page} */
export async function onlinePage([id], signal) {
  const isWanted = wanted === id;
  wanted = null;
  const [pools, me, tables, isShutOut] = await Promise.all([
    fetchPools(api, signal),
    isSignedIn() ? read("/v1/me") : null,
    isSignedIn() ? ratedTables() : [],
    read("/v1/dailies/{date}", { path: { date: "today" } }).then(mustSignIn),
  ]);
  signal.throwIfAborted();
  if (isShutOut) return page("Play online", panel(null, signInFirst(ONLINE)));
  const counts = counters(pools, signal);
  // Nobody can attend to two games with a minute's clock.
  const live = tables.filter(isLive);
  const canSeek = (/** @type {Pool} */ { id }) => live.length === 0 || POOLS[id].outlastsPage;
  const sought = pools.find((pool) => pool.id === id && canSeek(pool) && (isWanted || pool.seek));
  const offers = pools.filter((pool) => pool !== sought && canSeek(pool));
  return page(
    "Play online",
    live.length > 0 &&
      panel("You are in a game", aside("Go back to it, or you will forfeit it."), tableList(live)),
    sought && searchPanel(sought, counts, signal),
    h("p", { class: "quiet centred" }, STAKES),
    offers.length > 0 &&
      panel(
        sought ? "Or look for another kind" : null,
        offers.map((pool) => offerOf(pool, counts, !sought)),
      ),
    me && namePanel(me),
    row(link("See the ratings", "#/boards/ratings")),
  );
}

/** For each pool, a line that keeps saying who else waits. @param {CountedPool[]} first @param {AbortSignal} signal */
function counters(first, signal) {
  const lines = new Map(first.map(({ id, others }) => [id, h("p", {}, whoWaits(others))]));
  keepLooking(COUNT_SECONDS, signal, async () => {
    if (document.hidden) return;
    for (const { id, others } of await fetchPools(quiet, signal)) {
      const line = lines.get(id);
      if (line) setText(line, whoWaits(others));
    }
  });
  return lines;
}

/** @param {CountedPool} pool @param {Map<string, HTMLElement>} counts @param {boolean} leads */
function offerOf(pool, counts, leads) {
  const { name, action, outlastsPage } = POOLS[pool.id];
  const label = outlastsPage && pool.seek ? "See your search" : action;
  return h(
    "div",
    { class: "member pool" },
    h("div", {}, h("b", {}, capital(name)), h("small", {}, poolTerms(pool)), counts.get(pool.id)),
    button(label, () => playOnline(pool.id), leads ? PRIMARY : {}),
  );
}

/** @param {CountedPool} pool @param {Map<string, HTMLElement>} counts @param {AbortSignal} signal */
function searchPanel(pool, counts, signal) {
  const { outlastsPage } = POOLS[pool.id];
  const { ended, stop } = search(pool.id, signal);
  const waited = pool.seek ? Date.parse(pool.seek.now) - Date.parse(pool.seek.created_at) : 0;
  const began = Date.now() - waited;
  const [timer, instead] = [h("p", { role: "timer" }), h("div", { role: "status" })];
  const goHome = async () => (await stop()) && goInstead("#/");
  const playComputer = () => playNew(sameTerms({ ...pool, level: "medium" }));
  const computerOffer = (/** @type {() => unknown} */ play) => [
    h("p", {}, "You can play the computer now. That game is not rated."),
    row(button("Play the computer", play, PRIMARY)),
  ];
  const tick = () => {
    const seconds = Math.max(0, Math.floor((Date.now() - began) / 1000));
    setText(
      timer,
      seconds < 3600 ? stopwatch(seconds) : plural(Math.floor(seconds / 3600), "hour"),
    );
    if (seconds < COMPUTER_AFTER_SECONDS || instead.hasChildNodes()) return;
    fill(
      instead,
      computerOffer(async () => (outlastsPage || (await stop())) && playComputer()),
    );
  };
  const element = panel(
    pool.ruleset === "partnership" ? "Looking for three players" : "Looking for an opponent",
    aside(poolTerms(pool)),
    timer,
    counts.get(pool.id),
    aside(
      outlastsPage
        ? "The search goes on for three days, even if you leave. The game will show on your front page."
        : "Leaving this page ends the search.",
    ),
    row(button("Stop looking", goHome)),
    instead,
  );
  element.classList.add("search");
  tick();
  const ticking = setInterval(tick, 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  /** @param {string} title @param {string} why @param {import("../../ui/dom.js").Child} next */
  const giveUp = (title, why, next) => {
    const note = h("p", { class: "note", role: "alert" }, why);
    fill(element, h("h2", {}, title), note, row(next), computerOffer(playComputer));
  };
  const again = button("Look again", () => playOnline(pool.id));
  const lapsed = outlastsPage
    ? "Nobody came in three days, or it was stopped on another page."
    : "This page was out of touch for too long, or the search was stopped on another.";
  ended.then(
    (ending) => ending === "expired" && giveUp("The search has ended", lapsed, again),
    (error) => {
      if (!(error instanceof ApiError)) throw error;
      const next = error.code === "too_many_tables" ? link("Your tables", "#/friends") : again;
      giveUp("You cannot look for a game", whyRefused(error), error.status !== 403 && next);
    },
  );
  return element;
}

/** @param {ApiError} refusal */
function whyRefused({ code, params, message }) {
  if (code !== "cooling_off") return message;
  const minutes = Math.ceil(Number(params.seconds) / 60);
  const wait = minutes < 120 ? plural(minutes, "minute") : plural(Math.ceil(minutes / 60), "hour");
  return `You have forfeited more than one game within a day, so you must wait ${wait} before the next.`;
}
