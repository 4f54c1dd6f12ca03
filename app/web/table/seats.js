// Draws a player at the table, and a side's score.

import { classes, h } from "../ui/dom.js";
import { number, plural, ratingName } from "../ui/format.js";
import { cardFace } from "./cards.js";

/** @import { Scene, Side } from "../types.js" */

/** A larger hand would only look like a smear. Its number tells the rest. */
const MOST_BACKS = 15;

/**
 * @param {Scene["seats"][number]} seat @param {Scene} scene
 * @param {"foot" | "left" | "top" | "right"} where
 */
export function seatAt(
  { seat, side, name, hand_size, label, rating, absence, says },
  scene,
  where,
) {
  const isOurs = side === scene.seats[scene.seat ?? 0]?.side;
  const role = [label, isOurs && where === "top" && "partner"].filter(Boolean).join(" ");
  return h(
    "div",
    {
      class: classes("seat", `at-${where}`, isOurs && "ally", seat === scene.turn && "to-play"),
      "data-seat": seat,
    },
    where !== "foot" && backs(hand_size),
    h(
      "span",
      { class: "plate" },
      h("b", {}, name),
      (role || rating) && h("small", {}, role, role && rating && " · ", rating && rated(rating)),
    ),
    absence && h("span", { class: "absence" }, absence),
    says && h("span", { class: "says" }, says),
  );
}

/** @param {NonNullable<Scene["seats"][number]["rating"]>} rating */
const rated = ({ rating, provisional }) =>
  h(
    "span",
    { class: "seat-rating", title: provisional ? "Provisional rating" : "Rating" },
    h("span", { class: "unseen" }, provisional ? "provisional rating " : "rating "),
    ratingName({ rating, provisional }),
  );

/** @param {number} count */
function backs(count) {
  const shown = Math.min(count, MOST_BACKS);
  const cards = Array.from({ length: shown }, (_, index) => {
    const card = cardFace(null);
    card.style.setProperty("--from-middle", String(index - (shown - 1) / 2));
    return card;
  });
  return h(
    "span",
    { class: "backs", role: "img", "aria-label": plural(count, "card"), "--count": shown || 1 },
    h("span", { class: "spread" }, cards),
    h("span", { class: "held" }, `${count}`),
  );
}

/** @param {Side} side @param {string} name @param {boolean} isOurs @param {number} [needed] Canastas, to go out. */
export function scoreOf(side, name, isOurs, needed) {
  return h(
    "div",
    { class: classes("tally", isOurs ? "our-tally" : "their-tally") },
    h(
      "span",
      { class: "whose" },
      h("span", {}, name),
      h("b", { class: "total" }, number(side.total)),
    ),
    progress(side, needed),
  );
}

/** What a side needs next: to open, and then its canastas. @param {Side} side @param {number} [needed] */
function progress({ opened, opening_minimum, melds }, needed) {
  const made = melds.filter((meld) => meld.canasta).length;
  const isDone = opened && made >= (needed ?? 0);
  const toGoOut = isDone ? "can go out" : `${made}/${plural(needed ?? 0, "canasta")}`;
  const words = opened ? (needed ? toGoOut : "open") : `opens at ${opening_minimum}`;
  return h("span", { class: classes("opening", isDone && "open") }, words);
}
