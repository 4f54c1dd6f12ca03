// Numbers, dates and names as a player reads them.

/** @import { GameSummary } from "../types.js" */

/** @param {number} value */
export const number = (value) => value.toLocaleString("en").replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + number(value);

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat("en-GB").format(items);

/** A name for use within a sentence, whose other words a right-to-left name would reorder. @param {string} name */
export const inLine = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;

/** "0:42". @param {number} seconds */
export const stopwatch = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** "0:42 left", "5 hours left" or "3 days left". @param {number} milliseconds */
export function timeLeft(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const hours = seconds / 3600;
  if (hours >= 48) return `${plural(Math.round(hours / 24), "day")} left`;
  if (hours >= 1) return `${plural(Math.floor(hours), "hour")} left`;
  return `${stopwatch(seconds)} left`;
}

/** "Ana, Bo and 3 others". @param {string[]} names */
export const someOf = (names) =>
  list(names.length > 5 ? [...names.slice(0, 4), `${names.length - 4} others`] : names);

/** @param {string} ruleset */
export const rulesetName = (ruleset) => capital(ruleset.replaceAll("_", "-"));

/**
 * A daily's date is a label and not a moment, so the reader's time zone must not shift it.
 * @param {string} date @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dayName(date, parts = { weekday: "long", day: "numeric", month: "long" }) {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** @param {string} month Such as 2026-12. */
export const monthName = (month) => dayName(`${month}-01`, { month: "long", year: "numeric" });

/** A moment on the reader's own clock, such as "2:00 AM". @param {string | number} time */
export const clockTime = (time) =>
  new Date(time).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });

/** The same with its day, such as "2:00 AM on Sat 26 Dec". @param {string} time */
export function localTime(time) {
  const day = new Date(time).toLocaleDateString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
  return `${clockTime(time)} on ${day.replace(",", "")}`;
}

/** "1,512", or "1,512?" while it is provisional. @param {{rating: number, provisional: boolean}} rating */
export const ratingName = ({ rating, provisional }) => number(rating) + (provisional ? "?" : "");

/** @param {number} rank @param {number} players */
export const place = (rank, players) => `${number(rank)} of ${number(players)}`;

/** The day, challenge or round that a game is played for, if any. @param {GameSummary} game */
export const contestOf = ({ daily, challenge, tournament }) => daily ?? challenge ?? tournament;

/** @param {GameSummary} game */
export const contestName = ({ daily, challenge }) =>
  daily ? "daily" : challenge ? "challenge" : "round";

/** @param {Pick<GameSummary, "ruleset" | "level"> & Partial<GameSummary>} game */
export function gameName({ daily, challenge, tournament, table, ruleset, level }) {
  if (table) return `${rulesetName(ruleset)} table`;
  if (tournament) return `Tournament, round ${tournament.round}`;
  if (challenge) return `Challenge, ${rulesetName(ruleset)}`;
  if (!daily) return `${rulesetName(ruleset)}, ${capital(level)}`;
  const day = dayName(daily.date, { day: "numeric", month: "short" });
  return `${daily.standing === "practice" ? "Practice" : "Daily"}, ${day}`;
}
