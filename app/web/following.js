// Following a table for as long as its page is open, through sleep and lost connections, and leaving it.

import { ApiError } from "./api.mjs";
import { goInstead } from "./navigation.js";
import { api, isRefusal, quiet, remove } from "./session.js";
import { refresh } from "./ui/dom.js";

/** @import { CardTable, TableUpdate } from "./types.js" */

/** In milliseconds, so that a server which can hold no more waiters is not asked in a loop. */
const BREATHER = 1000;
/** The id of the table that the player is leaving. @type {string | null} */
let leaving = null;

/** @param {CardTable} table */
export async function leaveTable({ id, seat, seats }) {
  const player_id = seats[seat]?.player?.id ?? "";
  leaving = id;
  try {
    await remove("/v1/tables/{id}/players/{player_id}", { path: { id, player_id } });
    goInstead("#/");
  } finally {
    // The page lasts a moment longer, and may yet hear that the player is gone.
    addEventListener("hashchange", () => (leaving = null), { once: true });
  }
}

/** @param {string} id @param {AbortSignal} signal @param {(update: TableUpdate) => void} listener */
export async function followTable(id, signal, listener) {
  let attempt = new AbortController();
  const beginAgain = () => attempt.abort();
  signal.addEventListener("abort", beginAgain);
  // A phone that has slept may still be waiting on a connection that is long dead.
  addEventListener("online", beginAgain, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || beginAgain(), { signal });
  while (!signal.aborted) {
    attempt = new AbortController();
    try {
      await untilBroken(id, attempt.signal, listener);
    } catch (error) {
      // The page has the words for someone who is no longer at the table.
      if (isRefusal(error, "not_found")) return signal.aborted || id === leaving || refresh();
      if (!attempt.signal.aborted) throw error;
    }
  }
}

/** `api` sees a break through, so it ends once the server can be reached again. @param {string} id @param {AbortSignal} signal @param {(update: TableUpdate) => void} listener */
async function untilBroken(id, signal, listener) {
  try {
    for await (const update of quiet.follow(id, signal)) listener(update);
  } catch (error) {
    if (isFinal(error)) throw error;
    await api.call("get", "/v1/tables/{id}", { path: { id }, signal }).catch((again) => {
      if (signal.aborted || isFinal(again)) throw again;
    });
    await new Promise((resolve) => setTimeout(resolve, BREATHER));
  }
}

/** A fault of the server's may pass, and the clock runs on meanwhile. @param {unknown} error */
const isFinal = (error) =>
  error instanceof ApiError && error.status < 500 && ![408, 429].includes(error.status);
