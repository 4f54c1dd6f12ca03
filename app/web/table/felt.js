// Draws a scene: both sides' melds with the stock and the pile between them.

import { classes, h } from "../ui/dom.js";
import { capital, number, plural } from "../ui/format.js";
import { cardFace, cardName, fan, isRed, isWild, rankName } from "./cards.js";
import { sideName } from "./scene.js";

/** @import { Meld, Scene, Side } from "../types.js" */
/** @typedef {{stock(): unknown, pile(): unknown, meld(rank: string): unknown}} Taps */

/**
 * @param {Scene} scene
 * @param {string[]} recap What has just happened.
 * @param {Taps} [taps] Without them the table is only looked at.
 */
export function felt(scene, recap, taps) {
  const [ours, theirs] = scene.sides;
  return [
    theirs && sideArea(scene, theirs, 1),
    h(
      "div",
      { class: "centre" },
      stock(scene.stock_size, taps?.stock),
      pile(scene.pile, taps?.pile),
      h(
        "div",
        { class: "recap" },
        recap.map((line) => h("p", {}, line)),
      ),
    ),
    ours && sideArea(scene, ours, 0, taps?.meld),
  ];
}

/**
 * A button if it can be tapped, and otherwise a picture.
 * @param {string} key @param {string} className @param {string} label
 * @param {(() => unknown) | undefined} onclick @param {import("../ui/dom.js").Child[]} children
 */
function spot(key, className, label, onclick, children) {
  for (const child of children) if (child instanceof Element) child.ariaHidden = "true";
  const content = [h("span", { class: "unseen" }, label), ...children];
  const props = { class: className, "data-key": key };
  return onclick
    ? h("button", { ...props, type: "button", onclick }, content)
    : h("div", props, content);
}

/** @param {number} size @param {Taps["stock"]} [tap] */
function stock(size, tap) {
  return spot("stock", "heap", `Stock, ${plural(size, "card")}`, tap, [
    h("span", { class: classes("place", size > 1 && "deep") }, size > 0 && cardFace(null)),
    h("span", { class: "caption" }, `Stock ${size}`),
  ]);
}

/** @param {Scene["pile"]} pile @param {Taps["pile"]} [tap] */
function pile({ top, size, status, frozen_by }, tap) {
  const mark = (status === "frozen" || status === "blocked") && status;
  const label = [`Pile, ${plural(size, "card")}`, top && `${cardName(top)} on top`, mark];
  return spot("pile", "heap pile", label.filter(Boolean).join(", "), tap, [
    h(
      "span",
      { class: classes("place", size > 1 && "deep") },
      frozen_by && size > 1 && h("span", { class: "crosswise" }, cardFace(frozen_by)),
      top && cardFace(top),
      mark && h("span", { class: `mark ${mark}` }, capital(mark)),
    ),
    h("span", { class: "caption" }, `Pile ${size}`),
  ]);
}

/** @param {Scene} scene @param {Side} side @param {number} index @param {Taps["meld"]} [tap] */
function sideArea(scene, side, index, tap) {
  const seats = scene.seats
    .filter((seat) => seat.side === index)
    .map((seat) =>
      h(
        "span",
        { class: classes("seat", seat.seat === scene.turn && "to-play"), "data-seat": seat.seat },
        h("b", {}, seat.name),
        h(
          "span",
          { class: "held", role: "img", "aria-label": plural(seat.hand_size, "card") },
          `${seat.hand_size}`,
        ),
      ),
    );
  const places = side.melds.length + Math.sign(side.red_threes.length) || 1;
  return h(
    "section",
    { class: "side", "data-side": index, "aria-label": sideName(scene.seats, index) },
    h(
      "div",
      { class: "side-head" },
      seats,
      h(
        "span",
        { class: classes("opening", side.opened && "open") },
        side.opened ? "open" : `opens at ${side.opening_minimum}`,
      ),
      h("b", { class: "total" }, h("span", { class: "unseen" }, "Total "), number(side.total)),
    ),
    h(
      "div",
      { class: classes("melds", places > 6 && "close"), "--places": places },
      side.melds.map((meld) => meldSpot(meld, index, tap)),
      side.red_threes.length > 0 && redThrees(side.red_threes),
    ),
  );
}

/** @param {string[]} cards */
function redThrees(cards) {
  const tags = h("span", { class: "tags" }, h("span", { class: "bonus" }, "Bonus"));
  const count = h("span", { class: "count", "aria-hidden": true }, cardCount(cards.length));
  return h("div", { class: "meld red-threes" }, fan(cards), tags, count);
}

/** "5 cards", or "×5" where the melds stand too close for the word. @param {number} count */
function cardCount(count) {
  return [
    h("span", { class: "brief" }, `×${count}`),
    h("span", { class: "in-full" }, plural(count, "card")),
  ];
}

/** @param {Meld} meld @param {number} side @param {Taps["meld"]} [tap] */
function meldSpot({ rank, cards, canasta }, side, tap) {
  const wilds = cards.filter(isWild);
  const naturals = cards.filter((card) => !isWild(card));
  // As at a real table, a natural canasta is squared up under a red card, a mixed one under a black.
  const cover = naturals.findLast((card) => isRed(card) === (canasta === "natural")) ?? naturals[0];
  const shown = canasta && cover ? [cover] : [...wilds, ...naturals];
  const label = [
    `${capital(rankName(rank))}, ${plural(cards.length, "card")}`,
    wilds.length && `${wilds.length} wild`,
    canasta && `${canasta} canasta`,
  ];
  return spot(
    `meld-${side}-${rank}`,
    classes("meld", canasta),
    label.filter(Boolean).join(", "),
    tap && (() => tap(rank)),
    [
      h("span", { class: "fan" }, shown.map(cardFace)),
      h(
        "span",
        { class: "tags" },
        canasta && h("span", { class: "ribbon" }, capital(canasta)),
        wilds.length > 0 && h("span", { class: "wilds" }, `${wilds.length} wild`),
      ),
      h("span", { class: "count" }, cardCount(cards.length)),
    ],
  );
}
