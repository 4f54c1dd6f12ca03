// The one client of the operator's API.

import { ApiError, Canasta, NetworkError } from "../api.mjs";
import { refresh } from "../ui/dom.js";
import { showIfSlow, toast } from "../ui/notices.js";

/** @import { components, paths } from "../admin-types.js" */
/** @typedef {components["schemas"]} Schemas */

const SLOT = "canasta.key";

/** For this tab alone, so that a shared computer does not keep it. */
export const store = {
  get token() {
    return sessionStorage.getItem(SLOT);
  },
  set token(key) {
    if (key) sessionStorage.setItem(SLOT, key);
    else sessionStorage.removeItem(SLOT);
  },
};

const RETRY_KEY = "Idempotency-Key";
/** With one key for all, the server knows a form that is sent again unchanged as a repeat. */
const VISIT = `${Math.random()}`;

// Nothing is retried: a ban that arrived a minute late could undo the unban that followed it.
/** @type {Canasta<paths>} */
const client = new Canasta({
  store,
  retries: 0,
  fetch: (url, init) => {
    const headers = new Headers(init.headers);
    if (headers.has(RETRY_KEY)) headers.set(RETRY_KEY, VISIT);
    return fetch(url, { ...init, headers });
  },
  onCall: showIfSlow,
  onSignedOut() {
    toast("This key is unknown or has been revoked.");
    refresh();
  },
});

export const call = client.call.bind(client);

/** The choices for a tournament's terms, which are public. */
export const rulesets = () => new Canasta({ retries: 0 }).call("get", "/v1/rulesets");

/** @type {{key: string | null, scopes: string[]}} */
let known = { key: null, scopes: [] };

/** Learn what this tab's key is good for, so that no page offers more. */
export async function learnScopes() {
  const key = store.token;
  if (key !== known.key) known = { key, scopes: (await call("get", "/admin/v1/key")).scopes };
}

/** @param {"moderate" | "contests"} scope */
export const may = (scope) => known.scopes.includes(scope);

/** What is gone already counts as removed. After a lost answer, the page shows how things stand. @param {Promise<unknown>} answer */
export async function removal(answer) {
  try {
    await answer;
  } catch (error) {
    if (error instanceof ApiError && error.code === "not_found") return;
    if (error instanceof NetworkError) refresh();
    throw error;
  }
}
