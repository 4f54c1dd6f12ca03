// Which endings and rematches this device need no longer show. The server is not told.

import { recall, remember } from "../../storage.js";

/** @typedef {Pick<import("../../types.js").WaitingItem, "kind" | "id"> & {at?: string}} News */

/** Well above the 100 items that the server lists. */
const KEPT = 300;

/** A table ends once, but can be offered one rematch after another. @param {News} news */
const keyOf = ({ kind, id, at }) => (kind === "table_ended" ? id : `${id} ${at}`);

/** @param {News} news */
export const wasSeen = (news) => keyOf(news) in recall("seen");

/** @param {News[]} news */
export function markSeen(news) {
  const keys = [...new Set([...Object.keys(recall("seen")), ...news.map(keyOf)])];
  remember("seen", Object.fromEntries(keys.slice(-KEPT).map((key) => [key, true])));
}
