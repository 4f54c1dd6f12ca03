// What has happened at the table: since the player's last turn, and in the whole game.

import { classes, find, h } from "../ui/dom.js";
import { dialog } from "../ui/notices.js";
import {
  groupsIn,
  howItEnded,
  isMyMove,
  isStandIns,
  lastHandOf,
  narrate,
  runsIn,
} from "./narration.js";

/** @import { GameEvent, Scene } from "../types.js" */

/** A round of turns, with a question and its answer. */
const MOST_RECAPPED = 5;

/** The events of this hand since the player last ended a turn, less their own. @param {GameEvent[]} history @param {Scene} scene */
function newsIn(history, scene) {
  const hand = lastHandOf(history);
  const start = hand.findLastIndex((event) => event.type === "discarded" && isMyMove(event, scene));
  return runsIn(hand.slice(start + 1)).filter(
    (run) =>
      run[0].seat !== scene.seat ||
      run.some((event) => isStandIns(event) || ["asked", "answered"].includes(event.type)),
  );
}

/** The news in words, or with none, whatever happened last. @param {GameEvent[]} history @param {Scene} scene */
export function recapOf(history, scene) {
  const news = newsIn(history, scene).slice(-MOST_RECAPPED);
  const runs = news.length ? news : runsIn(lastHandOf(history)).slice(-1);
  const lines = narrate(runs, scene.seats, history);
  return lines.length ? lines : [`Hand ${scene.hand_number} is dealt.`];
}

/** The scene with the cards that the others have just melded, and what partners have said. @param {Scene} scene @param {GameEvent[]} history @returns {Scene} */
export function withNews(scene, history) {
  const news = newsIn(history, scene)
    .flat()
    .filter((event) => !isMyMove(event, scene));
  const hand = lastHandOf(history);
  const turn = hand.slice(hand.findLastIndex(({ type }) => type === "discarded") + 1);
  const said = turn.findLast((event) => event.type === "asked" || event.type === "answered");
  const says =
    said && "yes" in said ? (said.yes ? "Yes, go out!" : "No, not yet") : "May I go out?";
  return {
    ...scene,
    added: scene.sides.map((_, side) => groupsIn(news, side)),
    seats: scene.seats.map((each) => (each.seat === said?.seat ? { ...each, says } : each)),
  };
}

/** @param {GameEvent[]} hand @param {Scene} scene */
function handLog(hand, { seat, seats }) {
  const lines = runsIn(hand).flatMap((run) => {
    const kind = classes(run[0].seat === seat && "mine", isStandIns(run[0]) && "stood-in");
    return narrate([run], seats, hand).map((line) => h("li", { class: kind }, line));
  });
  const ends = hand.flatMap((event) =>
    event.type === "hand_scored" ? h("li", {}, howItEnded(event.row, seats, hand)) : [],
  );
  return h("ol", { class: "log" }, h("li", {}, "The cards were dealt."), lines, ends);
}

/** Every turn of this hand, under the earlier hands, which unfold. @param {GameEvent[]} history @param {Scene} scene */
export async function showLog(history, scene) {
  const deals = [...history.keys()].filter((index) => history[index]?.type === "dealt");
  const hands = deals.map((from, index) => handLog(history.slice(from, deals[index + 1]), scene));
  const earlier = hands
    .slice(0, -1)
    .map((log, index) => h("details", {}, h("summary", {}, `Hand ${index + 1}`), log));
  const closed = dialog(`Log of hand ${hands.length}`, [...earlier, hands.at(-1)]);
  const box = find("dialog[open]");
  box.scrollTop = box.scrollHeight;
  await closed;
}
