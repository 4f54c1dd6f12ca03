// The player's own cards. Those laid on the table are only hidden, since they may be taken back.

import { fill, find, h, setText } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { cardFace, cardName, kindOf, oneEachOf } from "./cards.js";
import { fit, fitted } from "./fit.js";

/** @import { Gestures, HandPicture } from "../types.js" */

/** A second tap on a card within this many milliseconds picks its whole rank. */
const DOUBLE_TAP = 350;

export class Hand {
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #dealt = "";
  #fitted = "";
  #lastTap = { place: -1, time: 0 };
  /** The hand is one stop for Tab, at this place. */
  #stop = 0;

  /** @param {Pick<Gestures, "card" | "rank">} gestures */
  constructor(gestures) {
    this.gestures = gestures;
    this.element = fitted(h("div", { class: "hand", role: "toolbar" }));
  }

  /** @param {HandPicture} picture */
  show({ cards, held, picked, fresh, wanted, room }) {
    if (this.#dealt !== String(cards)) this.#deal(cards);
    // A tap on a card means the same whoever's turn it is.
    this.element.dataset.moment = String(cards);
    this.element.ariaLabel = `Your hand, ${plural(held.length, "card")}`;
    this.#stop = held.find((place) => place >= this.#stop) ?? held.at(-1) ?? 0;
    const [isWanted, isFresh] = [oneEachOf(wanted), oneEachOf(fresh)];
    for (const [place, button] of this.#buttons.entries()) {
      const card = cards[place] ?? "";
      const isNew = button.classList.toggle("fresh", isFresh(card));
      setText(find(".unseen", button), cardName(card) + (isNew ? ", new" : ""));
      button.hidden = button.disabled = !held.includes(place);
      button.ariaPressed = String(picked.includes(place));
      button.tabIndex = place === this.#stop ? 0 : -1;
      button.classList.toggle("wanted", !button.disabled && isWanted(card));
    }
    this.element.dataset.room = String(room);
    const layout = JSON.stringify([cards, held, room]);
    if (layout !== this.#fitted && this.element.isConnected) fit(this.element);
    this.#fitted = layout;
  }

  /** The card that has the keyboard, or would have. */
  get stop() {
    const button = this.#buttons[this.#stop];
    return button?.disabled ? undefined : button;
  }

  /** Arrows move along and between the rows. False for other keys. @param {string} key */
  steer(key) {
    const held = [...this.#buttons.keys()].filter((place) => !this.#buttons[place]?.disabled);
    const from = this.#stop;
    /** @param {"offsetTop" | "offsetLeft"} side @param {number} place */
    const away = (side, place) =>
      Number(this.#buttons[place]?.[side]) - Number(this.#buttons[from]?.[side]);
    const rowsAway = (/** @type {number} */ place) => away("offsetTop", place);
    const distance = (/** @type {number} */ place) =>
      Math.abs(rowsAway(place)) * innerWidth + Math.abs(away("offsetLeft", place));
    const nearest = (/** @type {number} */ direction) =>
      held
        .filter((place) => Math.sign(rowsAway(place)) === direction)
        .sort((a, b) => distance(a) - distance(b))[0] ?? from;
    const to = {
      ArrowLeft: held.findLast((place) => place < from) ?? held.at(-1),
      ArrowRight: held.find((place) => place > from) ?? held[0],
      ArrowUp: nearest(-1),
      ArrowDown: nearest(1),
      Home: held[0],
      End: held.at(-1),
    }[key];
    if (to === undefined) return false;
    // From elsewhere on the table, the first press only comes to the hand.
    this.#buttons[this.element.contains(document.activeElement) ? to : from]?.focus();
    return true;
  }

  /** @param {string[]} cards */
  #deal(cards) {
    this.#dealt = String(cards);
    this.#lastTap.place = -1;
    this.#buttons = cards.map((card, place) => this.#button(card, place));
    fill(this.element, this.#buttons);
  }

  /** @param {string} card @param {number} place */
  #button(card, place) {
    return h(
      "button",
      {
        type: "button",
        class: "held-card",
        "data-key": `card-${place}`,
        "data-place": place,
        "data-card": card,
        "data-kind": kindOf(card),
        "data-repeats": true,
        onclick: (/** @type {MouseEvent} */ event) => this.#tap(place, event),
        onfocus: () => {
          this.#stop = place;
          this.#buttons.forEach((button, at) => (button.tabIndex = at === place ? 0 : -1));
        },
        onkeydown: (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey }) =>
          key.toLowerCase() === "a" && !ctrlKey && !metaKey && this.gestures.rank(place),
      },
      h("span", { class: "unseen" }),
      cardFace(card),
    );
  }

  /** @param {number} place @param {MouseEvent} event */
  #tap(place, { detail, shiftKey }) {
    const last = this.#lastTap;
    const isDouble = detail > 0 && last.place === place && Date.now() - last.time < DOUBLE_TAP;
    this.#lastTap = { place: isDouble ? -1 : place, time: Date.now() };
    return isDouble || shiftKey ? this.gestures.rank(place) : this.gestures.card(place);
  }
}
