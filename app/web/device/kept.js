// The games that this device keeps, each under an id of its own, since the service may not know it yet.

import { whoIsPlaying } from "../session.js";
import { recall, remember } from "../storage.js";

/** @import { Saved } from "../offline/index.mjs" */
/** @import { Game, GameSummary } from "../types.js" */
/**
 * @typedef {object} Kept
 * @property {Saved} saved
 * @property {Game} game As it was last shown, for lists.
 * @property {string} player
 */

/** Of those that the service has too. One with unsent moves is never dropped. */
const MOST_SENT = 10;

/** @param {Kept} kept */
export const isSent = ({ saved }) => saved.synced === saved.record.moves.length;

/** The latest first. Another player's are gone, unless they have yet to reach anyone's history. */
export function keptGames() {
  const all = /** @type {Kept[]} */ (Object.values(recall("games")));
  return all.filter((kept) => !isSent(kept) || kept.player === whoIsPlaying());
}

/** @param {string} id This device's, or the service's. */
export const findKept = (id) =>
  keptGames().find(({ game, saved }) => [game.id, saved.id].includes(id));

/** @param {Game} game @param {Saved} saved */
export function keep(game, saved) {
  const others = keptGames().filter((kept) => kept.game.id !== game.id);
  const old = others.filter(isSent).slice(MOST_SENT);
  const all = [
    { game, saved, player: whoIsPlaying() },
    ...others.filter((kept) => !old.includes(kept)),
  ];
  remember("games", Object.fromEntries(all.map((kept) => [kept.game.id, kept])));
}

/** The service's unfinished games, with those that have gone further here in their place. @param {GameSummary[]} listed */
export function withUnsent(listed) {
  const unsent = keptGames().filter((kept) => !isSent(kept));
  const here = unsent.map(({ game }) => game).filter(({ status }) => status === "active");
  return [...here, ...listed.filter(({ id }) => !unsent.some(({ saved }) => saved.id === id))];
}
