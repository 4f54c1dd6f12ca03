// The catalogues through FormatJS, with the values that docs/frontend/languages.md prescribes.

import { readdirSync, readFileSync } from "node:fs";

import { IntlMessageFormat } from "intl-messageformat";

const FOLDER = new URL("../../app/web/messages/", import.meta.url);

export const catalogues = Object.fromEntries(
  readdirSync(FOLDER)
    .filter((file) => file.endsWith(".json"))
    .map((file) => [file.slice(0, -5), JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"))]),
);

const remembered =
  (make, known = new Map()) =>
  (key) =>
    known.get(key) ?? known.set(key, make(key)).get(key);
const compiledFor = remembered((catalogue) =>
  remembered((key) => new IntlMessageFormat(catalogue[key], catalogue.locale)),
);
const formsOf = remembered((catalogue) =>
  Object.keys(catalogue).filter((key) => /^(card|rank)\./.test(key)),
);

export function byFormatJs({ message, params }, catalogue) {
  const format = (key, values) => compiledFor(catalogue)(key).format(values);
  const rankOf = (card) => (card === "JK" ? card : card[0]);

  function forms(param, kind, values) {
    const name = format(`${kind}.name`, values);
    const keys = formsOf(catalogue).filter((key) => key.startsWith(kind));
    const form = (key) => [key.replace(`${kind}.`, `${param}_`), format(key, { ...values, name })];
    return [[param, name], ...keys.map(form)];
  }

  function list(cards, top) {
    const ranks = new Map();
    for (const card of cards) ranks.set(rankOf(card), [...(ranks.get(rankOf(card)) ?? []), card]);
    const item = (message, params) => byFormatJs({ message, params }, catalogue);
    const items = [...ranks].map(([rank, [card, ...more]]) =>
      item(more.length ? "list.several" : "list.one", { rank, card, count: more.length + 1 }),
    );
    if (top) items.push(item("list.top", { top }));
    let first = items.shift() ?? "";
    while (items.length > 1) first = format("list.comma", { first, next: items.shift() });
    return items.length ? format("list.and", { first, next: items[0] }) : first;
  }

  const words = Object.fromEntries(
    Object.entries(params).flatMap(([name, value]) => {
      if (/^(card|top|thrown|instead_of)$/.test(name)) {
        const suit = format("suit.name", { suit: value[1] });
        return forms(name, "card", { rank: rankOf(value), suit });
      }
      if (/^(rank|held)$/.test(name)) return forms(name, "rank", { rank: value });
      if (/^(cards|kept|wilds)$/.test(name)) {
        return [[name, list(value, name === "cards" && params.top)]];
      }
      return [[name, value]];
    }),
  );
  const keys = params.aside ? [message, `aside.${params.aside}`] : [message];
  return keys.map((key) => format(key, words)).join(" ");
}
