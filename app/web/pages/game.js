import { api, isSignedIn } from "../session.js";
import { Table } from "../table/table.js";
import { h, link, page, panel, row } from "../ui/dom.js";
import { resultPage } from "./result.js";

/** The table while the game lasts, and then its result. @type {import("../types.js").Page} */
export async function gamePage([id = ""], signal) {
  if (!isSignedIn()) {
    const why = h("p", {}, "A game opens only for its player. If it is yours, link this device.");
    return page(
      "Not your table",
      panel(null, why, row(link("Play", "#/"), link("Link this device", "#/profile"))),
    );
  }
  const game = await api.call("get", "/v1/games/{id}", { path: { id } });
  return game.status === "active" ? new Table(game, signal).element : resultPage(game, signal);
}
