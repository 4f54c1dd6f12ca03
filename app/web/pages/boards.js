// The public leaderboards: #/boards/KIND/PERIOD, #/boards/ratings/RULESET and #/boards/tournaments.

import { read } from "../session.js";
import { aside, link, page, panel } from "../ui/dom.js";
import { rulesetName } from "../ui/format.js";
import { boardPanel, boardTabs, pageOfBoard } from "./board-panel.js";
import { boardView } from "./board-view.js";
import { PROVISIONAL } from "./online/ratings.js";
import { allTournaments } from "./tournament.js";

const SECTIONS = {
  "#/boards/daily": "The daily",
  "#/boards/ratings": "Ratings",
  "#/boards/tournaments": "Tournaments",
};

/** @type {import("../types.js").Page} */
export async function boardsPage([kind, period], _, query) {
  /** @param {string} section @param {import("../ui/dom.js").Child[]} content */
  const under = (section, content) =>
    page("Leaderboards", boardTabs("Boards", SECTIONS, `#/boards/${section}`, query), content);
  if (kind === "ratings") return under(kind, await ratingsView(period, query));
  if (kind === "tournaments") {
    return under(kind, [
      panel(null, (await allTournaments()) ?? aside("There has been none yet.")),
    ]);
  }
  return under("daily", await boardView({ base: "#/boards", kind, period, query }));
}

/** @param {string | undefined} asked @param {URLSearchParams} query */
async function ratingsView(asked, query) {
  const ruleset = asked === "partnership" ? asked : "two_player";
  const shown = await pageOfBoard(
    (_, query) => read("/v1/leaderboards/ratings/{ruleset}", { path: { ruleset }, query }),
    query,
  );
  const address = `#/boards/ratings/${ruleset}`;
  const games = ["two_player", "partnership"].map((each) => [
    `#/boards/ratings/${each}`,
    rulesetName(each),
  ]);
  return [
    boardTabs("Games", Object.fromEntries(games), address, query),
    ...boardPanel(shown, {
      title: `${rulesetName(ruleset)} ratings`,
      address,
      sums: `Only online games against strangers are rated. ${PROVISIONAL}`,
      more: link("Play online", "#/online"),
    }),
  ];
}
