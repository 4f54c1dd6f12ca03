// One search for strangers, from the seek to the table. The API client's own `seek` will not do,
// since a slow seek must outlast its page, and a live one end even as the tab closes.

import { go, goInstead, newest } from "../../navigation.js";
import { api, isRefusal, parting, patient } from "../../session.js";
import { toast } from "../../ui/notices.js";
import { POOLS } from "./pools.js";

/** @typedef {"matched" | "stopped" | "expired"} Ending */

const WAIT_SECONDS = 15;

/**
 * `ended` is rejected if the seek is refused. `stop` gives false if the match came first.
 * @param {import("../../types.js").PoolId} pool @param {AbortSignal} visit
 */
export function search(pool, visit) {
  const { outlastsPage } = POOLS[pool];
  const looking = new AbortController();
  const { signal } = looking;
  visit.addEventListener("abort", () => looking.abort());
  let isGivenUp = !outlastsPage;

  /** Even from another page, since staying away would be a forfeit. @param {unknown} id @returns {Ending} */
  function sitDown(id) {
    if (signal.aborted) toast("You were matched just as you stopped looking.");
    (visit.aborted ? go : goInstead)(`#/table/${id}`);
    return "matched";
  }

  /** @returns {Promise<Ending>} */
  async function run() {
    let seek = await api.call("post", "/v1/seeks", { body: { pool }, signal });
    const path = { id: seek.id };
    const cancel = (client = api) => client.call("delete", "/v1/seeks/{id}", { path });
    addEventListener("pagehide", () => outlastsPage || cancel(parting), { signal });
    try {
      while (seek.status === "waiting") {
        const query = { wait: WAIT_SECONDS };
        seek = await patient.call("get", "/v1/seeks/{id}", { path, query, signal });
      }
      return seek.table_id ? sitDown(seek.table_id) : "expired";
    } catch (error) {
      try {
        if (isGivenUp) await cancel();
      } catch (refusal) {
        if (!isRefusal(refusal, "already_matched")) throw refusal;
        return sitDown(refusal.params.table_id);
      }
      throw error;
    }
  }

  /** @type {Promise<Ending>} */
  const ended = new Promise((resolve, reject) => {
    const fail = (/** @type {unknown} */ error) =>
      error === signal.reason ? resolve("stopped") : reject(error);
    // The last search's seek must have ended first, or this one would be given the same.
    void Promise.allSettled([newest("seek", () => run().then(resolve, fail), null)]);
  });
  const stop = async () => {
    isGivenUp = true;
    looking.abort();
    return (await ended) !== "matched";
  };
  return { ended, stop };
}
