// What a game is played by, in words.

import { h } from "./dom.js";
import { capital, list, number, plural, rulesetName } from "./format.js";

/** @import { Rules, Rulesets, Terms } from "../types.js" */

/** Each house rule's name in a form, and how a game that changes it is described. @type {Record<string, {legend: string, words(value: number): string}>} */
export const HOUSE_RULES = {
  hand_size: { legend: "Cards dealt", words: (cards) => `${cards} cards each` },
  draw_count: { legend: "Cards drawn", words: (cards) => `draw ${plural(cards, "card")}` },
  canastas_to_go_out: {
    legend: "Canastas to go out",
    words: (canastas) => `${plural(canastas, "canasta")} to go out`,
  },
  pile_always_frozen: { legend: "Pile always frozen", words: () => "pile always frozen" },
  ask_partner: { legend: "“May I go out?”", words: () => "partners may ask to go out" },
};

/** The clocks on offer, by the seconds for a turn. @type {[seconds: string, name: string][]} */
export const PACES = [
  ["60", "Live"],
  ["600", "Relaxed"],
  ["259200", "Over days"],
];

/** "Live: 1 minute a turn". Another app may have chosen any number. @param {number} seconds */
export function paceName(seconds) {
  const units = /** @type {const} */ ([
    [86_400, "day"],
    [3600, "hour"],
    [60, "minute"],
  ]);
  const [length, unit] = units.find(([length]) => seconds % length === 0) ?? [1, "second"];
  const name = seconds < 300 ? "Live" : seconds < 6 * 3600 ? "Relaxed" : "Over days";
  return `${name}: ${plural(seconds / length, unit)} a turn`;
}

/** @param {{ruleset?: string}} terms */
export const opponents = ({ ruleset }) =>
  ruleset === "partnership" ? "You and Rory against Alex and Sam" : "You against the computer";

/** How these rules differ from the standard ones. @param {{ruleset: string, rules: Partial<Rules>}} terms @param {Rulesets} offer */
export function differences({ ruleset, rules }, { rulesets }) {
  /** @type {Record<string, unknown>} */
  const standard = rulesets.find(({ name }) => name === ruleset)?.rules ?? {};
  return Object.entries(rules)
    .filter(([name, value]) => value !== standard[name])
    .map(([name, value]) => HOUSE_RULES[name]?.words(Number(value)) ?? `${name}: ${value}`);
}

/** @param {string[]} changes */
export const houseRulesLine = (changes) =>
  changes.length > 0 ? `House rules: ${list(changes)}.` : "";

/**
 * A game's terms, to stand under a heading.
 * @param {Terms & {turn_seconds?: number | null}} terms @param {Rulesets} offer @param {string} [className]
 */
export function termsLines(terms, offer, className = "lead") {
  const { ruleset, level, target, turn_seconds } = terms;
  const lines = [
    `${rulesetName(ruleset)}, ${capital(level)}, to ${number(target)}`,
    turn_seconds && paceName(turn_seconds),
    houseRulesLine(differences(terms, offer)),
  ];
  return h("p", { class: `${className} lines` }, lines.filter(Boolean).join("\n"));
}

/** Just the terms of an answer, to ask for the same again. @param {Terms} terms */
export const sameTerms = ({ ruleset, rules, level, target }) =>
  /** @type {import("../types.js").NewTerms} */ ({ ruleset, rules, level, target });

/** With a longer clock, people are expected to come and go between turns. @param {{turn_seconds: number}} table */
export const isLive = ({ turn_seconds }) => turn_seconds <= 600;
