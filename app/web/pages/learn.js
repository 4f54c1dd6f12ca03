// The guided first hand: #/learn. It is a casual game like any other, with a coach at the table.

import { playOnService } from "../session.js";
import { recall } from "../storage.js";
import { cardFace } from "../table/cards.js";
import { LESSON_GAME } from "../table/lesson.js";
import { note } from "../table/memory.js";
import { button, h, link, page, panel, PRIMARY, row } from "../ui/dom.js";

/** For someone who has not been through it on this device. */
export const lessonOffer = () =>
  !("done" in recall("lesson")) && link("New to Canasta? Learn in one hand", "#/learn");

const begin = async () => note(await playOnService(LESSON_GAME), { isLesson: true });

/** @type {import("../types.js").Page} */
export async function learnPage() {
  const canasta = ["7C", "7D", "7H", "7S", "7D", "2H", "JK"];
  return page(
    "Your first hand",
    panel(
      null,
      h("div", { class: "fan example" }, canasta.map(cardFace)),
      h(
        "p",
        {},
        "Collect cards of one rank and lay them on the table as melds. A meld of seven, like this one, is a canasta. Make two, play your last card, and the hand is yours.",
      ),
      h("p", {}, "This hand takes four turns, each explained. It does not use up your daily."),
      row(button("Deal", begin, PRIMARY), link("Read the rules", "#/rules")),
    ),
  );
}
