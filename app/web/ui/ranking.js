// Players in order, on a board or in a challenge.

import { tagAndCountry } from "./countries.js";
import { classes, h, link, named } from "./dom.js";
import { number } from "./format.js";

/**
 * @typedef {object} Line
 * @property {number | null} rank
 * @property {import("../types.js").Player | null} player Null for someone who has been deleted.
 * @property {string} score
 * @property {string} detail
 * @property {boolean} mine
 * @property {string | null} watch The id of a game that can be watched.
 * @property {HTMLElement} [action] In place of the link to watch.
 */

/** @param {Line[]} lines @param {boolean} [atMe] Whether the page opens at the player's own line. @param {string} [measure] */
export function rankingTable(lines, atMe = false, measure = "Score") {
  const rows = lines.map(({ rank, player, score, detail, mine, watch, action }) => {
    const who = h(
      player ? "a" : "span",
      { class: "who", href: player && `#/player/${player.id}` },
      named(player?.name ?? "Someone who left"),
      mine && " (you)",
      h("small", {}, [player && tagAndCountry(player), detail].filter(Boolean).join(" · ")),
    );
    const replay =
      watch &&
      link("", `#/watch/${watch}`, {
        class: "button watch",
        title: "Watch",
        "aria-label": `Watch ${player?.name}`,
      });
    return h(
      "tr",
      { class: mine && "mine", ...(mine && atMe && { "data-landing": true, tabindex: -1 }) },
      h("td", { class: "rank" }, rank === null ? "–" : number(rank)),
      h("th", { scope: "row" }, h("div", {}, who, action ?? replay)),
      h("td", {}, score),
    );
  });
  const headings = ["Rank", "Player", measure].map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { class: classes("board", lines.length > 4 && "long") },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}
