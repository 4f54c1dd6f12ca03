// The referee: a move gives a new state or throws `IllegalMove`. No state is ever changed.

import { everyFrom, last } from "../lists.mjs";
import { checkObeys, hasWayOut } from "./asking.mjs";
import { inOrder, RANK, RED_THREES, without } from "./cards.mjs";
import * as deal from "./deal.mjs";
import { buriedCards, checkCanGoOut, isLegal, lay } from "./melding.mjs";
import { canonical, cardsLaid, takePile } from "./moves.mjs";
import { IllegalMove } from "./refusals.mjs";
import { partnerOf } from "./rulesets.mjs";
import { CONCEALED_BONUS, GOING_OUT_BONUS, scoreSide, winnerOf } from "./scoring.mjs";
import { canastaOf } from "./sides.mjs";
import { newHand, turnsPlayed } from "./state.mjs";

/** @import { Cards, Move, State, Step } from "../types.js" */

/** @param {State} before @param {number} seat @param {Move} move @returns {Step} */
export function step(before, seat, move) {
  checkTurn(before, seat, move);
  const landed = MOVES[move.type]({ ...before, version: before.version + 1 }, move);
  const isScored = landed.scoresheet.length === landed.handNumber;
  const dealsAgain = isScored && landed.status === "active";
  return { before, move, landed, after: dealsAgain ? newHand(landed, landed.scoresheet) : landed };
}

/** In a record any seat may resign, on turn or off. @param {State} state @param {number} seat @param {Move} move */
export const recordedStep = (state, seat, move) =>
  step(move.type === "resign" ? { ...state, turn: seat } : state, seat, move);

/** @param {Pick<State, "status" | "turn" | "phase">} state @param {number} seat @param {Move} move */
export function checkTurn({ status, turn, phase }, seat, { type }) {
  if (status !== "active") throw new IllegalMove("game_over");
  if (seat !== turn) throw new IllegalMove("not_your_turn", { seat, turn });
  if (type === "resign") return;
  if (phase === "answer") {
    if (type !== "answer") throw new IllegalMove("must_answer");
  } else if (type === "answer") {
    throw new IllegalMove("nobody_asked");
  } else if (type === "meld" || type === "discard") {
    if (phase === "draw") throw new IllegalMove("must_draw_first");
  } else if (phase === "play" && type !== "ask") {
    throw new IllegalMove("already_drew");
  }
}

/** With no stock left, a pile that needs no card from the hand. @param {import("./melding.mjs").Position} position */
export const mustTakePile = (position) => isLegal(position, takePile());

/** @type {Record<string, (state: State, move: Move) => State>} */
const MOVES = {
  draw(state) {
    if (!state.stock.length) throw new IllegalMove("stock_empty");
    const { turn: seat, ruleset } = state;
    const [gained, redThrees, stock] = deal.draw(state.stock, ruleset.draw_count);
    const hands = put(state.hands, seat, inOrder([...state.hands[seat], ...gained]));
    state = layOut(
      { ...state, hands, phase: "play", stock, mayAsk: ruleset.ask_partner },
      redThrees,
    );
    return gained.length ? state : endHand(state, null);
  },

  take_pile(state, move) {
    const redThrees = state.pile.filter((card) => RED_THREES.has(card));
    return outIfEmpty(layOut(layGroups(state, move, state.pile), redThrees));
  },

  meld: (state, move) => outIfEmpty(layGroups(state, move, [])),

  discard(state, { card }) {
    const seat = state.turn;
    if (!state.hands[seat].includes(card)) throw new IllegalMove("card_not_in_hand", { card });
    const hands = put(state.hands, seat, without(state.hands[seat], [card]));
    const known = put(state.known, seat, without(state.known[seat], [card]));
    const thrown = { ...state, hands, known, pile: [...state.pile, card] };
    if (!hands[seat].length) {
      checkCanGoOut(state.ruleset, state.sides[seat % 2].melds, []);
      return endHand(thrown, seat);
    }
    if (state.partnerSaid) throw new IllegalMove("partner_said_yes");
    return {
      ...thrown,
      phase: "draw",
      turn: (seat + 1) % state.ruleset.seats,
      discards: put(state.discards, seat, [...state.discards[seat], card]),
      exposed: state.newMelds.length ? put(state.exposed, seat, true) : state.exposed,
      newMelds: [],
      mayAsk: false,
      partnerSaid: null,
    };
  },

  pass(state) {
    if (state.stock.length) throw new IllegalMove("stock_not_empty");
    const card = last(state.pile);
    if (mustTakePile(onTurn(state))) throw new IllegalMove("must_take_pile", { card });
    return endHand(state, null);
  },

  resign: (state) => ({
    ...state,
    status: "resigned",
    winner: 1 - (state.turn % 2),
    partnerSaid: null,
  }),

  ask(state) {
    if (!(state.mayAsk && hasWayOut(onTurn(state)))) throw new IllegalMove("cannot_ask");
    return { ...state, turn: partnerOf(state.turn), phase: "answer", mayAsk: false };
  },

  answer(state, { yes }) {
    const toldNo = yes ? state.toldNo : [...state.toldNo, turnsPlayed(state)];
    return { ...state, turn: partnerOf(state.turn), phase: "play", partnerSaid: yes, toldNo };
  },
};

