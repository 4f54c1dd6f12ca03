// The cards that the player has picked or set aside but not yet played.
// They are kept by their place in the hand, since a hand can hold two of the same card.

import { isWild, rankOf } from "./cards.js";

export class Staging {
  /** In the order in which they were tapped. @type {number[]} */
  picked = [];
  /** Groups set aside, by rank. @type {Map<string, number[]>} */
  aside = new Map();

  /** @param {string[]} hand */
  constructor(hand) {
    this.hand = hand;
  }

  get isEmpty() {
    return !this.picked.length && !this.aside.size;
  }

  /** The one card that a discard would throw. */
  get single() {
    return this.picked.length === 1 && !this.aside.size ? this.cards(this.picked)[0] : undefined;
  }

  /** @param {number[]} places */
  cards(places) {
    return places.flatMap((place) => this.hand[place] ?? []);
  }

  /** @param {number} place */
  isAside(place) {
    return [...this.aside.values()].some((places) => places.includes(place));
  }

  /** @param {number} place */
  toggle(place) {
    const others = this.picked.filter((each) => each !== place);
    this.picked = others.length < this.picked.length ? others : [...others, place];
  }

  clear() {
    this.picked = [];
    this.aside.clear();
  }

  /**
   * Set the picked cards aside by rank. A wild card joins the card picked before it, or else the
   * first one after it, or else `fallback`. False if wild cards are left with nowhere to go.
   * @param {string} [fallback]
   */
  setAside(fallback) {
    const first = this.cards(this.picked).find((card) => !isWild(card));
    let rank = first ? rankOf(first) : fallback;
    for (const place of this.picked) {
      const card = this.hand[place];
      if (card && !isWild(card)) rank = rankOf(card);
      if (!rank) return false;
      this.#add(rank, [place]);
    }
    this.picked = [];
    return true;
  }

  /** Put all the picked cards with one rank. @param {string} rank */
  setAsideWith(rank) {
    this.#add(rank, this.picked);
    this.picked = [];
  }

  /** Lay out a move that the server suggested. @param {import("../types.js").Move} move */
  show(move) {
    this.clear();
    if (move.type === "discard") this.picked = [this.hand.indexOf(move.card)];
    for (const { rank, cards } of ("melds" in move && move.melds) || []) {
      for (const card of cards) {
        const place = this.hand.findIndex((held, at) => held === card && !this.isAside(at));
        if (rank) this.#add(rank, [place]);
      }
    }
  }

  /**
   * Everything picked or set aside, as a move's groups; null as `setAside` fails.
   * @param {string} [fallback]
   */
  groups(fallback) {
    const all = this.copy();
    if (!all.setAside(fallback)) return null;
    const groups = [...all.aside].map(([rank, places]) => ({ rank, cards: this.cards(places) }));
    return /** @type {import("../types.js").Group[]} */ (groups);
  }

  copy() {
    return Object.assign(new Staging(this.hand), {
      picked: this.picked,
      aside: new Map(this.aside),
    });
  }

  /** @param {string} rank @param {number[]} places */
  #add(rank, places) {
    if (places.length) this.aside.set(rank, [...(this.aside.get(rank) ?? []), ...places]);
  }
}
