// Lists of things to open, and lists that come a page at a time.

import { button, h, named } from "./dom.js";

/** @typedef {{href: string, title: string, facts: (string | false | null)[], about?: string}} Item `about` is small print, on a line of its own. */

/** @param {Item[]} items */
export function linkList(items) {
  const lines = items.map(({ href, title, facts, about }) =>
    h(
      "a",
      { href, "data-key": href },
      h("b", {}, named(title)),
      h("span", {}, facts.filter(Boolean).join(" · ")),
      about && h("small", {}, about),
    ),
  );
  return h(
    "ul",
    { class: "list" },
    lines.map((line) => h("li", {}, line)),
  );
}

/**
 * The first page, with a button for the next. Null if there is nothing to list.
 * @template {{next_cursor: string | null}} P
 * @param {string} more The button's label.
 * @param {(cursor: string | undefined) => Promise<P>} fetchPage
 * @param {(page: P) => HTMLElement | Promise<HTMLElement>} listOf
 */
export async function pagedList(more, fetchPage, listOf) {
  const lists = h("div");
  /** @type {string | undefined} */
  let cursor;
  const load = async () => {
    const page = await fetchPage(cursor);
    const list = await listOf(page);
    if (list.hasChildNodes()) lists.append(list);
    cursor = page.next_cursor ?? undefined;
    next.hidden = !cursor;
    return list;
  };
  const next = button(more, async () => {
    const first = (await load()).querySelector("a, button");
    if (first instanceof HTMLElement) first.focus();
  });
  await load();
  return lists.hasChildNodes() ? h("div", { class: "paged" }, lists, next) : null;
}
