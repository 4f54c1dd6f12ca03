// Tells a player at the daily's table that time is running out.

import { api } from "../session.js";
import { plural } from "../ui/format.js";
import { toast } from "../ui/notices.js";

const MINUTE = 60_000;

/** At midnight, and again near the close, by the server's clock. @param {string} date @param {AbortSignal} signal */
export async function warnOfClosing(date, signal) {
  const day = await api.call("get", "/v1/dailies/{date}", { path: { date } });
  const until = (/** @type {string} */ time) => Date.parse(time) - Date.parse(day.now);
  const close = Date.now() + until(day.closes_at);
  const warn = () => {
    const minutes = Math.ceil((close - Date.now()) / MINUTE);
    if (signal.aborted || minutes < 1) return;
    toast(`This daily closes in ${plural(minutes, "minute")}. Finish by then to be ranked.`);
  };
  for (const wait of [until(day.ends_at), until(day.closes_at) - 10 * MINUTE]) {
    setTimeout(warn, Math.max(0, wait));
  }
}
