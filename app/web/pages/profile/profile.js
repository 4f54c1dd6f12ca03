// The player: name, country, record, devices and their data.

import { forgetGames } from "../../device/kept.js";
import { api, forgetPlayer, isSignedIn, read, rulesets } from "../../session.js";
import {
  aside,
  button,
  DANGER,
  dataTable,
  download,
  figures,
  h,
  link,
  page,
  panel,
  PRIMARY,
  refresh,
  row,
} from "../../ui/dom.js";
import { gameName, number } from "../../ui/format.js";
import { gameList } from "../../ui/game-list.js";
import { pagedList } from "../../ui/lists.js";
import { confirmed, toast } from "../../ui/notices.js";
import { newest } from "../../navigation.js";
import { differences } from "../../ui/terms.js";
import { wouldBeLost } from "../codes.js";
import { forfeitWarning } from "../online/forfeits.js";
import { ratingsPanel } from "../online/ratings.js";
import { countryPanel } from "./country.js";
import { recoveryPanel, secondDevicePanel, signInPanel } from "./devices.js";
import { nameForm } from "./name.js";

/** @import { Page, Rulesets, Stats } from "../../types.js" */

/** @type {Page} */
export async function profilePage([part]) {
  if (!isSignedIn()) {
    return page(
      "Profile",
      panel(
        "No sign-up needed",
        h("p", {}, "Your profile appears with your first game."),
        row(link("Play", "#/", PRIMARY)),
      ),
      signInPanel("Played before?"),
    );
  }
  const [offer, me, stats, games] = await Promise.all([
    rulesets(),
    read("/v1/me"),
    read("/v1/me/stats"),
    pagedList(
      "Older games",
      (cursor) => read("/v1/games", { query: { limit: 8, cursor } }),
      ({ games }) => gameList(games),
    ),
  ]);
  return page(
    "Profile",
    panel("Your name", nameForm(me)),
    countryPanel(me, part === "country"),
    recordPanel(stats, offer),
    ratingsPanel(stats.ratings),
    games && panel("Your games", games),
    recoveryPanel(me),
    secondDevicePanel(),
    signInPanel("Switch to another player"),
    panel(
      "Signing out",
      row(
        button("Sign out this device", signOutHere),
        button("Sign out everywhere", signOutEverywhere),
      ),
    ),
    panel(
      "Your data",
      row(
        button("Export", async () => download("canasta-export.json", await read("/v1/me/export"))),
        button("Delete my player", deletePlayer, DANGER),
      ),
    ),
  );
}

/** @param {Stats} stats @param {Rulesets} offer */
function recordPanel({ dailies, games, challenges, tables, tournaments }, offer) {
  const others = [
    ...games.map((each) => ({
      ...each,
      name: [gameName(each), ...differences(each, offer)].join(", "),
    })),
    { ...tables, name: "Tables" },
    { ...challenges, name: "Challenges" },
    { ...tournaments, name: "Tournament rounds" },
  ]
    .filter(({ played }) => played)
    .map(({ name, played, won }) => [name, number(played), number(won)]);
  const unranked = dailies.attempts - dailies.played;
  return panel(
    "Your record",
    figures({
      "Ranked dailies": number(dailies.played),
      Won: number(dailies.won),
      "Not ranked": unranked > 0 && number(unranked),
      "Best score": dailies.best_score !== null && number(dailies.best_score),
      Streak: number(dailies.current_streak),
      "Best streak": number(dailies.longest_streak),
    }),
    unranked > 0 &&
      aside("A daily that is unfinished, resigned, late or held counts for nothing else here."),
    others.length > 0 && dataTable(["Game", "Played", "Won"], others),
  );
}

async function signOutHere() {
  // Asked afresh, since a code may just have been drawn or a device linked.
  const me = await read("/v1/me");
  const wayBack =
    me.linked || me.has_recovery_code
      ? "Any other devices stay signed in, and you can sign in here again."
      : "You are signed in on another device too. While you have it, a link code from there signs you in here again.";
  const loss = wouldBeLost(me)
    ? "You have no recovery code. With no other device, this player is lost for good. Cancel and get a code first."
    : wayBack;
  const warning = loss + (await forfeitWarning());
  if (await confirmed("Sign out this device?", warning, "Sign out"))
    await leave("/v1/tokens/current");
}

async function signOutEverywhere() {
  const { linked } = await read("/v1/me");
  const loss = linked
    ? "Every device is signed out and any recovery code ends, until you sign in again in the app."
    : "Every device is signed out and any recovery code ends, so you cannot get this player back.";
  const warning = loss + (await forfeitWarning());
  if (await confirmed("Sign out everywhere?", warning, "Sign out")) await leave("/v1/tokens");
}

async function deletePlayer() {
  const loss =
    "Your games and your places on the boards and in leagues go with it. This cannot be undone.";
  const warning = loss + (await forfeitWarning("at once"));
  if (!(await confirmed("Delete your player?", warning, "Delete"))) return;
  await leave("/v1/me");
  forgetGames();
  toast("Your player has been deleted.");
}

/** Carried through even if the page is left. @param {"/v1/me" | "/v1/tokens" | "/v1/tokens/current"} route */
function leave(route) {
  const request = async (/** @type {AbortSignal} */ signal) => {
    await api.call("delete", route, { signal });
    forgetPlayer();
    refresh();
  };
  return newest("player", request, null);
}
