// What several of the moderators' pages show or do.

import { button, DANGER, h, named, refresh } from "../ui/dom.js";
import { confirmed, toast } from "../ui/notices.js";
import { call, may } from "./office.js";

/** @import { Schemas } from "./office.js" */

/** @param {Schemas["Player"]} player */
export function playerLink({ id, name, tag }) {
  return h("a", { class: "who", href: `#/player/${id}` }, named(name), h("small", {}, `#${tag}`));
}

/** @param {string} text @param {boolean} [warns] */
export const badge = (text, warns) => h("span", { class: warns ? "badge warns" : "badge" }, text);

/** In the moderator's own time zone. @param {string} time */
export function moment(time) {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** Say what was done, and show the page as it now is. @param {string} text */
export function done(text) {
  toast(text);
  refresh();
}

/** @param {string} id @param {Schemas["PlayerChange"]} body */
export const changePlayer = (id, body) =>
  call("patch", "/admin/v1/players/{id}", { path: { id }, body });

/** @param {string} id @param {boolean} isBanned */
export function banButton(id, isBanned) {
  if (!may("moderate")) return null;
  const ban = async () => {
    const effect = "Their results leave every board until you unban them. They can still play.";
    if (!(await confirmed("Ban this player?", effect, "Ban"))) return;
    await changePlayer(id, { banned: true });
    done("Banned.");
  };
  const unban = async () => {
    await changePlayer(id, { banned: false });
    done("Unbanned.");
  };
  return isBanned ? button("Unban", unban) : button("Ban", ban, DANGER);
}
