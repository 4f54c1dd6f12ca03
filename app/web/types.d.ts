// Short names for the API's types, and the few that are the client's own.

import type { components, paths } from "./api-types.js";

type Schemas = components["schemas"];

export type Board = Schemas["Board"];
export type BoardQuery = paths["/v1/leaderboards/all-time"]["get"]["parameters"]["query"];
export type CalendarDay = Schemas["CalendarDay"];
export type CardTable = Schemas["CardTable"];
export type Challenge = Schemas["Challenge"];
export type ChallengeStanding = Schemas["ChallengeStanding"];
export type Check = Schemas["Check"];
export type Daily = Schemas["Daily"];
export type DayStats = Schemas["DayStats"];
export type Game = Schemas["Game"];
export type AnyEvent = Schemas["Event"];
export type GameEvent = Extract<AnyEvent, { version: number }>;
export type GameSummary = Schemas["GameSummary"];
export type Group = Schemas["Group"];
export type Invite = Schemas["Invite"];
export type League = Schemas["League"];
export type Lesson = Schemas["Lesson"];
export type Me = Schemas["Me"];
export type Meld = Schemas["Meld"];
export type Move = Schemas["Move"];
export type NewChallenge = Schemas["NewChallenge"];
export type NewGame = Schemas["NewGame"];
export type NewTable = Schemas["NewTable"];
export type Player = Schemas["Player"];
export type PoolId = Schemas["NewSeek"]["pool"];
export type Pool = Schemas["Pool"] & { id: PoolId };
export type Ratings = Schemas["Ratings"];
export type Round = Schemas["Round"];
export type Rules = Schemas["Rules"];
export type Rulesets = Schemas["Rulesets"];
export type ScoreRow = Schemas["ScoreRow"];
export type Side = Schemas["Side"];
export type Stats = Schemas["Stats"];
export type TableUpdate = Schemas["TableUpdate"];
export type Tournament = Schemas["Tournament"];
export type WaitingItem = Schemas["WaitingItem"];

/** What a game is played by, as any answer gives it. */
export type Terms = Pick<GameSummary, "ruleset" | "rules" | "level" | "target">;
/** The same, as a request takes it. */
export type NewTerms = Omit<NewChallenge, "hours">;

/** A game as it now stands, with events that lead up to it. */
export interface News {
  game: Game;
  events: GameEvent[];
}

/** Builds a page from the rest of its address. The signal aborts when the player leaves it. */
export type Page = (
  args: string[],
  signal: AbortSignal,
  query: URLSearchParams,
) => Promise<HTMLElement>;

/** What the table shows at one moment. */
export interface Scene {
  /** Who sits at the foot of the table; by default, seat 0. */
  seat?: number;
  seats: (Schemas["Seat"] & {
    atFoot?: boolean;
    absence?: string;
    label?: string;
    rating?: CardTable["seats"][number]["rating"];
    /** "May I go out?", or the answer. */
    says?: string;
  })[];
  hand_number: number;
  sides: Side[];
  hand: string[];
  pile: Pick<Game["pile"], "top" | "size"> & Partial<Game["pile"]>;
  stock_size: number;
  turn: number | null;
  canastas_to_go_out?: number;
  alwaysFrozen?: boolean;
  /** The ranks of the player's melds that hold cards which can still be taken back. */
  unsent?: string[];
  /** For each side, the cards that have just been melded. */
  added?: Group[][];
}

export type MeldMove = Extract<Move, { type: "meld" }>;
export type Laying = Extract<Move, { type: "meld" | "take_pile" }>;
export type HandScored = Extract<GameEvent, { type: "hand_scored" }>;

/** A card, by its place in the hand, and the rank of the meld that it joins. */
export interface Placed {
  place: number;
  rank: string;
}

export interface Advice {
  text: string;
  tone?: "good" | "bad" | "warning" | "hint" | "coach" | "question";
}

/** A button under the hand. */
export interface Action {
  key: string;
  label: string;
  run(): unknown;
  usable: boolean;
  main?: boolean;
  /** Whether it plays what a press on the same button may just have shown. */
  confirms?: boolean;
}

/** A scene between two of the player's turns. */
export interface Moment {
  scene: Scene;
  ending?: { number: number; hands: string[][]; words: string; actions: Action[] };
}

export interface HandPicture {
  cards: string[];
  /** The places of those not yet melded, and of those picked. */
  held: number[];
  picked: number[];
  /** Those just gained, and those that a lesson points to. */
  fresh: string[];
  wanted: string[];
  /** For how many cards to make room, those about to be drawn included. */
  room: number;
}

/** The line above the felt: a contest's deadline, or whose turn it is. */
export interface Clock {
  text: string;
  time?: string;
  urgent: boolean;
}

/** All that the table's view draws, but for the clock. */
export interface Picture {
  title: string;
  subtitle: string;
  houseRules: string[];
  /** Stands in their place. */
  warning?: string;
  scene: Scene;
  recap: string[];
  hand: HandPicture;
  /** Every seat's cards, shown in place of the hand once it has ended. */
  handsLeft?: string[][];
  advice: Advice;
  actions: Action[];
  /** The types of move to which the stock and the pile invite. */
  offers: string[];
  busy: boolean;
  /** A move is being sent or shown. */
  moving: boolean;
  version: number;
  /** Changes whenever the same control comes to mean another move. */
  moment: string;
}

/** All that the table's view reports. */
export interface Gestures {
  card(place: number): unknown;
  rank(place: number): unknown;
  clear(): unknown;
  stock(): unknown;
  pile(): unknown;
  meld(rank: string): unknown;
  /** The target is "pile", a meld's rank, or null for open felt. */
  drop(places: number[], target: string | null): unknown;
  touch(): unknown;
  log(): unknown;
  exit(event: Event): unknown;
  rules(): unknown;
  menu(): unknown;
}

export interface LessonStep {
  words: string;
  move: Move;
  /** Those of the hand that the move plays. */
  cards: string[];
}

/** Leads the player through a scripted hand. */
export interface Coach {
  stepAt(version: number, laid: Group[]): LessonStep | undefined;
  accepts(step: LessonStep, move: Move): boolean;
  afterHand(number: number, game: Game): Promise<void>;
}
