// A game on the device. index.d.mts says what each method answers.

import { ADVISERS, computerMove, hint, VERSIONS } from "../bots/computers.mjs";
import { moveEvents } from "../engine/events.mjs";
import { explanation } from "../engine/messages.mjs";
import { canonical, isLaying, moveJson, RESIGN } from "../engine/moves.mjs";
import { step } from "../engine/play.mjs";
import { field, MOST_MOVES, oneOf, onOrOff, readMove, refuse } from "../engine/reading.mjs";
import { eventsOf, isAlone, recordJson } from "../engine/record.mjs";
import { IllegalMove, outcomeOf } from "../engine/refusals.mjs";
import { PLAYER_SEAT } from "../engine/rulesets.mjs";
import { viewOf } from "../engine/views.mjs";
import { last } from "../lists.mjs";
import { checkJson, layAhead, readMeldsAhead } from "./planning.mjs";
import { brokenRule, load, refusal, sent, valid } from "./problems.mjs";
import { gameJson } from "./shapes.mjs";
import { readTerms, text, word } from "./terms.mjs";
import { recordIn, verify } from "./verifying.mjs";

/** @import { LocalGame as Described } from "../index.mjs" */
/** @import { GameRecord, Move, State, Step } from "../types.js" */

const LONGEST_GAME = MOST_MOVES - 1000;
const PLANNED = { before: readMeldsAhead, move: readMove };

/** @implements {Described} */
export class LocalGame {
  #record;
  #computer;
  #options;
  #state;

  /** @param {GameRecord} record */
  constructor(record, { name = "You", hints = true }) {
    this.#computer = valid(() => field(record, "computer", oneOf(VERSIONS)));
    if (!isAlone(record)) valid(() => refuse("one_of", { choices: "0" }, "people"));
    this.#state = verify(record);
    this.#record = {
      ...record,
      moves: record.moves.map(({ seat, move }) => ({ seat, move: canonical(move) })),
    };
    this.#options = { name, hints };
    this.#commit([]);
  }

  /** @param {unknown} terms */
  static start(terms) {
    const { record, name } = readTerms(terms);
    return new LocalGame(record, { name });
  }

  /** @param {unknown} record @param {unknown} options */
  static resume(record, options = {}) {
    return new LocalGame(recordIn(record), load(options, { name: text, hints: onOrOff }));
  }

  get game() {
    return sent(gameJson(this.#state, this.#computer, this.#options));
  }

  /** @param {unknown} move @param {unknown} [before] */
  move(move, before) {
    const given = load({ move, before }, PLANNED, ["move"]);
    const { status, version } = this.#state;
    if (status !== "active") throw refusal(409, "game_over", { version });
    const steps = this.#commit(this.#stepsOf(given.before, given.move));
    return { game: this.game, events: sent(steps.flatMap((one) => moveEvents(one, PLAYER_SEAT))) };
  }

  /** @param {unknown} move @param {unknown} [before] */
  check(move, before) {
    const given = load({ move, before }, PLANNED, ["move"]);
    if (!isLaying(given.move)) valid(() => refuse("not_checkable", {}, "move"));
    return sent(checkJson(viewOf(this.#state, PLAYER_SEAT), given.move, given.before ?? []));
  }

  /** @param {unknown} [before] @param {unknown} [level] */
  hint(before, level) {
    const adviser = load({ level }, { level: word(Object.keys(ADVISERS)) }).level ?? "hard";
    const melds = load({ before }, PLANNED).before;
    if (!this.#options.hints) throw refusal(403, "hints_disabled");
    if (this.#state.status !== "active") throw refusal(409, "game_over");
    const { move, code, params } = hint(last(this.#stepsOf(melds))?.after ?? this.#state, adviser);
    return sent({ move: moveJson(move), reason: explanation(`hint.${code}`, params) });
  }

  events(since = -1) {
    return sent(eventsOf(this.#record, PLAYER_SEAT, since));
  }

  record() {
    return sent(recordJson(this.#record));
  }

  myMoves() {
    const mine = this.#record.moves.filter(({ seat }) => seat === PLAYER_SEAT);
    return sent(mine.map(({ move }) => moveJson(move)));
  }

  /** All of them, or a refusal. @param {Move[]} melds @param {...Move} then */
  #stepsOf(melds = [], ...then) {
    const plan = layAhead(viewOf(this.#state, PLAYER_SEAT), melds);
    if (plan.refusal) throw brokenRule(plan.refusal, plan.laid);
    let state = this.#state;
    return [...melds, ...then].map((move, index) => {
      const played = outcomeOf(() => step(state, PLAYER_SEAT, move));
      if (played instanceof IllegalMove) throw brokenRule(played, index);
      state = played.after;
      return played;
    });
  }

  /** Log my steps with the computer's replies, and give them all. @param {Step[]} mine */
  #commit(mine) {
    const steps = [...mine, ...replies(last(mine)?.after ?? this.#state, this.#computer)];
    for (const { before, move, after } of steps) {
      this.#record.moves.push({ seat: before.turn, move: canonical(move) });
      this.#state = after;
    }
    return steps;
  }
}

/** Until it is my turn. As on the service, I resign a game that has gone on for ever. @param {State} state @param {string} computer */
function* replies(state, computer) {
  while (state.status === "active") {
    const isMine = state.turn === PLAYER_SEAT;
    if (isMine && state.version < LONGEST_GAME) return;
    const played = step(state, state.turn, isMine ? RESIGN : computerMove(computer, state));
    yield played;
    state = played.after;
  }
}
