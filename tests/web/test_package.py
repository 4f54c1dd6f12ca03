"""The client as an app gets it, from the installed package."""

import json
from itertools import chain
from pathlib import Path

import pytest

from app import __version__
from app.api import admin
from app.api.resources import RESOURCES
from tests.support.api import Remote
from tests.web.packing import ROOT, SOURCES, TOOLS, blocks, run

# It goes on from the guide's TypeScript. A `@ts-expect-error` fails if its line compiles.
PROGRAM = """
import { ApiError, type Move } from "canasta-daily-client";
import type { paths } from "canasta-daily-client/api-types";
import type { paths as Office } from "canasta-daily-client/admin-types";
import { say, type Code, type MessageKey } from "canasta-daily-client/messages";

export async function neverRun(melds: Extract<Move, { type: "meld" }>[]) {
  "/v1/me" satisfies keyof paths;
  const answer = await api.move(game, { type: "discard", card: "5C" }, melds);
  // @ts-expect-error An answer is not `any`.
  answer.game.seed;
  // @ts-expect-error A discard needs its card.
  await api.move(game, { type: "discard" });
  // @ts-expect-error Only melds can go before a move.
  await api.move(game, { type: "pass" }, [{ type: "draw" }]);
  // @ts-expect-error There is no such route.
  await api.call("get", "/v1/decks");
  // @ts-expect-error The route has no such method.
  await api.call("delete", "/v1/rulesets");
  // @ts-expect-error The parameter is `id`.
  await api.call("get", "/v1/games/{id}", { path: { game: "a" } });
  // @ts-expect-error A league needs a body.
  await api.call("post", "/v1/leagues");

  for await (const { table, game } of api.follow("id")) {
    table.revision satisfies number;
    // @ts-expect-error There is no game before the deal.
    game.version;
  }

  ["pile_frozen", "unauthorized", "take_to_open", "held_canasta"] satisfies Code[];
  "rule.pile_frozen" satisfies MessageKey;
  // @ts-expect-error There is no such code.
  "pile_melted" satisfies Code;
  // @ts-expect-error A code is no key.
  "pile_frozen" satisfies MessageKey;

  const office = new Canasta<Office>({ store: { token: "key" } });
  (await office.call("get", "/admin/v1/feed")).next_cursor satisfies string;
  // @ts-expect-error An operator is no player.
  await office.call("get", "/v1/me");
}

game = await api.call("post", "/v1/dailies/{date}/games", { path: { date: "today" } });
while (game.status === "active") {
  const move = game.legal_moves.find((each) => "melds" in each) ?? game.legal_moves[0];
  ({ game } = await api.move(game, move, []));
}
const said = await api
  .move(game, { type: "draw" })
  .catch((e) => e instanceof ApiError && [e.code, say(e.problem, "es").slice(0, 12)]);
console.log(JSON.stringify({ token: api.store.token, score: game.result?.score, said }));
"""


def test_it_holds_the_served_files_under_the_services_version(packed):
    [package] = (packed / "node_modules").glob("[!.]*")
    for source in map(Path, SOURCES):
        assert (package / "dist" / source.name).read_bytes() == (ROOT / source).read_bytes()
    assert json.loads((package / "package.json").read_text())["version"] == __version__


def test_packing_installs_only_the_compiler_that_checks_the_source(packed):
    package = json.loads((ROOT / "client-js/package.json").read_text())
    compiler = json.loads((TOOLS / "typescript/package.json").read_text())
    assert package["devDependencies"] == {"typescript": compiler["version"]}
    assert "dependencies" not in package | compiler


@pytest.mark.parametrize(("module", "resolution"), [("nodenext",) * 2, ("esnext", "bundler")])
def test_a_strict_typescript_program_plays_a_ranked_daily(packed, site, module, resolution):
    [start] = blocks("ts")
    (packed / "daily.ts").write_text(start.replace("http://localhost:8000", site) + PROGRAM)
    options = f"--strict --target es2022 --module {module} --moduleResolution {resolution}"
    tsc = ["node", TOOLS / "typescript/bin/tsc", "--skipDefaultLibCheck", "--outDir", resolution]
    run([*tsc, *options.split(), "daily.ts"], packed)

    played = json.loads(run(["node", f"{resolution}/daily.js"], packed))
    headers = {"Authorization": f"Bearer {played['token']}"}
    board = Remote(site).get("/v1/leaderboards/daily/today", headers=headers)
    assert board["me"]["score"] == played["score"]
    assert played["said"] == ["game_over", "Esta partida"]


def printed(packed, script):
    start = """import { Canasta } from "canasta-daily-client";
        const api = new Canasta({ store: { token: "t" } });"""
    return json.loads(run(["node", "--input-type=module", "-e", start + script], packed))


def test_say_takes_a_language_or_a_catalogue_and_otherwise_gives_the_detail(packed):
    script = """import { cardName, say } from "canasta-daily-client/messages";
        import { createRequire } from "node:module";
        const de = createRequire(import.meta.url)("canasta-daily-client/messages/de.json");
        const reason = { message: "rule.not_your_turn", params: {}, detail: "As sent." };
        const said = ["en", "es-MX", de, "fr", "constructor"].map((one) => say(reason, one));
        console.log(JSON.stringify([...said, cardName("QH", "de")]));"""
    translated = ["It is not your turn.", "No es tu turno.", "Du bist nicht am Zug."]
    assert printed(packed, script) == [*translated, "As sent.", "As sent.", "Herz-Dame"]


