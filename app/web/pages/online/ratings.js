// Ratings: a player's own, and what a game against strangers did to them.

import { tagAndCountry } from "../../ui/countries.js";
import { aside, figures, h, link, panel, row } from "../../ui/dom.js";
import { plural, ratingName, rulesetName, signed } from "../../ui/format.js";
import { linkList } from "../../ui/lists.js";

/** @import { CardTable, Ratings } from "../../types.js" */

const PROVISIONAL_GAMES = 10;
export const PROVISIONAL = `A rating is provisional, marked “?” and off the board, for its first ${PROVISIONAL_GAMES} games.`;

/** @param {Record<string, string>} values */
const inLarge = (values) => h("div", { class: "rated" }, figures(values));

/** @param {Ratings} ratings */
export function ratingsPanel(ratings) {
  const earned = Object.entries(ratings).flatMap(([ruleset, rating]) =>
    rating ? { ruleset, ...rating } : [],
  );
  const labelled = earned.map((each) => [
    `${rulesetName(each.ruleset)}, ${plural(each.games, "game")}`,
    ratingName(each),
  ]);
  return panel(
    "Ratings",
    earned.length > 0
      ? inLarge(Object.fromEntries(labelled))
      : aside("None yet. Only online games against strangers are rated."),
    earned.some(({ provisional }) => provisional) && aside(PROVISIONAL),
  );
}

/** A seat shows its rating as it was at the deal. Null if the game changed nothing. @param {CardTable["seats"][number] | undefined} seat */
function afterTheGame(seat) {
  if (!seat?.rating || seat.rating_change === null || seat.outcome === "void") return null;
  const { rating, games } = seat.rating;
  const change = seat.rating_change;
  return { rating: rating + change, provisional: games + 1 < PROVISIONAL_GAMES, change };
}

/** @param {CardTable} table One that was matched, and is over. */
export function ratedResult({ seats, seat: mine, ruleset }) {
  const me = afterTheGame(seats[mine]);
  const others = seats.flatMap((each) => {
    if (each.seat === mine || !each.player) return [];
    const after = afterTheGame(each);
    return {
      href: `#/player/${each.player.id}`,
      title: each.player.name,
      facts: [
        each.seat % 2 === mine % 2 && "partner",
        after && `${ratingName(after)} (${signed(after.change)})`,
      ],
      about: tagAndCountry(each.player),
    };
  });
  return panel(
    null,
    me
      ? inLarge({ "Your rating": ratingName(me), "This game": signed(me.change) })
      : h("p", {}, "This game does not count for your rating."),
    me?.provisional && aside(PROVISIONAL),
    others.length > 0 && linkList(others),
    row(link("See the ratings", `#/boards/ratings/${ruleset}?around=me`)),
  );
}
