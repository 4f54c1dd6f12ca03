// A replay as a row of pictures, each with its caption.

import { blocks, cardsOf, fan, freezes, oneEachOf } from "../../table/cards.js";
import { felt } from "../../table/felt.js";
import { groupsIn, howItEnded, narrate, runsIn } from "../../table/narration.js";
import { sideName } from "../../table/scene.js";
import { h } from "../../ui/dom.js";
import { inLine, number } from "../../ui/format.js";

/** @import { GameEvent, GameSummary, Lesson, Scene } from "../../types.js" */
/** @typedef {{scene: Scene, hands: string[][], version: number, words: string}} Frame */

/** A record names nobody, so outside a table the computers go by their usual names. @param {string} player @param {GameSummary} game */
export const usualNames = (player, { ruleset }) => [
  player,
  ...(ruleset === "partnership" ? ["Alex", "Rory", "Sam"] : ["Computer"]),
];

/**
 * One frame for each event that carries the whole table.
 * @param {GameEvent[]} events @param {GameSummary} game
 * @param {{seat: number, names: string[]}} from Whose game it is, and everyone's names.
 */
export function framesOf(events, game, { seat: foot, names }) {
  /** @type {Frame[]} */
  const frames = [];
  let hand = 0;
  let from = 0;
  for (const [index, event] of events.entries()) {
    if (event.type === "dealt") hand = event.hand_number;
    if (!("table" in event && event.table)) continue;
    const { hands, pile, sides, stock_size } = event.table;
    const seats = hands.map((cards, seat) => ({
      seat,
      side: seat % 2,
      name: inLine(names[seat] ?? ""),
      computer: false,
      atFoot: seat === foot,
      hand_size: cards.length,
    }));
    const told = events.slice(from, (from = index + 1));
    const [first] = told;
    const words = [
      first?.type === "dealt" && `Hand ${hand} is dealt.`,
      ...narrate(runsIn(told), seats, events),
      ...told.map((each) => each.type === "hand_scored" && howItEnded(each.row, seats, told)),
      event.type === "game_over" && outcome(game, seats),
    ];
    const turn = first && "seat" in first ? first.seat : null;
    const scene = {
      seat: foot,
      seats,
      sides,
      hand_number: hand,
      stock_size,
      turn,
      hand: [],
      pile: pileOf(pile, game),
      added: sides.map((_, side) => groupsIn(told, side)),
    };
    frames.push({ scene, hands, version: event.version, words: words.filter(Boolean).join(" ") });
  }
  return frames;
}

/** @param {string[]} cards @param {GameSummary} game @returns {Scene["pile"]} */
function pileOf(cards, { rules }) {
  const frozen_by = cards.find(freezes) ?? null;
  const isFrozen = frozen_by || (rules.pile_always_frozen && cards.length > 0);
  const top = cards.at(-1) ?? null;
  const status = top && blocks(top) ? "blocked" : isFrozen ? "frozen" : undefined;
  return { top, size: cards.length, frozen_by, status };
}

/** Clockwise from the foot of the table. @param {Frame} frame @param {Lesson} [lesson] */
function openHands({ scene: { seat: foot = 0, seats }, hands }, lesson) {
  return [...seats.slice(foot), ...seats.slice(0, foot)].map(({ seat, name, atFoot }) => {
    const cards = hands[seat] ?? [];
    const shown = fan(cards);
    if (lesson && atFoot) mark([...shown.children], cards, lesson);
    return h("div", { class: "open-hand" }, h("span", {}, name), shown);
  });
}

/** @param {Element[]} faces @param {string[]} cards @param {Lesson} lesson */
function mark(faces, cards, { played, better }) {
  const [wasPlayed, isBetter] = [oneEachOf(cardsOf(played)), oneEachOf(cardsOf(better))];
  for (const [place, card] of cards.entries()) {
    const [before, after] = [wasPlayed(card), isBetter(card)];
    if (before || after) faces[place]?.classList.add(after ? "better" : "played");
  }
}

/** The table with every hand face up. @param {Frame} frame @param {Lesson} [lesson] Its cards are marked. */
export function picture(frame, lesson) {
  const [own, ...others] = openHands(frame, lesson);
  const table = h("div", { class: "felt" }, felt(frame.scene));
  const heaps = /** @type {Record<string, string>} */ ({ draw: "stock", take_pile: "pile" });
  for (const kind of /** @type {const} */ (["played", "better"])) {
    const heap = `[data-key="${heaps[lesson?.[kind].type ?? ""]}"] .place > .card`;
    table.querySelector(heap)?.classList.add(kind);
  }
  return [h("div", { class: "open-hands" }, others), table, own];
}

/** @param {GameSummary} game @param {Scene["seats"]} seats */
function outcome({ winner, totals, result }, seats) {
  const side = winner ?? 0;
  const score = [side, 1 - side].map((each) => number(totals[each] ?? 0)).join(" to ");
  const won = `The game is over. ${sideName(seats, side)} won`;
  const who = seats.find(({ atFoot }) => atFoot)?.name;
  return result ? `${won}, ${score}. ${who} scored ${number(result.score)}.` : `${won}.`;
}
