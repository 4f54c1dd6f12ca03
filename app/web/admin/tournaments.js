// Setting up and ending tournaments, and one round's results: #/round/ID/NUMBER.

import { aside, button, DANGER, h, link, named, page, panel, PRIMARY, row } from "../ui/dom.js";
import { oneField } from "../ui/fields.js";
import { plural } from "../ui/format.js";
import { pagedList } from "../ui/lists.js";
import { confirmed } from "../ui/notices.js";
import { termsLines } from "../ui/terms.js";
import { call, may, rulesets } from "./office.js";
import { badge, done, moment } from "./parts.js";
import { resultList, whichTabs } from "./result-list.js";
import { tournamentForm } from "./tournament-form.js";

/** @import { Page, Rulesets } from "../types.js" */

/** @type {Page} */
export async function tournamentsPage() {
  const offer = await rulesets();
  const list = await pagedList(
    "Older tournaments",
    (cursor) => call("get", "/admin/v1/tournaments", { query: { cursor } }),
    ({ tournaments }) =>
      h(
        "div",
        {},
        tournaments.map((each) => tournamentCard(each, offer)),
      ),
  );
  return page(
    "Tournaments",
    panel(null, list ?? aside("There is none yet.")),
    panel(
      "Set one up",
      may("contests") ? tournamentForm(offer) : aside("That needs a key with the scope contests."),
    ),
  );
}

/** @param {import("./office.js").Schemas["ManagedTournament"]} tournament @param {Rulesets} offer */
function tournamentCard(tournament, offer) {
  const { id, name, hours, every_days, latest_round, next_opens_at, ended } = tournament;
  const change = (/** @type {{name?: string, ended?: boolean}} */ body) =>
    call("patch", "/admin/v1/tournaments/{id}", { path: { id }, body });
  const rename = async (/** @type {string} */ name) => {
    await change({ name });
    done("Renamed.");
  };
  const end = async () => {
    const effect = "No more rounds open, for good. One that is open can be finished.";
    if (!(await confirmed("End this tournament?", effect, "End it"))) return;
    await change({ ended: true });
    done("Ended.");
  };
  const interval = every_days === 1 ? "day" : `${every_days} days`;
  const rounds = every_days ? `A round every ${interval}` : "One round";
  const next = next_opens_at ? ` The next opens on ${moment(next_opens_at)}.` : "";
  return h(
    "article",
    { class: "case" },
    h(
      "header",
      {},
      h("b", { class: "who" }, named(name), h("small", {}, id)),
      tournament.requires_identity && badge("Signed-in players"),
      ended && badge("Ended"),
    ),
    termsLines(tournament, offer, "quiet"),
    aside(`${rounds}, open for ${plural(hours, "hour")}.${next}`),
    may("contests") && oneField("New name", { value: name }, "Rename", rename),
    row(
      latest_round !== null && link("Flags and results", `#/round/${id}/${latest_round}`, PRIMARY),
      may("contests") && next_opens_at && button("End", end, DANGER),
    ),
  );
}

/** @type {Page} */
export async function roundPage([tournament = "", round = "1"], _, query) {
  const all = query.has("all");
  const address = (/** @type {number} */ step, showsAll = all) =>
    `#/round/${tournament}/${Number(round) + step}${showsAll ? "?all" : ""}`;
  const list = await resultList({ tournament, round, all }).catch((error) => {
    if (error?.code === "not_found") return aside("This round has not been played.");
    throw error;
  });
  return page(
    `Round ${round} of ${tournament}`,
    row(Number(round) > 1 && link("Round before", address(-1)), link("Round after", address(1))),
    whichTabs((showsAll) => address(0, showsAll), all),
    panel(
      null,
      list ??
        aside(all ? "Nobody has finished this round." : "No result of this round is flagged."),
    ),
  );
}
