// A client for the Canasta Daily API, for browsers, React Native and Node 20. It imports nothing:
// copy it freely, with api-types.d.ts beside it if you want the types.

/** @typedef {import("./api-types.js").paths} Paths */
/** @typedef {import("./api-types.js").components["schemas"]} Schemas */
/** @template T @typedef {T extends {content: {"application/json": infer J}} ? J : void} JsonOf */
/**
 * @template Op
 * @typedef {Op extends {responses: infer R} ? JsonOf<R[keyof R & (200 | 201 | 204)]> : never} Answer
 */
/** @template Op @typedef {Op extends {requestBody?: infer B} ? JsonOf<B> : never} Body */
/** @template Op @typedef {Op extends {parameters: {query?: infer Q}} ? Q : never} Query */
/**
 * @template Op
 * @typedef {(Op extends {parameters: {path: infer P}} ? {path: P} : {path?: Record<string, never>})
 *   & (Op extends {requestBody: object} ? {body: Body<Op>} : {body?: Body<Op>})
 *   & {query?: Query<Op>} & Trying} Parts
 */
/** @typedef {{signal?: AbortSignal, patient?: boolean, retryKey?: string}} Trying */
/**
 * A call's last argument, which can be left out when the route needs nothing.
 * @template Op
 * @typedef {{} extends Parts<Op> ? [parts?: Parts<Op>] : [parts: Parts<Op>]} Arguments
 */
/**
 * The routes that have a method.
 * @template Api @template {Method} M
 * @typedef {{[R in keyof Api]: Api[R] extends Record<M, object> ? R : never}[keyof Api] & string} Route
 */
/**
 * @template Api @template {Method} M @template {keyof Api} R
 * @typedef {Api[R][M & keyof Api[R]]} Operation
 */
/** @typedef {{path?: Record<string, string>, query?: object, body?: object} & Trying} AnyParts */
/** @typedef {Body<Paths["/v1/games/{id}/moves"]["post"]>["move"]} Move */
/** @typedef {"get" | "post" | "patch" | "delete"} Method */

/** The service said no. Branch on `code`; `message` is a sentence for the player. */
export class ApiError extends Error {
  name = "ApiError";

  /**
   * @param {Schemas["Problem"]} problem
   * @param {string | null} [requestId] Finds the request in the service's log.
   */
  constructor(problem, requestId = null) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.params = problem.params;
    this.problem = problem;
    this.requestId = requestId;
  }
}

/** No answer came, even after the retries. The request may or may not have taken effect. */
export class NetworkError extends Error {
  name = "NetworkError";
}

const WORTH_RETRYING = [408, 429, 502, 503, 504];
// Deleting one of these ends the token, so a repeat is refused when the first try worked.
const ENDS_THE_TOKEN = ["/v1/me", "/v1/tokens", "/v1/tokens/current"];
// Whoever knows the Idempotency-Key of one of these can get the token too.
const GIVES_A_TOKEN = ["/v1/players", "/v1/tokens", "/admin/v1/tokens"];
// Android allows five requests to a host at once, and a move must get through.
const MOST_WAITING = 3;

/** @template [Api=Paths] For the operator's API, give the `paths` of admin-types.d.ts. */
export class Canasta {
  /** How many requests wait at the service for news. */
  #waiting = 0;
  /** Those that are to wait once one of these ends, in order. @type {Set<() => void>} */
  #queue = new Set();
  /** How many followed tables found no place to wait. */
  #polling = 0;

