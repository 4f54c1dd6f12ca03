// New cards on the same terms. The first to ask makes the rematch, and the others join it.

import { go } from "../../navigation.js";
import { write } from "../../session.js";
import { button, h, PRIMARY } from "../../ui/dom.js";
import { inLine } from "../../ui/format.js";

/** @typedef {Pick<import("../../types.js").Challenge, "id" | "rematch">} Ended */

/** @param {"challenge" | "table"} kind @param {Ended} ended */
export function rematchButton(kind, { id, rematch }) {
  const ask = async () => {
    const next = await write("post", `/v1/${kind}s/{id}/rematch`, { path: { id } });
    go(`#/${kind}/${next.id}`);
  };
  const label = !rematch ? "Rematch" : rematch.joined ? "Open the rematch" : "Join the rematch";
  return button(label, ask, { ...PRIMARY, "data-key": "rematch" });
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
