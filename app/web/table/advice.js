// The sentences above the hand. They put the server's answers into words, and judge nothing.

import { list, plural } from "../ui/format.js";
import { cardName, isWild, kindOf, rankName, rankOf } from "./cards.js";
import { groupName, whoDid } from "./narration.js";
import { mySide } from "./scene.js";

/** @import { Advice, Check, Game, Group } from "../types.js" */
/** @import { Turn } from "./turn.js" */

const PLACE_WILDS = "Tap the meld that the wild card should join.";
export const DRAW_FIRST = "Draw first. Then you can meld and discard.";
export const TAKEN_BACK = "What could not lie on the table is back in your hand.";
const GOES_OUT = "Discarding your last card goes out and ends the hand.";
const MELD_IT = "Your last card must finish a canasta: meld it.";

/** What to do next, while no card is picked. @param {Turn} turn @returns {Advice} */
export function prompt(turn) {
  const { game, plan } = turn;
  if (turn.drawing) return { text: drawPrompt(turn) };
  if (turn.isAsked)
    return { text: `${speaker(turn, "asked")} asks: “May I go out?”`, tone: "question" };
  if (turn.hasAsked) return { text: `You asked to go out. Waiting for ${partnerOf(turn)}…` };
  if (!turn.playing)
    return { text: `Waiting for ${turn.scene.seats[game.turn?.seat ?? 0]?.name}…` };
  if (plan.check?.spoils.length) return warning(`${spoiling(plan.check.spoils)} Undo, or play on.`);
  if (plan.check?.refusal) return { text: `${count(plan.check, game)} Meld more, or undo.` };
  if (!plan.held.length) return { text: "Go out to end the hand, or undo.", tone: "good" };
  if (plan.held.length === 1) return warning(turn.offers("discard") ? GOES_OUT : MELD_IT);
  if (game.partner_said !== null) return onAnswer(turn);
  if (plan.steps.length) return { text: "Meld more, or discard. Until then you can undo." };
  if (!turn.offers("meld")) return { text: "Pick a card to discard." };
  return { text: "Pick cards to meld, or one to discard." };
}

/** @param {Turn} turn */
const partnerOf = ({ scene, game }) => scene.seats[(game.seat + 2) % 4]?.name;

/** The partner, or the stand-in for them. @param {Turn} turn @param {"asked" | "answered"} type */
function speaker(turn, type) {
  const said = turn.table.playback.history.findLast((event) => event.type === type);
  return said && "seat" in said ? whoDid(said, turn.scene.seats) : partnerOf(turn);
}

/** What the partner's answer binds the player to. @param {Turn} turn @returns {Advice} */
function onAnswer(turn) {
  const bound = turn.game.partner_said
    ? "yes: you must go out now"
    : "no: play on, and keep a card";
  return { text: `${speaker(turn, "answered")} said ${bound}.`, tone: "question" };
}

/**
 * The server cannot advise on melds that are too low to open, so its hint is for the hand without them.
 * @param {Group[]} rest What that hint lays besides them, if with them it opens.
 */
export const onShortOpening = (rest) =>
  rest.length
    ? `Meld ${list(rest.map(groupName))} as well: that opens.`
    : "The hint would not open with these melds. Undo them, and ask again.";

/** @param {Turn} turn */
function drawPrompt(turn) {
  const canTake = turn.offers("take_pile");
  if (turn.offers("draw")) {
    return canTake ? "Your turn. Draw, or take the pile." : "Your turn. Draw from the stock.";
  }
  if (!turn.offers("pass")) return "The stock is empty, and you must take the pile.";
  return `The stock is empty. ${canTake ? "Take the pile, or pass" : "Pass"} to end the hand.`;
}

/** For wild cards picked alone. @param {Turn} turn */
export const onWilds = ({ scene }) =>
  mySide(scene).melds.length ? PLACE_WILDS : "Pick the cards that the wild card should join.";

/** What can be done with the cards picked, given the server's word if any. @param {Turn} turn @param {Check} [check] @returns {Advice} */
export function onPicked(turn, check) {
  const { game, plan, selection } = turn;
  if (turn.drawing) return beforeDrawing(turn, check);
  if (selection.single && !plan.isShort) return onOneCard(turn, selection.single, check);
  if (!selection.placed()) return { text: onWilds(turn) };
  if (!check) return { text: "Counting…" };
  if (check.refusal?.code === "opening_too_low") {
    return { text: `${count(check, game)} Meld these, and then more.` };
  }
  if (check.refusal) return { text: check.refusal.detail };
  if (check.spoils.length) return warning(spoiling(check.spoils));
  const opens = !mySide({ ...game, ...plan.position }).opened;
  const next = check.goes_out ? "This goes out!" : "Ready to meld.";
  return { text: opens ? `${count(check, game)} ${next}` : next, tone: "good" };
}

/** @param {Turn} turn @param {string} card @param {Check} [check] @returns {Advice} */
function onOneCard(turn, card, check) {
  const { game, plan } = turn;
  if (plan.held.length > 1 && !turn.offers("discard")) return prompt(turn);
  if (!turn.offers("discard")) return warning(isWild(card) ? `${MELD_IT} ${PLACE_WILDS}` : MELD_IT);
  if (plan.held.length === 1) return warning(GOES_OUT);
  const name = cardName(card);
  if (check && !check.refusal) return { text: `Meld the ${name}, or discard it.`, tone: "good" };
  const { melds } = mySide({ ...game, ...plan.position });
  if (!isWild(card) || !melds.length) {
    const alike = plan.held.filter((place) => kindOf(game.hand[place] ?? "") === kindOf(card));
    const all = `double-tap it to pick your ${rankName(rankOf(card))}`;
    const more = isWild(card) || alike.length < 3 ? "pick more to meld" : all;
    return { text: `Discard the ${name}, or ${more}.` };
  }
  const natural = melds.filter((meld) => meld.canasta === "natural").map((meld) => meld.rank);
  const choice = `Discard the ${name}, or tap a meld for it.`;
  return natural.length ? warning(`${choice} ${spoiling(natural)}`) : { text: choice };
}

/** @param {Turn} turn @param {Check} [check] @returns {Advice} */
function beforeDrawing({ game, taking, triesForPile }, check) {
  if (check && taking) return onTaking(game, taking, check);
  const why = triesForPile && (game.pile.refusal ?? check?.refusal)?.detail;
  return { text: why ? `Draw first, or try for the pile. ${why}` : DRAW_FIRST };
}

/** @param {Game} game @param {Group[]} groups @param {Check} check @returns {Advice} */
function onTaking({ pile }, groups, { spoils, goes_out }) {
  const top = cardName(pile.top ?? "");
  const how = groups.length
    ? `To meld the ${top}, you lay ${list(groups.map(groupName))}.`
    : `The ${top} joins your meld.`;
  const text = `Take the pile (${plural(pile.size, "card")})? ${how}`;
  if (spoils.length) return warning(`${text} ${spoiling(spoils)}`);
  return goes_out ? warning(`${text} This goes out!`) : { text, tone: "good" };
}

/** @param {Check} check @param {Game} game */
const count = ({ points }, game) =>
  `${points} points; opening takes ${mySide(game).opening_minimum}.`;

/** @param {string[]} ranks */
const spoiling = (ranks) =>
  `A wild card spoils your natural canasta of ${list(ranks.map(rankName))}.`;

/** @param {string} text @returns {Advice} */
const warning = (text) => ({ text, tone: "warning" });
