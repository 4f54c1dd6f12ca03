// The adapter that lets any computer play "May I go out?", of which its own code knows nothing.

import { lay } from "../engine/melding.mjs";
import { ASK, DRAW, isLaying, NO, YES } from "../engine/moves.mjs";
import { mustTakePile } from "../engine/play.mjs";
import { partnerOf } from "../engine/rulesets.mjs";
import { CANASTA_BONUS, GOING_OUT_BONUS, scoreSide } from "../engine/scoring.mjs";
import { countCanastas } from "../engine/sides.mjs";
import { turnsPlayed } from "../engine/state.mjs";
import { canAsk, withLaid } from "../engine/views.mjs";
import { likelyValue, likelyWinner, theyAreAboutToGoOut, verdict } from "./common/ending.mjs";
import { closing, closingMove, goesOut, wayOut } from "./common/laying.mjs";
import { SortedView } from "./common/sorted_view.mjs";
import { cardsOf } from "./naming.mjs";
import { because, noting } from "./reasons.mjs";

/** @import { Hint, Move, View } from "../types.js" */
/** @typedef {(view: View) => Hint} Advise */

/** How many turns ago each was. */
const [MY_LAST_TURN, PARTNERS_LAST_TURN] = [4, 2];

/** What `advise` would do, bent to the partner's wishes. @param {View} view @param {Advise} advise @param {boolean} asks */
export function heedingPartner(view, advise, asks) {
  if (!view.ruleset.ask_partner) return advise(view);
  if (view.phase === "answer") return answer(view);
  const out = view.partnerSaid && wayOut(new SortedView(view));
  if (out) return because(out, "go_out_as_agreed");
  let advice = advise(view);
  if (view.phase === "play" && view.hand.length === 1) return advice;
  if (goesOut(view, advice.move) && mustStayIn(view, advice.move, asks))
    advice = stayingIn(view, advise);
  if (noWasSaid(view, PARTNERS_LAST_TURN)) advice = promisedCanasta(view, advice.move) ?? advice;
  return asks && canAsk(view) && goesOut(view, advice.move) ? { ...advice, move: ASK } : advice;
}

/** @param {View} view @param {number} turnsAgo */
const noWasSaid = (view, turnsAgo) => view.toldNo.includes(turnsPlayed(view) - turnsAgo);

/** @param {View} view @param {Move} out @param {boolean} asks */
function mustStayIn(view, out, asks) {
  if (view.phase === "draw" && !view.stockSize && mustTakePile(view)) return false;
  if (view.partnerSaid === false || (asks && view.phase === "play" && !view.mayAsk)) return true;
  return noWasSaid(view, MY_LAST_TURN) && (!wins(view, out) || (asks && !canAsk(view)));
}

/** @param {View} view @param {Move} out */
const wins = (view, out) => verdict(new SortedView(view), out) === "go_out_to_win";

/** Tell the computer that going out takes more canastas, until it sees no way out. @param {View} view @param {Advise} advise */
function stayingIn(view, advise) {
  for (let needed = view.ruleset.canastas_to_go_out; ; needed++) {
    const advice = advise({ ...view, ruleset: { ...view.ruleset, canastas_to_go_out: needed } });
    if (!goesOut(view, advice.move)) return noting(advice, { code: "stay_in_as_told" });
  }
}

/** @param {View} view */
function answer(view) {
  const position = new SortedView(view);
  const winner = likelyWinner(view, totalIfPartnerGoesOut(position));
  if (winner === 0) return because(YES, "yes_to_win");
  if (position.lastTurn) return because(YES, "yes_before_stock_ends");
  if (winner === 1) return because(NO, "no_to_catch_up");
  if (theyAreAboutToGoOut(position)) return because(YES, "yes_go_out_first");
  const move = canastaAfterDrawing(view);
  if (move) return because(NO, "no_for_canasta", { rank: move.melds[0].rank, kept: cardsOf(move) });
  return because(YES, "yes_nothing_to_wait_for");
}

/** @param {SortedView} position */
function totalIfPartnerGoesOut({ view, canastasMissing }) {
  const side = scoreSide(view.side, [view.hand], GOING_OUT_BONUS);
  const total = side.total - side.red_threes + Math.abs(side.red_threes);
  const canastas = Math.max(0, canastasMissing) * CANASTA_BONUS.mixed;
  return total + canastas + likelyValue(view, partnerOf(view.seat));
}

/** A meld with which this hand would complete a canasta and stay in. @param {View} view */
const canasta = (view) => closingMove({ ...view, phase: "play", partnerSaid: false });

/** Black threes stand for the cards still to be drawn. @param {View} view */
const canastaAfterDrawing = (view) =>
  canasta({ ...view, hand: [...Array(view.ruleset.draw_count).fill("3C"), ...view.hand] });

/** Whoever said no completes a canasta in their next turn. @param {View} view @param {Move} planned */
function promisedCanasta(view, planned) {
  if (goesOut(view, planned) && wins(view, planned)) return null;
  const after = isLaying(planned) ? withLaid(view, lay(view, planned)) : view;
  if (countCanastas(after.side.melds) > countCanastas(view.side.melds)) return null;
  if (view.phase === "draw") {
    const spoilsIt = planned.type === "take_pile" && view.stockSize && !canasta(after);
    return spoilsIt && canastaAfterDrawing(view) ? because(DRAW, "pile_not_worth_it") : null;
  }
  const move = canasta(view);
  return move && closing(move);
}
