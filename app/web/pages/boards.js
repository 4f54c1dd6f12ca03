// The public leaderboards: #/boards/KIND/PERIOD.

import { page } from "../ui/dom.js";
import { boardView } from "./board-view.js";

/** @type {import("../types.js").Page} */
export async function boardsPage([kind, period], _, query) {
  return page("Leaderboards", await boardView({ base: "#/boards", kind, period, query }));
}
