// This browser's player, and the one API client that acts for them.

import { ApiError, Canasta } from "./api.mjs";
import { showConnection } from "./ui/notices.js";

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
  },
};

export const api = new Canasta({
  store,
  retries: Infinity,
  onRetry: (error) =>
    showConnection(
      error instanceof ApiError
        ? "The server is busy. Trying again…"
        : "No connection. Nothing is lost; trying again…",
    ),
  onSettled: () => showConnection(""),
});

export const isSignedIn = () => store.token !== null;

export function forgetPlayer() {
  store.token = null;
}

/** @type {Promise<unknown> | null} */
let signingUp = null;

/** Looking around needs no player, so the guest is made with the first game. */
export async function ensurePlayer() {
  if (isSignedIn()) return;
  signingUp ??= api.signUp().finally(() => (signingUp = null));
  await signingUp;
}

/** Start or resume the ranked attempt. @param {string} date */
export async function playDaily(date) {
  await ensurePlayer();
  const game = await api.call("post", "/v1/dailies/{date}/games", { path: { date } });
  location.hash = `#/game/${game.id}`;
}

/** Start a casual or a practice game. @param {import("./types.js").NewGame} body */
export async function playNew(body) {
  await ensurePlayer();
  const game = await api.call("post", "/v1/games", { body });
  location.hash = `#/game/${game.id}`;
}
