// Tournaments: on the front page, in a list, and one with its boards at #/tournament/ID/ROUND.

import { isRefusal, mustSignIn, playRound, read, rulesets } from "../session.js";
import { aside, button, h, link, named, page, panel, PRIMARY, row } from "../ui/dom.js";
import { localTime } from "../ui/format.js";
import { linkList, pagedList } from "../ui/lists.js";
import { A_TOURNAMENT, signInFirst } from "../ui/sign-in-first.js";
import { deadline, whyUnranked } from "../ui/standings.js";
import { termsLines } from "../ui/terms.js";
import { boardPanel, boardTabs, entries, pageOfBoard } from "./board-panel.js";
import { lessonOffer } from "./learn.js";

/** @import { BoardQuery, Page, Round, Rulesets, Tournament } from "../types.js" */

/** How many stand on the front page with their boards. Any others are links. */
const SHOWN_IN_FULL = 3;
const SUM = "all-time";
const SUMS = "A score here is the sum of a player’s rounds. A negative one counts as 0.";

/** @param {string} id @param {string | number} which @param {BoardQuery} query */
const fetchBoard = (id, which, query) =>
  read("/v1/leaderboards/tournaments/{id}/{n}", { path: { id, n: `${which}` }, query });

/** Those with a round under way or to come. @param {Rulesets} offer */
export async function runningTournaments(offer) {
  const { tournaments } = await read("/v1/tournaments", { query: { limit: 100 } });
  const isOn = (/** @type {Tournament} */ { round }) => Boolean(round && round.status !== "closed");
  const running = tournaments
    .filter((each) => isOn(each) || each.next_opens_at)
    .sort((a, b) => Number(isOn(b)) - Number(isOn(a)));
  const more = running.slice(SHOWN_IN_FULL);
  return [
    ...(await Promise.all(running.slice(0, SHOWN_IN_FULL).map((each) => inBrief(each, offer)))),
    more.length > 0 && panel("More tournaments", tournamentList(more)),
  ];
}

/** Finished ones too, the newest first. Null if there has been none. */
export function allTournaments() {
  return pagedList(
    "Older tournaments",
    (cursor) => read("/v1/tournaments", { query: { limit: 20, cursor } }),
    ({ tournaments }) => tournamentList(tournaments),
  );
}

/** @param {Tournament[]} tournaments */
const tournamentList = (tournaments) =>
  linkList(
    tournaments.map((each) => ({
      href: `#/tournament/${each.id}`,
      title: each.name,
      facts: [stateOf(each)],
    })),
  );

/** @param {Tournament} tournament @param {Rulesets} offer */
async function inBrief(tournament, offer) {
  const { id, name, round } = tournament;
  const { state, actions } = await standing(tournament, round);
  return panel(
    null,
    h("h2", {}, named(name)),
    termsLines(tournament, offer, "quiet"),
    state,
    round && round.players > 0 && (await leaders(id, round.number)),
    row(actions, link("See the board", `#/tournament/${id}`)),
  );
}

/** The top of a round's board, and the player's own line. @param {string} id @param {number} number */
export async function leaders(id, number) {
  const board = await fetchBoard(id, number, { limit: 3 });
  return entries(board, { myPlace: `#/tournament/${id}/${number}?around=me` });
}

/** @param {Tournament} tournament */
function stateOf({ round, next_opens_at }) {
  if (round?.status === "open") return `Round ${round.number} is open.`;
  if (next_opens_at) return `The next round opens at ${localTime(next_opens_at)}.`;
  return "No more rounds are to come.";
}

/**
 * How things stand, and what the player can do. The way in is to the latest round, and the result
 * is that of the round on show.
 * @param {Tournament} tournament @param {Round | null} shown
 */
async function standing(tournament, shown) {
  const { id, round: latest, next_opens_at } = tournament;
  const isOpen = latest?.status === "open";
  const isNew = isOpen && !latest.me;
  const isShutOut = isNew && (await mustSignIn(tournament));
  const isResumed = latest?.me?.status === "playing";
  const mine = !(isResumed && shown === latest) && shown?.me;
  return {
    canBegin: isNew && !isShutOut,
    state: [
      h("p", { "data-changes-at": isOpen ? latest.ends_at : next_opens_at }, stateOf(tournament)),
      ...(isShutOut ? signInFirst(A_TOURNAMENT) : [latest && deadline(latest)]),
      mine && whyUnranked(mine.status),
    ],
    actions: [
      isNew &&
        !isShutOut &&
        button(`Play round ${latest.number}`, () => playRound(id, latest.number), PRIMARY),
      isResumed && link(`Resume round ${latest.number}`, `#/game/${latest.me?.game_id}`, PRIMARY),
      mine &&
        link(
          mine.status === "playing"
            ? `Resume round ${shown?.number}`
            : `Your result in round ${shown?.number}`,
          `#/game/${mine.game_id}`,
        ),
    ],
  };
}

/** The round that an address names, or for the sum the latest. Null if it was never played. @param {Tournament} tournament @param {string} which */
async function roundOf({ id, round: latest }, which) {
  if (which === SUM || which === `${latest?.number}`) return latest;
  return read("/v1/tournaments/{id}/rounds/{n}", { path: { id, n: which } }).catch((error) => {
    if (!isRefusal(error, "not_found")) throw error;
    return null;
  });
}

/** @type {Page} */
export async function tournamentPage([id = "", asked], _, query) {
  const [tournament, offer] = await Promise.all([
    read("/v1/tournaments/{id}", { path: { id } }),
    rulesets(),
  ]);
  const base = `#/tournament/${id}`;
  const latest = tournament.round;
  const which = asked ?? (latest ? `${latest.number}` : SUM);
  const sections = {
    [`${base}/${which === SUM ? (latest?.number ?? 1) : which}`]: "Round",
    [`${base}/${SUM}`]: "All rounds",
  };
  const [{ state, actions, canBegin }, board] = await Promise.all([
    roundOf(tournament, which).then((shown) => standing(tournament, shown)),
    boardOf(tournament, which, query),
  ]);
  return page(
    named(tournament.name),
    termsLines(tournament, offer),
    panel(null, state, row(actions, canBegin && lessonOffer())),
    tournament.every_days !== null && boardTabs("Rounds", sections, `${base}/${which}`, query),
    board,
  );
}

/** @param {Tournament} tournament @param {string} which @param {URLSearchParams} query */
async function boardOf({ id, round: latest, every_days }, which, query) {
  const at = (/** @type {string | number} */ other) => `#/tournament/${id}/${other}`;
  const number = Number(which);
  const earlier = number > 1 && at(number - 1);
  const later = latest && number < latest.number && at(number + 1);
  try {
    const shown = await pageOfBoard((_, asked) => fetchBoard(id, which, asked), query);
    const sum = every_days === null ? "The board" : "All rounds";
    const title = which === SUM ? sum : `Round ${which}`;
    const isSum = which === SUM;
    return boardPanel(shown, { title, address: at(which), earlier, later, sums: isSum && SUMS });
  } catch (error) {
    if (!isRefusal(error, "not_found")) throw error;
    const steps = row(earlier && link("Earlier", earlier), later && link("Later", later));
    return [panel(`Round ${which}`, aside("This round has not been played."), steps)];
  }
}