@pytest.mark.parametrize("before", [[], [{"type": "meld", "melds": [{"cards": ["KS"] * 3}]}]])
def test_melds_are_sent_before_a_move_only_if_there_are_any(packed, before):
    script = f"""globalThis.fetch = async (_, init) => new Response(init.body);
        const sent = await api.move({{ id: "g", version: 3 }}, {{ type: "pass" }}, {before});
        console.log(JSON.stringify(sent));"""
    usual = {"move": {"type": "pass"}, "version": 3}
    assert printed(packed, script) == (usual | {"before": before} if before else usual)


@pytest.mark.parametrize(
    ("route", "refused_by", "outcome"),
    [
        ("/v1/me", "service", ["done", "t"]),
        ("/v1/tokens", "service", ["done", "t"]),
        ("/v1/tokens/current", "service", ["done", "t"]),
        ("/v1/me", "proxy", ["http_error", "t"]),
        ("/v1/me/another", "service", ["unauthorized", None]),
    ],
)
def test_a_401_after_a_lost_answer_is_success_only_where_the_token_ends(
    packed, route, refused_by, outcome
):
    kind = "application/problem+json" if refused_by == "service" else "text/html"
    script = f"""let tries = 0;
        globalThis.fetch = async () => {{
          if (!tries++) throw new TypeError("lost");
          const init = {{ status: 401, headers: {{ "Content-Type": "{kind}" }} }};
          return Response.json({{ status: 401, code: "unauthorized" }}, init);
        }};
        const end = await api.call("delete", "{route}").then(() => "done", (error) => error.code);
        console.log(JSON.stringify([end, api.store.token]));"""
    assert printed(packed, script) == outcome


def test_following_a_table_skips_what_is_no_news_and_ends_with_its_signal(packed, site):
    script = f"""const ana = new Canasta({{ url: "{site}", timeout: 2000 }});
        await ana.signUp("Ana");
        const {{ id }} = await ana.call("post", "/v1/tables");
        const end = new AbortController(), seen = [];
        for await (const {{ table, events }} of ana.follow(id, end.signal)) {{
          seen.push([table.status, events[0]?.type ?? null]);
          // Later than the first wait, which is a second with this timeout.
          const deal = () => ana.call("post", "/v1/tables/{{id}}/start", {{ path: {{ id }} }});
          setTimeout(...(table.game_id ? [() => end.abort(), 100] : [deal, 1500]));
        }}
        console.log(JSON.stringify(seen));"""
    assert printed(packed, script) == [["open", None], ["playing", "dealt"]]


# Node's own fetch needs what React Native lacks, so only the client's file is kept from it.
REACT_NATIVE = """
import { readFileSync } from "node:fs";
const lacking = "let globalThis = {}, crypto, DOMException, URLSearchParams;";
const source = readFileSync(new URL(import.meta.resolve("canasta-daily-client")), "utf8");
const native = await import(`data:text/javascript,${encodeURIComponent(lacking + source)}`);
class Signal extends EventTarget {
  aborted = false;
}
"""


def test_it_plays_in_react_native(packed, site):
    script = f"""{REACT_NATIVE}
        const phone = new native.Canasta({{ url: "{site}" }}), signal = new Signal();
        await phone.signUp("Ana", signal);
        const start = () => phone.call("post", "/v1/games", {{ signal }});
        const {{ game }} = await phone.move((await start(), await start()), {{ type: "draw" }});
        const list = async (query) => (await phone.call("get", "/v1/games", {{ query }})).games;
        const listed = [await list({{ limit: 1 }}), await list({{ status: "active", limit: 9 }})];
        console.log(JSON.stringify([game.version, ...listed.map((games) => games.length)]));"""
    assert printed(packed, script) == [1, 1, 2]


def test_in_react_native_a_call_still_times_out_and_can_be_ended(packed):
    script = f"""{REACT_NATIVE}
        globalThis.fetch = (_, {{ signal }}) => new Promise((_, fail) => (signal.onabort = fail));
        const signal = new Signal(), seen = [];
        const onRetry = (error) => (seen.push(error.name), (signal.aborted = true));
        const phone = new native.Canasta({{ timeout: 1, onRetry }});
        await phone.call("get", "/v1/me", {{ signal }}).catch((error) => seen.push(error.name));
        console.log(JSON.stringify(seen));"""
    assert printed(packed, script) == ["NetworkError", "AbortError"]


def test_without_crypto_only_keys_that_are_no_secret_are_sent(packed):
    routes = chain(*RESOURCES.values(), *admin.RESOURCES.values())
    lengths = {
        one.prefix + one.path: one.retry_key_length for one in routes if one.retry_key_length
    }
    script = f"""{REACT_NATIVE}
        globalThis.fetch = async (_, init) => Response.json(init.headers.get("Idempotency-Key"));
        const keys = (client) => Promise.all({list(lengths)}.map((to) => client.call("post", to)));
        console.log(JSON.stringify([await keys(api), await keys(new native.Canasta())]));"""
    strong, weak = printed(packed, script)
    assert min(map(len, strong)) >= max(lengths.values()) > max(len(key or "") for key in weak)
    assert [key is None for key in weak] == [least > 1 for least in lengths.values()]
