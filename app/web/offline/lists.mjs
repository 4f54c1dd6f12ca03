// What Python has built in. Ties fall as they do there, since the computers' moves depend on it.

/** Older versions of React Native have no `at`. @template T @param {T[]} items */
export const last = (items) => items[items.length - 1];

/** @template T @param {T[]} items */
export const reversed = (items) => [...items].reverse();

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @template T @param {T[]} items @param {T} wanted */
export const count = (items, wanted) => items.filter((item) => item === wanted).length;

/** Python's `items[start::step]`. @template T @param {T[]} items @param {number} start */
export const everyFrom = (items, start, step = 2) => items.filter((_, at) => at % step === start);

/** From 0 up to `end`, without it. @param {number} end */
export const range = (end) => Array.from({ length: end }, (_, index) => index);

/** @template T @param {Iterable<T>} items @param {(item: T) => unknown} fits */
export function first(items, fits = () => true) {
  for (const item of items) if (fits(item)) return item;
  return null;
}

/**
 * By the first number of each key, then by the second, and so on. Equals keep their order.
 * @template T @param {Iterable<T>} items @param {(item: T) => (number | boolean)[]} key
 */
export function sorted(items, key) {
  const keyed = [...items].map((item, index) => ({ item, by: [...key(item), index] }));
  keyed.sort((a, b) => a.by.map((part, at) => +part - +b.by[at]).find(Boolean) ?? 0);
  return keyed.map(({ item }) => item);
}

/** The first among equals. @template T @param {T[]} items @param {(item: T) => number} key */
export function best(items, key) {
  const scores = items.map(key);
  return items[scores.indexOf(Math.max(...scores))];
}
