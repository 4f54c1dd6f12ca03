// This browser's player, and the one API client that acts for them.

import { ApiError, Canasta } from "./api.mjs";
import { currentVisit, go, newest } from "./navigation.js";
import { fetchSpare, keepSpare, OUTLIVING_THE_PAGE } from "./spare-token.js";
import { recall, remember } from "./storage.js";
import { refresh } from "./ui/dom.js";
import { showConnection, showIfSlow, toast } from "./ui/notices.js";
import { ifPossible } from "./ui/refusals.js";
import { A_TOURNAMENT, offerLinking, THE_DAILY } from "./ui/sign-in-first.js";

/** @import { Game, MeldMove, Move, NewGame, Rulesets } from "./types.js" */
/** @import { Answer, AnyParts, Arguments, Method, Operation, Paths, Route } from "./api.mjs" */

const KEY = "canasta.token";

/** Storage can be switched off; the player then lasts as long as the page. */
const store = {
  /** @type {string | null} */
  fallback: null,
  get token() {
    try {
      return localStorage.getItem(KEY) ?? this.fallback;
    } catch {
      return this.fallback;
    }
  },
  set token(token) {
    this.fallback = null;
    try {
      if (token) localStorage.setItem(KEY, token);
      else localStorage.removeItem(KEY);
    } catch {
      this.fallback = token;
    }
    keepSpare(token);
  },
};

export const api = new Canasta({
  store,
  retries: Infinity,
  onCall: showIfSlow,
  onRetry: (error) =>
    showConnection(
      error instanceof ApiError
        ? "The server is busy. Trying again…"
        : "No connection. Nothing is lost; trying again…",
    ),
  onSettled: () => showConnection(""),
  onSignedOut() {
    toast("This device was signed out.");
    refresh();
  },
});

/** For requests that are meant to take long. It tells of a lost connection, but not of slowness. */
export const patient = new Canasta({ ...api.hooks, store, retries: Infinity, onCall: undefined });

/** For what the player did not ask for. It tries once, and raises no notice. */
export const quiet = new Canasta({ store, retries: 0, onSignedOut: api.hooks.onSignedOut });

/** For a last word as the tab closes. */
export const parting = new Canasta({ ...OUTLIVING_THE_PAGE, store });

// Another tab has signed out or become another player.
addEventListener("storage", ({ key }) => {
  if (key === KEY || key === null) refresh();
});

export const isSignedIn = () => store.token !== null;

/** Changes when someone else signs in, and is too short to be of use as a token. */
export const whoIsPlaying = () => store.token?.slice(-6) ?? "";

/** @param {Parameters<typeof fetchSpare>} how */
async function recoverToken(...how) {
  const spare = await fetchSpare(...how);
  if (spare && !isSignedIn()) store.token = spare;
}

/** Before the first page: renew the spare copy, or take the player back from it. It never fails. */
export async function resumePlayer() {
  if (isSignedIn()) keepSpare(store.token);
  else await Promise.allSettled([recoverToken({ retries: 0, timeout: 3000 })]);
}

export function forgetPlayer() {
  store.token = null;
}

/** The moves that are still on their way, perhaps from a page that has been left. @type {Promise<unknown>} */
let moves = Promise.resolve();

/** It is carried through even if the page is left. @param {Game} game @param {Move} move @param {MeldMove[]} before */
export function sendMove(game, move, before) {
  const answer = api.move(game, move, before);
  moves = Promise.allSettled([moves, answer]);
  return answer;
}

/**
 * Fetch something for the page on show, and give up when the player leaves it.
 * It waits for any move, or the page would show the game as it was before.
 * @template {Route<Paths, "get">} P
 * @param {P} route @param {Arguments<Operation<Paths, "get", P>>} parts
 */
export function read(route, ...parts) {
  const forThisPage = withSignal(parts, currentVisit());
  return moves.then(() => api.call("get", route, ...forThisPage));
}

/** The choices for a game, and the standard rules. */
export async function rulesets() {
  const kept = /** @type {Rulesets | {}} */ (recall("rulesets"));
  return "levels" in kept ? kept : read("/v1/rulesets");
}

/** At each start, so that a game can be set up with no connection. */
export async function keepRulesets() {
  const offer = await ifPossible(quiet.call("get", "/v1/rulesets"));
  if (offer) remember("rulesets", offer);
}

/**
 * Change something, in place of any earlier change to it that still waits for the network.
 * An edit is carried through. Anything else is given up when the player leaves the page.
 * @template {Method} M
 * @template {Route<Paths, M>} P
 * @param {M} method @param {P} route @param {Arguments<Operation<Paths, M, P>>} parts
 * @returns {Promise<Answer<Operation<Paths, M, P>>>}
 */
