// A game in play. It passes the view's gestures to the turn, and the turn's moves to the referee.
// Whatever changes the game, here or elsewhere, joins one queue and is played back in its order.

import { showRules } from "../pages/rules.js";
import { refresh } from "../ui/dom.js";
import { differences } from "../ui/terms.js";
import { Company } from "./company.js";
import { closingTime, deadlineOf } from "./deadline.js";
import { GestureQueue } from "./gestures.js";
import { showLog } from "./log.js";
import { onNotesElsewhere } from "./memory.js";
import { showMenu } from "./menu.js";
import { dealIn } from "./motion.js";
import { pictureOf } from "./picture.js";
import { Playback } from "./playback.js";
import { sceneOf } from "./scene.js";
import { isForMe } from "./stand-in.js";
import { Turn } from "./turn.js";
import { TableView } from "./view.js";

/** @import { CardTable, Coach, Game, Gestures, MeldMove, Moment, Move, News } from "../types.js" */
/** @import { Referee } from "./referee.js" */

/** How often a contest's deadline is looked at, in milliseconds. */
const TICK = 15_000;

export class Table {
  /** @type {"sending" | "showing" | "resting"} */
  phase = "resting";
  /** How many of the server's answers the turn awaits. */
  #awaited = 0;
  /** What is shown in place of the turn while events play back. @type {Moment | undefined} */
  moment;
  /** How the rules differ from the standard ones. @type {string[]} */
  houseRules = [];
  playback = new Playback(this);
  gestures = new GestureQueue(this);
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** What has come from elsewhere and awaits its place in the queue. @type {News | undefined} */
  #unshown;
  #view;

  /**
   * @param {Game} game
   * @param {Referee} referee
   * @param {AbortSignal} signal Aborts when the player leaves the table.
   * @param {{coach?: Coach, seating?: CardTable}} others
   */
  constructor(game, referee, signal, { coach, seating }) {
    this.referee = referee;
    this.signal = signal;
    this.coach = coach;
    this.company = seating && new Company(seating, this);
    this.turn = new Turn(game, this);
    this.#view = new TableView(exitOf(game), this.#gestures());
    this.element = this.#view.element;
    this.clockCopy = this.#view.clockCopy;
  }

  get game() {
    return this.turn.game;
  }

  /** What is on the felt. */
  get scene() {
    const scene = this.moment?.scene ?? this.turn.scene;
    return this.company?.marked(scene) ?? scene;
  }

  get isMoving() {
    return this.phase !== "resting";
  }

  get isBusy() {
    return this.isMoving || this.#awaited > 0 || !this.gestures.isEmpty;
  }

  get takesGestures() {
    return this.phase !== "sending" && !this.#awaited && this.showsOwnHand;
  }

  /** Whether the cards on show are the turn's. */
  get showsOwnHand() {
    return !this.moment || String(this.moment.scene.hand) === String(this.game.hand);
  }

  /** Lays the table as the player left it, and gives it for the page to show. */
  async open() {
    const { referee, signal, game } = this;
    const [events, offer] = await Promise.all([
      referee.events(game),
      referee.rulesets(),
      this.turn.plan.restore(),
      closingTime(game) && referee.askTheTime(),
    ]);
    signal.throwIfAborted();
    this.houseRules = differences(game, offer);
    void this.#enqueue(() => this.#perform("showing", () => this.playback.recall(events, game)));
    this.#listen();
    this.draw();
    // With no keyboard at hand, a ring around the first card would only puzzle.
    if (matchMedia("(any-pointer: fine)").matches)
      this.#view.firstStop?.toggleAttribute("data-landing");
    dealIn(this.element);
    return this.element;
  }

  #listen() {
    const { signal, company } = this;
    onNotesElsewhere(() => this.#enqueue(() => this.turn.followOtherTab()), signal);
    if (company) return company.follow();
    const onReturn = () => document.hidden || this.catchUp();
    document.addEventListener("visibilitychange", onReturn, { signal });
    addEventListener("focus", onReturn, { signal });
    const ticking = setInterval(() => {
      const closes = closingTime(this.game);
      if (closes) return closes <= this.referee.now() ? this.catchUp() : this.drawClock();
    }, TICK);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @returns {Gestures} */
  #gestures() {
    const { gestures } = this;
    return {
      card: (place) => gestures.pick(place, (turn, now) => turn.pick(now)),
      rank: (place) => gestures.pick(place, (turn, now) => turn.pickRank(now)),
      clear: () => gestures.act((turn) => turn.pickOnly([])),
      stock: () => gestures.act((turn) => turn.draw()),
      pile: () => gestures.act((turn) => turn.touchPile()),
      meld: (rank) => gestures.act((turn) => turn.touchMeld(rank)),
      drop: (places, target) => gestures.act((turn) => turn.drop(places, target)),
      touch: () => (this.playback.hurried = this.isMoving),
      log: () => showLog(this.playback.history, this.scene),
      exit: (event) => this.company?.warnOfLeaving(event),
      rules: () => showRules(this.houseRules),
      menu: async () => {
        const wish = await showMenu(this);
        if (wish === "leave" && this.company) await this.referee.leave(this.company.seating);
        if (wish === "resign") await this.#enqueue(() => this.#send({ type: "resign" }, []));
      },
    };
  }

