// What follows from the cards that a seat has seen.

import { ranksOf, WILD } from "../../engine/cards.mjs";
import { count, everyFrom, reversed, sum } from "../../lists.mjs";

/** @import { SortedView } from "./sorted_view.mjs" */

/** The next player's hand, as far as a count of the cards seen tells of it. */
export class NextHand {
  /** @param {SortedView} position */
  constructor({ view, nextSeat }) {
    const hidden = view.known.map((known, seat) => view.handSizes[seat] - known.length);
    this.hidden = view.stockSize + sum(hidden) - hidden[view.seat];
    this.known = ranksOf(view.known[nextSeat]);
    this.theirs = hidden[nextSeat];
  }

  /** @param {number} unseen */
  chanceOfWild(unseen) {
    return this.known.includes(WILD) ? 1 : 1 - noneAndOne(unseen, this)[0];
  }

  /** That they hold exactly one of a rank, and two or more. @param {number} known @param {number} unseen */
  chanceOfOneAndPair(known, unseen) {
    if (known >= 2) return [0, 1];
    const [none, one] = noneAndOne(unseen, this);
    return known ? [none, 1 - none] : [one, 1 - none - one];
  }
}

/** That none, and one, of them lie in their share of the hidden places. @param {number} unseen @param {NextHand} hand */
function noneAndOne(unseen, { hidden, theirs }) {
  let [none, one] = [1, 0];
  for (let places = hidden; places > Math.max(0, hidden - unseen); places--) {
    one = (one * (places - theirs + 1) + none * theirs) / places;
    none = (none * (places - theirs)) / places;
  }
  return [none, one];
}

/** The whole pile, as Hard recalls it just before discarding. @param {SortedView} position @param {NextHand} nextHand */
export function pileMemory({ view, theirMelds }, { known }) {
  const { seats } = view.ruleset;
  const ranks = ranksOf(view.pile);
  const downward = reversed(ranks.slice(1));
  const naturals = ranks.filter((rank) => rank !== "3" && rank !== WILD);
  const fitting = naturals.filter((rank) => theirMelds.has(rank) || count(known, rank) >= 2);
  return {
    ranks,
    thrownToUs: everyFrom(downward, 0, seats),
    passedByNext: everyFrom(downward, seats - 1, seats),
    worthToThem: 2 * count(ranks, WILD) + fitting.length,
  };
}
