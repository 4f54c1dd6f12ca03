// Choosing the country on whose boards the player stands too.

import { write } from "../../session.js";
import { countries, countryName } from "../../ui/countries.js";
import { aside, form, h, panel } from "../../ui/dom.js";
import { toast } from "../../ui/notices.js";

/** @param {import("../../types.js").Me} me @param {boolean} isLanding Whether the page opens here. */
export function countryPanel(me, isLanding) {
  const options = countries().map((code) =>
    h("option", { value: code, selected: code === me.country }, countryName(code)),
  );
  const props = { autocomplete: "country", "data-landing": isLanding };
  const chosen = h("select", props, h("option", { value: "" }, "None"), options);
  const save = async () => {
    const { country } = await write("patch", "/v1/me", { body: { country: chosen.value } });
    toast(country ? `You now play for ${countryName(country)}.` : "You now play for no country.");
  };
  const field = h(
    "div",
    { class: "field" },
    h("label", {}, "Country", chosen),
    h("button", { class: "button" }, "Choose"),
  );
  return panel(
    "Your country",
    aside("Others see it beside your name, and every board can be narrowed to it."),
    form(save, field),
  );
}
