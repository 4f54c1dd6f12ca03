// Apps that play on the device, written against the installed package. Each prints what it saw.

import { Canasta } from "canasta-daily-client";
import { LocalGame, replay, SyncedGame } from "canasta-daily-client/offline";

const [story, given] = [process.argv[2], JSON.parse(process.argv[3])];
const { url, token } = given;

// The client's pauses between tries would only make the tests slow. Its timeout stays as it is.
const wait = setTimeout;
globalThis.setTimeout = (then, time) => wait(then, time < 20_000 ? 1 : time);
const breathe = (time) => new Promise((resolve) => wait(resolve, time));

let luck = given.luck ?? 1;
const random = () => (luck = (luck * 48271) % 2147483647) / 2147483647;

const network = { isDown: false, losses: 0, cuts: 0, statuses: [] };
async function flakyFetch(...request) {
  const cutIf = (isCut) => {
    network.cuts += isCut;
    if (isCut) throw new TypeError("cut");
  };
  cutIf(network.isDown);
  // A failing node, a proxy without its service, or the sign-in page of a train's network.
  if (network.statuses.length) return new Response("<html>", { status: network.statuses.pop() });
  const response = await fetch(...request);
  // The worse kind: the service has acted, and the answer is lost.
  cutIf(network.losses-- > 0 || network.isDown);
  return response;
}
const api = new Canasta({ url, store: { token }, retries: 0, fetch: flakyFetch });
const elsewhere = new Canasta({ url, store: { token } });

const [told, disk] = [[], { isFull: false }];
let stored, life;
/** Start the app, which forgets all but what it has stored. */
function launch(saved = JSON.parse(stored)) {
  life?.abort();
  life = new AbortController();
  return new SyncedGame(api, saved, {
    save(saved) {
      if (disk.isFull) throw new Error("The disk is full.");
      stored = JSON.stringify(saved);
    },
    onReplaced: (change) => told.push(change),
    onError: (error) => told.push(error.code ?? error.message),
    signal: life.signal,
  });
}

const eager = ({ legal_moves: moves }) => moves.find((move) => move.melds) ?? moves.at(-1);
const discards = ({ legal_moves: moves }) => moves.filter((move) => move.card);
const recordOf = ({ seed, computer, target }) =>
  LocalGame.start({ seed, computer, target }).record();
const outcome = async (synced) => ({ inStep: await synced.sync(), ...synced.saved, told });

const stories = {
  async casual() {
    const terms = { seed: `train-${luck}`, ruleset: "partnership", rules: { ask_partner: true } };
    network.losses = 2;
    let synced = launch({ record: LocalGame.start({ ...terms, target: 2000 }).record() });
    while (synced.local.game.turn) {
      synced.move(eager(synced.local.game));
      await breathe(random() * 30);
      if (random() < 0.25) network.isDown = !network.isDown;
      if (random() < 0.2) network.losses = 1;
      if (random() < 0.1) network.statuses = [200, 403, 500, 511, 522];
      if (random() < 0.2) synced = launch();
    }
    network.isDown = false;
    return { ...(await outcome(launch())), cuts: network.cuts };
  },

  /** The game is in step, and then two devices each play on without the other. */
  async twoDevices() {
    const synced = launch({ record: LocalGame.start({ seed: "two-devices" }).record() });
    const { game } = synced.move({ type: "draw" });
    await synced.sync();
    network.isDown = true;
    const there = { ...game, id: synced.saved.id };
    const moved = await elsewhere.move(
      there,
      given.resigns ? { type: "resign" } : discards(game)[0],
    );
    if (given.here !== null) synced.move(discards(game)[given.here]);
    if (given.more) synced.move({ type: "draw" });
    network.isDown = false;
    return {
      ...(await outcome(synced)),
      versions: [moved.game, synced.local.game].map((one) => one.version),
    };
  },

  /** Fetches the day, and plays it with no connection. */
  async day() {
    const day = await api.call("get", "/v1/dailies/{date}", { path: { date: given.date } });
    const synced = launch({ record: recordOf(day), [given.kind]: day.date });
    const hints = synced.local.game.hints_allowed;
    network.isDown = !given.isOnline;
    for (let moves = 0; synced.local.game.turn; moves++) {
      synced.move(eager(synced.local.game));
      if (given.isOnline && moves < 5) await synced.sync();
    }
    const { result } = synced.local.game;
    if (given.isOnline) return { ...(await outcome(synced)), result, hints };
    life.abort();
    return { saved: JSON.parse(stored), result };
  },

  async firstLaunch() {
    [api.store.token, network.isDown] = [null, true];
    const synced = launch({ record: LocalGame.start({ seed: "first" }).record() });
    const { game } = synced.move({ type: "draw" });
    await breathe(20);
    disk.isFull = true;
    const { events } = synced.move(discards(game)[0]);
    [api.store.token, network.isDown, disk.isFull] = [token, false, false];
    return { ...(await outcome(synced)), events };
  },

  async mistaken() {
    const synced = launch({ ...given.saved, record: LocalGame.start(given.terms).record() });
    const { game } = synced.move({ type: "draw" });
    synced.move(discards(game)[0]);
    return outcome(synced);
  },

  comeBack: () => outcome(launch(given.saved)),

  async checkTheWinner() {
    const path = { date: given.date };
    const [first] = (await api.call("get", "/v1/leaderboards/daily/{date}", { path })).entries;
    const record = await api.call("get", "/v1/games/{id}/record", { path: { id: first.game_id } });
    network.isDown = true;
    return replay(record);
  },
};

console.log(JSON.stringify(await stories[story]()));
