// What stands in for the home page and for a result while the service cannot be reached.

import { isSent, keptGames } from "../device/kept.js";
import { playNew } from "../device/games.js";
import { rulesets } from "../session.js";
import { sceneOf } from "../table/scene.js";
import { gameSheet } from "../table/scoresheet.js";
import { aside, button, h, link, page, panel, PRIMARY, row } from "../ui/dom.js";
import { gameName } from "../ui/format.js";
import { gameList } from "../ui/game-list.js";
import { sameTerms } from "../ui/terms.js";
import { nameTab } from "../ui/title.js";
import { casualPanel } from "./home.js";
import { headline, scoreSum } from "./result/result.js";

/** @import { Game } from "../types.js" */

/** In milliseconds. In a tunnel a request does not fail: it only never comes back. */
const PATIENCE = 2500;

/**
 * The page that is `coming`, or if that takes too long, another until it has come.
 * @param {Promise<HTMLElement>} coming @param {() => Promise<HTMLElement>} meanwhile
 */
export async function orMeanwhile(coming, meanwhile) {
  const waited = new Promise((resolve) => setTimeout(resolve, navigator.onLine ? PATIENCE : 0));
  const soon = await Promise.race([coming, waited.then(() => null)]);
  if (soon) return soon;
  const shown = await meanwhile();
  // By the next task, the router has put it on the page.
  void coming.then((element) =>
    setTimeout(() => {
      if (shown.isConnected) nameTab(document.title.replace(headingOf(shown), headingOf(element)));
      shown.replaceWith(element);
    }),
  );
  return shown;
}

/** @param {HTMLElement} element */
const headingOf = (element) => element.querySelector("h1")?.textContent ?? "";

export async function homeAway() {
  const kept = keptGames();
  const active = kept.map(({ game }) => game).filter(({ status }) => status === "active");
  const unsent = kept
    .filter((one) => one.game.status !== "active" && !isSent(one))
    .map(({ game }) => game);
  return page(
    "Waiting for a connection",
    panel(
      "Today’s deal",
      h("p", {}, "The daily needs a connection, and so does any game with other people."),
      aside("A casual game needs none, and joins your history once you are back."),
    ),
    active.length > 0 && panel("Carry on", gameList(active)),
    casualPanel(await rulesets()),
    unsent.length > 0 && panel("Yet to be sent", gameList(unsent)),
  );
}

/** @param {Game} game One that has ended on the device. */
export async function resultAway(game) {
  return page(
    headline(game),
    h("p", { class: "lead" }, gameName(game)),
    game.result && scoreSum(game.result, game.target),
    row(
      button("Play again", () => playNew(sameTerms(game)), PRIMARY),
      link("Back to the start", "#/"),
    ),
    panel(
      "Scoresheet",
      gameSheet(game.scoresheet, sceneOf(game).seats),
      aside(
        "This game is kept on your device. Its review and replay open once it has reached the service.",
      ),
    ),
  );
}
