// The form that sets up a tournament.

import { h, PRIMARY, row } from "../ui/dom.js";
import { choice, refusing } from "../ui/fields.js";
import { termsForm } from "../ui/terms-form.js";
import { call } from "./office.js";
import { done } from "./parts.js";

/** @import { Props } from "../ui/dom.js" */

/** @param {import("../types.js").Rulesets} offer */
export function tournamentForm(offer) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const days = { type: "number", min: 1, required: false };
  /** @type {[string, string][]} */
  const entrants = [
    ["daily", "Whoever may play the daily"],
    ["anyone", "Anyone"],
    ["signed-in", "Signed-in players"],
  ];
  const fields = h(
    "div",
    { class: "choices" },
    field("Name", { name: "name" }),
    field("Id, of a–z, 0–9 and hyphens", { name: "id", autocapitalize: "none" }),
    field("First opens, your time", {
      name: "opens_at",
      type: "datetime-local",
      value: localNow(),
    }),
    field("Hours for each round", { name: "hours", type: "number", min: 1, value: 24 }),
    field("Days between rounds, if it repeats", { name: "every_days", ...days }),
    choice("Open to", "entrants", entrants, "daily"),
  );
  const create = async (/** @type {import("../types.js").NewTerms} */ terms) => {
    const given = new FormData(form);
    const text = (/** @type {string} */ name) => `${given.get(name)}`.trim();
    const body = {
      ...terms,
      id: text("id"),
      name: text("name"),
      opens_at: new Date(text("opens_at")).toISOString(),
      hours: Number(text("hours")),
      every_days: Number(text("every_days")) || undefined,
      requires_identity: { anyone: false, "signed-in": true }[text("entrants")],
    };
    await call("post", "/admin/v1/tournaments", { body });
    done("Set up.");
  };
  /** @type {HTMLFormElement} */
  const form = termsForm(offer, {
    purpose: "tournament",
    about: () =>
      "Each round has one secret deal, and one attempt a player. Only the name can change later.",
    end: [fields, refusal, row(h("button", PRIMARY, "Set it up"))],
    submit: (terms) => refusing(refusal, () => create(terms)),
  });
  return form;
}

/** @param {string} label @param {Props} props */
const field = (label, props) =>
  h(
    "div",
    { class: "field" },
    h("label", {}, label, h("input", { type: "text", required: true, ...props })),
  );

/** As a field for a date and time takes it. */
const localNow = () =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
