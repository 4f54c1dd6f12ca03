// Draws a scene: the seats round the table, both sides' melds, the stock and the pile.

import { classes, h } from "../ui/dom.js";
import { capital, plural } from "../ui/format.js";
import { cardFace, cardName, isRed, isWild, oneEachOf, rankName } from "./cards.js";
import { fitted } from "./fit.js";
import { sideName } from "./scene.js";
import { scoreOf, seatAt } from "./seats.js";

/** @import { Meld, Scene } from "../types.js" */
/** @typedef {Pick<import("../types.js").Gestures, "stock" | "pile" | "meld">} Taps */

/** @param {Scene} scene @param {Taps} [taps] Without them the table is only looked at. */
export function felt(scene, taps) {
  const { seat = 0, seats, sides, canastas_to_go_out } = scene;
  const [me, next, partner, previous] = [...seats.slice(seat), ...seats.slice(0, seat)];
  const [ours, theirs] = [me, next].map((each) => each && sides[each.side]);
  if (!me || !next || !ours || !theirs) return [];
  const note = taps && pileNote(scene);
  return [
    scoreOf(theirs, "Them", false, canastas_to_go_out),
    seatAt(partner ?? next, scene, "top"),
    scoreOf(ours, partner ? "Us" : me.name, true, canastas_to_go_out),
    sideArea(scene, next.side, false),
    // Play goes clockwise, so the next seat is on the left.
    partner && seatAt(next, scene, "left"),
    h(
      "div",
      { class: "centre" },
      stock(scene.stock_size, taps?.stock),
      pile(scene.pile, taps?.pile),
    ),
    note && h("p", { class: "pile-note" }, note),
    previous && seatAt(previous, scene, "right"),
    sideArea(scene, me.side, true, taps?.meld),
    seatAt(me, scene, "foot"),
  ];
}

/** @param {Scene} scene */
function pileNote({ pile: { status, top, frozen_by }, alwaysFrozen }) {
  if (status === "blocked" && top) return `The ${cardName(top)} blocks the pile.`;
  if (status !== "frozen") return null;
  if (alwaysFrozen) return "The pile is always frozen in this game.";
  return frozen_by ? `Frozen by the ${cardName(frozen_by)}.` : "Frozen until you have opened.";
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
  const under = Array.from({ length: Math.min(size - 1, 3) }, () => h("span", { class: "under" }));
  return spot("pile", "heap pile", label.filter(Boolean).join(", "), tap, [
    h(
      "span",
      { class: "place" },
      under,
      frozen_by && size > 1 && h("span", { class: "crosswise" }, cardFace(frozen_by)),
      top && cardFace(top),
      mark && h("span", { class: `mark ${mark}` }, capital(mark)),
    ),
    h("span", { class: "caption" }, `Pile ${size}`),
  ]);
}

/** @param {Scene} scene @param {number} index @param {boolean} isOurs @param {Taps["meld"]} [tap] */
function sideArea({ sides, seats, unsent, added }, index, isOurs, tap) {
  const { melds = [], red_threes = [] } = sides[index] ?? {};
  const spots = melds.map((meld) => {
    const fresh = added?.[index]?.find(({ rank }) => rank === meld.rank)?.cards ?? [];
    return meldSpot(meld, index, fresh, Boolean(isOurs && unsent?.includes(meld.rank)), tap);
  });
  const name = sideName(seats, index);
  return h(
    "section",
    { class: classes("side", isOurs ? "ours" : "theirs"), "data-side": index, "aria-label": name },
    seats.length > 2 && h("span", { class: "owners", "aria-hidden": true }, name),
    fitted(
      h("div", { class: "melds" }, spots, red_threes.length > 0 && redThrees(red_threes, index)),
    ),
  );
}

/** @param {HTMLElement[]} faces @param {number} count @param {import("../ui/dom.js").Child[]} tags */
const stack = (faces, count, ...tags) =>
  h(
    "span",
    { class: "stack" },
    h("span", { class: "fan" }, faces),
    h("span", { class: "tags" }, h("span", { class: "count" }, `${count}`), tags),
  );

/** @param {string[]} cards @param {number} side */
function redThrees(cards, side) {
  const label = `Bonus: ${plural(cards.length, "red three")}`;
  return spot(`threes-${side}`, "meld red-threes", label, undefined, [
    stack(cards.map(cardFace), cards.length, h("span", { class: "bonus" }, "Bonus")),
  ]);
}

/** @param {Meld} meld @param {number} side @param {string[]} fresh Just added. @param {boolean} isUnsent @param {Taps["meld"]} [tap] */
function meldSpot({ rank, cards, canasta }, side, fresh, isUnsent, tap) {
  const wilds = cards.filter(isWild);
  const naturals = cards.filter((card) => !isWild(card));
  // As at a real table, a natural canasta is squared up under a red card, a mixed one under a black.
  const cover = naturals.findLast((card) => isRed(card) === (canasta === "natural")) ?? naturals[0];
  const shown = canasta && cover ? [cover] : [...wilds, ...naturals].slice(-6);
  const isFresh = oneEachOf(fresh);
  const faces = shown.map((card) => {
    const face = cardFace(card);
    face.classList.toggle("just-laid", !canasta && isFresh(card));
    return face;
  });
  const label = [
    `${capital(rankName(rank))}, ${plural(cards.length, "card")}`,
    wilds.length && `${wilds.length} wild`,
    canasta && `${canasta} canasta`,
    fresh.length && `${fresh.length} just added`,
    isUnsent && "not yet played",
  ];
  const picture = stack(
    faces,
    cards.length,
    wilds.length > 0 && h("span", { class: "wilds" }, `${wilds.length}`, h("span", {}, " wild")),
    canasta && h("span", { class: "ribbon" }, capital(canasta)),
  );
  if (fresh.length) picture.append(h("span", { class: "added" }, `+${fresh.length}`));
  const element = spot(
    `meld-${side}-${rank}`,
    classes("meld", canasta && `canasta ${canasta}`, isUnsent && "unsent"),
    label.filter(Boolean).join(", "),
    tap && (() => tap(rank)),
    [picture],
  );
  element.dataset.rank = rank;
  return element;
}
