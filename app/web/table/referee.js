// All that the table asks of the server. Nothing else in this folder makes a request.

import { ApiError } from "../api.mjs";
import { followTable, leaveTable } from "../following.js";
import { currentVisit } from "../navigation.js";
import { api, read, rulesets, sendMove, write } from "../session.js";
import { known } from "./scene.js";

/** @import { Schemas } from "../api.mjs" */
/** @import { CardTable, Game, Laying, MeldMove, Move, News } from "../types.js" */

export class Referee {
  /** How far the server's clock is ahead of this device's, which may be set wrong. */
  #clockAhead = 0;
  /** @type {Promise<unknown>} */
  #hints = Promise.resolve();

  /** @param {string} id The game's. */
  constructor(id) {
    this.path = { id };
  }

  game() {
    return read("/v1/games/{id}", { path: this.path });
  }

  rulesets = rulesets;
  leave = leaveTable;

  /** Those that led to this game, which may have moved on meanwhile. @param {Game} game @param {number} [since] */
  async events({ version }, since) {
    const { events } = await read("/v1/games/{id}/events", { path: this.path, query: { since } });
    return known(events).filter((event) => event.version <= version);
  }

  /** @param {Game} shown @returns {Promise<News>} */
  async news({ version }) {
    const game = await this.game();
    return { game, events: game.version > version ? await this.events(game, version) : [] };
  }

  /** @param {string} id The table's. @param {AbortSignal} signal @param {(update: {table: CardTable, game: Game | null, events: News["events"]}) => void} listener */
  follow(id, signal, listener) {
    return followTable(id, signal, (update) =>
      listener({ ...update, events: known(update.events) }),
    );
  }

  /** @param {CardTable} table */
  comeBack({ id }) {
    return write("post", "/v1/tables/{id}/return", { path: { id } });
  }

  /** @param {Laying} move */
  check(move) {
    const parts = { path: this.path, body: { move }, signal: currentVisit() };
    return api.call("post", "/v1/games/{id}/checks", parts);
  }

  /** Advice at the game's own level. Null if the game is over. @param {Game} game @param {MeldMove[]} before */
  hint(game, before) {
    const asked = this.askForHint(before, game.level === "hard" ? "hard" : "medium");
    this.#hints = Promise.allSettled([this.#hints, asked]);
    return asked.catch((error) => {
      if (error instanceof ApiError && [409, 422].includes(error.status)) return null;
      throw error;
    });
  }

  /** @param {MeldMove[]} before @param {"hard" | "medium"} level */
  askForHint(before, level) {
    const parts = { path: this.path, query: { level }, body: { before }, signal: currentVisit() };
    return api.call("post", "/v1/games/{id}/hint", parts);
  }

  /** Null if the game has moved on. @param {Game} game @param {Move} move @param {MeldMove[]} before @returns {Promise<Schemas["MoveAnswer"] | null>} */
  send(game, move, before) {
    return sendMove(game, move, before);
  }

  /**
   * Gives the words of a refusal, or else the game with the events that led to it. Unless it
   * `isMine`, the game has moved on otherwise than by this move and the computer's replies.
   * @param {Game} game @param {Move} move @param {MeldMove[]} before
   */
  async play(game, move, before) {
    // A hint that the game's last move overtook would be refused.
    await this.#hints;
    try {
      const answer = await this.send(game, move, before);
      const events = known(answer?.events ?? []);
      const isLatest = answer && events.at(-1)?.version === answer.game.version;
      if (isLatest) return { game: answer.game, events, isMine: true };
    } catch (error) {
      if (!(error instanceof ApiError) || error.code === "unauthorized") throw error;
      if (!["stale_version", "game_over"].includes(error.code)) return error.message;
    }
    return { ...(await this.news(game)), isMine: false };
  }

  async askTheTime() {
    this.setClock((await read("/v1/dailies/{date}", { path: { date: "today" } })).now);
  }

  /** @param {string} now The server's time. */
  setClock(now) {
    this.#clockAhead = Date.parse(now) - Date.now();
  }

  now() {
    return Date.now() + this.#clockAhead;
  }
}
