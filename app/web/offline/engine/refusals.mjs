// Why a move is not allowed.

import { explanation } from "./messages.mjs";

/** It never leaves the port, and searches throw many, so it does without an Error's stack. */
export class IllegalMove {
  /** @param {string} code @param {import("../types.js").Json} params */
  constructor(code, params = {}, variant = "") {
    this.code = code;
    this.params = params;
    this.message = `rule.${code}${variant}`;
  }

  toJson() {
    return explanation(this.message, this.params);
  }
}

/** In sentences that suit a player who has chosen no cards yet. @param {IllegalMove} refusal */
export const asPileRefusal = ({ code, params }) =>
  new IllegalMove(code, params, ["opening_too_low", "cannot_go_out"].includes(code) ? ".pile" : "");

/** What `act` gives, or the refusal that it throws. @template T @param {() => T} act */
export function outcomeOf(act) {
  try {
    return act();
  } catch (error) {
    if (error instanceof IllegalMove) return error;
    throw error;
  }
}
