// The terms of a new game, as `POST /v1/games` takes them.

import { LEVELS, VERSIONS } from "../bots/computers.mjs";
import { field, oneOf, readRules, readSeed, readTarget, refuse } from "../engine/reading.mjs";
import { ALONE, RULESETS } from "../engine/rulesets.mjs";
import { load, valid } from "./problems.mjs";

/** @param {unknown} value */
export const text = (value) => (typeof value === "string" ? value : refuse("invalid_string"));

/** @param {string[]} choices */
export const word = (choices) => (/** @type {unknown} */ value) => oneOf(choices)(text(value));

const NEW_GAME = {
  ruleset: word(Object.keys(RULESETS)),
  rules: (/** @type {unknown} */ value) => value,
  level: word(Object.keys(LEVELS)),
  target: (/** @type {unknown} */ value) =>
    Number.isInteger(value) ? readTarget(value) : refuse("invalid_integer"),
  computer: word(VERSIONS),
  seed: text,
  name: text,
};

/** The record of a game that has yet to begin, and my seat's name. @param {unknown} terms */
export function readTerms(terms) {
  const given = load(terms, NEW_GAME, ["seed"]);
  return valid(() => {
    const seed = field(given, "seed", readSeed);
    if (given.computer && given.level) refuse("level_and_computer", {}, "computer");
    const standard = RULESETS[given.ruleset ?? "two_player"];
    const ruleset =
      "rules" in given ? field(given, "rules", (rules) => readRules(standard, rules)) : standard;
    const computer = given.computer ?? LEVELS[given.level ?? "medium"];
    const target = given.target ?? ruleset.targets[0];
    return {
      record: { ruleset, target, seed, computer, people: ALONE, moves: [] },
      name: given.name,
    };
  });
}
