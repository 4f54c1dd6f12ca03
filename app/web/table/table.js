// A game in play: sends the player's moves, plays back the events and keeps the screen in step.

import { ApiError } from "../api.mjs";
import { api } from "../session.js";
import { button, classes, h, redraw, refresh, setText } from "../ui/dom.js";
import { gameName, number } from "../ui/format.js";
import { announce, confirmed, dialog } from "../ui/notices.js";
import { actionBar, shortcut } from "./actions.js";
import { felt } from "./felt.js";
import { handView, trayView } from "./hand.js";
import { dealIn, fly, prefersStillness } from "./motion.js";
import { narrate } from "./narration.js";
import { advance, dealtScene, outcomeOf, sceneOf } from "./scene.js";
import { gameSheet, showHandScore } from "./scoresheet.js";
import { Staging } from "./staging.js";
import { Turn } from "./turn.js";

/** @import { Game, GameEvent, Move, Scene } from "../types.js" */

export class Table {
  #subtitle = h("p");
  #felt = h("div", { class: "felt" });
  #advice = h("p", { class: "advice", role: "status" });
  #cards = h("div", { class: "own-cards" });
  /** Taps count only while the table waits for the player. @type {(action: (turn: Turn) => unknown) => unknown} */
  #act = (action) => (this.#busy ? undefined : action(this.turn));
  #addTo = (/** @type {string} */ rank) => this.#act((turn) => turn.addTo(rank));
  #actions = actionBar(this.#act);
  #busy = false;
  #hurried = false;
  /** @type {string[]} */
  #recap = [];
  /** @type {string[]} */
  #fresh = [];

