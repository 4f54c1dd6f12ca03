// Pages that other players or the clock change, and that are left open while one waits for them.

import { newest } from "./navigation.js";
import { focusHeading } from "./ui/dom.js";
import { ifPossible } from "./ui/refusals.js";

/** @import { Page } from "./types.js" */

/** How often the time is looked at, in milliseconds. A single timer would stop while a phone sleeps. */
const TICK = 30_000;

/**
 * Fetches the page again when its tab comes back into view, and once the time in any
 * `data-changes-at` on it has passed.
 * @param {Page} build @returns {Page}
 */
export function live(build) {
  return async (args, signal, query) => {
    /** Each copy has a signal of its own, which ends its timers when it is dropped. */
    const fetchCopy = async () => {
      const life = new AbortController();
      signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
      const element = await build(args, life.signal, query);
      return { element, life, asFetched: element.cloneNode(true) };
    };
    let shown = await fetchCopy();
    const catchUp = async () => {
      if (document.hidden) return;
      const fresh = await newest("page", fetchCopy);
      const { element, asFetched, life } = shown;
      // Nothing chosen is lost for no news, and nothing half typed or shown only once is lost at all.
      const isInUse = isBeingFilledIn(element) || element.querySelector(".link-code");
      if (fresh.element.isEqualNode(asFetched) || isInUse) return fresh.life.abort();
      const hadFocus = element.contains(document.activeElement);
      element.replaceWith(fresh.element);
      life.abort();
      shown = fresh;
      if (hadFocus) focusHeading(fresh.element);
    };
    signal.throwIfAborted();
    document.addEventListener("visibilitychange", catchUp, { signal });
    const ticking = setInterval(() => isOutdated(shown.element) && catchUp(), TICK);
    signal.addEventListener("abort", () => clearInterval(ticking));
    return shown.element;
  };
}

/**
 * Look for news every so often, and when the tab or the connection comes back. One look ends
 * before the next begins, and one that the server fails is left to the next.
 * @param {number} seconds @param {AbortSignal} signal @param {() => Promise<unknown>} look
 */
export function keepLooking(seconds, signal, look) {
  if (signal.aborted) return;
  let isLooking = false;
  const again = async () => {
    if (isLooking) return;
    isLooking = true;
    await ifPossible(look()).finally(() => (isLooking = false));
  };
  const ticking = setInterval(again, seconds * 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  addEventListener("online", again, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || again(), { signal });
}

/** @param {Element} page */
const isBeingFilledIn = (page) =>
  [...page.querySelectorAll("input")].some(
    (field) =>
      field.type === "text" &&
      (field.value !== field.defaultValue || field === document.activeElement),
  );

/** @param {Element} page */
const isOutdated = (page) =>
  [...page.querySelectorAll("[data-changes-at]")].some(
    (each) => Date.parse(each.getAttribute("data-changes-at") ?? "") <= Date.now(),
  );
