// What anyone may know of a player: #/player/ID.

import { isSignedIn, read } from "../session.js";
import { tagAndCountry } from "../ui/countries.js";
import { aside, figures, h, link, named, page, panel, row } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { ratingsPanel } from "./online/ratings.js";
import { reportButton } from "./report.js";

/** @type {import("../types.js").Page} */
export async function playerPage([id = ""]) {
  const [player, me] = await Promise.all([
    read("/v1/players/{id}", { path: { id } }),
    isSignedIn() ? read("/v1/me") : null,
  ]);
  const { name, ratings, all_time: entry } = player;
  return page(
    named(name),
    h("p", { class: "lead" }, tagAndCountry(player)),
    ratingsPanel(ratings),
    panel(
      "The daily",
      entry
        ? figures({
            "All-time rank": number(entry.rank),
            Score: number(entry.score),
            Played: number(entry.games),
            Won: number(entry.wins),
          })
        : aside("No ranked daily yet."),
    ),
    row(me?.id === id ? link("Edit your profile", "#/profile") : reportButton([player], me?.id)),
  );
}
