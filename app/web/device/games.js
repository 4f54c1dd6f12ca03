// Casual and practice games are played on the device, and reach the service when they can.

import { ApiError, randomKey } from "../api.mjs";
import { go, readAddress } from "../navigation.js";
import { isRefusal, playOnService, quiet, withAGuest } from "../session.js";
import { refresh } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { inWords, isFromServer } from "../ui/refusals.js";
import { findKept, isSent, keep, keptGames, setAside } from "./kept.js";

/** @import { LocalTerms, Saved, SyncedGame } from "../offline/index.mjs" */
/** @import { Daily, Game, Move, MeldMove, NewGame } from "../types.js" */

/** It is half of the client's size, so a first visit does not wait for it. */
export const loadEngine = () => import("../offline/index.mjs");
// Where it is kept on the device it is taken now, before a deploy can put another in its place.
if (navigator.serviceWorker?.controller) void Promise.allSettled([loadEngine()]);

/** Start a casual game, and give its id. @param {NewGame} terms */
export const playNew = (terms) => sitDown({ seed: String(randomKey(false)), ...terms }, terms);

/** @param {Daily} day A closed one. */
export function practise({ date, seed, computer, target, closes_at }) {
  const daily = /** @type {const} */ ({ date, closes_at, standing: "practice" });
  const terms = /** @type {LocalTerms} */ ({ seed, computer, target });
  return sitDown(terms, { daily: date }, daily);
}

/** @param {LocalTerms} terms @param {NewGame} onService @param {Game["daily"]} daily */
async function sitDown(terms, onService, daily = null) {
  let local;
  try {
    local = (await loadEngine()).LocalGame.start(terms);
  } catch (error) {
    // The engine could not be fetched, or it lacks this computer.
    if (error instanceof TypeError || error instanceof ApiError) return playOnService(onService);
    throw error;
  }
  const id = `here-${randomKey(false)}`;
  const game = { ...local.game, id, daily, created_at: new Date().toISOString() };
  keep(game, { record: local.record(), key: id, practice: daily?.date });
  go(`#/game/${id}`);
  return id;
}

/** At the client's start: send what an earlier visit could not. */
export async function sendKeptGames() {
  for (const { game } of keptGames().filter((kept) => !isSent(kept))) {
    await (await GameOnDevice.open(game.id).catch(() => null))?.synced.sync();
  }
}

export class GameOnDevice {
  /** So that a game goes on being sent after its page is left. @type {Map<string, GameOnDevice>} */
  static #open = new Map();
  #life = new AbortController();
  /** The record that this tab last stored. */
  #stored;
  #hasComplained = false;

  /** Null if the game is not kept here. @param {string} id */
  static async open(id) {
    const engine = findKept(id) && (await loadEngine());
    const kept = findKept(id);
    if (!engine || !kept) return null;
    const earlier = this.#open.get(kept.game.id);
    if (earlier?.isCurrent()) return earlier;
    const opened = new GameOnDevice(engine.SyncedGame, kept);
    this.#open.set(kept.game.id, opened);
    return opened;
  }

  /** @param {typeof SyncedGame} Synced @param {import("./kept.js").Kept} kept */
  constructor(Synced, { game, saved, player }) {
    this.game = game;
    this.#stored = JSON.stringify(saved.record);
    this.synced = new Synced(player ? quiet : withAGuest, saved, {
      save: (saved) => this.#save(saved),
      onReplaced: ({ lost }) => this.#replaced(lost),
      onError: (error) => this.#failed(error),
      signal: this.#life.signal,
    });
    this.#show(this.synced.local.game);
  }

  /** False for good, once another tab has played on or the game has been dropped. */
  isCurrent() {
    if (JSON.stringify(findKept(this.game.id)?.saved.record) !== this.#stored) this.#life.abort();
    return !this.#life.signal.aborted;
  }

  /** @param {Move} move @param {MeldMove[]} before */
  move(move, before) {
    const { game, events } = this.synced.move(move, before);
    this.#show(game);
    return { game: this.game, events };
  }

  /** @param {Game} game */
  #show(game) {
    const { id, daily, created_at } = this.game;
    this.game = { ...game, id, daily, created_at };
    this.#save(this.synced.saved);
  }

  /** @param {Saved} saved */
  #save(saved) {
    if (!this.isCurrent()) return;
    keep(this.game, saved);
    this.#stored = JSON.stringify(saved.record);
  }

  /** @param {number} lost */
  #replaced(lost) {
    this.#show(this.synced.local.game);
    const undone = ", so your latest moves here were taken back";
    toast(`This game was played on from another device${lost ? undone : ""}.`);
    this.#refreshIfShown();
  }

  #refreshIfShown() {
    const [shown] = readAddress().args;
    if (shown && [this.game.id, this.synced.saved.id].includes(shown)) refresh();
  }

  /** @param {unknown} error */
  #failed(error) {
    if (isRefusal(error, "unauthorized")) return;
    if (isRefusal(error, "not_found") && this.synced.saved.id) {
      setAside(this.game.id);
      return this.#refreshIfShown();
    }
    if (!isFromServer(error)) return console.error(error);
    if (!this.#hasComplained)
      toast(`This game is kept only on this device for now. ${inWords(error)}`);
    this.#hasComplained = true;
  }
}
