// The results of a day or a round, flagged or all, or those of any that await a verdict.

import { newest } from "../navigation.js";
import { h } from "../ui/dom.js";
import { pagedList } from "../ui/lists.js";
import { tabs } from "../ui/tabs.js";
import { listOf, resultCard } from "./evidence.js";
import { call } from "./office.js";

/** @import { Result } from "./evidence.js" */
/** @typedef {{date?: string, tournament?: string, round?: string, all?: boolean, undecided?: boolean}} Which */

/** @param {Which} which @param {string} [cursor] */
const fetchPage = (which, cursor) =>
  call("get", "/admin/v1/flags", { query: { ...which, cursor } });

/** @param {Which} which */
export function resultList(which) {
  /** @type {Map<string, {shown: Result, draw(result: Result): void}>} */
  const cards = new Map();
  /** A verdict moves the others' ranks on the same deal, so those are fetched again. @param {Result} judged */
  const rerank = (judged) =>
    newest(listOf(judged), async (signal) => {
      const { date, tournament } = judged;
      const deal = tournament
        ? { tournament: tournament.id, round: `${tournament.round}` }
        : { date };
      let left = [...cards.values()].filter(({ shown }) => listOf(shown) === listOf(judged)).length;
      /** @type {string | undefined} */
      let cursor;
      do {
        const { results, next_cursor } = await fetchPage({ ...deal, all: which.all }, cursor);
        // This answer may be from before a later verdict.
        signal.throwIfAborted();
        for (const result of results) {
          const card = cards.get(result.game_id);
          if (!card) continue;
          if (JSON.stringify(card.shown) !== JSON.stringify(result)) card.draw(result);
          [card.shown, left] = [result, left - 1];
        }
        cursor = next_cursor ?? undefined;
      } while (cursor && left > 0);
    });
  const add = (/** @type {Result} */ result) => {
    const titledBy = which.undecided ? "both" : "player";
    const { card, draw } = resultCard(result, titledBy, () => rerank(result));
    cards.set(result.game_id, { shown: result, draw });
    return card;
  };
  return pagedList(
    "More results",
    (cursor) => fetchPage(which, cursor),
    ({ results }) => h("div", {}, results.map(add)),
  );
}

/** @param {(all: boolean) => string} address @param {boolean} all */
export const whichTabs = (address, all) =>
  tabs("Which results", [
    ["Flagged", address(false), !all],
    ["All", address(true), all],
  ]);