  /**
   * @param {object} [options]
   * @param {string} [options.url] Where the service is; by default, the page's own origin.
   * @param {{token: string | null}} [options.store] Holds the token; by default, in memory.
   * @param {number} [options.retries] How often to repeat a request; `Infinity` never gives up.
   * @param {number} [options.timeout] Milliseconds to wait for each answer.
   * @param {(url: string, init: RequestInit) => Promise<Response>} [options.fetch] In place of the global one.
   * @param {Record<string, string>} [options.headers] Sent with every request.
   * @param {(answer: Promise<unknown>) => void} [options.onCall] Called as each call begins.
   * @param {(error: Error, wait: number) => void} [options.onRetry] Called before each wait.
   * @param {() => void} [options.onSettled] Called when a request that was retried has ended.
   * @param {() => void} [options.onSignedOut] Called when the token has ended and is forgotten.
   */
  constructor({
    url = "",
    store = { token: null },
    retries = 5,
    timeout = 20_000,
    fetch,
    headers = {},
    ...hooks
  } = {}) {
    this.url = url.replace(/\/$/, "");
    this.store = store;
    this.retries = retries;
    this.timeout = timeout;
    this.fetch = fetch;
    this.headers = headers;
    this.hooks = hooks;
  }

  /** Become a new guest. @this {Canasta} @param {string} [name] @param {AbortSignal} [signal] */
  async signUp(name, signal) {
    const { player, token } = await this.call("post", "/v1/players", { body: { name }, signal });
    this.store.token = token;
    return player;
  }

  /**
   * Become the player behind a link code, a recovery code or an identity.
   * @this {Canasta}
   * @param {Body<Paths["/v1/tokens"]["post"]>} body
   * @param {AbortSignal} [signal]
   */
  async signIn(body, signal) {
    const { player, token } = await this.call("post", "/v1/tokens", { body, signal });
    this.store.token = token;
    return player;
  }

  /**
   * Play a move on the game as the player saw it. The version makes repeating it harmless.
   * @this {Canasta}
   * @param {{id: string, version: number}} game
   * @param {Move} move
   * @param {readonly Extract<Move, {type: "meld"}>[]} [before] Melds to lay first: all or nothing is played.
   */
  move({ id, version }, move, before = []) {
    // An older service refuses the field, even when it is empty.
    const body = { move, version, ...(before.length > 0 && { before: [...before] }) };
    return this.call("post", "/v1/games/{id}/moves", { path: { id }, body });
  }

  /**
   * Look for strangers, and give the table once it is dealt. Abort `signal` to give up waiting. If
   * the match came first, this still gives the table, since leaving it would be a forfeit.
   * @this {Canasta}
   * @param {Schemas["NewSeek"]["pool"]} pool
   * @param {{signal?: AbortSignal}} [options]
   */
  async seek(pool, { signal } = {}) {
    let seek = await this.call("post", "/v1/seeks", { body: { pool }, signal });
    const path = { id: seek.id };
    try {
      while (seek.status === "waiting") {
        const query = { wait: this.#longestWait() };
        seek = await this.call("get", "/v1/seeks/{id}", { path, query, signal });
      }
    } catch (error) {
      const late = await this.call("delete", "/v1/seeks/{id}", { path }).catch((each) => each);
      if (late?.code !== "already_matched") throw error;
      seek.table_id = late.params.table_id;
    }
    if (!seek.table_id) throw namedError("SeekExpired", "The seek ended without a match.");
    return this.call("get", "/v1/tables/{id}", { path: { id: seek.table_id } });
  }

  /** In seconds, and well within the timeout. */
  #longestWait() {
    return Math.max(1, Math.min(25, Math.floor((0.75 * this.timeout) / 1000)));
  }

