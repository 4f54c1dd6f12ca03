// Keeps a game on the device in step with the service's. The app brings the client and the storage.

import { ApiError, randomKey } from "../../api.mjs";
import { PLAYER_SEAT } from "../engine/rulesets.mjs";
import { last } from "../lists.mjs";
import { LocalGame } from "./local_game.mjs";
import { sent } from "./problems.mjs";

/** @import { Canasta, Move, Schemas } from "../../api.mjs" */
/** @import { Saved, SyncedGame as Described, SyncOptions } from "../index.mjs" */
/** @import { Json } from "../types.js" */

/** After these refusals, only the service's own log tells how the two games stand. */
const SEE_THE_LOG = ["log_diverges", "game_over", "not_ranked"];
/** @type {Record<string, string>} */
const MOVE_OF_EVENT = {
  ...{ drew: "draw", took_pile: "take_pile", melded: "meld", discarded: "discard" },
  ...{ passed: "pass", resigned: "resign", asked: "ask", answered: "answer" },
};

/** @implements {Described} */
export class SyncedGame {
  #api;
  #options;
  #local;
  /** @type {Saved} */
  #saved;
  /** @type {Promise<boolean> | null} */
  #syncing = null;

  /** @param {Pick<Canasta, "call">} api @param {Saved} saved @param {SyncOptions} options */
  constructor(api, saved, options) {
    this.#api = api;
    this.#options = options;
    this.#local = LocalGame.resume(saved.record, { name: options.name });
    this.#saved = saved;
    // Saved before it is sent, so that not even a restart can create the game twice.
    this.#save({ key: saved.key ?? String(randomKey(false)) });
  }

  get local() {
    return this.#local;
  }

  get saved() {
    return sent(this.#saved);
  }

  /** @param {unknown} move @param {unknown} [before] */
  move(move, before) {
    const answer = this.#local.move(move, before);
    this.#save();
    void this.sync();
    return answer;
  }

  sync() {
    return (this.#syncing ??= this.#catchUp());
  }

  async #catchUp() {
    try {
      do await this.#exchange();
      while (this.#saved.synced !== this.#saved.record.moves.length);
      return true;
    } catch (error) {
      if (!this.#options.signal?.aborted) this.#options.onRefused(error);
      return false;
    } finally {
      this.#syncing = null;
    }
  }

  /** Send my moves. More may be played here, or on another device, while they are on their way. */
  async #exchange() {
    if (!this.#saved.id && !this.#saved.daily) this.#save({ id: await this.#create() });
    const [moves, version] = [this.#local.myMoves(), this.#saved.record.moves.length];
    let refusal;
    try {
      const answer = await this.#submit(moves);
      // A day's answer has no version, since it comes only for the very same game.
      const { id = answer.game_id, version: theirs = version } = answer;
      if (theirs === version) return this.#save({ id, synced: version });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const id = error.problem.game_id ?? this.#saved.id;
      if (error.code === "game_not_over") return this.#save({ id, synced: version });
      if (!SEE_THE_LOG.includes(error.code)) throw error;
      this.#save({ id });
      refusal = error;
    }

    const played = await this.#playedOnService();
    const mine = this.#local.myMoves();
    const shared = sharedBy(played.moves, mine);
    if (shared < played.moves.length) {
      this.#save({ synced: played.version }, this.#gameAfter(played.moves));
      this.#options.onReplaced({ lost: mine.length - shared });
    } else if (shared >= moves.length) {
      this.#save({ synced: played.version });
    } else {
      // It has no other moves, and yet would not take these.
      throw refusal;
    }
  }

  /** An outage is waited out, however few retries the client is set to make. */
  get #patiently() {
    return { retries: Infinity, signal: this.#options.signal };
  }

  async #create() {
    const { practice, key, record } = this.#saved;
    const { ruleset, rules, target, computer, seed } = record;
    const terms = practice ? { daily: practice } : { ruleset, rules, target, computer, seed };
    const parts = { body: /** @type {Schemas["NewGame"]} */ (terms), retryKey: key };
    return (await this.#api.call("post", "/v1/games", { ...parts, ...this.#patiently })).id;
  }

  /** @param {Move[]} moves @returns {Promise<Json>} */
  #submit(moves) {
    const { daily: date, id = "" } = this.#saved;
    const parts = { body: { moves }, ...this.#patiently };
    if (date)
      return this.#api.call("post", "/v1/dailies/{date}/submissions", { path: { date }, ...parts });
    return this.#api.call("post", "/v1/games/{id}/submissions", { path: { id }, ...parts });
  }

  /** An unfinished game has no record there, but its events tell my moves. */
  async #playedOnService() {
    const parts = { path: { id: String(this.#saved.id) }, ...this.#patiently };
    /** @type {{events: Json[]}} */
    const { events } = await this.#api.call("get", "/v1/games/{id}/events", parts);
    const mine = events.filter(({ seat, type }) => seat === PLAYER_SEAT && type in MOVE_OF_EVENT);
    const moves = mine.map(({ type, melds, card, yes }) => ({
      type: MOVE_OF_EVENT[type],
      melds,
      card,
      yes,
    }));
    return { moves, version: last(events).version };
  }

  /** @param {Json[]} moves */
  #gameAfter(moves) {
    const local = LocalGame.resume(
      { ...this.#saved.record, moves: [] },
      { name: this.#options.name },
    );
    // A game that goes on for too long resigns by itself, before that move's turn in this list.
    moves.every((move) => local.move(move).game.status === "active");
    return local;
  }

  /** @param {Partial<Saved>} [changes] */
  #save(changes, local = this.#local) {
    // Once the app has let go, a late answer must not overwrite what it has saved since.
    if (this.#options.signal?.aborted) throw new Error("This SyncedGame's signal has ended it.");
    this.#local = local;
    this.#saved = { ...this.#saved, ...changes, record: local.record() };
    this.#options.save(this.saved);
  }
}

/** How many moves both lists begin with. @param {Json[]} some @param {Json[]} others */
function sharedBy(some, others) {
  const differs = some.findIndex((move, at) => JSON.stringify(move) !== JSON.stringify(others[at]));
  return differs < 0 ? some.length : differs;
}
