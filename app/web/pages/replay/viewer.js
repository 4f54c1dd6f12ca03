// A finished game, move by move with every hand face up: #/watch/GAME_ID.
// ?step=… is the place, and ?lesson=… the version at which to show a lesson of the review.

import { checkOnDevice } from "../../device/checking.js";
import { cameFrom, keepPlace } from "../../navigation.js";
import { api, read } from "../../session.js";
import { markOverflow } from "../../table/fit.js";
import { isStandIns } from "../../table/narration.js";
import { known } from "../../table/scene.js";
import { button, fill, h, link, named, PRIMARY, setText } from "../../ui/dom.js";
import { gameName } from "../../ui/format.js";
import { framesOf, picture, usualNames } from "./frames.js";
import { contrast } from "./review.js";

/** @import { GameEvent, GameSummary, Page } from "../../types.js" */

/** Milliseconds for each move at the usual speed. */
const PACE = 1100;
/** The props of a button that is meant to be tapped in quick succession. */
const REPEATS = { "data-repeats": true };
const SPEEDS = [1, 2, 4, 0.5];
/** Safari refuses more than 100 changes of address in 30 seconds. */
const ADDRESS_PAUSE = 400;

/** @type {Page} */
export async function viewerPage([id = ""], signal, query) {
  const { player, game } = await read("/v1/games/{id}/summary", { path: { id } });
  const record = await read("/v1/games/{id}/record", { path: { id } });
  // Without `computer`, the server spares itself checking each of its moves again.
  const body = { ...record, computer: null };
  const replay = await api.call("post", "/v1/replays", { query: { events: true }, body, signal });
  const atTable = game.table && (await read("/v1/games/{id}", { path: { id } }));
  const events = known(replay.events ?? []);
  const frames = framesOf(atTable ? await withStandIns(id, events) : events, game, {
    seat: atTable?.seat ?? 0,
    names: atTable?.seats.map(({ name }) => name) ?? usualNames(player.name, game),
  });
  const last = frames.length - 1;
  const lesson = await findLesson(id, query.get("lesson"));
  const lessonAt = frames.findLastIndex(({ version }) => version === lesson?.version);

  const progress = h("p");
  const table = h("div", { class: "replayed", role: "group", "aria-label": "The table" });
  const words = h("p", { class: "advice", role: "status" });
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": "Move",
    oninput: () => jump(at()),
  });
  const playPause = button("Play", () => setPlaying(!timer), PRIMARY);
  const speedButton = button("", () => setSpeed(speed + 1), { ...REPEATS, "data-key": "speed" });
  const nextHand = button("Next hand", () => jump(dealOf(at(), 1)), {
    "aria-keyshortcuts": "Shift+ArrowRight",
    title: "Shift →",
  });
  const at = () => slider.valueAsNumber;
  // Four open hands can outgrow a small screen.
  const markOverflows = () => [table, words].forEach(markOverflow);
  let [timer, addressTimer, speed] = [0, 0, 0];

  /** @param {number} index */
  function show(index) {
    slider.valueAsNumber = index;
    const frame = frames[at()];
    if (!frame) return;
    const taught = at() === lessonAt ? lesson : undefined;
    fill(table, picture(frame, taught));
    fill(words, h("span", {}, taught ? contrast(taught) : frame.words));
    words.classList.toggle("hint", Boolean(taught));
    progress.textContent = `Hand ${frame.scene.hand_number} · move ${frame.version} of ${record.moves.length}`;
    nextHand.dataset.moment = `${frame.scene.hand_number}`;
    slider.ariaValueText = progress.textContent;
    markOverflows();
    if (at() === last) setPlaying(false);
    addressTimer ||= window.setTimeout(() => {
      addressTimer = 0;
      query.set("step", `${at()}`);
      if (!signal.aborted) keepPlace(`#/watch/${id}?${query}`);
    }, ADDRESS_PAUSE);
  }

  /** @param {number} index */
  function jump(index) {
    setPlaying(false);
    show(index);
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    if (playing && at() === last) show(0);
    clearInterval(timer);
    timer = playing ? window.setInterval(() => show(at() + 1), PACE / (SPEEDS[speed] ?? 1)) : 0;
    setText(playPause, playing ? "Pause" : "Play");
  }

  /** @param {number} index */
  function setSpeed(index) {
    speed = index % SPEEDS.length;
    speedButton.textContent = `${SPEEDS[speed]}×`;
    speedButton.ariaLabel = `Speed ${speedButton.textContent}`;
    setPlaying(Boolean(timer));
  }

  /** The deal of the hand that is so many on from the one at `index`, or the end. @param {number} index @param {number} hands */
  function dealOf(index, hands) {
    const dealt = frames.findIndex(
      ({ scene }) =>
        scene.hand_number === (frames[Math.max(0, index)]?.scene.hand_number ?? 0) + hands,
    );
    return dealt < 0 ? last : dealt;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const back = event.shiftKey ? dealOf(at() - 1, 0) : at() - 1;
    const on = event.shiftKey ? dealOf(at(), 1) : at() + 1;
    const target = { ArrowLeft: back, ArrowRight: on, Home: 0, End: last }[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    jump(target);
  }

  addEventListener("keydown", onKey, { signal });
  addEventListener("scroll", markOverflows, { signal, capture: true });
  const sizes = new ResizeObserver(markOverflows);
  sizes.observe(table);
  signal.addEventListener("abort", () => {
    setPlaying(false);
    sizes.disconnect();
  });
  setSpeed(0);
  show(Number.parseInt(query.get("step") ?? `${lessonAt}`) || 0);
  return h(
    "div",
    { class: "table viewer" },
    h(
      "div",
      { class: "table-bar" },
      wayBack(game),
      h("div", {}, h("h1", {}, named(player.name), "’s game"), h("p", {}, gameName(game))),
      link("Review", `#/review/${id}`),
      button("Check", () => checkOnDevice(record, game)),
    ),
    table,
    h(
      "div",
      { class: "dock" },
      h("div", { class: "advice-line" }, words),
      h("div", { class: "scrubber" }, progress, slider, speedButton),
      h(
        "div",
        { class: "actions" },
        button("Back", () => jump(at() - 1), {
          ...REPEATS,
          "aria-keyshortcuts": "ArrowLeft",
          title: "←",
        }),
        playPause,
        button("Step", () => jump(at() + 1), {
          ...REPEATS,
          "aria-keyshortcuts": "ArrowRight",
          title: "→",
        }),
        nextHand,
      ),
    ),
  );
}

