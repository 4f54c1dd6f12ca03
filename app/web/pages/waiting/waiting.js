// What waits for the player, and their other tables. It keeps itself fresh while home is open.

import { keepLooking } from "../../live.js";
import { isSignedIn, quiet, read } from "../../session.js";
import { button, focusHeading, h, redraw, row } from "../../ui/dom.js";
import { localTime } from "../../ui/format.js";
import { linkList } from "../../ui/lists.js";
import { announce } from "../../ui/notices.js";
import { callFromTab } from "../../ui/title.js";
import { isLive } from "../../ui/terms.js";
import { isRated } from "../online/forfeits.js";
import { namesOf, tableLine } from "../tables/list.js";
import { markSeen, wasSeen } from "./seen.js";

/** @import { CardTable, WaitingItem } from "../../types.js" */
/** @import { Item } from "../../ui/lists.js" */

/** A live turn lasts a minute. */
const LOOK_SECONDS = 10;
/** The tables are fetched with any news, and otherwise at one look in so many. */
const LOOKS_FOR_TABLES = 6;

/** @type {typeof read} */
const peek = (route, ...parts) => quiet.call("get", route, ...parts);

/** Three parts of a page, which stay empty until `load` has filled them. @param {AbortSignal} signal */
export function myTables(signal) {
  const waiting = h("section", { class: "panel", hidden: true });
  const [online, friends] = [h("div"), h("div")];
  let [known, looks] = ["", 0];

  /** @param {Awaited<ReturnType<typeof fetchAll>>} all */
  function draw(all) {
    const { items, unfinished, finished, seeks } = all;
    const fresh = items.filter((item) => !wasSeen(item));
    // A table's ending and its rematch share a line.
    const shown = fresh.filter(({ id }, at) => fresh.findIndex((each) => each.id === id) === at);
    const news = fresh.filter(({ kind }) => kind !== "turn" && kind !== "challenge");
    const dismiss = () => {
      markSeen(news);
      draw(all);
      focusHeading(document);
    };
    const lineOf = (/** @type {WaitingItem} */ item) => {
      const table = [...unfinished, ...finished].find(({ id }) => id === item.id);
      return table ? tableLine(table, unfinished) : plainLine(item);
    };
    const isShown = (/** @type {CardTable} */ table) => shown.some(({ id }) => id === table.id);
    // At a minute a turn, the other's turn is no time to be elsewhere.
    const due = unfinished.filter((table) => isRated(table) && isLive(table) && !isShown(table));
    const lines = [...due.map((table) => tableLine(table, unfinished)), ...shown.map(lineOf)];
    const isAtStake = due.length > 0 || unfinished.filter(isRated).some(isShown);
    waiting.hidden = lines.length === 0;
    redraw(
      waiting,
      lines.length > 0 && [h("h2", {}, "Waiting for you"), linkList(lines)],
      isAtStake && h("p", { class: "note" }, "Missing turns forfeits a rated game."),
      news.length > 0 &&
        row(button("Dismiss results and offers", dismiss, { "data-key": "dismiss" })),
    );
    const others = unfinished.filter((table) => !isShown(table) && !due.includes(table));
    const linesOf = (/** @type {(table: CardTable) => unknown} */ belongs) =>
      others.filter(belongs).map((table) => tableLine(table, unfinished));
    const searches = seeks.map(({ pool, created_at }) => ({
      href: `#/online/${pool}`,
      title: "Looking for a game over days",
      facts: [`since ${localTime(created_at)}`],
    }));
    drawList(online, [...linesOf(({ pool }) => pool), ...searches]);
    drawList(
      friends,
      linesOf(({ pool }) => !pool),
    );
    callFromTab(shown.some(({ kind }) => kind === "turn") ? "Your turn" : "");
  }

  /** @param {typeof read} get */
  async function look(get) {
    if (!isSignedIn()) return;
    const { items } = await get("/v1/me/waiting");
    const now = JSON.stringify(items);
    if (now === known && ++looks % LOOKS_FOR_TABLES) return;
    const all = await fetchAll(get, items);
    if (signal.aborted) return;
    if (known && items.some(({ at }) => !known.includes(at))) announce("Something waits for you.");
    known = now;
    draw(all);
  }

  keepLooking(LOOK_SECONDS, signal, () => look(peek));
  signal.addEventListener("abort", () => callFromTab(""));
  return { waiting, online, friends, load: () => look(read) };
}

/** @param {typeof read} get @param {WaitingItem[]} items */
async function fetchAll(get, items) {
  const tables = async (/** @type {"open" | "playing" | "finished"} */ status, limit = 100) =>
    (await get("/v1/tables", { query: { status, limit } })).tables;
  const hasEndings = items.some((item) => item.kind.startsWith("table_") && !wasSeen(item));
  const [playing, open, finished, { seeks }] = await Promise.all([
    tables("playing"),
    tables("open"),
    hasEndings ? tables("finished", 20) : [],
    get("/v1/seeks"),
  ]);
  // A live seek ends with its page, though the server may not have heard yet.
  const lasting = seeks.filter(({ pool }) => pool === "slow");
  return { items, unfinished: [...playing, ...open], finished, seeks: lasting };
}

/** @param {HTMLElement} element @param {Item[]} lines */
const drawList = (element, lines) => redraw(element, lines.length > 0 && linkList(lines));

/** For a challenge, or a table too old to have been fetched. @param {WaitingItem} item @returns {Item} */
function plainLine({ kind, id, with: others, deadline }) {
  const thing = kind.startsWith("challenge") ? "challenge" : "table";
  const state = {
    turn: "Your turn",
    challenge: "Your attempt",
    table_rematch: "Rematch offered",
    challenge_rematch: "Rematch offered",
    table_ended: "Finished",
  }[kind];
  const company = thing === "challenge" ? "Challenge with" : "With";
  return {
    href: `#/${thing}/${id}`,
    title: others.length > 0 ? `${company} ${namesOf(others)}` : `Your ${thing}`,
    facts: [state ?? null, deadline && `until ${localTime(deadline)}`],
  };
}
