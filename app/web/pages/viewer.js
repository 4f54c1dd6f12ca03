// A finished game, move by move with every hand face up: #/watch/GAME_ID.

import { api } from "../session.js";
import { fan } from "../table/cards.js";
import { felt } from "../table/felt.js";
import { narrate } from "../table/narration.js";
import { howItEnded } from "../table/scoresheet.js";
import { button, download, fill, h } from "../ui/dom.js";

/** @import { GameEvent, Page, Scene } from "../types.js" */
/** @typedef {{scene: Scene, hands: string[][], hand: number, version: number, words: string}} Frame */

/** A record names nobody, so the seats go by their usual names. @param {number} count */
const seatNames = (count) =>
  count > 2 ? ["Player", "Alex", "Rory", "Sam"] : ["Player", "Computer"];

/** One frame for each event that carries the whole table. @param {GameEvent[]} events */
function framesOf(events) {
  /** @type {Frame[]} */
  const frames = [];
  let hand = 0;
  let from = 0;
  for (const [index, event] of events.entries()) {
    if (event.type === "dealt") hand = event.hand_number;
    if (!("table" in event && event.table)) continue;
    const { hands, pile, sides, stock_size } = event.table;
    const names = seatNames(hands.length);
    const seats = hands.map((cards, seat) => ({
      seat,
      side: seat % 2,
      name: names[seat] ?? "",
      hand_size: cards.length,
    }));
    const told = events.slice(from, (from = index + 1));
    const [first] = told;
    const words = [
      first?.type === "dealt" && `Hand ${hand} is dealt.`,
      ...narrate(told, seats),
      ...told.map((each) => each.type === "hand_scored" && howItEnded(each.row, seats)),
      event.type === "game_over" && "The game is over.",
    ];
    const turn = first && "seat" in first ? first.seat : null;
    const scene = {
      seats,
      sides,
      stock_size,
      turn,
      hand: [],
      pile: { top: pile.at(-1) ?? null, size: pile.length },
    };
    frames.push({
      scene,
      hands,
      hand,
      version: event.version,
      words: words.filter(Boolean).join(" "),
    });
  }
  return frames;
}

/** @param {Frame} frame @param {number} side */
function openHands({ scene, hands }, side) {
  return scene.seats
    .filter((seat) => seat.side === side)
    .map(({ seat, name }) =>
      h("div", { class: "open-hand" }, h("span", {}, name), fan(hands[seat] ?? [])),
    );
}

/** @type {Page} */
export async function viewerPage([id = ""], signal) {
  const record = await api.call("get", "/v1/games/{id}/record", { path: { id } });
  // Without `computer`, the server spares itself checking each of its moves again.
  const body = { ...record, computer: null };
  const replay = await api.call("post", "/v1/replays", { query: { events: true }, body });
  const frames = framesOf(replay.events ?? []);

  const subtitle = h("p");
  const table = h("div", { class: "felt", tabindex: 0, role: "group", "aria-label": "The table" });
  const words = h("p", { class: "advice", role: "status" });
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    min: 0,
    max: frames.length - 1,
    value: 0,
    "aria-label": "Move",
    oninput: () => jump(at()),
  });
  const playPause = button("Play", () => setPlaying(!timer), { class: "button primary" });
  const at = () => slider.valueAsNumber;
  let timer = 0;

  /** @param {number} index */
  function show(index) {
    slider.valueAsNumber = index;
    const frame = frames[at()];
    if (!frame) return;
    fill(table, openHands(frame, 1), felt(frame.scene, []), openHands(frame, 0));
    words.textContent = frame.words;
    subtitle.textContent = `Hand ${frame.hand} · move ${frame.version} of ${record.moves.length}`;
    slider.ariaValueText = subtitle.textContent;
    if (at() === frames.length - 1) setPlaying(false);
  }

  /** @param {number} index */
  function jump(index) {
    setPlaying(false);
    show(index);
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? window.setInterval(() => show(at() + 1), 1100) : 0;
    playPause.textContent = playing ? "Pause" : "Play";
  }

  function nextHand() {
    const dealt = frames.findIndex((frame) => frame.hand > (frames[at()]?.hand ?? 0));
    jump(dealt < 0 ? frames.length - 1 : dealt);
  }

  signal.addEventListener("abort", () => setPlaying(false));
  show(0);
  return h(
    "div",
    { class: "table viewer" },
    h(
      "div",
      { class: "table-bar" },
      h("a", { href: "#/", class: "home", "aria-label": "Leave the replay" }, "‹"),
      h("div", {}, h("h1", {}, "Replay"), subtitle),
      button("Save record", () => download(`canasta-${id}.json`, record)),
    ),
    table,
    h(
      "div",
      { class: "dock" },
      words,
      slider,
      h(
        "div",
        { class: "actions" },
        button("Back", () => jump(at() - 1)),
        playPause,
        button("Step", () => jump(at() + 1)),
        button("Next hand", nextHand),
      ),
    ),
  );
}
