// Says a refusal, a hint or a lesson in another language. It imports nothing, and runs wherever
// api.mjs does. app/engine/messages.py does the same for English.

/** @typedef {Readonly<Record<string, string>>} Catalogue ICU messages by key, and its `locale`. */
/** @typedef {{message?: string, detail: string, params?: Readonly<Record<string, any>>}} Reason */
/** @typedef {Record<string, any>} Values */
/** @typedef {string | {name: string, kind?: string, branches: Map<string, Part[]>}} Part */

const CARDS = ["card", "top", "thrown", "instead_of"];
const RANKS = ["rank", "held"];
const LISTS = ["cards", "kept", "wilds"];
const FORM = /^(card|rank)\./;
/** @type {WeakMap<Catalogue, string[]>} */
const formKeys = new WeakMap();
/** By a message's text. @type {Map<string, Part[]>} */
const parsed = new Map();
/** By locale, since they are slow to make. @type {Map<string | undefined, Intl.PluralRules>} */
const pluralRules = new Map();

/**
 * The reason's sentence, or its English `detail` if the catalogue lacks any part of it.
 * @param {Reason} reason
 * @param {Catalogue} catalogue
 * @returns {string}
 */
export function say({ message, detail, params = {} }, catalogue) {
  try {
    return sentence(message ?? "", params, catalogue);
  } catch {
    return detail;
  }
}

/** Such as "king of hearts" for `KH`. @param {string} card @param {Catalogue} catalogue */
export function cardName(card, catalogue) {
  return format("card.name", cardValues(card, catalogue), catalogue);
}

/**
 * Throws if the catalogue lacks any part of it.
 * @param {string} message @param {Values} params @param {Catalogue} catalogue
 * @returns {string}
 */
export function sentence(message, params, catalogue) {
  const words = { ...params };
  for (const [name, value] of Object.entries(params)) {
    if (CARDS.includes(name))
      addForms(words, name, "card", cardValues(value, catalogue), catalogue);
    if (RANKS.includes(name)) addForms(words, name, "rank", { rank: value }, catalogue);
    // A take melds the pile's top card too.
    if (LISTS.includes(name)) words[name] = list(value, name === "cards" && params.top, catalogue);
  }
  const aside = params.aside ? ` ${format(`aside.${params.aside}`, words, catalogue)}` : "";
  return format(message, words, catalogue) + aside;
}

/** @param {string} card */
function rankOf(card) {
  return card === "JK" ? card : card.charAt(0);
}

/** @param {string} card @param {Catalogue} catalogue */
function cardValues(card, catalogue) {
  return { rank: rankOf(card), suit: format("suit.name", { suit: card[1] }, catalogue) };
}

/**
 * A language has the forms that its grammar needs: with `card.dat`, `{top}` gains `{top_dat}`.
 * @param {Values} words @param {string} param @param {string} kind @param {Values} values @param {Catalogue} catalogue
 */
function addForms(words, param, kind, values, catalogue) {
  const name = (words[param] = format(`${kind}.name`, values, catalogue));
  const forms = formKeys.get(catalogue) ?? Object.keys(catalogue).filter((key) => FORM.test(key));
  formKeys.set(catalogue, forms);
  for (const key of forms.filter((key) => key.startsWith(kind))) {
    words[`${param}_${key.slice(kind.length + 1)}`] = format(key, { ...values, name }, catalogue);
  }
}

/**
 * Such as "two eights, the joker and the pile's eight of hearts".
 * @param {string[]} cards @param {string | false} top @param {Catalogue} catalogue
 */
function list(cards, top, catalogue) {
  const names = [...new Set(cards.map(rankOf))].map((rank) => {
    const alike = cards.filter((card) => rankOf(card) === rank);
    return alike.length > 1
      ? sentence("list.several", { count: alike.length, rank }, catalogue)
      : sentence("list.one", { card: alike[0] }, catalogue);
  });
  if (top) names.push(sentence("list.top", { top }, catalogue));
  if (names.length === 0) return "";
  return names.reduce((first, next, at) =>
    format(at === names.length - 1 ? "list.and" : "list.comma", { first, next }, catalogue),
  );
}

/** @param {string} key @param {Values} values @param {Catalogue} catalogue */
function format(key, values, catalogue) {
  const text = catalogue[key];
  // Translators' tools export what is not yet translated as empty text.
  if (!text) throw new RangeError(`The catalogue has no ${key}.`);
  // An apostrophe quotes only the syntax that follows it, and two stand for one.
  const parts =
    parsed.get(text) ?? parse([...(text.match(/''|'[{}#](?:''|[^'])*'?|[{}#']|[^{}#']+/g) ?? [])]);
  parsed.set(text, parts);
  return fill(parts, values, catalogue.locale, "#");
}

/** Up to the brace that closes a branch. @param {string[]} pieces @returns {Part[]} */
function parse(pieces) {
  /** @type {Part[]} */
  const parts = [];
  for (let piece; (piece = pieces.shift()) && piece !== "}";) {
    if (piece !== "{") {
      parts.push(piece);
      continue;
    }
    const [name = "", kind, first] = (pieces.shift() ?? "").split(",").map((word) => word.trim());
    const branches = new Map();
    /** @type {string | undefined} */
    let label = first;
    while (pieces.shift() === "{") {
      branches.set(label, parse(pieces));
      if (pieces[0] !== "}") label = pieces.shift()?.trim();
    }
    parts.push({ name, kind, branches });
  }
  return parts;
}

/**
 * @param {Part[]} parts @param {Values} values @param {string | undefined} locale
 * @param {string} count What `#` stands for.
 * @returns {string}
 */
function fill(parts, values, locale, count) {
  const texts = parts.map((part) => {
    if (typeof part === "string") return part === "#" ? count : unquoted(part);
    const { name, kind, branches } = part;
    const value = values[name];
    if (value === undefined) throw new RangeError(`There is no value for {${name}}.`);
    if (!kind) return String(value);
    if (kind === "number") return value.toLocaleString(locale);
    const labels = kind === "plural" ? [`=${value}`, pluralOf(value, locale)] : [String(value)];
    const branch = [...labels, "other"].map((label) => branches.get(label)).find(Boolean);
    if (!branch) throw new RangeError(`{${name}, ${kind}} has no branch for ${value}.`);
    return fill(branch, values, locale, kind === "plural" ? value.toLocaleString(locale) : "#");
  });
  return texts.join("");
}

/** @param {string} text */
function unquoted(text) {
  return text.length > 1 ? text.replace(/'('?)/g, "$1") : text;
}

/** React Native has no PluralRules without a polyfill. @param {number} count @param {string} [locale] */
function pluralOf(count, locale) {
  if (!globalThis.Intl?.PluralRules) return count === 1 ? "one" : "other";
  const rules = pluralRules.get(locale) ?? new Intl.PluralRules(locale);
  pluralRules.set(locale, rules);
  return rules.select(count);
}
