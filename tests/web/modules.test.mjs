// The API module against a scripted server, for failures that the real one cannot be made to have.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import test from "node:test";
import { setImmediate } from "node:timers/promises";

import { ApiError, Canasta, NetworkError } from "../../app/web/api.mjs";
import { say } from "../../app/web/messages/say.mjs";

const problem = (status, code, headers) => (response) => {
  response.writeHead(status, { "Content-Type": "application/problem+json", ...headers });
  response.end(JSON.stringify({ status, code, detail: "Why not.", params: { minimum: 50 } }));
};
const json = (body) => (response) => response.end(JSON.stringify(body));
const hangUp = (response) => response.destroy();

async function scripted(t, answers, options) {
  const requests = [];
  const waits = [];
  const server = createServer((request, response) => {
    answers[requests.push(request) - 1](response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const api = new Canasta({ url, onRetry: (_, wait) => waits.push(wait), ...options });
  return { api, requests, waits };
}

test("a retry keeps its key and honours Retry-After; the next call has a new key", async (t) => {
  const busy = problem(429, "rate_limited", { "Retry-After": "1" });
  const { api, requests, waits } = await scripted(t, [busy, json({ token: "t" }), json({})]);
  await api.signUp();
  await api.call("post", "/v1/games");
  const keys = requests.map((request) => request.headers["idempotency-key"]);
  assert.deepEqual(waits, [1000]);
  assert.equal(keys[0], keys[1]);
  assert.notEqual(keys[1], keys[2]);
  assert.equal(requests[2].headers.authorization, "Bearer t");
});

test("a refusal is thrown at once, with its code and params", async (t) => {
  const { api, requests } = await scripted(t, [problem(422, "opening_too_low")]);
  const expected = { code: "opening_too_low", message: "Why not.", params: { minimum: 50 } };
  await assert.rejects(api.call("get", "/v1/me"), expected);
  assert.equal(requests.length, 1);
});

test("half an answer is retried", async (t) => {
  const half = (response) => response.write('{"id":', () => response.destroy());
  const { api } = await scripted(t, [half, json({ id: "p" })]);
  assert.deepEqual(await api.call("get", "/v1/me"), { id: "p" });
});

test("silence ends in a NetworkError", async (t) => {
  const { api, waits } = await scripted(t, [() => {}, () => {}], { retries: 1, timeout: 50 });
  await assert.rejects(api.call("get", "/v1/me"), NetworkError);
  assert.equal(waits.length, 1);
});

test("a proxy's error page becomes an ApiError", async (t) => {
  const page = (response) => response.writeHead(502).end("<h1>Bad gateway</h1>");
  const { api } = await scripted(t, [page], { retries: 0 });
  await assert.rejects(api.call("get", "/v1/me"), { name: "ApiError", status: 502 });
});

test("401 means deleted only after a lost answer", async (t) => {
  const refused = problem(401, "unauthorized");
  const { api } = await scripted(t, [hangUp, refused, refused]);
  assert.equal(await api.call("delete", "/v1/me"), undefined);
  await assert.rejects(api.call("delete", "/v1/me"), ApiError);
});

test("only the service's refusal of the stored token forgets it", async (t) => {
  const store = { token: "old" };
  let signOuts = 0;
  const proxy = (response) => response.writeHead(401).end();
  const refused = problem(401, "unauthorized");
  const late = (response) => {
    store.token = "new";
    refused(response);
  };
  const options = { store, onSignedOut: () => signOuts++ };
  const { api } = await scripted(t, [proxy, late, refused], options);
  for (const expected of [
    ["old", 0],
    ["new", 0],
    [null, 1],
  ]) {
    await assert.rejects(api.call("get", "/v1/me"), { status: 401 });
    assert.deepEqual([store.token, signOuts], expected);
  }
});

test("a signal ends the retries, but not a try that is under way", async (t) => {
  const [first, second] = [new AbortController(), new AbortController()];
  const answersLate = (response) => {
    second.abort();
    json({ name: "Ana" })(response);
  };
  const options = { retries: Infinity, onRetry: () => first.abort() };
  const { api, requests } = await scripted(t, [hangUp, answersLate], options);
  const rename = ({ signal }) => api.call("patch", "/v1/me", { body: { name: "Ana" }, signal });
  await assert.rejects(rename(first), { name: "AbortError" });
  assert.equal(requests.length, 1);
  assert.deepEqual(await rename(second), { name: "Ana" });
});

test("a refusal has the request's id, and a call uses my fetch and my headers", async (t) => {
  const fetched = [];
  const options = {
    fetch: (url, init) => (fetched.push(url), fetch(url, init)),
    headers: { "X-App": "1.0", Authorization: "Basic gate" },
    store: { token: "t" },
  };
  const refused = problem(404, "not_found", { "X-Request-ID": "abc" });
  const { api, requests } = await scripted(t, [refused], options);
  await assert.rejects(api.call("get", "/v1/me"), { requestId: "abc" });
  assert.deepEqual(fetched, [`${api.url}/v1/me`]);
  const { "x-app": app, authorization } = requests[0].headers;
  assert.deepEqual([app, authorization], ["1.0", "Bearer t"]);
});

test("a proxy's error can be said from the catalogue", async (t) => {
  const { api } = await scripted(t, [(response) => response.writeHead(403).end()]);
  const { problem, requestId } = await api.call("get", "/v1/me").catch((error) => error);
  const english = readFileSync(new URL("../../app/web/messages/en.json", import.meta.url), "utf8");
  assert.equal(say({ ...problem, detail: "" }, JSON.parse(english)), problem.detail);
  assert.equal(requestId, null);
});

/** A client whose waits hang until they are answered by hand. Other calls give `revisions`. */
function withWaits(revisions = {}) {
  const waiting = new Map();
  const fetch = (url, { signal }) => {
    const [, id] = url.match(/tables\/(\w+)/) ?? [];
    const update = () => Response.json({ table: { id, revision: revisions[id] ?? 1 } });
    if (!/wait=[1-9]/.test(url)) return Promise.resolve(update());
    return new Promise((resolve, reject) => {
      waiting.set(id, () => resolve(update()));
      signal.onabort = reject;
    }).finally(() => waiting.delete(id));
  };
  return { api: new Canasta({ fetch }), waiting };
}

test("three requests wait at once, the next when one ends, and a move goes past", async () => {
  const { api, waiting } = withWaits();
  const ends = new Map([..."abcdef"].map((id) => [id, new AbortController()]));
  const calls = [...ends].map(([id, { signal }]) =>
    api
      .call("get", "/v1/tables/{id}/updates", { path: { id }, query: { wait: 9 }, signal })
      .catch((error) => error.name),
  );
  const nowWaiting = async () => (await setImmediate(), [...waiting.keys()].join(""));
  assert.equal(await nowWaiting(), "abc");
  assert.ok(await api.move({ id: "g", version: 0 }, { type: "draw" }));
  ends.get("d").abort();
  assert.equal(await calls[3], "AbortError");
  waiting.get("a")();
  await calls[0];
  assert.equal(await nowWaiting(), "bce");
  ends.get("b").abort();
  assert.equal(await nowWaiting(), "cef");
  ends.forEach((end) => end.abort());
});

test("a fourth followed table gets its news while the other three wait", async () => {
  const revisions = {};
  const { api, waiting } = withWaits(revisions);
  const end = new AbortController();
  const tables = [..."abcd"].map((id) => api.follow(id, end.signal));
  await Promise.all(tables.map((table) => table.next()));
  const news = tables.map((table) => table.next());
  revisions.d = 2;
  assert.equal((await news[3]).value.table.revision, 2);
  assert.deepEqual([...waiting.keys()], ["a", "b", "c"]);
  end.abort();
  await Promise.all(news);
});

const WAITING = { id: "s", status: "waiting", table_id: null };
const asked = (requests) => requests.map(({ method, url }) => `${method} ${url.split("?")[0]}`);
const noContent = (response) => response.writeHead(204).end();
const tooLate = (response) => {
  response.writeHead(409, { "Content-Type": "application/problem+json" });
  response.end(JSON.stringify({ status: 409, code: "already_matched", params: { table_id: "t" } }));
};

test("giving up a seek cancels it", async (t) => {
  const end = new AbortController();
  const { api, requests } = await scripted(t, [json(WAITING), () => end.abort(), noContent]);
  await assert.rejects(api.seek("live", end), { name: "AbortError" });
  assert.deepEqual(asked(requests), ["POST /v1/seeks", "GET /v1/seeks/s", "DELETE /v1/seeks/s"]);
});

test("a match that beats the abort still gives its table", async (t) => {
  const end = new AbortController();
  const answers = [json(WAITING), () => end.abort(), tooLate, json({ id: "t" })];
  const { api, requests } = await scripted(t, answers);
  assert.deepEqual(await api.seek("live", end), { id: "t" });
  assert.equal(asked(requests).at(-1), "GET /v1/tables/t");
});

test("a seek that expires says so", async (t) => {
  const answers = [json(WAITING), json(WAITING), json({ ...WAITING, status: "expired" })];
  const { api } = await scripted(t, answers);
  await assert.rejects(api.seek("live"), { name: "SeekExpired" });
});

test("a seek that is given up after a lost answer is found and cancelled", async (t) => {
  const end = new AbortController();
  const answers = [hangUp, json(WAITING), noContent];
  const { api, requests } = await scripted(t, answers, { onRetry: () => end.abort() });
  await assert.rejects(api.seek("slow", end), { name: "AbortError" });
  assert.deepEqual(asked(requests), ["POST /v1/seeks", "POST /v1/seeks", "DELETE /v1/seeks/s"]);
});

test("a seek that is given up while it is rate limited is never made", async (t) => {
  const end = new AbortController();
  const busy = problem(429, "rate_limited", { "Retry-After": "60" });
  const { api, requests } = await scripted(t, [busy], { onRetry: () => end.abort() });
  await assert.rejects(api.seek("live", end), { name: "AbortError" });
  assert.equal(requests.length, 1);
});