  /**
   * A table with my game and its new events: at once, and then after each change. It goes on after
   * the game's end, when a rematch may be offered, so leave the loop or abort `signal` to stop it.
   * @this {Canasta}
   * @param {string} id
   * @param {AbortSignal} [signal]
   * @returns {AsyncGenerator<Schemas["TableUpdate"], void>}
   */
  async *follow(id, signal) {
    const wait = this.#longestWait();
    /** @type {{revision?: number, since?: number}} */
    let known = {};
    while (!signal?.aborted) {
      const isFirst = known.revision === undefined;
      // Beyond three tables, the others take turns to ask, about one each second.
      const polls = !isFirst && this.#waiting >= MOST_WAITING;
      if (polls) await pause(1000 * ++this.#polling, signal).then(() => this.#polling--);
      const parts = {
        path: { id },
        query: { ...known, wait: isFirst || polls ? 0 : wait },
        signal,
      };
      const update = await this.call("get", "/v1/tables/{id}/updates", parts).catch((error) => {
        if (!signal?.aborted) throw error;
      });
      if (!update || update.table.revision === known.revision) continue;
      known = { revision: update.table.revision, since: update.game?.version };
      yield update;
    }
  }

  /**
   * Call any route, as it is spelled in openapi.yaml. A `signal` ends the retries. A try that is
   * under way may take effect, so it is still awaited. A `patient` call never gives up before the
   * service itself refuses it. A `retryKey` that the app has saved makes a call safe to repeat after
   * a restart.
   * @template {Method} M
   * @template {Route<Api, M>} P
   * @param {M} method
   * @param {P} route
   * @param {Arguments<Operation<Api, M, P>>} parts
   * @returns {Promise<Answer<Operation<Api, M, P>>>}
   */
  async call(method, route, ...parts) {
    const chosen = /** @type {AnyParts} */ (parts[0] ?? {});
    const { path = {}, query, body, signal, patient = false, retryKey } = chosen;
    const filled = route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name] ?? ""));
    const given = Object.entries(query ?? {}).filter(([, value]) => value != null);
    // React Native's URLSearchParams misreads a list of pairs.
    const search = given.map((pair) => pair.map(encodeURIComponent).join("=")).join("&");
    const headers = new Headers(this.headers);
    const { token } = this.store;
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (body) headers.set("Content-Type", "application/json");
    // One key for all the tries, so that a lost answer never creates a second player or game.
    const key = method === "post" && (retryKey ?? randomKey(GIVES_A_TOKEN.includes(route)));
    if (key) headers.set("Idempotency-Key", key);
    const init = {
      method: method.toUpperCase(),
      headers,
      body: body ? JSON.stringify(body) : null,
    };
    const endsToken = method === "delete" && ENDS_THE_TOKEN.includes(route);
    const makesSeek = method === "post" && route === "/v1/seeks";
    const url = this.url + filled + (search && `?${search}`);
    const waits = given.some(([name, value]) => name === "wait" && value > 0);
    const onlyWaits = waits || route === "/v1/tables/{id}/updates";
    const kind = { endsToken, makesSeek, onlyWaits, waits, patient };
    const answer = this.#persist(url, init, kind, signal);
    this.hooks.onCall?.(answer);
    try {
      return await answer;
    } catch (error) {
      // A guest's token is its only key: neither a proxy's 401 nor a late one may cost a good token.
      if (refusesToken(error) && token && token === this.store.token) {
        this.store.token = null;
        this.hooks.onSignedOut?.();
      }
      throw error;
    }
  }

  /** @param {string} url @param {RequestInit} init @param {{endsToken: boolean, makesSeek: boolean, onlyWaits: boolean, waits: boolean, patient: boolean}} kind @param {AbortSignal} [signal] */
  async #persist(url, init, { endsToken, makesSeek, onlyWaits, waits, patient }, signal) {
    // A browser has few connections to each server, so a wait that nobody wants must free its own.
    const cut = onlyWaits ? signal : undefined;
    let tries = 0;
    let answerLost = false;
    try {
      for (; ; tries++) {
        // React Native's signals have neither `throwIfAborted` nor a reason.
        if (signal?.aborted) throw signal.reason ?? namedError("AbortError", "The call was ended.");
        if (waits && !(await this.#placeToWait(cut))) continue;
        const { value, error, retryAfter } = await send(url, init, this, cut);
        if (waits) this.#leavePlace();
        if (!error) return value;
        if (cut?.aborted) continue;
        const status = error instanceof ApiError ? error.status : 0;
        if (endsToken && answerLost && refusesToken(error)) return undefined;
        const mayPass = !status || WORTH_RETRYING.includes(status);
        const isOutage = mayPass || status >= 500 || isFromProxy(error);
        if (patient ? !isOutage : !mayPass || tries >= this.retries) throw error;
        answerLost ||= status !== 429;
        // A seek that was made unbeknown would be matched and forfeited, so its id must be learnt.
        if (makesSeek && answerLost) signal = undefined;
        const wait = retryAfter || Math.min(250 * 2 ** tries, 5000) * (1 + Math.random() / 2);
        this.hooks.onRetry?.(error, wait);
        await pause(wait, signal);
      }
    } finally {
      if (tries) this.hooks.onSettled?.();
    }
  }

  /** False if the signal ended it first. @param {AbortSignal} [signal] @returns {Promise<boolean>} */
  #placeToWait(signal) {
    return new Promise((resolve) => {
      const enter = () => {
        signal?.removeEventListener("abort", giveUp);
        this.#queue.delete(enter);
        this.#waiting++;
        resolve(true);
      };
      const giveUp = () => {
        this.#queue.delete(enter);
        resolve(false);
      };
      if (this.#waiting < MOST_WAITING) return enter();
      this.#queue.add(enter);
      signal?.addEventListener("abort", giveUp, { once: true });
    });
  }

  #leavePlace() {
    this.#waiting--;
    const [next] = this.#queue;
    next?.();
  }
}

