// Events in words, for the log, the viewer and screen readers.

import { list, plural } from "../ui/format.js";
import { cardName, countOf, isWild, rankName, rankOf } from "./cards.js";

/** @import { GameEvent, Group, Scene } from "../types.js" */
/** @typedef {Extract<GameEvent, {seat: number}>} Deed */
/** What one player, or the stand-in for them, did at one go. @typedef {[Deed, ...Deed[]]} Run */

/** For the words only: the server says which melds are canastas. */
const CANASTA = 7;

/** "3 kings with a joker", or "a two on the kings". @param {Group} group */
export function groupName({ rank, cards }) {
  const wilds = cards.filter(isWild);
  const naturals = countOf(cards.length - wilds.length, rank);
  if (!wilds.length) return naturals;
  const one = wilds[0] === "JK" ? "a joker" : "a two";
  const wild = wilds.length > 1 ? `${wilds.length} wild cards` : one;
  return wilds.length < cards.length
    ? `${naturals} with ${wild}`
    : `${wild} on the ${rankName(rank)}`;
}

/** The cards that an event puts on melds, the pile's top card included. @param {GameEvent} event @returns {Group[]} */
function laidBy(event) {
  if (event.type === "took_pile") {
    return [{ rank: rankOf(event.top), cards: [event.top] }, ...event.melds];
  }
  return event.type === "melded" ? event.melds : [];
}

/** What one side laid, as one group for each rank. @param {GameEvent[]} events @param {number} side @returns {Group[]} */
export function groupsIn(events, side) {
  const groups = events.filter((each) => "seat" in each && each.seat % 2 === side).flatMap(laidBy);
  return [...new Set(groups.map(({ rank }) => rank))].map((rank) => ({
    rank,
    cards: groups.flatMap((group) => (group.rank === rank ? group.cards : [])),
  }));
}

/** @param {GameEvent} event */
export const isStandIns = (event) => "stand_in" in event && Boolean(event.stand_in);

/** One that the player chose. @param {GameEvent} event @param {{seat?: number}} player */
export const isMyMove = (event, { seat }) =>
  "seat" in event && event.seat === seat && event.type !== "red_three" && !isStandIns(event);

/** Those since the last deal. @param {GameEvent[]} events */
export const lastHandOf = (events) =>
  events.slice(Math.max(0, events.map(({ type }) => type).lastIndexOf("dealt")));

/** Unknown kinds of event are passed over. @param {GameEvent[]} events */
export function runsIn(events) {
  /** @type {Run[]} */
  const runs = [];
  let doer = "";
  for (const event of events) {
    const last = doer;
    doer = "seat" in event ? `${event.seat} ${isStandIns(event)}` : "";
    if (!("seat" in event)) continue;
    if (doer === last) runs.at(-1)?.push(event);
    else runs.push([event]);
  }
  return runs;
}

/** A run's melds, and any canasta that they made. @param {Run} run @param {GameEvent[]} history */
function meldsOf(run, history) {
  const side = run[0].seat % 2;
  const earlier = groupsIn(lastHandOf(history.slice(0, history.indexOf(run[0]))), side);
  return groupsIn(run, side).map((group) => {
    const before = earlier.find(({ rank }) => rank === group.rank)?.cards ?? [];
    const after = [...before, ...group.cards];
    if (before.length >= CANASTA || after.length < CANASTA) return groupName(group);
    return `${groupName(group)} (a ${after.some(isWild) ? "mixed" : "natural"} canasta)`;
  });
}

/** "took the pile (3 cards) and threw…". @param {Run} run @param {GameEvent[]} history Holds the run, and its hand from the deal. */
export function deedsOf(run, history) {
  /** @type {<Type extends GameEvent["type"]>(type: Type) => Extract<GameEvent, {type: Type}>[]} */
  const all = (type) => /** @type {never} */ (run.filter((event) => event.type === type));
  const threes = all("red_three");
  // The pile's top card and its red threes do not go to the hand, so the event lists them apart.
  const notHeld = 1 + threes.filter(({ source }) => source === "pile").length;
  const melds = meldsOf(run, history);
  const drawn = all("drew").flatMap(({ cards }) => cards ?? []);
  const deeds = [
    drawn.length > 0 && `drew ${list(drawn.map((card) => `the ${cardName(card)}`))}`,
    ...all("took_pile").map(
      ({ cards }) => `took the pile (${plural(cards.length + notHeld, "card")})`,
    ),
    threes.length > 0 &&
      `laid out ${threes.length > 1 ? `${threes.length} red threes` : "a red three"}`,
    melds.length > 0 && `melded ${list(melds)}`,
    ...all("asked").map(() => "asked to go out"),
    ...all("answered").map(({ yes }) => (yes ? "said yes" : "said no")),
    ...all("discarded").map(({ card }) => `threw the ${cardName(card)}`),
    ...[...all("passed"), ...all("resigned")].map(({ type }) => type),
  ].filter((deed) => deed !== false);
  // An unseen draw goes without saying once there is more to tell.
  return list(deeds) || (all("drew").length ? "drew" : "");
}

/** The subject of a sentence about an event: "Ben", or "The computer, for Ben,". @param {Deed} event @param {Scene["seats"]} seats */
export function whoDid(event, seats) {
  const { name = "", computer, absence } = seats[event.seat] ?? {};
  // A seat that was given up goes by the stand-in's name, even for what its person had done.
  if (computer) return absence && !isStandIns(event) ? "The player who left" : name;
  return isStandIns(event) ? `The computer, for ${name === "You" ? "you" : name},` : name;
}

/** A sentence for each run. @param {Run[]} runs @param {Scene["seats"]} seats @param {GameEvent[]} history */
export const narrate = (runs, seats, history) =>
  runs.flatMap((run) => {
    const deeds = deedsOf(run, history);
    return deeds ? `${whoDid(run[0], seats)} ${deeds}.` : [];
  });

/** @param {import("../types.js").ScoreRow} row @param {Scene["seats"]} seats @param {GameEvent[]} history */
export function howItEnded({ went_out, concealed, version }, seats, history) {
  if (went_out === null) return "The stock ran out.";
  const [last] = runsIn(history.filter((event) => event.version === version));
  const who = last ? whoDid(last[0], seats) : seats[went_out]?.name;
  return `${who} went out${concealed ? " concealed" : ""}.`;
}