  draw() {
    this.#view.show(pictureOf(this));
    this.drawClock();
    this.gestures.resume();
  }

  drawClock() {
    this.#view.showClock(this.company?.clock ?? deadlineOf(this.game, this.referee.now()));
  }

  /** @param {Moment} moment */
  drawMoment(moment) {
    this.moment = moment;
    this.draw();
  }

  focus() {
    this.#view.focus();
  }

  /** @template T @param {Promise<T>} work */
  async waitFor(work) {
    this.#awaited++;
    this.draw();
    try {
      return await work;
    } finally {
      this.#awaited--;
      this.draw();
    }
  }

  /** A move counts only in the turn in which it was chosen. @param {Turn} turn @param {Move} move @param {MeldMove[]} [before] */
  async play(turn, move, before = []) {
    await this.#enqueue(async () => turn === this.turn && this.#send(move, before));
  }

  /**
   * Show what has happened elsewhere, once all that came before it has been shown. Updates that
   * pile up, as behind a scoresheet, count as one, so that a long backlog is skipped.
   * @param {News} latest
   */
  async receive(latest) {
    this.#unshown = this.#unshown ? joined(this.#unshown, latest) : latest;
    await this.#enqueue(async () => {
      const news = this.#unshown;
      if (!news) return;
      this.#unshown = undefined;
      const [{ game }, { version, hand }] = [news, this.game];
      if (game.version > version) return this.#perform("showing", () => this.#advance(news));
      // A name or a contest's standing may have changed.
      if (game.version === version) this.turn.game = { ...game, hand };
      this.draw();
    });
  }

  async catchUp() {
    await this.receive(await this.referee.news(this.game));
  }

  /** @param {() => Promise<unknown>} work */
  #enqueue(work) {
    const done = this.#queue.then(() => this.signal.aborted || work());
    this.#queue = Promise.allSettled([done]);
    return done;
  }

  /** @param {Move} move @param {MeldMove[]} before */
  async #send(move, before) {
    const { turn, game } = this;
    turn.retire();
    await this.#perform("sending", async () => {
      const answer = await this.referee.play(game, move, before);
      if (typeof answer === "string") return turn.say(answer);
      await this.#advance(answer, answer.isMine ? { move, before } : undefined);
      const missed = answer.events.some((event) => isForMe(event, game)) && this.company?.absence;
      if (missed && !answer.isMine) this.turn.say(`Your move came too late. ${missed}`, "warning");
    });
    if (!this.signal.aborted && this.phase === "resting" && !this.turn.drawing) this.focus();
  }

  /** @param {News} news @param {{move: Move, before: MeldMove[]}} [sent] The move here that it answers. */
  async #advance({ game, events }, sent) {
    const { turn: last, playback } = this;
    const news = events.filter((event) => event.version > last.game.version);
    const laid = Boolean(sent && (sent.move.type === "meld" || sent.before.length > 0));
    const next = new Turn(game, this);
    last.retire();
    await next.resume();
    this.turn = next;
    this.phase = "showing";
    // The player's own move has used the cards picked, and a stand-in's has overtaken them.
    const isOvertaken = news.some((event) => isForMe(event, game));
    if (this.company && !isOvertaken && (!sent || sent.move.type === "draw"))
      next.keepPicksOf(last);

    const scene = laid
      ? last.sceneAsLaid
      : next.plan.steps.length
        ? last.scene
        : sceneOf(last.game);
    this.moment = { scene };
    if (sent || (this.company && playback.isWorthWatching(news))) {
      await playback.show(scene, news, game, laid);
    } else {
      await playback.recall(news, game);
      if (!this.company) next.say("This game moved on in another window. Here it is now.");
    }
  }

  /** Takes no move until the work has brought the table to rest. @param {Table["phase"]} phase @param {() => Promise<unknown>} work */
  async #perform(phase, work) {
    const { hand_number } = this.game;
    this.phase = phase;
    this.draw();
    try {
      await work();
    } finally {
      // A finished game stays still until its result replaces it.
      if (this.game.status === "active") this.#rest(this.game.hand_number !== hand_number);
      else if (!this.signal.aborted) refresh();
    }
  }

  /** @param {boolean} isNewHand */
  #rest(isNewHand) {
    this.moment = undefined;
    this.phase = "resting";
    this.draw();
    if (isNewHand) dealIn(this.element);
  }
}

/** They may overlap, and a slow answer may be the older. @param {News} first @param {News} second @returns {News} */
function joined(first, second) {
  if (second.game.version < first.game.version) return first;
  const more = second.events.filter(({ version }) => version > first.game.version);
  return { game: second.game, events: [...first.events, ...more] };
}

/** Where leaving the table leads. @param {Game} game */
function exitOf({ challenge, tournament }) {
  if (tournament) return `#/tournament/${tournament.id}/${tournament.round}`;
  return challenge ? `#/challenge/${challenge.id}` : "#/";
}
