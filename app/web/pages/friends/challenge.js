// One challenge: #/challenge/ID.

import { playChallenge, read, rulesets, write } from "../../session.js";
import { aside, button, h, link, named, page, panel, PRIMARY, refresh, row } from "../../ui/dom.js";
import { inLine, localTime, number, someOf } from "../../ui/format.js";
import { confirmedAfresh } from "../../ui/notices.js";
import { rankingTable } from "../../ui/ranking.js";
import { inBrief, whyUnranked } from "../../ui/standings.js";
import { termsLines } from "../../ui/terms.js";
import { lessonOffer } from "../learn.js";
import { namePanel } from "../profile/name.js";
import { reportButton } from "../report.js";
import { handByHand } from "./hand-by-hand.js";
import { invitePanel } from "./invite-panel.js";
import { rematchButton, rematchNote, yetToJoin } from "./rematch.js";

/** @import { Challenge, ChallengeStanding, Page } from "../../types.js" */

/** @type {Page} */
export async function challengePage([id = ""]) {
  const [challenge, me, offer] = await Promise.all([
    read("/v1/challenges/{id}", { path: { id } }),
    read("/v1/me"),
    rulesets(),
  ]);
  const { from, standings } = challenge;
  const mine = standings.find(({ player }) => player?.id === me.id);
  const isOpen = challenge.status === "open";
  const isMaker = from?.id === me.id;
  const invite =
    isOpen && invitePanel(challenge.invite_code, "Same cards, one attempt. Beat me at Canasta:");
  const alone = standings.length === 1;
  return page(
    isMaker ? "Your challenge" : from ? [named(from.name), "’s challenge"] : "A challenge",
    termsLines(challenge, offer),
    panel(
      null,
      h(
        "p",
        { class: "deadline", "data-changes-at": isOpen && challenge.closes_at },
        isOpen
          ? `Open until ${localTime(challenge.closes_at)}, your time. Then you can watch each other’s games.`
          : "This challenge has closed.",
      ),
      mine && whyUnranked(mine.standing),
      rematchNote(challenge),
      row(mine && myButtons(challenge, mine)),
    ),
    alone && invite && [namePanel(me), invite],
    panel("Standings", standingsTable(challenge, me.id)),
    handByHand(standings, me.id),
    !alone && invite,
    isOpen && isMaker && closingPanel(challenge, me.id),
    row(
      reportButton(
        standings.map(({ player }) => player),
        me.id,
      ),
    ),
  );
}

/** @param {Challenge} challenge @param {ChallengeStanding} mine */
function myButtons(challenge, { standing, game_id }) {
  const game = `#/game/${game_id}`;
  if (standing === "playing") return [link("Resume your game", game, PRIMARY)];
  if (!game_id && challenge.status === "open") {
    return [button("Play your attempt", () => playChallenge(challenge.id), PRIMARY), lessonOffer()];
  }
  return [game_id && link("Your game", game), rematchButton("challenge", challenge)];
}

/** @param {Challenge} challenge @param {string} myId */
export function standingsTable({ standings, status }, myId) {
  return rankingTable(
    standings.map(({ player, standing, rank, score, game_id }) => {
      const isOver = score !== null || standing === "resigned";
      const gaveUp = standing === "resigned" || standing === "late" ? `${standing}, ` : "";
      return {
        player,
        rank,
        score: rank !== null && score !== null ? number(score) : "–",
        detail: rank === null ? gaveUp + inBrief(standing).toLowerCase() : "",
        mine: player?.id === myId,
        watch: status === "closed" && isOver ? game_id : null,
      };
    }),
  );
}

/** @param {Challenge} challenge @param {string} myId */
function closingPanel({ id }, myId) {
  const loss = async () => {
    const { standings } = await read("/v1/challenges/{id}", { path: { id } });
    const names = standings.flatMap(({ standing, player }) =>
      standing === "joined" && player ? (player.id === myId ? "you" : inLine(player.name)) : [],
    );
    const unplayed = names.length ? `Yet to play: ${someOf(names)}. ` : "";
    const missing = await yetToJoin("challenge", id, standings);
    return `${unplayed}${missing}Nobody can join or begin afterwards.`;
  };
  const close = async () => {
    if (!(await confirmedAfresh("Close this challenge?", loss, "Close it"))) return;
    await write("post", "/v1/challenges/{id}/close", { path: { id } });
    refresh();
  };
  return panel(
    "Has everyone played?",
    aside("Close it early, and the replays and reviews open at once."),
    row(button("Close the challenge", close)),
  );
}
