// The kinds of game against strangers, and who waits for each.

import { isSignedIn } from "../../session.js";
import { number, rulesetName } from "../../ui/format.js";
import { paceName } from "../../ui/terms.js";

/** @import { Pool, PoolId } from "../../types.js" */

/** @type {Record<PoolId, {name: string, action: string, outlastsPage?: true}>} */
export const POOLS = {
  live: { name: "one against one", action: "Find an opponent" },
  partnership: { name: "with a partner", action: "Find three players" },
  slow: { name: "over days", action: "Find a slow game", outlastsPage: true },
};

/** A later server may have more. @param {string} id @returns {id is PoolId} */
export const isPool = (id) => Object.hasOwn(POOLS, id);

/** Each with the player's own seek, and how many others wait. @param {import("../../api.mjs").Canasta} client @param {AbortSignal} signal */
export async function fetchPools(client, signal) {
  const [{ pools }, mine] = await Promise.all([
    client.call("get", "/v1/pools", { signal }),
    isSignedIn() ? client.call("get", "/v1/seeks", { signal }) : null,
  ]);
  return pools.flatMap(({ id, ...pool }) => {
    if (!isPool(id)) return [];
    const seek = mine?.seeks.find((each) => each.pool === id);
    return { ...pool, id, seek, others: Math.max(0, pool.waiting - (seek ? 1 : 0)) };
  });
}

/** @param {Pool} pool */
export const poolTerms = ({ ruleset, target, turn_seconds }) =>
  `${rulesetName(ruleset)} to ${number(target)}. ${paceName(turn_seconds)}.`;

/** @param {number} others */
export const whoWaits = (others) =>
  others === 0
    ? "Nobody else is waiting"
    : others === 1
      ? "1 other player is waiting"
      : `${number(others)} other players are waiting`;
