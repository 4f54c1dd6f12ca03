import { h } from "../ui/dom.js";

/** The prose is a static file of our own, easier to edit as HTML. @type {import("../types.js").Page} */
export async function rulesPage() {
  const response = await fetch("/static/rules.html");
  const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
  return h("div", { class: "page prose" }, [...body.children]);
}
