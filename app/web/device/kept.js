// The games that this device keeps, each under an id of its own, since the service may not know it yet.

import { whoIsPlaying } from "../session.js";
import { recall, remember } from "../storage.js";

/** @import { Saved } from "../offline/index.mjs" */
/** @import { Game, GameSummary } from "../types.js" */
/**
 * @typedef {object} Kept
 * @property {Saved} saved
 * @property {Game} game As it was last shown, for lists.
 * @property {string} player Whose it is, or empty if it was begun before there was a guest.
 * @property {string} [notFor] Someone who has signed in since, and whose it has turned out not to be.
 */

/** Of those that the service has too. One with unsent moves is never dropped. */
const MOST_SENT = 10;

/** @param {Kept} kept */
export const isSent = ({ saved }) => saved.synced === saved.record.moves.length;

const stored = () => /** @type {Kept[]} */ (Object.values(recall("games")));

/** @param {Kept[]} all */
const store = (all) => remember("games", Object.fromEntries(all.map((one) => [one.game.id, one])));

/** Unsent moves wait for their player, who may come back with another token. @param {Kept} kept */
function mayBeMine(kept) {
  const me = whoIsPlaying();
  return [me, ""].includes(kept.player) || (me !== "" && !isSent(kept) && kept.notFor !== me);
}

/** The latest first. */
export const keptGames = () => stored().filter(mayBeMine);

export const forgetGames = () => store([]);

/** The service says that it is not this player's. @param {string} id */
export function setAside(id) {
  const aside = { player: "another", notFor: whoIsPlaying() };
  store(stored().map((kept) => (kept.game.id === id ? { ...kept, ...aside } : kept)));
}

/** @param {string} id This device's, or the service's. */
export const findKept = (id) =>
  keptGames().find(({ game, saved }) => [game.id, saved.id].includes(id));

/** @param {Game} game @param {Saved} saved */
export function keep(game, saved) {
  const latest = { player: whoIsPlaying(), ...findKept(game.id), game, saved };
  if (isSent(latest)) latest.player = whoIsPlaying();
  const others = stored().filter((kept) => kept.game.id !== game.id);
  const recent = others.filter((kept) => isSent(kept) && mayBeMine(kept)).slice(0, MOST_SENT);
  store([latest, ...others.filter((kept) => !isSent(kept) || recent.includes(kept))]);
}

/** The service's unfinished games, with those that have gone further here in their place. @param {GameSummary[]} listed */
export function withUnsent(listed) {
  const unsent = keptGames().filter((kept) => !isSent(kept));
  const here = unsent.map(({ game }) => game).filter(({ status }) => status === "active");
  return [...here, ...listed.filter(({ id }) => !unsent.some(({ saved }) => saved.id === id))];
}
