// A game: #/game/ID.

import { GameOnDevice } from "../device/games.js";
import { findKept } from "../device/kept.js";
import { DeviceReferee } from "../device/referee.js";
import { live } from "../live.js";
import { goInstead } from "../navigation.js";
import { isSignedIn } from "../session.js";
import { coach } from "../table/lesson.js";
import { notesOn } from "../table/memory.js";
import { endsUnseen } from "../table/playback.js";
import { Referee } from "../table/referee.js";
import { Table } from "../table/table.js";
import { h, link, page, panel, row } from "../ui/dom.js";
import { orMeanwhile, resultAway } from "./away.js";
import { resultPage } from "./result/result.js";

/** @import { CardTable, Page } from "../types.js" */

/** @type {Page} */
export async function gamePage([id = ""], signal) {
  const sentAs = findKept(id)?.saved.id;
  const onDevice = await GameOnDevice.open(id).catch((error) => {
    // The device cannot play on from what it has kept, but the service can from its own copy.
    if (!sentAs) throw error;
  });
  if (onDevice) return playOnDevice(onDevice, signal);
  if (isSignedIn()) return playOrResult(sentAs ?? id, signal);
  const why = h("p", {}, "A game opens only for its player. If it is yours, link this device.");
  return page(
    "Not your table",
    panel(null, why, row(link("Play", "#/"), link("Link this device", "#/profile"))),
  );
}

/** Its whole result comes from the service, once that has the game. @param {GameOnDevice} opened @param {AbortSignal} signal */
function playOnDevice(opened, signal) {
  const { game, synced } = opened;
  const sending = synced.sync();
  if (game.status === "active" || endsUnseen(game)) {
    return new Table(game, new DeviceReferee(opened), signal, {}).open();
  }
  const result = sending.then((isSent) => {
    signal.throwIfAborted();
    return isSent ? playOrResult(String(synced.saved.id), signal) : resultAway(game);
  });
  return orMeanwhile(result, () => resultAway(game));
}

/** The cards while the game lasts, and then its result. @param {string} id @param {AbortSignal} signal @param {CardTable} [seating] */
export async function playOrResult(id, signal, seating) {
  const referee = new Referee(id);
  const game = await referee.game();
  if (game.table && !seating) {
    goInstead(`#/table/${game.table.id}`);
    return page("To the table");
  }
  if (game.status === "active" || endsUnseen(game)) {
    const others = { coach: notesOn(id).isLesson ? coach : undefined, seating };
    return new Table(game, referee, signal, others).open();
  }
  if (seating) return resultPage(game, signal, seating);
  const fetched = [game];
  const result = live(async (_, life) => resultPage(fetched.pop() ?? (await referee.game()), life));
  return result([], signal, new URLSearchParams());
}
