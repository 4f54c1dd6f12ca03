// One result, with its evidence in plain words and the two verdicts.

import { ApiError } from "../api.mjs";
import { aside, button, DANGER, fill, h, refresh, row } from "../ui/dom.js";
import { capital, dayName, number, plural } from "../ui/format.js";
import { announce, confirmed } from "../ui/notices.js";
import { call, may } from "./office.js";
import { badge, done, playerLink } from "./parts.js";

/** @typedef {import("./office.js").Schemas["ScreenedResult"]} Result */

const FLAGS = new Map([
  ["copied", "Copied."],
  ["too_fast", "Too fast."],
  ["computer_like", "Plays like a computer."],
]);
const STANDINGS = new Map([
  ["held", "Held off the boards"],
  ["removed", "Off the boards"],
  ["late", "Not ended in time"],
  ["playing", "Still playing"],
]);

/**
 * A verdict redraws only its card, so the moderator keeps their place in the list.
 * @param {Result} first @param {"player" | "deal" | "both"} titledBy @param {() => unknown} [judged]
 */
export function resultCard(first, titledBy, judged) {
  const card = h("article", { class: "case", tabindex: -1 });
  /** @param {"clear" | "strike"} verdict */
  const give = async (verdict) => {
    const effect = "It will be on no board, and this cannot be undone.";
    if (verdict === "strike" && !(await confirmed("Strike this result?", effect, "Strike"))) return;
    const path = { id: first.game_id };
    try {
      draw(await call("post", "/admin/v1/games/{id}/verdict", { path, body: { verdict } }));
    } catch (error) {
      if (error instanceof ApiError && error.params.standing === "removed") {
        return done("This result has been struck already, and a strike is for good.");
      }
      // After a lost answer too, the page shows how things stand.
      refresh();
      throw error;
    }
    announce(verdict === "clear" ? "Cleared." : "Struck.");
    card.focus({ preventScroll: true });
    await judged?.();
  };
  /** @param {Result} result */
  const draw = (result) => {
    const { flags, verdict, standing, score } = result;
    const counts = standing === "ranked" || standing === "held";
    fill(
      card,
      h(
        "header",
        {},
        titledBy === "deal" ? h("b", {}, dealName(result)) : playerLink(result.player),
        score !== null && h("strong", {}, number(score)),
      ),
      titledBy === "both" &&
        h("p", {}, h("a", { class: "deal", href: listOf(result) }, dealName(result))),
      h("p", {}, badges(result)),
      flags.map(({ code, detail }) =>
        h("p", {}, h("b", {}, FLAGS.get(code) ?? code), ` ${detail}`),
      ),
      aside(circumstances(result)),
      may("moderate") &&
        row(
          flags.length > 0 && !verdict && button("Clear", () => give("clear")),
          (counts || (flags.length > 0 && !verdict)) &&
            button("Strike", () => give("strike"), DANGER),
        ),
    );
  };
  draw(first);
  return { card, draw };
}

/** @param {Result} result */
const dealName = ({ date, tournament }) =>
  tournament ? `${tournament.id}, round ${tournament.round}` : dayName(date);

/** The address of the list that it stands in. @param {Result} result */
export const listOf = ({ date, tournament }) =>
  tournament ? `#/round/${tournament.id}/${tournament.round}` : `#/day?date=${date}`;

/** @param {Result} result */
function badges({ standing, rank, verdict }) {
  const words = rank ? `Rank ${number(rank)}` : (STANDINGS.get(standing) ?? capital(standing));
  return [
    badge(words, standing === "held"),
    verdict && badge(verdict === "clear" ? "Cleared" : "Struck"),
  ];
}

/** @param {Result} result */
function circumstances({ started_at, finished_at, same_address }) {
  const sentences = [];
  if (finished_at) {
    const seconds = Math.round((Date.parse(finished_at) - Date.parse(started_at)) / 1000);
    const minutes = Math.round(seconds / 60);
    sentences.push(`Took ${minutes < 2 ? plural(seconds, "second") : plural(minutes, "minute")}.`);
  }
  if (same_address) {
    const attempts = plural(same_address, "earlier attempt");
    sentences.push(`${attempts} came from the same address: a scout, or just a home or a school.`);
  }
  return sentences.join(" ");
}
