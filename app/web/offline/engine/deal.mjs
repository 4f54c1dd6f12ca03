// The seeded deal.

import { sha256 } from "../../vendor/js-sha256.mjs";
import { range } from "../lists.mjs";
import { FREEZERS, inOrder, PACK, RED_THREES } from "./cards.mjs";

/** @import { Cards, Ruleset } from "../types.js" */

/** The shuffled pack, top card first. @param {string} seed @param {number} handNumber */
function deck(seed, handNumber) {
  const keyed = PACK.map((card, n) => sha256.hex(`${seed}:${handNumber}:${n}`) + card);
  return keyed.sort().map((digestAndCard) => digestAndCard.slice(-2));
}

/** Gives the `count` cards gained, the red threes met and the stock left. @param {Cards} stock @param {number} count */
export function draw(stock, count) {
  /** @type {Cards[]} */
  const [gained, redThrees] = [[], []];
  for (const card of stock) {
    if (gained.length === count) break;
    (RED_THREES.has(card) ? redThrees : gained).push(card);
  }
  return [gained, redThrees, stock.slice(gained.length + redThrees.length)];
}

/** @param {Ruleset} ruleset @param {string} seed @param {number} handNumber */
export function deal({ seats, hand_size: size }, seed, handNumber) {
  const cards = deck(seed, handNumber);
  let top = seats * size;
  while (FREEZERS.has(cards[top])) top++;
  let stock = cards.slice(top + 1);

  const [hands, redThrees] = /** @type {Cards[][]} */ ([[], []]);
  for (const seat of range(seats)) {
    const [kept, dealtThrees] = draw(cards.slice(seat * size, (seat + 1) * size), size);
    const [replacements, drawnThrees, rest] = draw(stock, dealtThrees.length);
    stock = rest;
    hands.push(inOrder([...kept, ...replacements]));
    redThrees.push([...dealtThrees, ...drawnThrees]);
  }
  return { hands, redThrees, pile: cards.slice(seats * size, top + 1), stock };
}