  /** @param {Game} game @param {AbortSignal} signal Aborts when the player leaves the table. */
  constructor(game, signal) {
    this.signal = signal;
    this.turn = this.#turnOf(game);
    this.element = h(
      "div",
      {
        class: "table",
        onpointerdown: () => (this.#hurried = this.#busy),
        onkeydown: (/** @type {KeyboardEvent} */ event) =>
          this.#act((turn) => shortcut(event, turn)),
      },
      h(
        "div",
        { class: "table-bar" },
        h("a", { href: "#/", class: "home", "aria-label": "Leave the table" }, "‹"),
        h("div", {}, h("h1", {}, gameName(game)), this.#subtitle),
        button("Scores", () =>
          dialog("Scoresheet", gameSheet(this.game.scoresheet, sceneOf(this.game).seats)),
        ),
        button("Resign", () => this.#resign()),
      ),
      this.#felt,
      h("div", { class: "dock" }, this.#advice, this.#cards, this.#actions.element),
    );
    this.#draw();
    dealIn(this.element);
  }

  get game() {
    return this.turn.game;
  }

  /** @param {Game} game */
  #turnOf(game) {
    return new Turn(game, {
      picked: () => this.#drawHand(this.turn.staging),
      advised: () => this.#drawAdvice(),
      play: (move) => this.#play(move),
    });
  }

  /** @param {Scene} [scene] A moment between two positions, while events play back. */
  #draw(scene = sceneOf(this.game)) {
    const { game } = this;
    const taps = {
      stock: () => this.#act((turn) => turn.draw()),
      pile: () => this.#act((turn) => (turn.drawing ? turn.takePile() : turn.discard())),
      meld: this.#addTo,
    };
    this.#keepingFocus(() => redraw(this.#felt, felt(scene, this.#recap, taps)));
    this.#drawHand(scene.hand === game.hand ? this.turn.staging : new Staging(scene.hand));
    this.#drawAdvice(scene.turn ? `${scene.seats[scene.turn]?.name} is playing…` : "");
    const unranked = game.daily?.standing === "late" ? " · unranked" : "";
    setText(this.#subtitle, `Hand ${game.hand_number} · to ${number(game.target)}${unranked}`);
    this.element.dataset.version = String(game.version);
  }

  /** @param {Staging} staging */
  #drawHand(staging) {
    const tray = trayView(staging, this.#addTo, (rank) => this.#act((turn) => turn.takeBack(rank)));
    const hand = handView(staging, this.#fresh, (place) => this.#act((turn) => turn.pick(place)));
    this.#keepingFocus(() => redraw(this.#cards, tray, hand));
  }

  #drawAdvice(whileBusy = "") {
    const { advice, game } = this.turn;
    setText(this.#advice, this.#busy ? whileBusy : advice.text);
    this.#advice.className = classes("advice", !this.#busy && advice.tone);
    this.#actions.update(this.turn, this.#busy);
    this.#felt.dataset.offers = this.#busy
      ? ""
      : game.legal_moves.map(({ type }) => type).join(" ");
    this.element.ariaBusy = String(this.#busy);
  }

  /** When the control in focus goes away, the keyboard carries on in the hand. @param {() => void} change */
  #keepingFocus(change) {
    const hadFocus = this.element.contains(document.activeElement);
    change();
    if (hadFocus && !this.element.contains(document.activeElement)) this.#focusHand();
  }

  #focusHand() {
    const stop =
      this.element.querySelector('.hand [tabindex="0"]') ?? this.element.querySelector("h1");
    if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
  }

  /** @param {Move} move */
  async #play(move) {
    if (this.#busy) return;
    this.#busy = true;
    this.#hurried = false;
    this.turn.retire();
    this.#drawAdvice();
    const handNumber = this.game.hand_number;
    try {
      const { game, events } = await api.move(this.game, move);
      await this.#playBack(events, game);
      this.turn = this.#turnOf(game);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status === 401) throw error;
      await this.#recover(error);
    } finally {
      // A finished game stays still until its result replaces it.
      this.#busy = this.game.status !== "active";
      this.#draw();
    }
    if (this.signal.aborted) return;
    if (this.game.status !== "active") return void refresh();
    if (!this.turn.drawing) this.#focusHand();
    if (this.game.hand_number !== handNumber) dealIn(this.element);
  }

  /** @param {ApiError} error */
  async #recover(error) {
    let text = error.message;
    if (error.code === "stale_version" || error.code === "game_over") {
      const game = await api.call("get", "/v1/games/{id}", { path: { id: this.game.id } });
      this.turn = this.#turnOf(game);
      this.#recap = this.#fresh = [];
      text = "This game moved on in another window. Here it is now.";
    }
    this.turn.advice = { text, tone: "bad" };
  }

  /** @param {GameEvent[]} events @param {Game} game Where they lead. */
  async #playBack(events, game) {
    let scene = sceneOf(this.game);
    let since = 0;
    const { seats } = scene;
    if (events[0]?.type !== "melded") this.#fresh = [];
    for (const [index, event] of events.entries()) {
      if (this.signal.aborted) return;
      if (event.type === "hand_scored") {
        this.#draw({ ...scene, sides: event.sides, turn: null });
        await showHandScore(event, seats, game.status !== "active");
      } else if (event.type === "dealt") {
        since = index;
        this.#recap = this.#fresh = [];
        scene = dealtScene(event, game);
      } else {
        const next = advance(scene, event, outcomeOf(events.slice(index), game));
        if (!this.#hurried && !prefersStillness()) {
          await fly(this.element, event, scene, next, (moment) => this.#draw(moment));
        }
        scene = next;
        if ("cards" in event && event.seat === game.seat) this.#fresh = event.cards ?? [];
        const others = events
          .slice(since, index + 1)
          .filter((each) => "seat" in each && each.seat !== game.seat);
        if (others.length) this.#recap = narrate(others, seats);
        if (!prefersStillness()) this.#draw(scene);
      }
    }
    announce(narrate(events.slice(since), seats).join(" "));
  }

  async #resign() {
    const cost =
      this.game.daily?.standing === "playing"
        ? "Your one attempt at this daily ends with no score."
        : "The other side wins.";
    if (!this.#busy && (await confirmed("Resign this game?", cost, "Resign"))) {
      await this.#play({ type: "resign" });
    }
  }
}
