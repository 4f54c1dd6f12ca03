// Checking a game's score without trusting the service.

import { ApiError } from "../api.mjs";
import { download, h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { dialog } from "../ui/notices.js";
import { loadEngine } from "./games.js";

/** @import { Schemas } from "../api.mjs" */
/** @import { GameSummary } from "../types.js" */

/** @param {Schemas["Record"]} record @param {GameSummary} game What the service says of it. */
export async function checkOnDevice(record, game) {
  const [title, ...lines] = await verdictOn(record, game);
  const content = lines.map((line) => h("p", {}, line));
  const isWanted = await dialog(title, content, { ok: "Save record", cancel: "Close" });
  if (isWanted) download(`canasta-${game.id}.json`, record);
}

/** @param {Schemas["Record"]} record @param {GameSummary} game @returns {Promise<[string, ...string[]]>} */
async function verdictOn(record, { totals, result }) {
  const FAILED = "This game does not check out";
  let replayed;
  try {
    replayed = (await loadEngine()).replay(record);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const { move_index: index } = error.problem;
    return [FAILED, index === undefined ? error.message : `Move ${index + 1}: ${error.message}`];
  }
  const ends = `It ends at ${replayed.totals.map(number).join(" to ")}`;
  const hasScore = !result || replayed.results.some(({ score }) => score === result.score);
  if (`${replayed.totals}` !== `${totals}` || !hasScore)
    return [FAILED, `${ends}, which is not what the service says.`];
  return [
    "This game checks out",
    "This device dealt the cards from the game’s seed, and every move is legal.",
    `${ends}${result ? `, for a score of ${number(result.score)}` : ""}.`,
    replayed.computer_verified
      ? "Any move by the computer is the one that it would make."
      : "The computer’s choices were not checked, since this device does not have its version.",
  ];
}
