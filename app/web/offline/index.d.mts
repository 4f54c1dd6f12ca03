import type { Canasta, Move, Schemas } from "../api.mjs";

type MeldMove = Extract<Move, { type: "meld" }>;
type Seated = { /** My seat's; by default "You". */ name?: string };
export type LocalTerms = Omit<Schemas["NewGame"], "daily"> & { seed: string } & Seated;

/**
 * A game against the computer. Each value is the one that the service would answer, and each
 * refusal the same `ApiError`. The Game's `id` and `created_at` are empty, and `finished_at` null.
 */
export class LocalGame {
  private constructor();
  /** As `POST /v1/games`. */
  static start(terms: LocalTerms): LocalGame;
  /** Play on from a `record()`. It throws if that is damaged, or its computer is not here. */
  static resume(record: Schemas["RecordInput"], options?: Seated & { hints?: boolean }): LocalGame;
  get game(): Schemas["Game"];
  move(move: Move, before?: readonly MeldMove[]): Schemas["MoveAnswer"];
  check(move: Move, before?: readonly MeldMove[]): Schemas["Check"];
  hint(before?: readonly MeldMove[], level?: "hard" | "medium"): Schemas["Hint"];
  /** Those with a version above `since`, or else all. */
  events(since?: number): Schemas["Event"][];
  /** All that there is to save. */
  record(): Schemas["Record"];
  /** For a submission. */
  myMoves(): Move[];
}

/** As `POST /v1/replays`. For a computer that is not here, `computer_verified` is false. */
export function replay(
  record: Schemas["RecordInput"],
  query?: { events?: boolean },
): Schemas["Replay"];

/** All that there is to save of a `SyncedGame`. A new one needs only its `record`. */
export interface Saved {
  record: Schemas["RecordInput"];
  /** The date of the day with public deals at which it is my attempt. */
  daily?: string;
  /** The date of the closed day that it practises. */
  practice?: string;
  /** The service's, once that is known. Give it to play on from a game that the service has. */
  id?: string;
  /** The retry key with which the game is created. */
  key?: string;
  /** The record's length when the service last had just the same game. */
  synced?: number;
}

export interface SyncOptions extends Seated {
  /** Store this. It is called at the start and at every change, and awaited before anything is sent. */
  save(saved: Saved): unknown;
  /** The service's game has taken the place of `local`, which cost `lost` of my moves here. */
  onReplaced(change: { lost: number }): void;
  /** The service has refused the game, or `save` has failed. The next move or `sync` tries again. */
  onError(error: unknown): void;
  /** Ends this object, which then neither moves, saves nor sends. */
  signal?: AbortSignal;
}

/** A `LocalGame` that reaches the service whenever it can, however long the network is away. */
export class SyncedGame {
  constructor(api: Pick<Canasta, "call">, saved: Saved, options: SyncOptions);
  /** For all but moves. It is another object after `onReplaced`. */
  get local(): LocalGame;
  get saved(): Saved;
  /** Play at once, save, and begin to `sync`. */
  move(move: Move, before?: readonly MeldMove[]): Schemas["MoveAnswer"];
  /** Gives true once both have the same game, or false after an error or the signal. */
  sync(): Promise<boolean>;
}
