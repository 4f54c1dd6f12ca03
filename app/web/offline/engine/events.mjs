// Events: what a move showed to a seat, enough to animate the table.

import { last } from "../lists.mjs";
import { RED_THREES } from "./cards.mjs";
import { deal } from "./deal.mjs";
import { buriedCards } from "./melding.mjs";
import { canonical } from "./moves.mjs";
import { ALONE } from "./rulesets.mjs";
import { sideJson } from "./sides.mjs";
import { resultFor } from "./state.mjs";

/** @import { Cards, Json, State, Step } from "../types.js" */

/** The viewer of a replay, from whom nothing is hidden. */
export const EVERYTHING = -1;
/** @type {Record<string, string>} */
const PLAIN_EVENTS = { pass: "passed", resign: "resigned", ask: "asked" };

/** @param {State} state @param {number} viewer */
export function dealEvents(state, viewer, people = ALONE) {
  const dealt = event("dealt", state, {
    hand_number: state.handNumber,
    first_seat: state.turn,
    cards: state.hands[viewer === EVERYTHING ? people[0] : viewer],
    pile: state.pile,
    stock_size: state.stock.length,
  });
  const bySeat = deal(state.ruleset, state.seed, state.handNumber).redThrees;
  const threes = bySeat.flatMap((cards, seat) => redThrees(state, seat, cards, "deal"));
  return withTable([dealt, ...threes], state, viewer);
}

/** @param {Step} step @param {number} viewer */
export function moveEvents(step, viewer, people = ALONE, standIn = false) {
  const { before, landed, after } = step;
  const events = ownEvents(step, viewer).map((one) => (standIn ? { ...one, stand_in: true } : one));
  if (landed.scoresheet.length > before.scoresheet.length) {
    const [row, sides] = [last(landed.scoresheet), landed.sides.map(sideJson)];
    events.push(event("hand_scored", landed, { row, hands: landed.hands, sides }));
  }
  if (landed.status !== "active") {
    const result = resultFor(landed, people.includes(viewer) ? viewer % 2 : 0);
    events.push(event("game_over", landed, { winner: landed.winner, result }));
  }
  withTable(events, landed, viewer);
  return after === landed ? events : [...events, ...dealEvents(after, viewer, people)];
}

/** @param {Step} step @param {number} viewer */
function ownEvents({ before, move, landed }, viewer) {
  const { turn: seat, pile } = before;
  if (move.type === "discard") return [event("discarded", landed, { seat, card: move.card })];
  if (move.type === "draw") {
    const drawn = before.stock.slice(0, before.stock.length - landed.stock.length);
    const gained = drawn.filter((card) => !RED_THREES.has(card));
    const cards = viewer === seat || viewer === EVERYTHING ? gained : null;
    const drew = { seat, count: gained.length, cards, stock_size: landed.stock.length };
    return [event("drew", landed, drew), ...redThrees(landed, seat, drawn, "stock")];
  }
  if (move.type === "answer") return [event("answered", landed, { seat, yes: move.yes })];
  if (move.type in PLAIN_EVENTS) return [event(PLAIN_EVENTS[move.type], landed, { seat })];
  const { melds } = canonical(move);
  if (move.type === "meld") return [event("melded", landed, { seat, melds })];
  const took = { seat, melds, top: last(pile), cards: buriedCards(pile) };
  return [event("took_pile", landed, took), ...redThrees(landed, seat, pile, "pile")];
}

/** @param {State} state @param {number} seat @param {Cards} cards @param {string} source */
function redThrees(state, seat, cards, source) {
  const threes = cards.filter((card) => RED_THREES.has(card));
  return threes.map((card) => event("red_three", state, { seat, card, source }));
}

/** @param {Json[]} events @param {State} state @param {number} viewer */
function withTable(events, { hands, pile, sides, stock }, viewer) {
  if (viewer === EVERYTHING) {
    last(events).table = { hands, pile, sides: sides.map(sideJson), stock_size: stock.length };
  }
  return events;
}

/** @param {string} type @param {State} state @param {Json} fields @returns {Json} */
const event = (type, { version }, fields) => ({ type, version, ...fields });
