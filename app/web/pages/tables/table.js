// A table for friends: #/new-table makes one, and #/table/ID is its lobby, its game or its result.

import { followTable } from "../../following.js";
import { go } from "../../navigation.js";
import { ensurePlayer, read, rulesets, write } from "../../session.js";
import { h, link, page, panel, PRIMARY, refresh, row } from "../../ui/dom.js";
import { termsForm } from "../../ui/terms-form.js";
import { paceName, PACES } from "../../ui/terms.js";
import { playOrResult } from "../game.js";
import { lobbyPage } from "./lobby.js";

/** @import { NewTable, Page } from "../../types.js" */

/** @type {Page} */
export async function tablePage([id = ""], signal) {
  const table = await read("/v1/tables/{id}", { path: { id } });
  if (table.status === "playing" && table.seats[table.seat]?.outcome === "forfeited") {
    void followTable(id, signal, (update) => update.table.status === "finished" && refresh());
    const why = h("p", {}, "The others are playing on. You can see the game once it is over.");
    return page("You forfeited", panel(null, why, row(link("Play", "#/"))));
  }
  return table.game_id ? playOrResult(table.game_id, signal, table) : lobbyPage(table, signal);
}

/** @type {Page} */
export async function newTablePage() {
  const form = termsForm(await rulesets(), {
    purpose: "table",
    about: (_, seconds) =>
      `${paceName(seconds)}, and then the computer plays it. Computers also take any seats left over.`,
    extra: { legend: "Clock", name: "turn_seconds", options: PACES, usual: "600" },
    end: row(h("button", PRIMARY, "Make the table")),
    submit: (terms, turn_seconds) => makeTable({ ...terms, turn_seconds }),
  });
  return page("A table for friends", panel(null, form));
}

/** @param {NewTable} body */
async function makeTable(body) {
  await ensurePlayer();
  const { id } = await write("post", "/v1/tables", { body });
  go(`#/table/${id}`);
}
