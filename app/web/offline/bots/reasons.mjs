// Why a move was chosen.

/** @import { Aside, Hint, Json, Move } from "../types.js" */

/** @param {Move} move @param {string} code @param {Json} params @returns {Hint} */
export const because = (move, code, params = {}) => ({ move, code, params });

/** With this aside, in place of any that it had. @param {Hint} hint @param {Aside} [aside] */
export function noting(hint, aside) {
  if (!aside) return hint;
  const { held: _held, kept: _kept, ...params } = hint.params;
  const held = aside.held && { held: aside.held };
  return because(hint.move, hint.code, { ...params, aside: aside.code, ...held });
}
