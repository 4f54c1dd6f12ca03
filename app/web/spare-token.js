// A second copy of the token, in a cookie that only the server can read. Safari clears a page's
// storage after seven days away, and an installed app does not share it, but both keep cookies.

import { ApiError, Canasta } from "./api.mjs";

/** @typedef {ConstructorParameters<typeof Canasta>[0]} Options */
/** @typedef {{responses: {200: {content: {"application/json": {token: string | null}}}}}} Operation */

/** @param {string | null} token @param {Options} options @returns {Canasta<{"/spare-token": {post: Operation, delete: Operation}}>} */
const client = (token, options) =>
  new Canasta({ ...options, store: { token }, headers: { "X-Canasta-Page": "1" } });

/** For a client whose one try goes on after the tab has closed. @type {Options} */
export const OUTLIVING_THE_PAGE = {
  retries: 0,
  fetch: (url, init) => fetch(url, { ...init, keepalive: true }),
};

/** @type {Promise<unknown>} */
let changes = Promise.resolve();

/** In order, and even if the page is closed. One that fails is made up for at the next visit. @param {string | null} token Null ends the copy. */
export function keepSpare(token) {
  const keeper = client(token, OUTLIVING_THE_PAGE);
  changes = changes.then(() =>
    Promise.allSettled([keeper.call(token ? "post" : "delete", "/spare-token")]),
  );
}

/** Null if there is none, as behind a proxy that does not pass the path on. @param {Options} options @param {AbortSignal} [signal] */
export async function fetchSpare(options, signal) {
  await changes;
  try {
    return (await client(null, options).call("post", "/spare-token", { signal })).token;
  } catch (error) {
    const isForGood = error instanceof ApiError && [403, 404, 405].includes(error.status);
    if (isForGood) return null;
    throw error;
  }
}