/** What the rules of melding need to know of the seat to play. @param {State} state */
function onTurn({ ruleset, sides, hands, turn, pile, partnerSaid }) {
  return { ruleset, side: sides[turn % 2], hand: hands[turn], pile, partnerSaid };
}

/** Lay the move's groups, and pick up the pile if it is `taken`. @param {State} state @param {Move} move @param {Cards} taken @returns {State} */
function layGroups(state, move, taken) {
  const [seat, position] = [state.turn, onTurn(state)];
  const { side } = position;
  const laid = lay(position, move);
  checkObeys(position, laid);
  const ranks = canonical(move).melds.map((group) => group.rank);
  if (taken.length) ranks.unshift(RANK[last(taken)]);
  let { newMelds, exposed } = state;
  for (const rank of ranks) {
    if (newMelds.includes(rank)) continue;
    if (!side.melds.has(rank)) newMelds = [...newMelds, rank];
    else exposed = put(exposed, seat, true);
  }
  const known = inOrder([...without(state.known[seat], cardsLaid(move)), ...buriedCards(taken)]);
  return {
    ...state,
    hands: put(state.hands, seat, laid.hand),
    phase: "play",
    sides: put(state.sides, seat % 2, { ...side, melds: laid.melds }),
    pile: taken.length ? [] : state.pile,
    known: put(state.known, seat, known),
    pileCardsTaken: put(state.pileCardsTaken, seat, state.pileCardsTaken[seat] + taken.length),
    exposed,
    newMelds,
    mayAsk: taken.length > 0 && state.ruleset.ask_partner,
  };
}

/** @param {State} state @param {Cards} threes @returns {State} */
function layOut(state, threes) {
  const side = state.sides[state.turn % 2];
  const redThrees = [...side.redThrees, ...threes];
  return { ...state, sides: put(state.sides, state.turn % 2, { ...side, redThrees }) };
}

/** @param {State} state */
const outIfEmpty = (state) => (state.hands[state.turn].length ? state : endHand(state, state.turn));

/** @param {State} state @param {number} seat */
const goesOutConcealed = ({ exposed, newMelds, sides }, seat) =>
  !exposed[seat] && newMelds.some((rank) => canastaOf(sides[seat % 2].melds.get(rank)));

/** @param {State} state @param {number | null} wentOut @returns {State} */
function endHand(state, wentOut) {
  const concealed = wentOut !== null && goesOutConcealed(state, wentOut);
  const bonuses = [0, 0];
  if (wentOut !== null) bonuses[wentOut % 2] = concealed ? CONCEALED_BONUS : GOING_OUT_BONUS;
  const sides = state.sides.map((side, n) =>
    scoreSide(side, everyFrom(state.hands, n), bonuses[n]),
  );
  const row = {
    number: state.handNumber,
    version: state.version,
    went_out: wentOut,
    concealed,
    sides,
  };
  const winner = winnerOf([sides[0].total, sides[1].total], state.target);
  return {
    ...state,
    sides: state.sides.map((side, n) => ({ ...side, total: sides[n].total })),
    scoresheet: [...state.scoresheet, row],
    status: winner === null ? "active" : "finished",
    winner,
    partnerSaid: null,
  };
}

/** @template T @param {T[]} items @param {number} index @param {T} item */
const put = (items, index, item) => items.map((old, at) => (at === index ? item : old));
