// Every result that awaits a verdict, and one day's results: #/day?date=….

import { aside, link, page, panel, row } from "../ui/dom.js";
import { dayName } from "../ui/format.js";
import { shiftDay } from "../ui/periods.js";
import { call } from "./office.js";
import { resultList, whichTabs } from "./result-list.js";

/** @import { Page } from "../types.js" */

/** @type {Page} */
export async function undecidedPage() {
  const list = await resultList({ undecided: true });
  return page(
    "Awaiting a verdict",
    row(link("Results by day", "#/day")),
    panel(
      null,
      aside(
        list
          ? "Of every day and every round, the oldest first."
          : "No result of any day or round awaits a verdict.",
      ),
      list,
    ),
  );
}

/** @type {Page} */
export async function dayPage(_args, _signal, query) {
  const today = (await call("get", "/admin/v1/stats")).days.at(-1)?.date ?? "";
  const [date, all] = [query.get("date") ?? today, query.has("all")];
  const list = await resultList({ date, all });
  const address = (/** @type {string} */ day, showsAll = all) =>
    `#/day?date=${day}${showsAll ? "&all" : ""}`;
  const none = all ? "Nobody has finished this day." : "No result of this daily is flagged.";
  return page(
    dayName(date),
    row(
      link("Day before", address(shiftDay(date, -1))),
      date < today && link("Day after", address(shiftDay(date, 1))),
    ),
    whichTabs((showsAll) => address(date, showsAll), all),
    panel(null, list ?? aside(none)),
  );
}
