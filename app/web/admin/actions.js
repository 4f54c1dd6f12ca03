// Who did what.

import { aside, h, named, page, panel } from "../ui/dom.js";
import { pagedList } from "../ui/lists.js";
import { call } from "./office.js";
import { moment, playerLink } from "./parts.js";

const DEEDS = new Map(
  Object.entries({
    ban: "banned",
    unban: "unbanned",
    rename_player: "renamed",
    set_country: "changed the country of",
    forgive_day: "forgave a day:",
    unforgive_day: "took a forgiven day back:",
    sign_out_player: "signed out",
    dismiss_reports: "dismissed the reports about",
    delete_player: "deleted the player",
    clear: "cleared a result of",
    strike: "struck a result of",
    rename_league: "renamed the league",
    hand_over_league: "handed over the league",
    delete_league: "ended the league",
    create_tournament: "set up the tournament",
    rename_tournament: "renamed the tournament",
    change_tournament: "changed the tournament",
    end_tournament: "ended the tournament",
  }),
);

/** @type {import("../types.js").Page} */
export async function actionsPage() {
  const list = await pagedList(
    "Earlier actions",
    (cursor) => call("get", "/admin/v1/actions", { query: { cursor } }),
    ({ actions }) => h("div", {}, actions.map(actionLine)),
  );
  return page("Who did what", panel(null, list ?? aside("Nothing was done in the last 90 days.")));
}

/** @param {import("./office.js").Schemas["Action"]} action */
function actionLine({ at, key, action, target, player, about }) {
  return h(
    "article",
    { class: "case" },
    h(
      "p",
      {},
      h("b", {}, key === null ? "A command" : named(key)),
      ` ${DEEDS.get(action) ?? action} `,
      player ? playerLink(player) : h("code", {}, target),
    ),
    aside(named(about), ` · ${moment(at)}`),
  );
}
