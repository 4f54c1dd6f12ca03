// The players' pages, by their addresses.

import { sendKeptGames } from "./device/games.js";
import { live } from "./live.js";
import { homeAway, orMeanwhile } from "./pages/away.js";
import { boardsPage } from "./pages/boards.js";
import { calendarPage } from "./pages/calendar.js";
import { dayPage } from "./pages/day.js";
import { challengePage } from "./pages/friends/challenge.js";
import { friendsPage } from "./pages/friends/friends.js";
import { joinPage } from "./pages/friends/join.js";
import { leaguePage, membersPage } from "./pages/friends/league.js";
import { gamePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { learnPage } from "./pages/learn.js";
import { onlinePage } from "./pages/online/seeking.js";
import { playerPage } from "./pages/player.js";
import { linkPage } from "./pages/profile/devices.js";
import { profilePage } from "./pages/profile/profile.js";
import { reviewPage } from "./pages/replay/review.js";
import { viewerPage } from "./pages/replay/viewer.js";
import { rulesPage } from "./pages/rules.js";
import { newTablePage, tablePage } from "./pages/tables/table.js";
import { tournamentPage } from "./pages/tournament.js";
import { deadEnd, startRouter } from "./router.js";
import { isRefusal, isSignedIn, keepRulesets, resumePlayer } from "./session.js";
import { applySettings } from "./table/settings.js";
import { wakeSpeaker } from "./table/sounds.js";

/** @import { Page } from "./types.js" */

/** @type {Map<string, Page>} */
const PAGES = new Map(
  Object.entries({
    "": (...address) => orMeanwhile(live(homePage)(...address), homeAway),
    boards: live(boardsPage),
    calendar: calendarPage,
    challenge: live(forMembers("challenge", challengePage)),
    daily: live(dayPage),
    friends: live(friendsPage),
    game: gamePage,
    join: live(joinPage),
    league: live(forMembers("league", leaguePage)),
    learn: learnPage,
    link: linkPage,
    members: live(forMembers("league", membersPage)),
    "new-table": newTablePage,
    online: onlinePage,
    player: live(playerPage),
    profile: profilePage,
    review: reviewPage,
    rules: rulesPage,
    table: forMembers("table", tablePage),
    tournament: live(tournamentPage),
    watch: viewerPage,
  }),
);

const SECTIONS = new Map(
  Object.entries({
    challenge: "friends",
    league: "friends",
    members: "friends",
    "new-table": "friends",
    online: "",
    player: "boards",
    table: "friends",
    tournament: "boards",
    daily: "calendar",
  }),
);

/** The server tells an outsider nothing, not even whether the thing exists. @param {string} thing @param {Page} build @returns {Page} */
function forMembers(thing, build) {
  const why = "This page is only for its players. Ask for an invitation, or sign in under Profile.";
  const out = `You are not in this ${thing}. You may have left or been removed, or it may have ended.`;
  return async (...address) => {
    if (!isSignedIn()) return deadEnd(why);
    return build(...address).catch((error) => {
      if (isRefusal(error, "not_found") && error.params.what === thing) return deadEnd(out);
      throw error;
    });
  };
}

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeSpeaker);
applySettings();
void keepRulesets();
void resumePlayer().then(() => {
  startRouter({ title: "Canasta Daily", pages: PAGES, sections: SECTIONS });
  return sendKeptGames();
});
