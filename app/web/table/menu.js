// The table's menu: the settings, the scores so far, resigning and giving up a seat.

import { button, h } from "../ui/dom.js";
import { contestName } from "../ui/format.js";
import { confirmed, dialog } from "../ui/notices.js";
import { closingTime } from "./deadline.js";
import { gameSheet } from "./scoresheet.js";
import { settingsFields } from "./settings.js";

/** @typedef {"resign" | "leave" | false} Wish */

/** Resolves when it has closed. @param {import("./table.js").Table} table @returns {Promise<Wish>} */
export async function showMenu({ game, turn, company, playback, scene, isBusy }) {
  /** @type {(() => Promise<Wish>) | undefined} */
  let next;
  /** @param {string} label @param {typeof next} then */
  const item = (label, then) => {
    const element = button(label, () => {
      next = then;
      element.closest("dialog")?.close();
    });
    return element;
  };
  const cost = closingTime(game)
    ? `Your one attempt at this ${contestName(game)} ends with no score.`
    : `The other side wins${company?.seating.pool ? ", and your rating counts it as a loss" : ""}.`;
  const forGood = company?.seating.pool
    ? "You forfeit this game, and your rating counts it as a loss. After two forfeits in a day, you wait before you can play online again."
    : "The computer plays on in your place, and you cannot come back to this game.";
  const items = [
    item("Scores", async () => {
      await dialog("Scoresheet", gameSheet(game.scoresheet, scene.seats, playback.history));
      return false;
    }),
    !isBusy &&
      turn.isMine &&
      !turn.step &&
      !company?.hasPartner &&
      item(
        "Resign",
        async () => (await confirmed("Resign this game?", cost, "Resign")) && "resign",
      ),
    company &&
      item(
        "Give up my seat",
        async () => (await confirmed("Give up your seat?", forGood, "Give it up")) && "leave",
      ),
  ];
  await dialog("Menu", [h("div", { class: "menu-items" }, items), settingsFields()]);
  return next?.() ?? false;
}
