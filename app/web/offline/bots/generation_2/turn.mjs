// A turn of Medium or Hard. They ask the same questions in the same order, in their own style.

import { RANK, ranksOf, WILD } from "../../engine/cards.mjs";
import { cardsLaid } from "../../engine/moves.mjs";
import { STAYING_IN } from "../common/ending.mjs";
import { mightTake, wayOut } from "../common/laying.mjs";
import { because, noting } from "../reasons.mjs";
import { chooseDiscard } from "./discards.mjs";
import { meldIdeas } from "./melds.mjs";
import { RaceView } from "./race.mjs";
import { leavePile, weighPile } from "./taking.mjs";

/** @import { Aside, Card, Hint, Ideas, Style, View } from "../../types.js" */

/** @param {View} view @param {Style} style */
export function advise(view, style) {
  if (view.phase === "draw" && !mightTake(view)) return leavePile(view);
  const position = new RaceView(view);
  if (view.phase === "draw") return weighPile(position, style);
  return play(position, meldIdeas(position, style), () => chooseDiscard(position, style));
}

/** Go out, or else lay the first meld among the `ideas`, or else discard. @param {RaceView} position @param {Ideas} ideas @param {() => Hint} chooseThrow */
export function play(position, ideas, chooseThrow) {
  let staying;
  const move = wayOut(position);
  if (move) {
    const code = position.view.hand.length > 1 ? position.verdict(move) : "last_card";
    if (!STAYING_IN.includes(code)) return because(move, code);
    staying = { code };
  }

  const heldBack = [];
  for (const idea of ideas) {
    if ("move" in idea) return noting(idea, staying);
    heldBack.push(idea);
  }
  const thrown = chooseThrow();
  return noting(
    thrown,
    staying ?? heldBack.find((aside) => !belies(thrown.move.card, aside, position)),
  );
}

/** Whether the discard is one of the cards that the aside says to keep. @param {Card} thrown @param {Aside} aside @param {RaceView} position */
function belies(thrown, { code, held }, position) {
  const rank = RANK[thrown];
  const opening = code === "wait_to_open" && position.opening;
  if (opening) return ranksOf(cardsLaid(opening)).includes(rank);
  return rank === held || (rank === WILD && ["save_wilds", "wait_for_natural"].includes(code));
}
