// Keeping a player: the recovery code, a second device, and signing in with either code.

import { write } from "../../session.js";
import { findCode } from "../../ui/codes.js";
import { aside, button, fill, h, link, page, panel, PRIMARY, row } from "../../ui/dom.js";
import { confirmed } from "../../ui/notices.js";
import { copy, linkTo, qrCode } from "../../ui/sharing.js";
import { codeField, enter } from "../codes.js";

/** @import { Me, Page } from "../../types.js" */

/** @param {Me} me @param {string} [title] */
export function recoveryPanel(me, title = "Recovery code") {
  let hasCode = me.has_recovery_code;
  const shown = h("div", { class: "shown-code", role: "status" });
  const state = aside(
    hasCode
      ? "You have a recovery code. It cannot be shown again, but you can replace it."
      : "Your player lives in this browser. A recovery code brings it back if the device is lost or cleared.",
  );
  const draw = async () => {
    const loss = "The old code stops working.";
    if (hasCode && !(await confirmed("Replace your recovery code?", loss, "Replace"))) return;
    const { code } = await write("post", "/v1/me/recovery-code");
    hasCode = true;
    state.textContent =
      "Write it down now: it is shown only once. Anyone who has it can play as you.";
    ask.textContent = "Replace the code";
    fill(
      shown,
      h("p", { class: "link-code" }, code),
      row(button("Copy the code", () => copy(code), PRIMARY)),
    );
  };
  const ask = hasCode
    ? button("Replace the code", draw)
    : button("Get a recovery code", draw, PRIMARY);
  return panel(title, state, shown, row(ask));
}

export function secondDevicePanel() {
  const shown = h("div", { class: "shown-code", role: "status" });
  const draw = async () => {
    const { code } = await write("post", "/v1/me/link-codes");
    const url = linkTo(`#/link/${code}`);
    fill(
      shown,
      qrCode(url, "that signs another device in"),
      h("p", { class: "link-code" }, code),
      aside(
        "Scan it, open the link, or type the code under Profile there. It works once, within five minutes.",
      ),
      row(button("Copy the link", () => copy(url))),
    );
  };
  return panel(
    "A second device",
    aside("Play as the same player on a phone and a laptop."),
    row(button("Get a link code", draw)),
    shown,
  );
}

/** @param {string} title */
export function signInPanel(title) {
  return panel(
    title,
    aside(
      "Get a link code from the profile on your other device, or use the recovery code that you wrote down.",
    ),
    codeField("Link code, recovery code or link"),
  );
}

/** Where a second device's link leads: #/link/CODE. Opening it spends nothing, as a preview might. @type {Page} */
export async function linkPage() {
  const link_code = findCode(location.hash).code;
  const accept = () => enter({ link_code });
  return page(
    "Link this device",
    panel(
      null,
      h(
        "p",
        {},
        "This link signs you in as the player who made it. Use it only if it came from your own device.",
      ),
      row(button("Link this device", accept, PRIMARY), link("Not now", "#/")),
    ),
  );
}
