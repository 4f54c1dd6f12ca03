// The moderators' pages, by their addresses.

import { live } from "../live.js";
import { startRouter } from "../router.js";
import { actionsPage } from "./actions.js";
import { figuresPage } from "./figures.js";
import { keyPage, withKey } from "./key.js";
import { namesPage } from "./names.js";
import { playerPage } from "./player.js";
import { dayPage, undecidedPage } from "./results.js";
import { searchPage } from "./search.js";
import { roundPage, tournamentsPage } from "./tournaments.js";

const PAGES = Object.entries({
  "": live(undecidedPage),
  actions: actionsPage,
  day: live(dayPage),
  figures: figuresPage,
  key: keyPage,
  names: namesPage,
  player: playerPage,
  players: searchPage,
  round: live(roundPage),
  tournaments: tournamentsPage,
});

startRouter({
  title: "Back office",
  pages: new Map(PAGES.map(([name, build]) => [name, withKey(build)])),
  sections: new Map([
    ["day", ""],
    ["player", "players"],
    ["round", "tournaments"],
  ]),
});
