// The part of the address after "#" chooses the page.

import { ApiError } from "./api.mjs";
import { beginVisit, readAddress } from "./navigation.js";
import { find, focusHeading, h, link, page, panel } from "./ui/dom.js";
import { toast } from "./ui/notices.js";
import { inWords, isFromServer } from "./ui/refusals.js";
import { dropStrayTaps } from "./ui/taps.js";
import { nameTab } from "./ui/title.js";

/**
 * @typedef {object} Site
 * @property {string} title
 * @property {Map<string, import("./types.js").Page>} pages By the first word of their address.
 * @property {Map<string, string>} sections The pages that stand under another's link in the masthead.
 */

/** @param {Site} site */
export function startRouter(site) {
  // A refusal that no button expected ends up here, so none of them fails in silence.
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    const toldAlready = event.reason instanceof ApiError && event.reason.code === "unauthorized";
    const givenUp = event.reason instanceof DOMException && event.reason.name === "AbortError";
    if (!toldAlready && !givenUp) toast(explain(event.reason));
  });
  dropStrayTaps();
  addEventListener("hashchange", () => showPage(site));
  void showPage(site);
}

/** @param {Site} site */
async function showPage({ title, pages, sections }) {
  const { signal, scrolledTo } = beginVisit();
  const { name, args, query } = readAddress();
  const main = find("main");
  main.setAttribute("aria-busy", "true");
  let content;
  try {
    content = (await pages.get(name)?.(args, signal, query)) ?? deadEnd("There is no such page.");
  } catch (error) {
    if (signal.aborted) return;
    content = deadEnd(explain(error));
  }
  if (signal.aborted) return;
  main.replaceChildren(content);
  main.removeAttribute("aria-busy");
  for (const item of document.querySelectorAll(".masthead nav a")) {
    const section = `#/${sections.get(name) ?? name}`;
    item.ariaCurrent = item.getAttribute("href") === section ? "page" : null;
  }
  nameTab(`${find("h1", main).textContent} · ${title}`);
  // A page can name a better place to arrive at than its top.
  const landing = main.querySelector("[data-landing]");
  if (landing instanceof HTMLElement) landing.focus({ preventScroll: true });
  else focusHeading(main);
  scrollTo(0, scrolledTo ?? 0);
  if (scrolledTo === undefined) landing?.scrollIntoView({ block: "center" });
}

/** @param {string} why */
export function deadEnd(why) {
  return page("Nothing to show", panel(null, h("p", {}, why), link("Back to the start", "#/")));
}

/** @param {unknown} error */
function explain(error) {
  if (isFromServer(error)) return inWords(error);
  console.error(error);
  return "Something went wrong. Reload the page to carry on.";
}
