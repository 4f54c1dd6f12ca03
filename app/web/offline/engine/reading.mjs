// Reading moves, rules and records from JSON: forgiving about spelling, strict about shape.

import { best, count, range } from "../lists.mjs";
import { JOKER, MELD_RANKS, PACK, ranksOf, WILD } from "./cards.mjs";
import { fault } from "./messages.mjs";
import { cardsLaid, newMove } from "./moves.mjs";
import { isAlone } from "./record.mjs";
import { ALONE, isStandard, OPTIONS, RULESETS, TARGETS } from "./rulesets.mjs";

/** @import { GameRecord, Json, Ruleset } from "../types.js" */
/** @template T @typedef {(value: unknown) => T} Reader */

export const MOST_MOVES = 10_000;
const SEED = /^[A-Za-z0-9_-]{1,128}$/;
/** @type {Record<string, string[]>} */
const FIELDS = {
  draw: ["type"],
  take_pile: ["type", "melds"],
  meld: ["type", "melds"],
  discard: ["type", "card"],
  pass: ["type"],
  resign: ["type"],
  ask: ["type"],
  answer: ["type", "yes"],
};
const ANY_MOVE_FIELD = Object.values(FIELDS).flat();
export const RECORD_FIELDS = "format ruleset rules target seed computer people moves".split(" ");

/** Input that is no move or record at all, as opposed to one that the rules refuse. */
export class Malformed {
  /** @param {string} cause @param {Json} params @param {(string | number)[]} path */
  constructor(cause, params = {}, path = []) {
    this.cause = cause;
    this.params = params;
    this.path = path;
  }

  /** The problem, after its path. An unknown field's name is the sender's text. */
  get fault() {
    const parts = this.path.map((part) =>
      String(part)
        .replace(/[^ -~]/gu, escaped)
        .slice(0, 40),
    );
    return fault(this.cause, this.params, parts.join("."));
  }
}

/** As Python's `ascii` writes it. @param {string} character */
function escaped(character) {
  const code = Number(character.codePointAt(0));
  const [mark, digits] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return `\\${mark}${code.toString(16).padStart(digits, "0")}`;
}

/** @param {string} cause @param {Json} [params] @param {...string} path @returns {never} */
export function refuse(cause, params, ...path) {
  throw new Malformed(cause, params, path);
}

/** @param {unknown} value */
function readCard(value) {
  const card = spelledOut(value).replaceAll("JOKER", JOKER);
  return PACK.includes(card) ? card : refuse("card");
}

/** @param {unknown} value */
export const readMove = (value) => move(object(value), []);

/** @param {unknown} value */
export const readMoves = (value) => each(value, readMove, MOST_MOVES, "moves");

/** The ruleset with these house rules. @param {Ruleset} ruleset @param {unknown} value @returns {Ruleset} */
export function readRules(ruleset, value) {
  const fields = object(value);
  const names = OPTIONS.map(({ name }) => String(name));
  for (const name of Object.keys(fields)) {
    if (!names.includes(name)) refuse("unknown_option", { choices: names.join(", ") }, name);
  }
  /** @type {Json} */
  const chosen = {};
  for (const { name, numbers, rulesets } of OPTIONS.filter(({ name }) => fields[name] != null)) {
    chosen[name] = numbers ? field(fields, name, oneOf(numbers)) : field(fields, name, onOrOff);
    if (!rulesets.includes(ruleset.name) && chosen[name] !== ruleset[name]) {
      refuse("option_of_other_ruleset", { ruleset: rulesets.join(", ") }, name);
    }
  }
  return { ...ruleset, ...chosen };
}

/** @param {Json} fields @returns {GameRecord} */
export function readRecord(fields) {
  only(fields, RECORD_FIELDS);
  const isFormat1 = "format" in fields && field(fields, "format", oneOf([1, 2])) === 1;
  const standard = RULESETS[field(fields, "ruleset", oneOf(Object.keys(RULESETS)))];
  const ruleset = optional(fields, "rules", (rules) => readRules(standard, rules), standard);
  const readSeat = oneOf(range(ruleset.seats));
  const people = optional(fields, "people", (seats) => readPeople(readSeat, seats), ALONE);

  /** @param {unknown} item */
  function readPlayed(item) {
    const played = object(item);
    const seat = field(played, "seat", readSeat);
    const standIn = optional(played, "stand_in", onOrOff, false);
    if (standIn && !people.includes(seat)) refuse("stand_in", {}, "stand_in");
    return { seat, move: move(played, ["seat", "stand_in"]), standIn };
  }

  const target = field(fields, "target", isFormat1 ? oneOf(ruleset.targets) : readTarget);
  const seed = field(fields, "seed", readSeed);
  const moves = field(fields, "moves", (list) => each(list, readPlayed, MOST_MOVES, "moves"));
  const computer = fields.computer == null ? null : field(fields, "computer", readComputer);
  const record = { ruleset, target, seed, moves, computer, people };
  if (isFormat1 && !(isStandard(ruleset, target) && isAlone(record)))
    refuse("format", {}, "format");
  return record;
}

