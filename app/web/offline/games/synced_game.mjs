// Keeps a game on the device in step with the service's. The app brings the client and the storage.

import { ApiError, randomKey } from "../../api.mjs";
import { PLAYER_SEAT } from "../engine/rulesets.mjs";
import { last } from "../lists.mjs";
import { LocalGame } from "./local_game.mjs";
import { sent } from "./problems.mjs";

/** @import { Canasta, Move } from "../../api.mjs" */
/** @import { Saved, SyncedGame as Described, SyncOptions } from "../index.mjs" */
/** @import { Json } from "../types.js" */

/** After these refusals, only the service's own log tells how the two games stand. */
const SEE_THE_LOG = ["log_diverges", "game_over", "not_ranked"];
/** @type {Record<string, string>} */
const MOVE_OF_EVENT = {
  ...{ drew: "draw", took_pile: "take_pile", melded: "meld", discarded: "discard" },
  ...{ passed: "pass", resigned: "resign", asked: "ask", answered: "answer" },
};

const ANOTHER_GAME = "The service's game has other cards, rules or opponents than this record.";

/** @implements {Described} */
export class SyncedGame {
  #api;
  #options;
  #local;
  /** @type {Saved} */
  #saved;
  /** @type {Promise<unknown> | undefined} */
  #saving;
  /** @type {Promise<boolean> | null} */
  #syncing = null;
  #isAskedAgain = false;

  /** @param {Pick<Canasta, "call">} api @param {Saved} saved @param {SyncOptions} options */
  constructor(api, saved, options) {
    this.#api = api;
    this.#options = options;
    this.#saved = saved;
    this.#local = this.#resume(saved.record);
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
    this.#requireAlive();
    const answer = this.#local.move(move, before);
    this.#save();
    void this.sync();
    return answer;
  }

  sync() {
    this.#isAskedAgain = true;
    return (this.#syncing ??= this.#catchUp());
  }

  async #catchUp() {
    /** @type {unknown} */
    let failure;
    // Whatever has happened since an exchange began, a move or a sign-in, gets one of its own.
    do {
      this.#isAskedAgain = false;
      failure = await this.#exchange().catch((error) => error);
    } while (this.#isAskedAgain || !(failure || this.#saved.synced === this.#version));
    this.#syncing = null;
    if (failure && !this.#options.signal?.aborted) this.#options.onError(failure);
    return !failure;
  }

  get #version() {
    return this.#saved.record.moves.length;
  }

  /** Send my moves. More may be played here, or on another device, while they are on their way. */
  async #exchange() {
    // With its retry key stored, not even a restart can create the game twice.
    await this.#saving;
    if (this.#saved.synced === undefined) await this.#begin();
    const [moves, synced] = [this.#local.myMoves(), this.#version];
    try {
      // A day's answer has no version, since it comes only for the very same game.
      const answer = await this.#submit(moves);
      const { id = answer.game_id, version = synced } = answer;
      if (version === synced) return this.#save({ id, synced });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const id = error.problem.game_id ?? this.#saved.id;
      if (error.code === "game_not_over") return this.#save({ id, synced });
      if (!SEE_THE_LOG.includes(error.code)) throw error;
      this.#save({ id });
      // It has no other moves, and yet would not take these.
      if ((await this.#followService()) < moves.length) throw error;
      return;
    }
    await this.#followService();
  }

  /** Before any move is sent, see that the service has this game, or make it. */
  async #begin() {
    const { id, daily, practice, key, record } = this.#saved;
    const { ruleset, rules, target, computer, seed } = record;
    const date = daily ?? practice;
    if (date) {
      const day = await this.#call("get", "/v1/dailies/{date}", { path: { date } });
      const [theirs, mine] = [day, { ...this.#local.game, seed }].map(termsOf);
      if (theirs !== mine) throw new Error(ANOTHER_GAME);
    }
    if (id) return this.#followService();
    const body = practice ? { daily: practice } : { ruleset, rules, target, computer, seed };
    const made = daily ? {} : await this.#call("post", "/v1/games", { body, retryKey: key });
    this.#save({ id: made.id, synced: 0 });
  }

  /** @param {Move[]} moves */
  #submit(moves) {
    const { daily: date, id } = this.#saved;
    const route = date ? "/v1/dailies/{date}/submissions" : "/v1/games/{id}/submissions";
    return this.#call("post", route, { path: { date, id }, body: { moves } });
  }

  /**
   * Take the service's game, unless it is the beginning of this one. An unfinished game has no
   * record there, but its events tell my moves. Gives Infinity if it did, or else their number.
   */
  async #followService() {
    const path = { id: this.#saved.id };
    const events = /** @type {Json[]} */ (
      (await this.#call("get", "/v1/games/{id}/events", { path })).events
    );
    const own = events.filter(({ seat, type }) => seat === PLAYER_SEAT && type in MOVE_OF_EVENT);
    const theirs = own.map(({ type, melds, card, yes }) => ({
      type: MOVE_OF_EVENT[type],
      melds,
      card,
      yes,
    }));
    const mine = this.#local.myMoves();
    const shared = theirs.findIndex(
      (move, at) => JSON.stringify(move) !== JSON.stringify(mine[at]),
    );
    const local = shared < 0 ? this.#local : this.#gameAfter(theirs);
    const { version } = last(events);
    const here = local.events().filter((/** @type {Json} */ event) => event.version <= version);
    const hasGoneOn = shared < 0 && mine.length > theirs.length;
    const isSame =
      outline(here) === outline(events) && (hasGoneOn || local.game.version === version);
    if (!isSame) throw new Error(ANOTHER_GAME);
    this.#save({ synced: version }, local);
    if (shared < 0) return theirs.length;
    this.#options.onReplaced({ lost: mine.length - shared });
    return Infinity;
  }

  /** @param {Json[]} moves */
  #gameAfter(moves) {
    const local = this.#resume({ ...this.#saved.record, moves: [] });
    // A game that goes on for too long resigns by itself, before that move's turn in this list.
    moves.every((move) => local.move(move).game.status === "active");
    return local;
  }

  /** @param {unknown} record */
  #resume(record) {
    return LocalGame.resume(record, { name: this.#options.name, hints: !this.#saved.daily });
  }

  /** @param {"get" | "post"} method @param {string} route @param {Json} parts @returns {Promise<Json>} */
  #call(method, route, parts) {
    const api = /** @type {{call(...given: unknown[]): Promise<any>}} */ (this.#api);
    return api.call(method, route, { ...parts, patient: true, signal: this.#options.signal });
  }

  /** A game that cannot be stored is still played and sent. @param {Partial<Saved>} [changes] */
  #save(changes, local = this.#local) {
    this.#requireAlive();
    this.#local = local;
    this.#saved = { ...this.#saved, ...changes, record: local.record() };
    const store = async () => this.#options.save(this.saved);
    this.#saving = store().catch((error) => this.#options.onError(error));
  }

  /** Once the app has let go, a late answer must not overwrite what it has saved since. */
  #requireAlive() {
    if (this.#options.signal?.aborted) throw new Error("This SyncedGame's signal has ended it.");
  }
}

/** @param {Json} game */
const termsOf = ({ seed, computer, target, ruleset, rules }) =>
  JSON.stringify([seed, computer, target, ruleset, Object.entries(rules).sort()]);

/** Enough of the events to tell two games apart. @param {Json[]} events */
const outline = (events) =>
  JSON.stringify(events.map(({ type, version, card, cards }) => [type, version, card, cards]));
