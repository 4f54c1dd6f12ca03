// New cards on the same terms. The first to ask makes the rematch, and the others join it.

import { go } from "../../navigation.js";
import { read, write } from "../../session.js";
import { button, h, PRIMARY } from "../../ui/dom.js";
import { inLine, someOf } from "../../ui/format.js";

/** @import { Challenge, Player } from "../../types.js" */
/** @typedef {Pick<Challenge, "id" | "rematch">} Ended */

/** @param {"challenge" | "table"} kind @param {Ended} ended @param {import("../../ui/dom.js").Props} [look] */
export function rematchButton(kind, { id, rematch }, look = PRIMARY) {
  const ask = async () => {
    const next = await write("post", `/v1/${kind}s/{id}/rematch`, { path: { id } });
    go(`#/${kind}/${next.id}`);
  };
  const label = !rematch ? "Rematch" : rematch.joined ? "Open the rematch" : "Join the rematch";
  return button(label, ask, { ...look, "data-key": "rematch" });
}

/**
 * If this is a rematch, a sentence about those of the last game who are missing from it.
 * @param {"challenge" | "table"} kind @param {string} id @param {{player: Player | null}[]} here
 */
export async function yetToJoin(kind, id, here) {
  const missing = (await playersBefore(kind, id)).flatMap(({ player }) =>
    player && !here.some((each) => each.player?.id === player.id) ? inLine(player.name) : [],
  );
  if (missing.length === 0) return "";
  return `${someOf(missing)} ${missing.length === 1 ? "has" : "have"} yet to join this rematch. `;
}

/** @param {"challenge" | "table"} kind @param {string} id @returns {Promise<{player: Player | null}[]>} */
async function playersBefore(kind, id) {
  const ledHere = (/** @type {Ended} */ { rematch }) => rematch?.id === id;
  if (kind === "table") {
    const { tables } = await read("/v1/tables", { query: { status: "finished", limit: 100 } });
    return tables.find(ledHere)?.seats ?? [];
  }
  const old = (await read("/v1/challenges", { query: { limit: 100 } })).challenges.find(ledHere);
  return old ? (await read("/v1/challenges/{id}", { path: { id: old.id } })).standings : [];
}

/** @param {Ended} ended */
export function rematchNote({ rematch }) {
  if (!rematch || rematch.joined) return null;
  const who = inLine(rematch.from?.name ?? "Someone");
  return h("p", { class: "note" }, `${who} has asked for a rematch.`);
}

/** For a line in a list. @param {Ended} ended */
export const rematchInBrief = ({ rematch }) =>
  rematch && `rematch${rematch.from ? ` by ${inLine(rematch.from.name)}` : ""}`;
