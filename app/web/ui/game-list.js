import { h } from "./dom.js";
import { gameName, number } from "./format.js";

/** @param {import("../types.js").GameSummary} game */
function progress({ status, hand_number, winner }) {
  if (status === "active") return `Hand ${hand_number}`;
  if (status === "resigned") return "Resigned";
  return winner === 0 ? "Won" : "Lost";
}

/** @param {import("../types.js").GameSummary[]} games */
export function gameList(games) {
  const items = games.map((game) => {
    const state = `${progress(game)} · ${game.totals.map(number).join(" to ")}`;
    return h(
      "li",
      {},
      h("a", { href: `#/game/${game.id}` }, h("b", {}, gameName(game)), h("span", {}, state)),
    );
  });
  return h("ul", { class: "game-list" }, items);
}
