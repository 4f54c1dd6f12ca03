// A table before the deal. It changes by itself as people come, and gives way to the cards.

import { followTable, leaveTable } from "../../following.js";
import { read, remove, rulesets, write } from "../../session.js";
import { button, DANGER, h, page, panel, PRIMARY, redraw, refresh, row } from "../../ui/dom.js";
import { inLine, plural } from "../../ui/format.js";
import { announce, confirmed, confirmedAfresh } from "../../ui/notices.js";
import { termsLines } from "../../ui/terms.js";
import { invitePanel } from "../friends/invite-panel.js";
import { yetToJoin } from "../friends/rematch.js";
import { namePanel } from "../profile/name.js";
import { reportButton } from "../report.js";
import { seatPlan } from "./seats.js";

/** @import { CardTable, Me, Player } from "../../types.js" */

/** @param {CardTable} first @param {AbortSignal} signal */
export async function lobbyPage(first, signal) {
  const [me, offer] = await Promise.all([read("/v1/me"), rulesets()]);
  const [seats, invitation, footer] = [panel(null), h("div"), row()];
  /** @type {CardTable | undefined} */
  let shown;
  /** Ends the time in which only the host can deal. */
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  const show = (/** @type {CardTable} */ table) => {
    if (table.game_id) return refresh();
    if (table.revision === shown?.revision) return;
    const deal = h("div", {}, dealing(table, table.host.id === me.id));
    const hostsTime = Date.parse(table.anyone_deals_at ?? "") - Date.parse(table.now);
    clearTimeout(timer);
    timer = window.setTimeout(() => redraw(deal, dealing(table, true)), hostsTime);
    const people = table.seats.flatMap(({ player }) => player ?? []);
    if (shown) announce(`At the table: ${people.map(({ name }) => name).join(", ")}.`);
    redraw(
      seats,
      h("h2", {}, "Who is here"),
      seatPlan(table.seats, {
        hostId: table.host.id,
        mine: table.seat,
        controls: (seat) => controls(table, seat, me),
      }),
      deal,
    );
    if (table.invite_code !== shown?.invite_code) {
      redraw(invitation, invitePanel(table.invite_code, "Come and play Canasta with me:"));
    }
    redraw(footer, reportButton(people, me.id));
    shown = table;
  };
  show(first);
  void followTable(first.id, signal, ({ table }) => show(table));
  // The host's next step is to invite, and a guest's to choose a seat.
  const panels = first.host.id === me.id ? [invitation, seats] : [seats, invitation];
  return page("The table", termsLines(first, offer), panels, namePanel(me, refresh), footer);
}

/** @param {CardTable} table @param {CardTable["seats"][number]} at @param {Me} me */
function controls({ id, host, seat: mine, seats }, { seat, player }, me) {
  const sit = () =>
    write("post", "/v1/tables/{id}/seats", { path: { id }, body: { player_id: me.id, seat } });
  const key = { "data-key": `seat-${seat}` };
  // Only the side matters, and with two seats there is nothing to choose.
  const isOtherSide = seats.length > 2 && seat % 2 !== mine % 2;
  if (!player) return [isOtherSide && button("Sit here", sit, key)];
  if (host.id !== me.id || player.id === me.id) return [];
  return [
    isOtherSide && button("Swap", sit, { ...key, "aria-label": `Swap with ${player.name}` }),
    button("Remove", () => turnAway(id, player), { "aria-label": `Remove ${player.name}` }),
  ];
}

/** @param {CardTable} table @param {boolean} mayDeal */
function dealing(table, mayDeal) {
  const { id, host, seats } = table;
  const leaving = button("Leave the table", () => leave(table), { ...DANGER, "data-key": "leave" });
  if (!mayDeal) {
    const waiting = h("p", { class: "note" }, `Play begins when ${inLine(host.name)} deals.`);
    return [waiting, row(leaving)];
  }
  const free = seats.filter(({ player }) => !player).length;
  const deal = async () => {
    if (!(await confirmedAfresh("Deal already?", () => shutOut(id), "Deal"))) return;
    await write("post", "/v1/tables/{id}/start", { path: { id } });
  };
  const label = free ? `Deal, with ${plural(free, "computer")}` : "Deal";
  return [row(button(label, deal, { ...PRIMARY, "data-key": "deal" }), leaving)];
}

/** @param {string} id */
async function whoIsHere(id) {
  const { seats } = await read("/v1/tables/{id}", { path: { id } });
  return { seats, people: seats.filter(({ player }) => player).length };
}

/** Whom a deal would shut out, if anyone. @param {string} id */
async function shutOut(id) {
  const { seats, people } = await whoIsHere(id);
  if (people === seats.length) return "";
  const missing = await yetToJoin("table", id, seats);
  if (missing) return `${missing}Nobody can join after the deal.`;
  return people === 1 ? "Nobody else is here, and nobody can join after the deal." : "";
}

/** @param {string} id @param {Player} player */
async function turnAway(id, player) {
  const loss = "The invitation link changes too, so that they cannot come back with the old one.";
  if (!(await confirmed(`Remove ${inLine(player.name)}?`, loss, "Remove"))) return;
  await remove("/v1/tables/{id}/players/{player_id}", { path: { id, player_id: player.id } });
}

/** @param {CardTable} table */
async function leave(table) {
  const loss = async () =>
    (await whoIsHere(table.id)).people === 1
      ? "Nobody else is here, so it ends."
      : "You need its link to come back.";
  if (!(await confirmedAfresh("Leave this table?", loss, "Leave"))) return;
  await leaveTable(table);
}