/** By the code, since a proxy's 401 says nothing about the token. @param {unknown} error */
function refusesToken(error) {
  return error instanceof ApiError && error.code === "unauthorized";
}

/** @param {unknown} error */
function isFromProxy(error) {
  return error instanceof ApiError && error.code === "http_error";
}

/** @param {number} milliseconds @param {AbortSignal} [signal] Cuts it short. */
function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", end);
    function end() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve(undefined);
    }
  });
}

/** One try. @param {string} url @param {RequestInit} init @param {Pick<Canasta, "fetch" | "timeout">} client @param {AbortSignal} [cut] */
async function send(url, init, { fetch: own, timeout }, cut) {
  // Safari 15 has no AbortSignal.timeout.
  const patience = new AbortController();
  const timer = setTimeout(
    () => patience.abort(namedError("TimeoutError", "No answer came.")),
    timeout,
  );
  const hangUp = () => patience.abort();
  cut?.addEventListener("abort", hangUp);
  if (cut?.aborted) hangUp();
  try {
    const response = await (own ?? fetch)(url, { ...init, signal: patience.signal });
    const { status, headers } = response;
    if (response.ok) return { value: status === 204 ? undefined : await response.json() };
    const problem = headers.get("Content-Type")?.startsWith("application/problem+json")
      ? await response.json()
      : fromProxy(response);
    const error = new ApiError(problem, headers.get("X-Request-ID"));
    return { error, retryAfter: Number(headers.get("Retry-After")) * 1000 };
  } catch (cause) {
    return { error: new NetworkError("The server cannot be reached.", { cause }) };
  } finally {
    clearTimeout(timer);
    cut?.removeEventListener("abort", hangUp);
  }
}

/** A proxy in front of the service answers in its own format. @param {Response} response */
function fromProxy({ status, statusText: title }) {
  const detail = `The server answered with status ${status}.`;
  const code = "http_error";
  return { status, title, detail, code, message: `problem.${code}`, params: { status } };
}

/** In place of DOMException, which React Native lacks. @param {string} name @param {string} message */
function namedError(name, message) {
  return Object.assign(new Error(message), { name });
}

/** React Native has no `crypto`, and no key is better than a secret that can be guessed. @param {boolean} isSecret */
export function randomKey(isSecret) {
  // crypto.randomUUID is missing on plain HTTP, as when a phone visits a laptop.
  const bytes = globalThis.crypto?.getRandomValues?.(new Uint8Array(16));
  if (bytes) return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // It need only differ from this player's other keys, and is too short for a sign-in to accept.
  return isSecret ? null : String(Math.floor(Math.random() * 2 ** 53));
}
