// The score of one hand, and of the game so far.

import { dataTable, find, h } from "../ui/dom.js";
import { number, signed } from "../ui/format.js";
import { dialog } from "../ui/notices.js";
import { fan } from "./cards.js";
import { howItEnded } from "./narration.js";
import { oursFirst, sideName } from "./scene.js";

/** @import { GameEvent, Scene, ScoreRow } from "../types.js" */

const LINES = /** @type {const} */ ([
  ["Cards melded", "melded"],
  ["Canastas", "canastas"],
  ["Red threes", "red_threes"],
  ["Going out", "going_out"],
  ["Left in hand", "in_hand"],
  ["This hand", "points"],
]);

/** @param {Scene["seats"]} seats */
const sideNames = (seats) => oursFirst(seats).map((side) => sideName(seats, side));

/** @param {ScoreRow} row @param {Scene["seats"]} seats */
const sidesOf = (row, seats) => oursFirst(seats).flatMap((side) => row.sides[side] ?? []);

/** @param {ScoreRow} row @param {Scene["seats"]} seats */
function handSheet(row, seats) {
  const sides = sidesOf(row, seats);
  const lines = LINES.map(([label, line]) => [label, ...sides.map((side) => signed(side[line]))]);
  const totals = ["Total", ...sides.map((side) => number(side.total))];
  const table = dataTable(["Points", ...sideNames(seats)], [...lines, totals]);
  table.className = "sheet";
  return table;
}

/**
 * Every hand so far, each of which unfolds.
 * @param {ScoreRow[]} rows @param {Scene["seats"]} seats
 * @param {GameEvent[]} [history] It tells where a stand-in went out.
 */
export function gameSheet(rows, seats, history = []) {
  if (!rows.length) return [h("p", { class: "quiet" }, "No hand has been scored.")];
  const sides = h(
    "p",
    { class: "quiet sides-named" },
    `Totals: ${sideNames(seats).join(", then ")}`,
  );
  const hands = rows.map((row) =>
    h(
      "details",
      {},
      h(
        "summary",
        {},
        `Hand ${row.number}`,
        h(
          "span",
          {},
          sidesOf(row, seats)
            .map((side) => number(side.total))
            .join(" to "),
        ),
      ),
      h("p", { class: "quiet" }, howItEnded(row, seats, history)),
      handSheet(row, seats),
    ),
  );
  return [sides, ...hands];
}

/**
 * Resolves when it closes: true if the player wants to go on, false to look at the table.
 * @param {ScoreRow} row @param {Scene["seats"]} seats @param {string} ending
 * @param {string} goOn The main button's label. @param {HTMLElement} clock
 */
export function showHandScore(row, seats, ending, goOn, clock) {
  const title = `Hand ${row.number}: ${ending}`;
  const closed = dialog(title, [clock, handSheet(row, seats)], {
    ok: goOn,
    cancel: "See the table",
  });
  find("dialog[open] .primary").focus({ preventScroll: true });
  return closed;
}

/** The cards that each seat was caught with. @param {string[][]} hands @param {Scene["seats"]} seats */
export function leftovers(hands, seats) {
  return hands.map(
    (cards, seat) =>
      cards.length > 0 &&
      h("div", { class: "leftover" }, h("span", {}, `${seats[seat]?.name} held`), fan(cards)),
  );
}
