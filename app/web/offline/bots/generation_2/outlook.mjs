// How far a hand is from going out.

import { NATURAL_RANKS, WILD } from "../../engine/cards.mjs";
import { CANASTA_SIZE, MOST_WILDS } from "../../engine/sides.mjs";

/** @import { Cards, Melds } from "../../types.js" */

/** `held` counts a hand by rank, or has the counts to be expected. @param {Melds} melds @param {Record<string, number>} held @param {number} needed */
export function outlook(melds, held, needed) {
  let [loose, pairs] = [held["3"] ?? 0, 0];
  const gaps = [];
  for (const rank of NATURAL_RANKS) {
    const count = held[rank] ?? 0;
    const meld = melds.get(rank);
    const gap = CANASTA_SIZE - (meld?.cards.length ?? 0) - count;
    gaps.push({ gap: Math.max(gap, 0), room: MOST_WILDS - (meld?.wilds ?? 0) });
    if (meld) continue;
    if (count <= 1) loose += count;
    else if (count <= 2) [loose, pairs] = [loose + (2 - count), pairs + (count - 1)];
    else if (count < 3) pairs += 3 - count;
  }

  gaps.sort((a, b) => a.gap - b.gap || a.room - b.room);
  let [wilds, short, canastas] = [held[WILD] ?? 0, 0, 0];
  for (const { gap, room } of gaps.slice(0, needed)) {
    const spent = Math.min(gap, room, wilds);
    wilds -= spent;
    short += gap - spent;
    canastas += +(spent === gap);
  }
  loose += Math.max(0, pairs - wilds);
  for (const { gap, room } of gaps.slice(needed)) {
    if (gap > wilds) break;
    if (gap <= room) [wilds, canastas] = [wilds - gap, canastas + 1];
  }
  const nearOut = 2 / (2 + short + Math.max(0, loose - 1));
  return { short, loose, canastas, nearCanastas: 2 / (2 + short), nearOut };
}
