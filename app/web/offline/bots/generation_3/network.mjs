// A small neural network that sharpens a rough chance. It adds integers, so every machine agrees.

/** @import { Clues, Layers } from "../../types.js" */

const CLUE_UNIT = 32;
const WEIGHT_UNIT = 256;
const SQUARINGS = 8;

/** @param {Layers} layers @param {number} rough @param {Clues} clues */
export function sharpened(layers, rough, clues) {
  const odds = rough * aboutExp(logFactor(layers, clues));
  return odds / (odds + 1 - rough);
}

/** @param {Layers} layers @param {Clues} clues */
function logFactor({ hidden, output }, clues) {
  const units = output.map(() => 0);
  hidden.forEach((weights, clue) => {
    const amount = Math.trunc(+clues[clue] * CLUE_UNIT);
    if (amount) for (let at = 0; at < units.length; at++) units[at] += weights[at] * amount;
  });
  const total = units.reduce((sum, unit, at) => sum + Math.max(0, unit) * output[at], 0);
  return total / (CLUE_UNIT * WEIGHT_UNIT * WEIGHT_UNIT);
}

/** Not `Math.exp`, whose last digit depends on the interpreter. @param {number} power */
function aboutExp(power) {
  let value = 1 + Math.max(-20, Math.min(power, 20)) / (1 << SQUARINGS);
  for (let n = 0; n < SQUARINGS; n++) value *= value;
  return value;
}
