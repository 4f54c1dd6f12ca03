// Every language has every sentence, and `say` reads them as FormatJS does.

import assert from "node:assert/strict";
import test from "node:test";

import { parse } from "@formatjs/icu-messageformat-parser";

import { cardName, say } from "../../app/web/messages/say.mjs";
import { byFormatJs, catalogues } from "./icu.mjs";

const { en, es, de } = catalogues;
const RANKS = [..."A23456789TJQK"];
const CARDS = [...RANKS.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit)), "JK"];
const IN_ENGLISH = ["what", "reason"];
const isForm = (key) => /^(card|rank)\./.test(key) && !key.endsWith(".name");
const SENTENCES = Object.keys(en).filter((key) => !/^(locale|card\.|rank\.|suit\.)/.test(key));

/** The values that a message takes, each with whether it is shown or only chosen by. */
function valuesIn(parts) {
  return parts.flatMap(({ type, value, options }) => {
    if (type === 0 || value === undefined) return [];
    const name = value.replace(/^(card|top|thrown|instead_of|rank|held)_\w+/, "$1");
    const inner = Object.values(options ?? {}).flatMap((branch) => valuesIn(branch.value));
    return [{ name, shown: !options }, ...inner];
  });
}
const namesIn = (text) => [...new Set(valuesIn(parse(text)).map(({ name }) => name))].sort();

function sample(name, turn) {
  const card = (offset) => CARDS[(turn + offset) % CARDS.length];
  if (["card", "top", "thrown", "instead_of"].includes(name)) return card(name.length);
  if (["rank", "held"].includes(name)) return RANKS[turn % RANKS.length];
  if (["cards", "kept", "wilds"].includes(name)) {
    return [...Array(1 + (turn % 8)).fill(card(0)), card(9), card(20)].slice(0, 1 + (turn % 11));
  }
  return name === "what" ? ["game", "league", "board yet"][turn % 3] : [0, 1, 2, 12345][turn % 4];
}

for (const [language, catalogue] of Object.entries(catalogues)) {
  test(`${language} has the keys and the values of English`, () => {
    assert.equal(catalogue.locale, language);
    const keys = Object.keys(catalogue).filter((key) => language === "en" || !isForm(key));
    assert.deepEqual(keys.sort(), Object.keys(en).sort());
    for (const key of SENTENCES) {
      const needed = (text) => namesIn(text).filter((name) => !IN_ENGLISH.includes(name));
      assert.deepEqual(needed(catalogue[key]), needed(en[key]), key);
      const shown = valuesIn(parse(catalogue[key])).filter((value) => value.shown);
      if (language !== "en") assert.ok(!shown.some(({ name }) => IN_ENGLISH.includes(name)), key);
    }
  });

  test(`say agrees with FormatJS on ${language}, for every card, rank and count`, () => {
    for (const message of SENTENCES) {
      const names = namesIn(en[message]);
      const turns = names.some((name) => typeof sample(name, 0) !== "number") ? CARDS.length : 4;
      for (let turn = 0; turn < turns; turn++) {
        const params = Object.fromEntries(names.map((name) => [name, sample(name, turn)]));
        const reason = { message, params, detail: "" };
        assert.equal(say(reason, catalogue), byFormatJs(reason, catalogue), message);
      }
    }
    assert.equal(new Set(CARDS.map((card) => cardName(card, catalogue))).size, CARDS.length);
  });
}

test("articles, cases and plurals follow the card and the count", () => {
  const said = (catalogue, message, params) => say({ message, params, detail: "" }, catalogue);
  const cards = ["KH", "KS", "JC", "AD", "JK"];
  assert.match(
    said(de, "hint.take_for_canasta", { cards, top: "QH", card: "JH" }),
    /melde zwei Könige, den Kreuz-Buben, das Karo-Ass, den Joker und die Herz-Dame vom Stapel: Mit dem Herz-Buben /,
  );
  assert.match(
    said(es, "hint.take_for_canasta", { cards, top: "QH", card: "JH" }),
    /dos reyes, la jota de tréboles, el as de diamantes, el joker y la dama de corazones del pozo: con la jota /,
  );
  assert.match(
    said(de, "rule.mixed_ranks", { card: "JS", rank: "K" }),
    /Königen passt der Pik-Bube /,
  );
  assert.match(said(es, "rule.card_not_in_hand", { card: "QS" }), /ninguna dama de picas/);
  assert.match(
    said(es, "rule.cannot_go_out", { needed: 1, canastas: 0 }),
    /hace falta una .* ninguna/,
  );
  assert.match(
    said(es, "rule.cannot_go_out", { needed: 2, canastas: 1 }),
    /hacen falta 2 .* una\./,
  );
});

test("whatever is lacking, the English detail is said", () => {
  const draw = { message: "hint.draw", params: { top: "KH" }, detail: "Draw." };
  for (const [reason, catalogue] of [
    [{ ...draw, message: "hint.of_a_later_release" }, es],
    [{ ...draw, message: undefined }, es],
    [{ ...draw, params: {} }, es],
    [{ ...draw, params: { top: "KH", aside: "of_a_later_release" } }, es],
    [draw, { ...es, "card.name": undefined }],
    [draw, { ...es, "hint.draw": "" }],
    [draw, undefined],
  ]) {
    assert.equal(say(reason, catalogue), "Draw.");
  }
});

test("a catalogue of one's own may have apostrophes and other plurals", () => {
  for (const [locale, text] of [
    ["fr", "C'est l''{who}, n° #1 : '{'{n, plural, one{# carte} other{'#'# cartes}}'}'"],
    ["pl", "{n, plural, =0 {nic} one {# karta} few {# karty} many {# kart} other {#}} {n, number}"],
  ]) {
    for (const n of [0, 1, 3, 5, 22, 12345]) {
      const reason = { message: "own", params: { n, who: "{n}'#" }, detail: "" };
      assert.equal(say(reason, { locale, own: text }), byFormatJs(reason, { locale, own: text }));
    }
  }
});

test("plurals work without Intl.PluralRules, as in React Native", (t) => {
  const { PluralRules } = Intl;
  t.after(() => (Intl.PluralRules = PluralRules));
  Intl.PluralRules = undefined;
  const wait = (seconds) => say({ message: "problem.rate_limited", params: { seconds } }, de);
  assert.match(wait(1) + wait(2), /einer Sekunde .* 2 Sekunden /);
});
