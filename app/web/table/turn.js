// What the player's gestures mean. Whether a move is legal is always the server's word.

import { DRAW_FIRST, onPicked, onShortOpening, onWilds, prompt, TAKEN_BACK } from "./advice.js";
import { isWild, kindOf, rankOf } from "./cards.js";
import { awaitsAnswer, canLie, Plan } from "./plan.js";
import { sceneOf, withLaid } from "./scene.js";
import { groupsOf, Selection } from "./selection.js";

/** @import { Advice, Check, Coach, Game, GameEvent, Group, MeldMove, Move, Placed, Scene } from "../types.js" */
/**
 * @typedef {object} Host What a turn needs of its table.
 * @property {import("./referee.js").Referee} referee
 * @property {Coach} [coach]
 * @property {{history: GameEvent[]}} playback
 * @property {() => void} draw
 * @property {<T>(work: Promise<T>) => Promise<T>} waitFor Gestures wait meanwhile.
 * @property {() => Promise<void>} catchUp
 * @property {(turn: Turn, move: Move, before?: MeldMove[]) => Promise<void>} play
 */

/** Tapping must pause this long before the server is asked about the cards picked. */
const PAUSE = 150;

/** The player's side of one position, whoever is to play in it. */
export class Turn {
  /** The server's word on the cards picked, once it has come. @type {Check | undefined} */
  verdict;
  /** Whether the player has asked to be shown a way to take the pile. */
  isPreviewing = false;
  /** An answer to the last gesture, in place of the usual advice. @type {Advice | undefined} */
  #remark;
  /** Counts changes, so that a late answer about an earlier selection is dropped. */
  #revision = 0;

  /** @param {Game} game @param {Host} table */
  constructor(game, table) {
    this.game = game;
    this.table = table;
    this.isMine = game.turn?.seat === game.seat;
    const phase = this.isMine && game.turn?.phase;
    this.drawing = phase === "draw";
    this.playing = phase === "play";
    /** The partner has asked "May I go out?". */
    this.isAsked = phase === "answer";
    /** The player has, and awaits the answer. */
    this.hasAsked = awaitsAnswer(game);
    this.hasDrawn = this.playing || this.hasAsked;
    this.selection = new Selection(game.hand);
    this.plan = new Plan(game, table.referee);
  }

  /** @param {Move["type"]} type */
  offers(type) {
    return this.plan.position.legal_moves.some((move) => move.type === type);
  }

  /** Whether the cards picked can go on the table. */
  get ready() {
    return Boolean(this.verdict && (this.drawing ? !this.verdict.refusal : canLie(this.verdict)));
  }

