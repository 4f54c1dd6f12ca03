// What a partner lays for the side's sake, whatever the weights say.

import { countCanastas } from "../../engine/sides.mjs";
import { closing, closingMove, goesOut } from "../common/laying.mjs";
import { LARGE_PILE } from "../common/measures.mjs";
import { WORTH_GUARDING } from "../generation_2/discards.mjs";
import { laid } from "../generation_2/melds.mjs";

/** @import { Ideas } from "../../types.js" */
/** @import { Reading } from "./reading.mjs" */

/** @param {Reading} position @param {Ideas} ideas @returns {Ideas} */
export function* asAPartner(position, ideas) {
  yield* firstCanasta(position);
  yield* ideas;
  yield* ratherThanThrow(position);
}

/** A partner cannot go out without it, so it never waits. @param {Reading} position */
function firstCanasta({ view, canastaGaps, melds }) {
  const move = canastaGaps.size && !countCanastas(melds) && closingMove(view);
  return move && !goesOut(view, move) ? [closing(move)] : [];
}

/** A small pile is given away sooner than a card that a canasta needs. @param {Reading} position */
function ratherThanThrow(position) {
  const { pile, hand } = position.view;
  const isSmall = pile.length >= WORTH_GUARDING && pile.length < LARGE_PILE && !position.frozen;
  if (!isSmall || hand.length <= 2 || position.threes.length) return [];
  const ranks = [...position.naturals.keys()];
  const needed = ranks.find((rank) => position.needs(rank));
  const isCornered = ranks.every((rank) => position.needs(rank) || position.theirMelds.has(rank));
  return needed && isCornered
    ? [laid("add_to_meld", needed, position.cards(needed).slice(0, 1))]
    : [];
}