/** @param {Reader<number>} readSeat @param {unknown} value */
function readPeople(readSeat, value) {
  const seats = each(value, readSeat, 4, "seats");
  return new Set(seats).size < seats.length ? refuse("seat_twice") : seats.sort();
}

/** @param {unknown} value */
export function readTarget(value) {
  const { min, max, step } = TARGETS;
  const fits = typeof value === "number" && value >= min && value <= max && value % step === 0;
  return fits ? value : refuse("target", TARGETS);
}

/** @param {unknown} value */
export const onOrOff = (value) => (typeof value === "boolean" ? value : refuse("switch"));

/** @param {Json} given @param {string[]} otherFields */
function move(given, otherFields) {
  const kind = field(given, "type", oneOf(Object.keys(FIELDS)));
  const allowed = [...FIELDS[kind], ...otherFields];
  // Generated clients have one class for all moves, and send the fields they were not given empty.
  only(given, [...allowed, ...ANY_MOVE_FIELD.filter((name) => isUnset(name, given[name]))]);
  if (kind === "discard") return newMove(kind, { card: field(given, "card", readCard) });
  if (kind === "answer") return newMove(kind, { yes: field(given, "yes", onOrOff) });
  if (!allowed.includes("melds") || (kind !== "meld" && given.melds == null)) return newMove(kind);
  const melds = field(given, "melds", (list) => each(list, group, PACK.length, "groups"));
  if (kind === "meld" && !melds.length) refuse("empty_meld", {}, "melds");
  const read = newMove(kind, { melds });
  if (cardsLaid(read).length > PACK.length) refuse("large_move", { max: PACK.length }, "melds");
  return read;
}

/** @param {unknown} value */
const isEmpty = (value) => value == null || (Array.isArray(value) && !value.length);

/** @param {string} name @param {unknown} value */
const isUnset = (name, value) =>
  isEmpty(value) || value === "" || (name === "yes" && value === false);

/** @param {unknown} value */
function group(value) {
  const fields = object(value);
  only(fields, ["rank", "cards"]);
  const cards = field(fields, "cards", (list) => each(list, readCard, PACK.length, "cards"));
  if (!cards.length) refuse("empty_group", {}, "cards");
  if (fields.rank != null) return { rank: field(fields, "rank", readRank), cards };
  const shown = ranksOf(cards).filter((rank) => rank !== WILD);
  if (!shown.length) refuse("wilds_without_rank", {}, "rank");
  return { rank: best(shown, (rank) => count(shown, rank)), cards };
}

/** @param {unknown} value */
const readRank = (value) => MELD_RANKS.find((rank) => rank === spelledOut(value)) ?? refuse("rank");

/** Phones put a variation selector after a suit symbol. @param {unknown} text */
function spelledOut(text) {
  if (typeof text !== "string") return "";
  const lettered = text.replace(/[♣♧♦♢♥♡♠♤]/g, (suit) => "CCDDHHSS"["♣♧♦♢♥♡♠♤".indexOf(suit)]);
  return lettered
    .replace(/\ufe0e|\ufe0f/g, "")
    .trim()
    .toUpperCase()
    .replaceAll("10", "T");
}

/** @param {unknown} value */
export const readSeed = (value) =>
  typeof value === "string" && SEED.test(value) ? value : refuse("seed", { max: 128 });

/** @param {unknown} value */
const readComputer = (value) =>
  typeof value === "string" && SEED.test(value) ? value : refuse("computer");

/** @template T @param {T[]} choices @returns {Reader<T>} */
export const oneOf = (choices) => (value) =>
  choices.find((choice) => choice === value) ?? refuse("one_of", { choices: choices.join(", ") });

/** @param {unknown} value @returns {Json} */
export const object = (value, cause = "object") =>
  value && typeof value === "object" && !Array.isArray(value) ? value : refuse(cause);

/** @param {Json} fields @param {string[]} allowed */
function only(fields, allowed) {
  for (const name of Object.keys(fields)) if (!allowed.includes(name)) refuse("unknown", {}, name);
}

/** @template T @param {Json} fields @param {string | number} name @param {Reader<T>} read */
export function field(fields, name, read) {
  try {
    return name in fields ? read(fields[name]) : refuse("required");
  } catch (error) {
    if (error instanceof Malformed) error.path.unshift(name);
    throw error;
  }
}

/** @template T @param {Json} fields @param {string} name @param {Reader<T>} read @param {T} usual */
const optional = (fields, name, read, usual) =>
  isEmpty(fields[name]) ? usual : field(fields, name, read);

/** @template T @param {unknown} value @param {Reader<T>} read @param {number} max @param {string} noun */
function each(value, read, max, noun) {
  if (!Array.isArray(value)) refuse("list");
  if (value.length > max) refuse(`too_many_${noun}`, { max });
  return value.map((_, index) => field(value, index, read));
}
