import { h } from "./dom.js";

/** Links to the neighbours of the page on show. @param {string} name @param {[label: string, href: string, isCurrent: boolean][]} items */
export function tabs(name, items) {
  const links = items.map(([label, href, isCurrent]) =>
    h("a", { href, "aria-current": isCurrent ? "page" : null }, label),
  );
  return h("nav", { class: "tabs", "aria-label": name }, links);
}
