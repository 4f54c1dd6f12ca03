// The port's own values. Each has its Python namesake's fields, and is never changed.

import type { Schemas } from "../api.mjs";

export type Json = Record<string, any>;
export type Card = string;
export type Cards = Card[];
/** Cards by rank. It is a Map, since an object would put the ranks that are digits first. */
export type Layout = Map<string, Cards>;
export type Group = { rank: string; cards: Cards };
export type Move = { type: string; melds: Group[]; card: Card; yes: boolean };
export type Meld = { rank: string; cards: Cards; wilds: number };
export type Melds = Map<string, Meld>;
export type Side = { total: number; openingMinimum: number; melds: Melds; redThrees: Cards };
export type Laid = { hand: Cards; melds: Melds };
export type ScoreRow = Schemas["ScoreRow"];
export type Ruleset = Schemas["Rules"] & { name: string; seats: number; targets: number[] };

export interface State {
  ruleset: Ruleset;
  target: number;
  seed: string;
  version: number;
  scoresheet: ScoreRow[];
  handNumber: number;
  turn: number;
  hands: Cards[];
  sides: Side[];
  pile: Cards;
  stock: Cards;
  known: Cards[];
  discards: Cards[];
  pileCardsTaken: number[];
  exposed: boolean[];
  newMelds: string[];
  phase: "draw" | "play" | "answer";
  status: "active" | "finished" | "resigned";
  winner: number | null;
  mayAsk: boolean;
  partnerSaid: boolean | null;
  toldNo: number[];
}

export interface View extends Omit<State, "seed" | "hands" | "stock"> {
  seat: number;
  hand: Cards;
  handSizes: number[];
  stockSize: number;
  side: Side;
  otherSide: Side;
  toPlay: boolean;
}

export type Step = { before: State; move: Move; landed: State; after: State };
export type Played = { seat: number; move: Move; standIn?: boolean };

export interface GameRecord extends Pick<State, "ruleset" | "target" | "seed"> {
  moves: Played[];
  computer: string | null;
  people: number[];
}

/** What speaks for or against a choice. A fact that is true counts as 1. */
export type Facts = Record<string, number | boolean>;
export type Clues = (number | boolean)[];
export type Weights = Record<string, Record<string, number>>;
export type Layers = { hidden: number[][]; output: number[] };
export type Learning = { weights: Record<string, Weights>; networks: Record<string, Layers> };
export type Style = { weights: Weights; expert: boolean; explains: boolean };
export type Hint = { move: Move; code: string; params: Json };
export type Aside = { code: string; held?: string };
export type Ideas = Iterable<Hint | Aside>;
export type Option = { rank: string; risk: number; feedsMeld: boolean; knownPair: boolean };
/** Gives the next number from 0 to `limit - 1`. */
export type Chance = (limit: number) => number;
export type Bot = (view: View, chance: Chance) => Move;
