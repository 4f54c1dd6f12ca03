// The melds laid this turn. They stay on the device until the discard, so they can be taken back.

import { oneEachOf } from "./cards.js";
import { note, notesOn } from "./memory.js";
import { groupsOf } from "./selection.js";

/** @import { Check, Game, Group, Laying, MeldMove, Placed } from "../types.js" */

/** Melds that are short of the opening count may lie on the table until more join them. @param {Check} check */
export const canLie = ({ refusal }) => !refusal || refusal.code === "opening_too_low";

/** Whether the player has asked "May I go out?", and the partner has yet to say. @param {Game} game */
export const awaitsAnswer = ({ turn, seat }) =>
  turn?.phase === "answer" && turn.seat === (seat + 2) % 4;

export class Plan {
  /** The cards of each press of Meld. @type {Placed[][]} */
  steps = [];
  /** The server's word on all of them together. @type {Check | null} */
  check = null;
  /** @type {Map<string, Check>} */
  #checks = new Map();

  /** @param {Game} game @param {import("./referee.js").Referee} referee */
  constructor(game, referee) {
    this.game = game;
    this.referee = referee;
  }

  get groups() {
    return groupsOf(this.steps.flat(), this.game.hand);
  }

  /** The places of the cards that are still in the hand. */
  get held() {
    const gone = this.steps.flat().map(({ place }) => place);
    return [...this.game.hand.keys()].filter((place) => !gone.includes(place));
  }

  get isShort() {
    return Boolean(this.check?.refusal);
  }

  /** The hand, sides and legal moves with these melds laid, unless they are short. */
  get position() {
    return this.check?.preview ?? this.game;
  }

  /** One move holds them all, since the server merges the groups of a rank. @returns {MeldMove[]} */
  get moves() {
    return this.steps.length ? [{ type: "meld", melds: this.groups }] : [];
  }

  /** These groups without the cards that are laid already. @param {Group[]} groups */
  besides(groups) {
    const isLaid = oneEachOf(this.groups.flatMap(({ cards }) => cards));
    return groups
      .map(({ rank, cards }) => ({ rank, cards: cards.filter((card) => !isLaid(card)) }))
      .filter(({ cards }) => cards.length);
  }

  /** The move that lays these cards as well, or that takes the pile with them. @param {Placed[]} more @returns {Laying} */
  moveWith(more) {
    const melds = groupsOf([...this.steps.flat(), ...more], this.game.hand);
    return { type: this.game.turn?.phase === "draw" ? "take_pile" : "meld", melds };
  }

  /** @param {Laying} move */
  async judge(move) {
    const key = JSON.stringify(move);
    const check = this.#checks.get(key) ?? (await this.referee.check(move));
    this.#checks.set(key, check);
    return check;
  }

  /** Lay exactly these, if they can lie. Otherwise gives the reason. @param {Placed[][]} steps */
  async lay(steps) {
    const refusal = await this.#try(steps);
    if (!refusal) this.#save();
    return refusal;
  }

  /** Keep as many of these as can lie, from the first. Gives whether that is all. @param {Placed[][]} steps */
  async keep(steps) {
    const keptAll = await this.#tryMost(steps);
    this.#save();
    return keptAll;
  }

  /** Lay again what this device has noted for the turn. Gives whether all of it could lie. */
  async restore() {
    const { game } = this;
    const steps = this.#noted;
    if (game.turn?.seat === game.seat && game.turn.phase === "play") return this.#tryMost(steps);
    // The server judges no melds until it is the player's turn again.
    this.steps = awaitsAnswer(game) ? steps : [];
    return true;
  }

  get differsFromNotes() {
    const isThisTurn = notesOn(this.game.id).version === this.#version;
    return isThisTurn && JSON.stringify(this.#noted) !== JSON.stringify(this.steps);
  }

  /** A question and its answer each raise the game's version, and leave the hand as it was. */
  get #version() {
    const { version, partner_said } = this.game;
    return version - (partner_said !== null ? 2 : awaitsAnswer(this.game) ? 1 : 0);
  }

  get #noted() {
    const { version, laid = [] } = notesOn(this.game.id);
    return version === this.#version ? laid : [];
  }

  /** A tab that is behind must not wipe out the melds of a later turn. */
  #save() {
    const { version = 0 } = notesOn(this.game.id);
    if (version <= this.#version) note(this.game.id, { version: this.#version, laid: this.steps });
  }

  /** @param {Placed[][]} steps */
  async #try(steps) {
    const melds = groupsOf(steps.flat(), this.game.hand);
    const check = melds.length ? await this.judge({ type: "meld", melds }) : null;
    if (check && !canLie(check)) return check.refusal;
    this.steps = steps.filter((step) => step.length);
    this.check = check;
    return null;
  }

  /** @param {Placed[][]} steps */
  async #tryMost(steps) {
    let count = steps.length;
    while (await this.#try(steps.slice(0, count))) count--;
    return count === steps.length;
  }
}
