// The scales and thresholds by which the computers judge a pile, a hand or a risk.

export const LARGE_PILE = 8;
export const WORTH_A_PAIR = 6;
export const TIME_TO_WAIT = 20;
export const REAL_RISK = 0.1;

/** @param {number} cards */
export const bulk = (cards) => Math.min(cards, 20) / 10;

/** @param {number} handSize */
export const shortness = (handSize) => 3 / Math.max(3, handSize);