  /** The groups with which the pile is about to be taken, if it is. */
  get taking() {
    return this.drawing && this.ready ? groupsOf(this.#picked() ?? [], this.game.hand) : undefined;
  }

  /** Cards picked before the draw are meant for the pile only if one matches its top card. */
  get triesForPile() {
    const top = kindOf(this.game.pile.top ?? "");
    return this.selection.cards.some((card) => !isWild(card) && kindOf(card) === top);
  }

  /** A card never leaves the hand unseen, so until the player has chosen them a take is only shown. */
  get hasChosenTake() {
    const picked = this.#picked();
    const needsNone = this.game.pile.take_with?.length === 0 && picked?.length === 0;
    return Boolean(picked && this.drawing && (this.ready || this.triesForPile || needsNone));
  }

  /** Whether the player has yet to do anything that needs an answer. */
  get isUntouched() {
    return !this.#remark && !(this.isMine && this.selection.places.length);
  }

  /** What a lesson asks for now. */
  get step() {
    return this.table.coach?.stepAt(this.game.version, this.plan.groups);
  }

  /** @returns {Advice} */
  get advice() {
    if (this.#remark) return this.#remark;
    if (this.step) return { text: this.step.words, tone: "coach" };
    const hasPicked = this.selection.places.length > 0 || this.verdict;
    return hasPicked && (this.drawing || this.playing)
      ? onPicked(this, this.verdict)
      : prompt(this);
  }

  /** The table with the melds of this turn, or with the take that awaits confirming. @returns {Scene} */
  get scene() {
    const { game, plan, taking } = this;
    const { top } = game.pile;
    if (taking && top)
      return withLaid(sceneOf(game), [{ rank: rankOf(top), cards: [top] }, ...taking]);
    const scene = sceneOf(game, plan.held.length);
    if (!plan.check?.preview) return withLaid(scene, plan.groups);
    return { ...scene, sides: plan.position.sides, unsent: plan.groups.map(({ rank }) => rank) };
  }

  /** The table once the melds of this turn have been played. @returns {Scene} */
  get sceneAsLaid() {
    const hand = this.plan.held.flatMap((place) => this.game.hand[place] ?? []);
    return { ...this.scene, hand, unsent: [] };
  }

  /** Lay again the melds that waited through a question to the partner, or lie in another tab. */
  async resume() {
    if (await this.plan.restore()) return;
    const said = this.game.partner_said;
    const answer = said === null ? "" : `The answer is ${said ? "yes" : "no"}. `;
    this.#remark = { text: answer + TAKEN_BACK, tone: "warning" };
  }

  /** Two tabs of one game show the same melds, so that neither undoes the other's. */
  async followOtherTab() {
    if (!this.plan.differsFromNotes) return;
    await this.table.waitFor(this.plan.restore());
    await this.pickOnly(this.selection.places.filter((place) => this.plan.held.includes(place)));
  }

  /** @param {Turn} last */
  keepPicksOf({ game, selection, taking }) {
    if (taking || game.hand_number !== this.game.hand_number || !selection.cards.length) return;
    if (String(game.hand) === String(this.game.hand)) this.selection.set(selection.places);
    else this.selection.find(selection.cards, this.plan.held);
    void this.#review();
  }

  /** @param {number} place */
  pick(place) {
    this.selection.toggle(place);
    return this.#review();
  }

  /** @param {number} place */
  pickRank(place) {
    this.selection.addRank(place, this.plan.held);
    return this.#review();
  }

  /** @param {number[]} places */
  pickOnly(places) {
    this.selection.set(places);
    return this.#review();
  }

  draw() {
    if (this.playing) return this.say("You have drawn. Meld or discard.");
    if (!this.offers("draw") && !this.offers("pass")) return this.#remind();
    return this.#play({ type: this.offers("draw") ? "draw" : "pass" });
  }

  /** A tap on the pile never plays a card. */
  touchPile() {
    if (!this.playing) return this.previewTake();
    return this.say("To discard, pick a card and press Discard, or drag it to the pile.", "hint");
  }

  /** Shows a way to take the pile, and plays nothing. */
  async previewTake() {
    if (!this.drawing) return this.#remind();
    const { refusal, take_with } = this.game.pile;
    if (this.step && this.step.move.type !== "take_pile") return this.say(this.step.words);
    if (!take_with) return this.say(refusal?.detail ?? DRAW_FIRST);
    this.isPreviewing = true;
    const picked = this.#picked();
    const mine = picked?.length && (await this.#judgeNow(picked));
    if (!mine || mine.refusal) this.selection.show(take_with, this.plan.held);
    this.#changed(await this.#judgeNow(this.#picked() ?? []));
    if (this.verdict?.refusal) await this.#refuse(this.verdict.refusal.detail);
  }

  async takePile() {
    const picked = this.#picked();
    if (!picked || !this.hasChosenTake) return this.previewTake();
    const { refusal } = await this.#judgeNow(picked);
    return refusal ? this.#refuse(refusal.detail) : this.#play(this.plan.moveWith(picked));
  }

  meld() {
    if (!this.playing) return this.#notYet();
    const picked = this.#picked();
    if (!picked) return this.say(onWilds(this));
    return picked.length ? this.#lay(picked) : this.say("Pick the cards to meld first.");
  }

  /** A tap on a meld adds the cards picked, or takes back what it gained this turn. @param {string} rank */
  touchMeld(rank) {
    const { places } = this.selection;
    if (this.drawing) {
      if (!places.length) return this.say(DRAW_FIRST);
      this.selection.aimLast(rank);
      return this.#review();
    }
    if (!this.playing) return this.#remind();
    if (places.length) return this.#lay(places.map((place) => ({ place, rank })));
    if (!this.plan.groups.some((group) => group.rank === rank)) {
      return this.say("Pick the cards to add first.");
    }
    return this.#keep(this.plan.steps.map((step) => step.filter((card) => card.rank !== rank)));
  }

  /** Cards dragged to the pile, to the meld of a rank, or to open felt. @param {number[]} places @param {string | null} target */
  drop(places, target) {
    const { selection } = this;
    // The order of picking says which cards the wild ones join.
    if (!places.every((place) => selection.places.includes(place))) void this.pickOnly(places);
    if (target === "pile") return this.drawing ? this.previewTake() : this.discard();
    if (!this.playing) return this.#notYet();
    // A card that misses its own meld by a little still finds it.
    return target && selection.cards.every(isWild) ? this.touchMeld(target) : this.meld();
  }

  /** Puts down the cards picked or, with none, takes back the last meld. */
  undo() {
    const { steps } = this.plan;
    const takesBack = this.playing && steps.length && !this.selection.places.length;
    return takesBack ? this.#keep(steps.slice(0, -1)) : this.pickOnly([]);
  }

  /** The question comes before the turn's melds, so those laid stay on this device meanwhile. */
  ask() {
    return this.#play({ type: "ask" });
  }

  /** @param {boolean} yes */
  answer(yes) {
    return this.#play({ type: "answer", yes });
  }

  /** Ends the turn: with a discard, or with melds that have emptied the hand. */
  discard() {
    const { plan, selection } = this;
    const [melds] = plan.moves;
    if (!this.playing) return this.#notYet();
    if (melds && !plan.held.length) return this.table.play(this, melds);
    if (plan.isShort || !this.offers("discard")) return this.#remind();
    if (!selection.single) return this.say("Pick one card to discard.");
    return this.#play({ type: "discard", card: selection.single }, plan.moves);
  }

  async hint() {
    if (!this.plan.held.length) return this.say(prompt(this).text, "hint");
    const { isShort } = this.plan;
    const revision = ++this.#revision;
    const hint = await this.table.referee.hint(this.game, isShort ? [] : this.plan.moves);
    // Another window may have played on, or ended the game.
    await this.table.catchUp();
    if (!hint || revision !== this.#revision) return;
    const { move, reason } = hint;
    if (isShort) return this.#hintAtRest("melds" in move ? move.melds : []);
    if ("melds" in move) this.selection.show(move.melds, this.plan.held);
    else this.selection.find("card" in move ? [move.card] : [], this.plan.held);
    this.#changed("melds" in move ? await this.#judgeNow(this.#picked() ?? []) : undefined);
    this.say(reason.detail, "hint");
  }

  /** A hint takes nothing back, so it picks what its opening needs besides the melds laid. @param {Group[]} opening */
  async #hintAtRest(opening) {
    const rest = this.plan.besides(opening);
    this.selection.show(rest, this.plan.held);
    const check = rest.length ? await this.#judgeNow(this.#picked() ?? []) : undefined;
    const opens = check && !check.refusal;
    if (!opens) this.selection.set([]);
    this.#changed(opens ? check : undefined);
    this.say(onShortOpening(opens ? rest : []), "hint");
  }

  forgetRemark() {
    this.#remark = undefined;
    this.table.draw();
  }

  /** @param {string} text @param {Advice["tone"]} [tone] */
  say(text, tone = "bad") {
    this.#remark = this.step
      ? { text: `Not yet. ${this.step.words}`, tone: "coach" }
      : { text, tone };
    this.table.draw();
  }

  /** Any answer still due is about the past now. */
  retire() {
    this.#revision++;
  }

  #remind() {
    const { text, tone } = prompt(this);
    this.say(text, this.isAsked ? tone : "bad");
  }

  #notYet() {
    return this.drawing ? this.say(DRAW_FIRST) : this.#remind();
  }

  /** Wild cards picked alone while drawing are meant for the pile's top card. */
  #picked() {
    const { top, take_with } = this.game.pile;
    return this.selection.placed(top && take_with ? rankOf(top) : undefined);
  }

