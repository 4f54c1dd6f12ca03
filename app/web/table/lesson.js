// The script of the guided first hand. The seed and the computer's version fix every card, so the
// words can name them.

import { go } from "../navigation.js";
import { recall, remember } from "../storage.js";
import { h } from "../ui/dom.js";
import { dialog } from "../ui/notices.js";
import { cardsOf } from "./cards.js";

/** @import { Coach, Group, Move, NewGame } from "../types.js" */

/** @type {NewGame} */
export const LESSON_GAME = { seed: "lesson-199301", computer: "easy-1" };

/** @type {Move} */
const DRAW = { type: "draw" };
/** @param {string} card @returns {Move} */
const discard = (card) => ({ type: "discard", card });
/** @param {"meld" | "take_pile"} type @returns {(rank?: string, cards?: string) => Move} */
const laying = (type) => (rank, cards) =>
  /** @type {Move} */ ({ type, melds: cards ? [{ rank, cards: cards.split(" ") }] : [] });
const meld = laying("meld");
const takePile = laying("take_pile");

/** The game's version, the move to make at it, and what the coach says. @type {[number, Move, string][]} */
// prettier-ignore
const SCRIPT = [
  [0, DRAW, "Every turn begins with new cards. Tap the red stock to draw two."],
  [1, meld("7", "7C 7D 7D 7S 7S"), "Three or more of a rank make a meld. Double-tap a seven to pick all five, then press Meld."],
  [1, meld("T", "TC TC TD"), "Your first melds must count 50 together. Sevens count 5 each, so you have 25. Tens count 10: meld yours too."],
  [1, discard("5C"), "55 points: you have opened. Undo takes melds back until a discard ends your turn. Pick the lone five and press Discard."],
  [7, takePile("8", "8C 8S"), "Instead of drawing, you can take the pile by melding its top card. Frozen, it needs a pair. Pick two eights from your hand, then press Take."],
  [8, meld("Q", "QC QD QS"), "The pile gave you a red three, which is a bonus, and a third queen. Now that you have opened, any meld will do. Meld the queens."],
  [8, discard("5C"), "A card that fits the other side’s melds, like your nine, would let them take the pile. Discard the five."],
  [14, takePile(), "This eight fits your meld, so it needs no cards from your hand. Press Take pile."],
  [15, meld("7", "JK JK"), "Jokers and twos are wild, and seven cards make a canasta. Pick both jokers, then tap your sevens on the table."],
  [15, discard("5C"), "A canasta! It scores 300, or 500 with no wild card. You need two to go out. Discard the five."],
  [20, DRAW, "Nobody can take the pile with a black three on top. Draw from the stock."],
  [21, meld("8", "2H 2S JK"), "A meld may hold three wild cards. Pick yours and tap the eights, for your second canasta."],
  [21, discard("9C"), "With two canastas you may play your last card. That ends the hand, and cards still held count against their owner. Pick it and go out."],
];

/** Equal for moves that differ only in the order of their cards. @param {Move} move */
const gist = (move) =>
  String([move.type, "melds" in move && move.melds.map(({ rank }) => rank), cardsOf(move).sort()]);

/** @param {Move} move @param {Group[]} laid */
const isLaid = (move, laid) =>
  move.type === "meld" && laid.some(({ rank }) => rank === move.melds[0]?.rank);

/** The guided games that were left after their first hand. */
export const lessonsLeft = () => /** @type {{left?: string[]}} */ (recall("lesson")).left ?? [];

/** @type {Coach} */
export const coach = {
  stepAt(version, laid) {
    const [, move, words] =
      SCRIPT.find(([at, move]) => at === version && !isLaid(move, laid)) ?? [];
    return move && words ? { move, words, cards: cardsOf(move) } : undefined;
  },
  accepts: (step, move) => gist(step.move) === gist(move),
  async afterHand(number, game) {
    if (number > 1) return;
    remember("lesson", { done: true, left: lessonsLeft() });
    const words = [
      "A game lasts until a side has 3,000 points, which takes a few hands. Play on, or leave it here for today’s deal.",
      "One thing more: a wild card thrown on the pile freezes it, and then only a natural pair takes it. The table always says when, and “?” has all the rules.",
    ];
    const labels = { ok: "To today’s deal", cancel: "Play on" };
    const content = words.map((text) => h("p", {}, text));
    if (!(await dialog("That is Canasta", content, labels))) return;
    // Resigning would put a lost game on the player's record, so it is only put out of sight.
    remember("lesson", { done: true, left: [...lessonsLeft(), game.id] });
    go("#/");
  },
};
