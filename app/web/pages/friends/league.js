// A league's boards, #/league/ID/KIND/PERIOD, and its members and their say, #/members/ID.

import { goInstead } from "../../navigation.js";
import { read, remove, write } from "../../session.js";
import {
  aside,
  button,
  DANGER,
  h,
  link,
  named,
  page,
  panel,
  PRIMARY,
  refresh,
  row,
} from "../../ui/dom.js";
import { oneField } from "../../ui/fields.js";
import { inLine, plural } from "../../ui/format.js";
import { pagedList } from "../../ui/lists.js";
import { confirmed, confirmedAfresh, toast } from "../../ui/notices.js";
import { boardView } from "../board-view.js";
import { namePanel } from "../profile/name.js";
import { reportButton } from "../report.js";
import { invitePanel } from "./invite-panel.js";

/** @import { League, Page, Player } from "../../types.js" */

/** @type {Page} */
export async function leaguePage([id = "", kind, period], _, query) {
  const league = await read("/v1/leagues/{id}", { path: { id } });
  const [board, today] = await Promise.all([
    boardView({ base: `#/league/${id}`, kind, period, league: id, query }),
    read("/v1/dailies/{date}", { path: { date: "today" } }),
  ]);
  const invite = invitePanel(
    league.invite_code,
    `Join ${league.name}, our league on Canasta Daily:`,
  );
  const alone = league.players === 1;
  return page(
    named(league.name),
    row(
      (!today.me || today.me.status === "playing") && link("Play today’s deal", "#/", PRIMARY),
      link(plural(league.players, "member"), `#/members/${id}`),
    ),
    alone && [namePanel(league.owner), invite],
    board,
    !alone && invite,
  );
}

/** @type {Page} */
export async function membersPage([id = ""]) {
  const [league, me] = await Promise.all([
    read("/v1/leagues/{id}", { path: { id } }),
    read("/v1/me"),
  ]);
  const isOwner = league.owner.id === me.id;
  const line = (/** @type {{player: Player}} */ { player }) =>
    h(
      "li",
      { class: "member" },
      h(
        "div",
        {},
        named(player.name),
        player.id === me.id && " (you)",
        h("small", {}, `#${player.tag}`, player.id === league.owner.id && " · owner"),
      ),
      isOwner &&
        player.id !== me.id &&
        button("Remove", () => turnAway(league, player), { "aria-label": `Remove ${player.name}` }),
    );
  /** @type {Player[]} */
  const listed = [];
  const members = await pagedList(
    "More members",
    (cursor) => read("/v1/leagues/{id}/members", { path: { id }, query: { limit: 50, cursor } }),
    ({ members }) => {
      listed.push(...members.map(({ player }) => player));
      return h("ul", { class: "list" }, members.map(line));
    },
  );
  return page(
    named(league.name),
    row(link("See the board", `#/league/${id}`)),
    panel(
      plural(league.players, "member"),
      members,
      row(
        reportButton(listed, me.id),
        button("Leave the league", () => leave(id, me), DANGER),
      ),
    ),
    isOwner && ownersPanel(league),
  );
}

/** @param {League} league */
function ownersPanel({ id, name }) {
  const path = { id };
  const rename = async (/** @type {string} */ name) => {
    await write("patch", "/v1/leagues/{id}", { path, body: { name } });
    toast("Name saved.");
    if (form.isConnected) refresh();
  };
  const renew = async () => {
    const loss = "The old link and QR code stop working. Members stay.";
    if (!(await confirmed("Make a new link?", loss, "Make it"))) return;
    await write("post", "/v1/leagues/{id}/invite-code", { path });
    toast("The new link is under the league’s board.");
  };
  const end = async () => {
    const loss = "It goes for all its members. Their results stay on the public boards.";
    if (!(await confirmed("End this league?", loss, "End it"))) return;
    await remove("/v1/leagues/{id}", { path });
    goInstead("#/friends");
  };
  const form = oneField("The league’s name", { value: name, autocomplete: "off" }, "Save", rename);
  return panel(
    "Manage",
    aside("Only you, as the owner, can do these."),
    form,
    row(button("New invitation link", renew), button("End the league", end, DANGER)),
  );
}

/** @param {League} league @param {Player} player */
async function turnAway({ id }, player) {
  const loss = "The invitation link changes too, so that they cannot come back with the old one.";
  if (!(await confirmed(`Remove ${inLine(player.name)}?`, loss, "Remove"))) return;
  await dropMember(id, player.id);
  refresh();
}

/** @param {string} id @param {Player} me */
async function leave(id, me) {
  const loss = async () => {
    const { owner, players } = await read("/v1/leagues/{id}", { path: { id } });
    if (players === 1) return "You are its last member, so it ends.";
    const heir = owner.id === me.id ? " The longest-standing member becomes the owner." : "";
    return `You need an invitation to come back.${heir}`;
  };
  if (!(await confirmedAfresh("Leave this league?", loss, "Leave"))) return;
  await dropMember(id, me.id);
  goInstead("#/friends");
}

/** @param {string} id @param {string} player_id */
function dropMember(id, player_id) {
  return remove("/v1/leagues/{id}/members/{player_id}", { path: { id, player_id } });
}
