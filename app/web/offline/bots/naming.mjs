// Naming the very cards that a piece of advice is about, so that a client can mark them.

import { inOrder } from "../engine/cards.mjs";
import { cardsLaid } from "../engine/moves.mjs";
import { last } from "../lists.mjs";
import { cheapestOpening } from "./common/laying.mjs";
import { SortedView } from "./common/sorted_view.mjs";
import { because } from "./reasons.mjs";

/** @import { Hint, Json, Move, View } from "../types.js" */

/** Those that it plays from the hand. @param {Move} move */
export const cardsOf = (move) => (move.card ? [move.card] : inOrder(cardsLaid(move)));

/** With the cards that it plays, keeps and avoids among its params. @param {View} view @param {Hint} hint */
export function withCards(view, { move, code, params: given }) {
  const position = new SortedView(view);
  /** @type {Json} */
  const params = {
    cards: cardsOf(move),
    ...(view.phase === "draw" && { top: last(view.pile) }),
    ...given,
  };
  if (move.card && given.rank) params.instead_of = position.cards(given.rank)[0];
  const kept = keptBy(position, given.aside, given.held);
  if (kept.length) params.kept = kept;
  return because(move, code, params);
}

/** @param {SortedView} position */
function keptBy(position, aside = "", held = "") {
  const opening = aside === "wait_to_open" && cheapestOpening(position);
  if (opening) return cardsOf(opening);
  if (aside !== "wait_for_natural" && aside !== "save_wilds") return position.cards(held);
  return [
    ...position.cards(held),
    ...position.wilds.slice(-Number(position.canastaGaps.get(held))),
  ];
}
