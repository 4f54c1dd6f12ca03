// Events in words, for the recap beside the pile, the viewer and screen readers.

import { list, plural } from "../ui/format.js";
import { cardName, rankName } from "./cards.js";

/** @import { Game, GameEvent } from "../types.js" */

/** @param {GameEvent} event */
function deed(event) {
  switch (event.type) {
    case "drew":
      if (!event.cards?.length) return "drew";
      return `drew ${list(event.cards.map((card) => `the ${cardName(card)}`))}`;
    case "took_pile":
      return `took the pile (${plural(event.cards.length + 1, "card")})`;
    case "melded":
      return `melded ${list([...new Set(event.melds.map((group) => rankName(group.rank)))])}`;
    case "discarded":
      return `threw the ${cardName(event.card)}`;
    case "red_three":
      return "laid out a red three";
    case "passed":
    case "resigned":
      return event.type;
    default:
      return null;
  }
}

/** Melds laid one after another read better as one. @param {GameEvent[]} events */
function joinMelds(events) {
  /** @type {GameEvent[]} */
  const joined = [];
  for (const event of events) {
    const last = joined.at(-1);
    if (event.type === "melded" && last?.type === "melded" && last.seat === event.seat) {
      joined[joined.length - 1] = { ...last, melds: [...last.melds, ...event.melds] };
    } else joined.push(event);
  }
  return joined;
}

/**
 * A sentence for each run of one seat's events. Unknown kinds of event are passed over.
 * @param {GameEvent[]} events @param {{name: string}[]} seats
 */
export function narrate(events, seats) {
  /** @type {{seat: number, deeds: string[]}[]} */
  const turns = [];
  for (const event of joinMelds(events)) {
    const words = deed(event);
    if (!words || !("seat" in event)) continue;
    const last = turns.at(-1);
    if (last?.seat === event.seat) last.deeds.push(words);
    else turns.push({ seat: event.seat, deeds: [words] });
  }
  return turns.map(({ seat, deeds }) => {
    // An unseen draw goes without saying once there is more to tell.
    const told = deeds.length > 1 ? deeds.filter((words) => words !== "drew") : deeds;
    const counted = [...new Set(told)].map((words) => {
      const times = deeds.filter((each) => each === words).length;
      return times > 1 ? words.replace("a red three", `${times} red threes`) : words;
    });
    return `${seats[seat]?.name} ${list(counted)}.`;
  });
}

/** What the others have done in this hand since the player's last turn. @param {GameEvent[]} events @param {Game} game */
export function recapOf(events, game) {
  const isMine = (/** @type {GameEvent} */ event) => "seat" in event && event.seat === game.seat;
  const start = events.findLastIndex(
    (event) => event.type === "dealt" || (event.type === "discarded" && isMine(event)),
  );
  const theirs = events.slice(start + 1).filter((event) => !isMine(event));
  return narrate(theirs, game.seats);
}