  /** @param {Placed[]} picked */
  #judgeNow(picked) {
    this.#revision++;
    return this.table.waitFor(this.plan.judge(this.plan.moveWith(picked)));
  }

  /** @param {Placed[]} picked */
  async #lay(picked) {
    if (!this.#allows({ type: "meld", melds: groupsOf(picked, this.game.hand) })) return;
    this.retire();
    const refusal = await this.table.waitFor(this.plan.lay([...this.plan.steps, picked]));
    return refusal ? this.#refuse(refusal.detail) : this.pickOnly([]);
  }

  /** @param {Placed[][]} steps */
  async #keep(steps) {
    const keptAll = await this.table.waitFor(this.plan.keep(steps));
    await this.pickOnly([]);
    if (!keptAll) this.say(TAKEN_BACK, "warning");
  }

  /** @param {Move} move @param {MeldMove[]} [before] */
  async #play(move, before) {
    if (this.#allows(move)) await this.table.play(this, move, before);
  }

  /** A lesson follows its script. @param {Move} move */
  #allows(move) {
    if (!this.step || this.table.coach?.accepts(this.step, move)) return true;
    this.selection.set([]);
    this.#changed();
    this.say(this.step.words);
    return false;
  }

  /** The refusal may be about a position that another window has played on to. @param {string} why */
  #refuse(why) {
    this.say(why);
    return this.table.catchUp();
  }

  /** @param {Check} [verdict] */
  #changed(verdict) {
    this.#revision++;
    this.#remark = undefined;
    this.verdict = verdict;
    this.table.draw();
  }

  /** Show the selection at once, and the server's word on it when the tapping pauses. */
  async #review() {
    this.isPreviewing = false;
    this.#changed();
    const picked = this.#picked();
    const triesForPile = this.drawing && this.triesForPile && !this.game.pile.refusal;
    if (!picked?.length || !(this.playing || triesForPile)) return;
    const revision = this.#revision;
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (revision !== this.#revision) return;
    const verdict = await this.plan.judge(this.plan.moveWith(picked));
    if (revision !== this.#revision) return;
    this.verdict = verdict;
    this.table.draw();
  }
}
