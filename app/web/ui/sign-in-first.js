// What a guest is told where only signed-in players can play.

import { go } from "../navigation.js";
import { button, h, row } from "./dom.js";
import { dialog } from "./notices.js";

export const THE_DAILY = "The daily here";
export const A_TOURNAMENT = "This tournament";
export const ONLINE = "Online play here";

/** This client has no provider sign-in, so the way in is a link code from an app that has. @param {string} contest */
export async function offerLinking(contest) {
  const how =
    "Sign in with this site’s app, get a link code there and enter it here. Casual games need no sign-in.";
  const labels = { ok: "Enter a code", cancel: "Not now" };
  if (await dialog(`${contest} is for signed-in players`, [h("p", {}, how)], labels)) {
    go("#/profile");
  }
}

/** To stand in place of the button that would play it. @param {string} contest */
export const signInFirst = (contest) => [
  h("p", { class: "note" }, `${contest} is for signed-in players.`),
  row(button("How to sign in", () => offerLinking(contest))),
];
