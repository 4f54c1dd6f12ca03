// Finding a player.

import { go } from "../navigation.js";
import { aside, page, panel, PRIMARY } from "../ui/dom.js";
import { oneField } from "../ui/fields.js";
import { linkList, pagedList } from "../ui/lists.js";
import { call } from "./office.js";
import { moment } from "./parts.js";

/** @type {import("../types.js").Page} */
export async function searchPage(_args, _signal, query) {
  const q = query.get("q");
  const field = { value: q, type: "search", maxlength: 255, "data-landing": !q };
  const search = async (/** @type {string} */ typed) =>
    go(`#/players?q=${encodeURIComponent(typed)}`);
  return page(
    "Players",
    panel(
      null,
      oneField("The start of a name, a #tag, an id or an account", field, "Find", search, PRIMARY),
      q && ((await found(q)) ?? aside("Nobody was found.")),
    ),
  );
}

/** @param {string} q */
function found(q) {
  return pagedList(
    "More players",
    (cursor) => call("get", "/admin/v1/players", { query: { q, cursor } }),
    ({ players }) =>
      linkList(
        players.map(({ id, name, tag, banned, created_at }) => ({
          href: `#/player/${id}`,
          title: name,
          facts: [`#${tag}`, banned && "banned", `since ${moment(created_at)}`],
        })),
      ),
  );
}
