// The table on the screen. It draws the picture that it is given and reports gestures, and knows
// neither the server nor what a gesture means.

import { button, classes, fill, h, redraw, setText } from "../ui/dom.js";
import { capital } from "../ui/format.js";
import { enableDragging } from "./drag.js";
import { felt } from "./felt.js";
import { fit, markOverflow } from "./fit.js";
import { Hand } from "./hand.js";
import { leftovers } from "./scoresheet.js";

/** @import { Action, Clock, Gestures, Picture } from "../types.js" */

const KEYS = ["b", "h", "u", "s", "g", "n", "y", "m", "d"];
/** The buttons that mean the same whoever's turn it is. */
const TIMELESS = ["b", "u"];
/** Advice of more letters than this would take a third line on a phone. */
const LONG = 76;
const SCROLLING = ".advice, .leftovers";

export class TableView {
  #title = h("h1");
  #subtitle = h("p");
  #clock = { words: h("span"), time: h("span", { role: "timer" }) };
  #deadline = h("p", { class: "closing" }, this.#clock.words, this.#clock.time);
  /** For a hand's scoresheet, which covers a table's clock while that runs on. */
  clockCopy = h("p", { class: "clock-copy", role: "timer", hidden: true });
  #houseRules = h("p", { class: "house-rules" });
  #scene = h("div", { class: "scene" });
  /** It is outside the scene, so that it can be tapped while cards fly. */
  #recap = h("button", {
    type: "button",
    class: "recap",
    title: "Open the log. Key: L",
    "aria-keyshortcuts": "l",
    "aria-haspopup": "dialog",
    "data-key": "log",
    "data-moment": "any",
    onclick: () => this.gestures.log(),
  });
  #felt = h("div", { class: "felt" }, this.#scene, this.#recap);
  #advice = h("p", { class: "advice", role: "status" });
  #leftovers = h("div", { class: "leftovers", role: "group", "aria-label": "Cards left" });
  /** They stay in place and only change their looks, so an update never swallows a tap. */
  #buttons = KEYS.map((key) =>
    h("button", {
      type: "button",
      "data-key": key,
      title: `Key: ${key.toUpperCase()}`,
      "aria-keyshortcuts": key,
      "data-moment": TIMELESS.includes(key) && "any",
      onclick: () => this.#perform(key),
    }),
  );
  /** @type {Action[]} */
  #actions = [];
  #drawn = { scene: "", recap: "" };
  #hand;

  /** @param {string} exit Where leaving the table leads. @param {Gestures} gestures */
  constructor(exit, gestures) {
    this.gestures = gestures;
    this.#hand = new Hand(gestures);
    enableDragging(this.#hand.element, gestures.drop);
    this.element = h(
      "div",
      {
        class: "table",
        // A click on the felt must not take the keys away from the table.
        tabindex: -1,
        // Picking a card is no wish to hurry the others' moves.
        onpointerdown: (/** @type {{target: Node}} */ { target }) =>
          this.#hand.element.contains(target) || gestures.touch(),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
      },
      h(
        "div",
        { class: "table-bar", "data-moment": "any" },
        h(
          "a",
          { href: exit, class: "home", "aria-label": "Leave the table", onclick: gestures.exit },
          "‹",
        ),
        h("div", {}, this.#title, this.#subtitle),
        button("?", gestures.rules, { "aria-label": "How to play", title: "How to play" }),
        button("Menu", gestures.menu),
      ),
      h("div", { class: "terms" }, this.#houseRules, this.#deadline),
      this.#felt,
      h(
        "div",
        { class: "dock" },
        h("div", { class: "advice-line" }, this.#advice),
        this.#hand.element,
        this.#leftovers,
        h("div", { class: "actions" }, this.#buttons),
      ),
    );
    const markOverflows = () => this.#markOverflows();
    this.element.addEventListener("scroll", markOverflows, { capture: true });
    new ResizeObserver(markOverflows).observe(this.element);
  }

  /** @param {Picture} picture */
  show(picture) {
    const { advice, busy, version } = picture;
    const wasStudying = !this.#leftovers.hidden;
    const focused = this.element.contains(document.activeElement) && document.activeElement;
    setText(this.#title, picture.title);
    setText(this.#subtitle, picture.subtitle);
    setText(this.#houseRules, picture.warning || capital(picture.houseRules.join(" · ")));
    this.#houseRules.classList.toggle("last-chance", Boolean(picture.warning));
    setText(this.#advice, advice.text);
    this.#advice.className = classes("advice", advice.tone, advice.text.length > LONG && "long");
    this.#showCards(picture);
    this.#showActions(picture.actions);
    this.#showFelt(picture);
    this.#markOverflows();
    this.element.ariaBusy = String(busy);
    Object.assign(this.element.dataset, { version, moment: picture.moment });
    // When the control in focus goes away, the keyboard carries on in the hand.
    const isGone = focused && (!focused.isConnected || focused.matches(":disabled, [hidden]"));
    const isFound = this.#felt.contains(document.activeElement);
    if ((isGone && !isFound) || (wasStudying && !picture.handsLeft)) this.focus();
  }

  /** @param {Clock | null} clock */
  showClock(clock) {
    this.#deadline.hidden = !clock;
    this.#deadline.className = classes("closing", clock?.urgent && "urgent");
    setText(this.#clock.words, clock?.text ?? "");
    setText(this.#clock.time, clock?.time ? ` · ${clock.time}` : "");
    this.clockCopy.hidden = !clock?.time;
    this.clockCopy.classList.toggle("urgent", Boolean(clock?.urgent));
    setText(this.clockCopy, this.#deadline.textContent ?? "");
  }

  /** The hand, or without one, the button that leads on. */
  get firstStop() {
    return (!this.#hand.element.hidden && this.#hand.stop) || this.#buttons.at(-1);
  }

  focus() {
    this.firstStop?.focus({ preventScroll: true });
  }

  /** @param {Picture} picture */
  #showCards({ hand, handsLeft, scene }) {
    this.#hand.element.hidden = Boolean(handsLeft);
    this.#leftovers.hidden = !handsLeft;
    fill(this.#leftovers, handsLeft && leftovers(handsLeft, scene.seats));
    this.#hand.show(hand);
  }

  /** @param {Picture} picture */
  #showFelt({ scene, recap, offers, moving }) {
    this.#felt.dataset.offers = offers.join(" ");
    this.#felt.classList.toggle("dim", moving);
    const last = this.#drawn;
    this.#drawn = { scene: JSON.stringify(scene), recap: String(recap) };
    const lines = recap.map((line, index) =>
      h("span", { "--age": recap.length - index }, `${line} `),
    );
    if (last.recap !== this.#drawn.recap)
      fill(this.#recap, h("span", { class: "recap-lines" }, lines));
    if (last.scene === this.#drawn.scene) return;
    redraw(this.#scene, felt(scene, this.gestures));
    // Flying cards are aimed before the browser would get round to it.
    if (this.element.isConnected) this.#felt.querySelectorAll(".melds").forEach(fit);
  }

  /** @param {Action[]} actions */
  #showActions(actions) {
    this.#actions = actions;
    for (const button of this.#buttons) {
      const action = actions.find(({ key }) => key === button.dataset.key);
      button.hidden = !action;
      button.className = classes("button", action?.usable ? action.main && "primary" : "dim");
      button.toggleAttribute("data-confirms", Boolean(action?.confirms));
      setText(button, action?.label ?? "");
    }
  }

  #markOverflows() {
    this.element.querySelectorAll(SCROLLING).forEach(markOverflow);
  }

  /** @param {string} key */
  #perform(key) {
    return this.#actions.find((action) => action.key === key)?.run();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const scrolls = event.target instanceof Element && event.target.matches(SCROLLING);
    if (!scrolls && this.#hand.steer(event.key)) return event.preventDefault();
    if (event.repeat) return;
    const key = event.key.toLowerCase();
    if (key === "l") return this.gestures.log();
    return key === "escape" ? this.gestures.clear() : this.#perform(key);
  }
}
