// One player, and all that can be done about them.

import { goInstead } from "../navigation.js";
import { aside, button, DANGER, download, h, named, page, panel, row } from "../ui/dom.js";
import { oneField } from "../ui/fields.js";
import { plural } from "../ui/format.js";
import { confirmed, toast } from "../ui/notices.js";
import { resultCard } from "./evidence.js";
import { renameForm, reportLine } from "./names.js";
import { call, may, removal } from "./office.js";
import { badge, banButton, done, moment } from "./parts.js";

/** @type {import("../types.js").Page} */
export async function playerPage([id = ""]) {
  const path = { id };
  const player = await call("get", "/admin/v1/players/{id}", { path });
  const { external_id, results, round_results, leagues } = player;
  const save = async () =>
    download(`player-${id}.json`, await call("get", "/admin/v1/players/{id}/export", { path }));
  const remove = async () => {
    const effect = "Their games and results go too, and this cannot be undone.";
    if (!(await confirmed("Delete this player?", effect, "Delete"))) return;
    await removal(call("delete", "/admin/v1/players/{id}", { path }));
    toast("Deleted.");
    goInstead("#/players");
  };
  return page(
    "Player",
    panel(
      null,
      h("h2", { class: "who" }, named(player.name), h("small", {}, `#${player.tag}`)),
      player.banned && h("p", {}, badge("Banned", true)),
      aside(`Here since ${moment(player.created_at)}. Id: `, h("code", {}, id)),
      external_id && aside("Account: ", named(external_id)),
      player.reports.map(reportLine),
      renameForm(player),
      row(
        banButton(id, player.banned),
        button("Export", save),
        may("moderate") && button("Delete", remove, DANGER),
      ),
    ),
    panel(
      "Latest dailies",
      results.length
        ? results.map((result) => resultCard(result, "deal").card)
        : aside("None yet."),
    ),
    round_results.length > 0 &&
      panel(
        "Latest rounds",
        round_results.map((result) => resultCard(result, "deal").card),
      ),
    leagues.length > 0 && panel("Leagues", leagues.map(leagueCard)),
  );
}

/** @param {import("./office.js").Schemas["LeagueSummary"]} league */
function leagueCard({ id, name, owner, players }) {
  const path = { id };
  const rename = async (/** @type {string} */ name) => {
    await call("patch", "/admin/v1/leagues/{id}", { path, body: { name } });
    done("League renamed.");
  };
  const end = async () => {
    const effect = "Its members keep their results, but the league cannot be brought back.";
    if (!(await confirmed("End this league?", effect, "End it"))) return;
    await removal(call("delete", "/admin/v1/leagues/{id}", { path }));
    done("League ended.");
  };
  return h(
    "article",
    { class: "case" },
    may("moderate")
      ? oneField("League's name", { value: name }, "Rename league", rename)
      : h("b", {}, named(name)),
    aside(`${plural(players, "member")}, led by `, named(owner.name)),
    row(may("moderate") && button("End the league", end, DANGER)),
  );
}