/** A record does not say which moves a stand-in made. @param {string} id @param {GameEvent[]} events */
async function withStandIns(id, events) {
  const seen = known((await read("/v1/games/{id}/events", { path: { id } })).events);
  const versions = new Set(seen.filter(isStandIns).map(({ version }) => version));
  return events.map((event) => {
    const isDealt = event.type === "red_three" && event.source === "deal";
    return versions.has(event.version) && !isDealt ? { ...event, stand_in: true } : event;
  });
}

/** @param {string} id @param {string | null} version */
async function findLesson(id, version) {
  if (version === null) return undefined;
  const { lessons } = await read("/v1/games/{id}/review", { path: { id } });
  return lessons.find((lesson) => lesson.version === Number(version));
}

/** To the page that led here, as it was left, or else to where the game is listed. @param {GameSummary} game */
function wayBack({ daily, challenge, tournament, table }) {
  const listed =
    (daily && `#/boards/daily/${daily.date}`) ??
    (challenge && `#/challenge/${challenge.id}`) ??
    (tournament && `#/tournament/${tournament.id}/${tournament.round}`) ??
    (table ? `#/table/${table.id}` : "#/profile");
  const from = cameFrom();
  let hasLeft = false;
  const onclick = (/** @type {Event} */ event) => {
    if (!from) return;
    event.preventDefault();
    // The replay stays on show until that page has been fetched, and could be tapped again.
    if (!hasLeft) history.back();
    hasLeft = true;
  };
  return h(
    "a",
    { href: from ?? listed, class: "home", "aria-label": "Leave the replay", onclick },
    "‹",
  );
}
