// How a computer weighs each choice that the fixed rules leave open.

/** @import { Facts, Style } from "../../types.js" */

/** The facts are added in their order, on which the last digit depends. @param {Style} style @param {string} decision @param {Facts} facts */
export function weigh(style, decision, facts) {
  const weights = style.weights[decision] ?? {};
  let total = 0;
  for (const fact in facts) if (facts[fact]) total += (weights[fact] ?? 0) * +facts[fact];
  return total;
}

/** Whether to act. @param {Style} style @param {string} decision @param {Facts} facts */
export const favours = (style, decision, facts) => weigh(style, decision, facts) > 0;
