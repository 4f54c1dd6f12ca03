// Shows events one after another, and stops at the end of each hand until the player goes on.

import { signed } from "../ui/format.js";
import { announce } from "../ui/notices.js";
import { note, notesOn } from "./memory.js";
import { fly, prefersStillness } from "./motion.js";
import { howItEnded, isMyMove, lastHandOf, narrate, runsIn } from "./narration.js";
import { advance, dealtScene, oursFirst, outcomeOf, sideName } from "./scene.js";
import { showHandScore } from "./scoresheet.js";
import { sound } from "./sounds.js";

/** @import { Coach, Game, GameEvent, HandScored, Moment, Scene } from "../types.js" */
/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {HTMLElement} clockCopy
 * @property {AbortSignal} signal
 * @property {Coach} [coach]
 * @property {(moment: Moment) => void} drawMoment
 * @property {() => void} focus
 */

/** About two rounds of turns. Someone who has missed more wants the table as it stands. */
const MOST_WATCHED = 24;

/** Whether this device was showing the game's end when the page was left. @param {Game} game */
export function endsUnseen(game) {
  const { lastHand = 0, handsSeen = 0 } = notesOn(game.id);
  return game.status === "finished" && handsSeen < lastHand;
}

export class Playback {
  /** Every event so far, as far as it has been shown. @type {GameEvent[]} */
  history = [];
  /** The one whose cards are in the air. @type {GameEvent | undefined} */
  showing;
  /** The cards that the player has just gained. @type {string[]} */
  fresh = [];
  /** The rest is shown without flying cards. */
  hurried = false;

  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
  }

  /** @param {GameEvent[]} events */
  isWorthWatching(events) {
    return events.length <= MOST_WATCHED;
  }

  /**
   * @param {Scene} scene @param {GameEvent[]} events @param {Game} game Where they lead.
   * @param {boolean} laid The first event's melds are in the scene already.
   */
  async show(scene, events, game, laid) {
    this.hurried = false;
    this.fresh = [];
    if (game.status === "finished") note(game.id, { lastHand: game.scoresheet.length });
    for (const [index, event] of events.entries()) {
      if (this.screen.signal.aborted) return;
      if (event.type === "hand_scored") await this.#pause(scene, event, game);
      else if (event.type === "dealt") {
        this.fresh = [];
        scene = dealtScene(event, game);
      } else if (index > 0 || !laid) {
        scene = await this.#step(scene, event, outcomeOf(events.slice(index), game));
        if ("cards" in event && isMyMove(event, game)) this.fresh = event.cards ?? [];
      }
      this.history.push(event);
      if ("seat" in event && !prefersStillness()) this.screen.drawMoment({ scene });
    }
    announce(narrate(runsIn(lastHandOf(events)), scene.seats, this.history).join(" "));
  }

  /**
   * For a player who comes back: the end of any hand since their last move that this device has not
   * shown.
   * @param {GameEvent[]} news @param {Game} game
   */
  async recall(news, game) {
    const isNew = this.history.length === 0;
    const events = (this.history = [...this.history, ...news]);
    // A game that has ended elsewhere goes straight to its result.
    if (!isNew && game.status !== "active") return;
    const lastMove = events.findLastIndex((event) => isMyMove(event, game));
    const { handsSeen = 0 } = notesOn(game.id);
    this.fresh = [];
    for (const [index, event] of events.entries()) {
      if (event.type !== "hand_scored" || index < lastMove || event.row.number <= handsSeen)
        continue;
      const past = events.slice(0, index);
      const deal = past.findLast((each) => each.type === "dealt");
      if (!deal || this.screen.signal.aborted) return;
      const outcome = outcomeOf([event], game);
      const scene = past
        .slice(past.indexOf(deal))
        .reduce((before, each) => advance(before, each, outcome), dealtScene(deal, game));
      this.history = past;
      await this.#pause(scene, event, game);
    }
    this.history = events;
  }

  /** @param {Scene} scene @param {GameEvent} event @param {ReturnType<typeof outcomeOf>} outcome */
  async #step(scene, event, outcome) {
    const next = advance(scene, event, outcome);
    const flies = !this.hurried && !prefersStillness() && !document.hidden;
    const isMine = "seat" in event && event.seat === scene.seat;
    if (flies || (isMine && !document.hidden)) sound(event.type);
    const draw = (/** @type {Scene} */ shown) => this.screen.drawMoment({ scene: shown });
    this.showing = event;
    if (flies) await fly(this.screen.element, event, scene, next, draw);
    this.showing = undefined;
    return next;
  }

  /** The scoresheet, and behind it the table as the hand left it. @param {Scene} scene @param {HandScored} event @param {Game} game */
  async #pause(scene, event, game) {
    const { row, sides, hands } = event;
    const { signal, clockCopy } = this.screen;
    const isLast = game.status !== "active" && row.number === game.scoresheet.length;
    const label = isLast ? "See the result" : "Next hand";
    const points = oursFirst(scene.seats).map(
      (side) => `${sideName(scene.seats, side)} ${signed(row.sides[side]?.points ?? 0)}`,
    );
    const ending = howItEnded(row, scene.seats, this.history);
    sound(event.type);
    await new Promise((/** @type {(value?: unknown) => void} */ goOn) => {
      const showSheet = async () =>
        (await showHandScore(row, scene.seats, ending, label, clockCopy))
          ? goOn()
          : this.screen.focus();
      signal.addEventListener("abort", goOn);
      this.screen.drawMoment({
        scene: { ...scene, sides, turn: null },
        ending: {
          number: row.number,
          hands,
          words: `${ending} ${points.join(", ")}.`,
          actions: [
            { key: "s", label: "Scoresheet", run: showSheet, usable: true },
            { key: "d", label, run: goOn, usable: true, main: true },
          ],
        },
      });
      // On a reload the table must be on the page first, or the page would take the dialog's focus.
      setTimeout(() => signal.aborted || showSheet());
    });
    if (signal.aborted) return;
    note(game.id, { handsSeen: row.number });
    await this.screen.coach?.afterHand(row.number, game);
  }
}
