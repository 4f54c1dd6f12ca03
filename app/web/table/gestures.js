// Passes the player's gestures to the turn. One that comes while the server is being asked is not
// lost: it waits, and is carried out in its order.

/** @import { Turn } from "./turn.js" */

export class GestureQueue {
  /** @type {(() => unknown)[]} */
  #waiting = [];

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  get isEmpty() {
    return !this.#waiting.length;
  }

  /** It counts only in the position in which it was made. @param {(turn: Turn) => unknown} action */
  act(action) {
    const { table } = this;
    const { turn } = table;
    if (!table.isMoving) this.#add(() => turn === table.turn && !table.isMoving && action(turn));
  }

  /**
   * Cards can be picked while a move is sent or shown, so the card may have another place by then.
   * @param {number} place @param {(turn: Turn, place: number) => unknown} action
   */
  pick(place, action) {
    const { table } = this;
    const { hand, hand_number } = table.moment?.scene ?? table.game;
    this.#add(() => {
      const { game, plan } = table.turn;
      const twins = plan.held.filter((at) => game.hand[at] === hand[place]);
      const twin = twins[place - hand.indexOf(hand[place] ?? "")] ?? twins[0];
      const now = String(game.hand) === String(hand) ? twins.find((at) => at === place) : twin;
      return game.hand_number === hand_number && now !== undefined && action(table.turn, now);
    });
  }

  /** Carries on once the gesture that had to wait for the server has done all its work. */
  resume() {
    if (this.#canGoOn) setTimeout(() => this.#run());
  }

  get #canGoOn() {
    return !this.isEmpty && this.table.takesGestures;
  }

  /** @param {() => unknown} gesture */
  #add(gesture) {
    this.#waiting.push(gesture);
    this.#run();
  }

  #run() {
    while (this.#canGoOn) this.#waiting.shift()?.();
    this.table.draw();
  }
}
