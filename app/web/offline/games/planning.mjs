// Melds that a player lays ahead and may still take back. They are judged from the view alone.

import { pointsLaid } from "../engine/melding.mjs";
import { readMoves, refuse } from "../engine/reading.mjs";
import { IllegalMove } from "../engine/refusals.mjs";
import { CANASTA_SIZE } from "../engine/sides.mjs";
import { tryLaying, withLaid } from "../engine/views.mjs";
import { playableJson } from "./shapes.mjs";

/** @import { Laid, Move, View } from "../types.js" */

const MOST_MELDS_AHEAD = 30;

/** @param {unknown} value */
export function readMeldsAhead(value) {
  const max = MOST_MELDS_AHEAD;
  if (Array.isArray(value) && value.length > max) refuse("too_many_moves", { max });
  const moves = readMoves(value);
  return moves.every(({ type }) => type === "meld") ? moves : refuse("only_melds_ahead");
}

/** The view after the legal ones, how many those were, and any refusal. @param {View} view @param {Move[]} melds */
export function layAhead(view, melds) {
  for (const [laid, meld] of melds.entries()) {
    const outcome = tryLaying(view, meld);
    if (outcome instanceof IllegalMove) return { view, laid, refusal: outcome };
    if (!outcome.hand.length) return { view, laid, refusal: new IllegalMove("goes_out_early") };
    view = withLaid(view, outcome);
  }
  return { view, laid: melds.length, refusal: null };
}

/** @param {View} seen @param {Move} move @param {Move[]} before */
export function checkJson(seen, move, before) {
  const { view, laid, refusal } = layAhead(seen, before);
  const outcome = refusal ?? tryLaying(view, move);
  const check = { refusal: null, preview: null, points: pointsLaid(move, view.pile) };
  if (outcome instanceof IllegalMove) {
    const refusal = { ...outcome.toJson(), move_index: laid };
    return { ...check, refusal, cards_left: null, spoils: [], goes_out: false };
  }
  const preview = move.type === "meld" ? playableJson(withLaid(view, outcome)) : null;
  const left = outcome.hand.length;
  return { ...check, preview, cards_left: left, spoils: spoiled(view, outcome), goes_out: !left };
}

/** The canastas that would be natural but for the wild cards just laid. @param {View} view @param {Laid} laid */
function spoiled({ side }, { melds }) {
  const mixed = [...melds.values()].filter(
    ({ rank, wilds }) => wilds && !side.melds.get(rank)?.wilds,
  );
  return mixed
    .filter(({ cards, wilds }) => cards.length - wilds >= CANASTA_SIZE)
    .map(({ rank }) => rank);
}
