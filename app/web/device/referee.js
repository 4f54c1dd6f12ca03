// Answers the table from the device, as table/referee.js does from the service.

import { Referee } from "../table/referee.js";
import { known } from "../table/scene.js";
import { GameOnDevice } from "./games.js";

/** @import { Game, Laying, MeldMove, Move } from "../types.js" */

export class DeviceReferee extends Referee {
  #last;

  /** @param {GameOnDevice} opened */
  constructor(opened) {
    super(opened.game.id);
    this.#last = opened;
  }

  /** Afresh each time, since another tab may have played on. */
  async #open() {
    return (this.#last = (await GameOnDevice.open(this.path.id)) ?? this.#last);
  }

  async game() {
    const { game, synced } = await this.#open();
    // Another device may have, too.
    void synced.sync();
    return game;
  }

  /** @param {Game} game @param {number} [since] */
  async events({ version }, since) {
    const events = known((await this.#open()).synced.local.events(since));
    return events.filter((event) => event.version <= version);
  }

  /** @param {Laying} move */
  async check(move) {
    return (await this.#open()).synced.local.check(move);
  }

  /** @param {MeldMove[]} before @param {"hard" | "medium"} level */
  async askForHint(before, level) {
    return (await this.#open()).synced.local.hint(before, level);
  }

  /** @param {Game} game @param {Move} move @param {MeldMove[]} before */
  async send(game, move, before) {
    const opened = await this.#open();
    return opened.game.version === game.version ? opened.move(move, before) : null;
  }
}
