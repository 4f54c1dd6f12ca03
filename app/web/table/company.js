// The other people at a table: whose turn it is and for how long, and who is away or has left.

import { go, readAddress } from "../navigation.js";
import { refresh } from "../ui/dom.js";
import { inLine, timeLeft } from "../ui/format.js";
import { confirmed, toast } from "../ui/notices.js";
import { isLive } from "../ui/terms.js";
import { callFromTab } from "../ui/title.js";
import { note, notesOn } from "./memory.js";
import { sound } from "./sounds.js";
import { isOnLastChance, playedForMe } from "./stand-in.js";

/** @import { Action, CardTable, Clock, Scene } from "../types.js" */

/** By a seat's status. One that was given up goes by the name "Stand-in", who has not left. */
const ABSENCES = new Map([
  ["away", "away"],
  ["left", "player left"],
]);

const LAST_CHANCE = "One more missed turn forfeits this game.";

export class Company {
  #wasMyTurn = false;

  /** @param {CardTable} seating @param {import("./table.js").Table} table */
  constructor(seating, table) {
    this.seating = seating;
    this.table = table;
    table.referee.setClock(seating.now);
  }

  /** The clock changes as soon as the server says so, even while the cards are still catching up. */
  follow() {
    const { table } = this;
    const { referee, signal } = table;
    const ticking = setInterval(() => table.drawClock(), 1000);
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      callFromTab("");
      // Back cannot be asked about first. Home has a warning of its own.
      const hasGone = !["", "table"].includes(readAddress().name);
      if (hasGone && this.#isAtStake) toast(`Your rated game’s clock runs on. ${this.#risk}`);
    });
    addEventListener("beforeunload", (event) => this.#isAtStake && event.preventDefault(), {
      signal,
    });
    this.#update(this.seating);
    void referee.follow(this.seating.id, signal, ({ table: seating, ...news }) => {
      this.#update(seating);
      if (news.game) void table.receive({ game: news.game, events: news.events });
      else refresh();
    });
  }

  /** @returns {Clock} */
  get clock() {
    const { turn, seat, seats, deadline, status } = this.seating;
    if (status !== "playing") return { text: "The game is over.", urgent: false };
    if (!deadline) return { text: "Paused until someone comes back", urgent: false };
    const name = seats.find((each) => each.seat === turn)?.player?.name ?? "";
    return {
      text: turn === seat ? "Your turn" : `${inLine(name)}’s turn`,
      time: timeLeft(Date.parse(deadline) - this.table.referee.now()),
      urgent: turn === seat,
    };
  }

  /** @param {Scene} scene @returns {Scene} */
  marked(scene) {
    const seats = scene.seats.map((each) => {
      const { status = "", rating } = this.seating.seats[each.seat] ?? {};
      // In a partnership, computers have people's names.
      const needsLabel = status === "computer" && scene.seats.length > 2;
      const label = needsLabel ? status : undefined;
      return { ...each, absence: ABSENCES.get(status), label, rating };
    });
    return { ...scene, seats };
  }

  /** What the computer has done in the player's place, until they say that they are back. */
  get absence() {
    const { game, playback } = this.table;
    const { backAt = -1 } = notesOn(game.id);
    const deeds = playedForMe(playback.history, game, backAt);
    if (this.seating.seats[game.seat]?.status === "away") return `You are away. ${deeds}`.trim();
    return deeds && `Time ran out. ${deeds}`;
  }

  get warning() {
    return isOnLastChance(this.seating, this.table.playback.history) ? LAST_CHANCE : "";
  }

  /** Strangers do not wait, so going to another page can lose the game. */
  get #isAtStake() {
    return Boolean(this.seating.pool) && this.seating.status === "playing" && isLive(this.seating);
  }

  get #risk() {
    return this.warning || "Two missed turns in a row forfeit this game.";
  }

  /** @param {Event} event */
  async warnOfLeaving(event) {
    if (!this.#isAtStake) return;
    event.preventDefault();
    const cost = `The clock runs on. ${this.#risk} Your rating counts a forfeit as a loss.`;
    if (await confirmed("Leave the table?", cost, "Leave")) go("#/");
  }

  /** @returns {Action[]} */
  get actions() {
    const run = () => this.#comeBack();
    return this.absence ? [{ key: "b", label: "I’m back", run, usable: true, main: true }] : [];
  }

  /** Nobody can end the game for a partner who is still in it. */
  get hasPartner() {
    const { seat, seats } = this.seating;
    const partner = seats.find((each) => each.seat !== seat && each.seat % 2 === seat % 2);
    return partner?.status === "present" || partner?.status === "away";
  }

  async #comeBack() {
    const { table } = this;
    this.#update(await table.referee.comeBack(this.seating));
    await table.catchUp();
    note(table.game.id, { backAt: table.game.version });
    table.turn.forgetRemark();
  }

  /** @param {CardTable} seating */
  #update(seating) {
    if (seating.revision < this.seating.revision) return;
    this.seating = seating;
    this.table.referee.setClock(seating.now);
    this.table.drawClock();
    const isMyTurn = seating.turn === seating.seat && seating.deadline !== null;
    if (isMyTurn && !this.#wasMyTurn && document.hidden) sound("your_turn");
    this.#wasMyTurn = isMyTurn;
    callFromTab(isMyTurn ? "Your turn" : "");
  }
}