export function write(method, route, ...parts) {
  const subject = JSON.stringify([route, /** @type {AnyParts | undefined} */ (parts[0])?.path]);
  const until = method === "patch" ? null : currentVisit();
  return newest(subject, (signal) => api.call(method, route, ...withSignal(parts, signal)), until);
}

/**
 * Delete something. If it is gone already, as after a try whose answer was lost, so much the better.
 * @template {Route<Paths, "delete">} P
 * @param {P} route @param {Arguments<Operation<Paths, "delete", P>>} parts
 */
export async function remove(route, ...parts) {
  await write("delete", route, ...parts).catch((error) => {
    if (!isRefusal(error, "not_found")) throw error;
  });
}

/** @param {unknown} error @param {...string} codes @returns {error is ApiError} */
export const isRefusal = (error, ...codes) =>
  error instanceof ApiError && codes.includes(error.code);

/** @template {[object?]} A @param {A} parts @param {AbortSignal} signal */
function withSignal([parts], signal) {
  return /** @type {A} */ (/** @type {[object?]} */ ([{ ...parts, signal }]));
}

/** Looking around needs no player, so the guest is made with the first game or invitation. @param {string} [name] */
export async function ensurePlayer(name) {
  await newest("player", (signal) => haveAPlayer(api.hooks, signal, name));
}

/** @param {Canasta["hooks"]} hooks @param {AbortSignal} [signal] @param {string} [name] */
async function haveAPlayer(hooks, signal, name) {
  const options = { ...hooks, retries: Infinity };
  // A new guest's token would take the place of the old one's last copy.
  if (!isSignedIn()) await recoverToken(options, signal);
  if (isSignedIn()) return;
  const made = await new Canasta(options).call("post", "/v1/players", { body: { name }, signal });
  // A page and a game on the device may both have been waiting for the connection.
  store.token ??= made.token;
}

/** As `quiet`, but it first makes the guest if there is none. @type {Pick<Canasta, "call">} */
export const withAGuest = {
  call: (method, route, ...parts) =>
    haveAPlayer({}).then(() => quiet.call(method, route, ...parts)),
};

/** @param {{link_code: string} | {recovery_code: string}} body */
export function signIn(body) {
  return newest("player", async (signal) => {
    const { player, token } = await api.call("post", "/v1/tokens", { body, signal });
    const former = store.token;
    store.token = token;
    // Left alive, it would count as a device through which its player could come back.
    if (former) void Promise.allSettled([endToken(former)]);
    toast(`You are now playing as ${player.name}.`);
    // Whichever page is on show by now was made for someone else.
    if (signal.aborted) refresh();
  });
}

/** @param {string} token One that this device does not keep. */
const endToken = (token) => new Canasta({ store: { token } }).call("delete", "/v1/tokens/current");

/**
 * Go to the table of a game. Of several asked for while offline, only the last begins.
 * @param {(signal: AbortSignal) => Promise<{id: string}>} begin
 */
async function sitDown(begin) {
  await ensurePlayer();
  const { id } = await newest("game", begin);
  go(`#/game/${id}`);
  return id;
}

/** Start or resume the ranked attempt. @param {string} date */
export function playDaily(date) {
  return playRanked(THE_DAILY, (signal) =>
    api.call("post", "/v1/dailies/{date}/games", { path: { date }, signal }),
  );
}

/** The same, for a tournament's round. @param {string} id @param {number} number */
export function playRound(id, number) {
  const path = { id, n: `${number}` };
  return playRanked(A_TOURNAMENT, (signal) =>
    api.call("post", "/v1/tournaments/{id}/rounds/{n}/games", { path, signal }),
  );
}

/** @param {string} contest @param {Parameters<typeof sitDown>[0]} begin */
async function playRanked(contest, begin) {
  try {
    await sitDown(begin);
  } catch (error) {
    if (isRefusal(error, "identity_required")) return offerLinking(contest);
    if (isRefusal(error, "daily_closed", "round_closed")) refresh();
    throw error;
  }
}

/** Whether the player would be turned away for want of a sign-in. @param {{requires_identity: boolean}} contest */
export async function mustSignIn({ requires_identity }) {
  return requires_identity && !(isSignedIn() && (await read("/v1/me")).linked);
}

/** Start a casual or a practice game that the device cannot play. @param {NewGame} body */
export function playOnService(body) {
  return sitDown((signal) => api.call("post", "/v1/games", { body, signal }));
}

/** Start or resume the attempt at a challenge. @param {string} id */
export function playChallenge(id) {
  return sitDown((signal) =>
    api.call("post", "/v1/challenges/{id}/games", { path: { id }, signal }),
  );
}
