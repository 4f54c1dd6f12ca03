"""What users stored with a release opens whole, and its nodes last through a rolling deploy."""

import json
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from app.db import migrate
from tests.promises.comparing import breaks
from tests.support.api import Guest, Remote
from tests.support.every_table import SHORT_GAME, accept, start_attempt
from tests.support.nodes import midday_zone
from tests.support.operating import opened
from tests.support.release import CHECKOUT

KEY = {"Idempotency-Key": "a-key-that-the-release-stored"}
SETUP = {"ruleset": "partnership", "level": "hard"}
BOARDS = ("daily/today", "weekly/current", "monthly/current", "all-time")
HOLD = {"CANASTA_FAIR_PLAY": "hold"}


class Player(Guest):
    """Its answers are not held to today's `openapi.yaml`, whose new fields a release lacks."""

    def request(self, method, path, body=None, *, headers=None):
        data = None if body is None else json.dumps(body).encode()
        return self.send(
            method, path, data, {"Content-Type": "application/json", **(headers or {})}
        )

    def at(self, node):
        return Player(Remote(node.url), self.session)

    def game(self, game):
        return self.get(f"/v1/games/{game['id']}")

    def finish(self, game):
        """Only drawing and discarding loses soonest."""
        return self.play(game, lambda game: min(game["legal_moves"], key=lambda m: "melds" in m))


def sign_up(node, name):
    nobody = Remote(node.url)
    body, headers = json.dumps({"name": name}), {"Content-Type": "application/json"}
    return Player(nobody, nobody.send("POST", "/v1/players", body, headers).json)


def stored_part(answer):
    """Without the time of asking, and with lists as tuples, which `breaks` keeps in order."""
    if isinstance(answer, dict):
        return {name: stored_part(value) for name, value in answer.items() if name != "now"}
    return tuple(map(stored_part, answer)) if isinstance(answer, list) else answer


def fill(node):
    ana, bo, zoe = (sign_up(node, name) for name in ("Ana", "Bo", "Zoë 🂡"))
    ranked, _ = (player.finish(player.start_daily()) for player in (ana, bo))
    bo.post(f"/v1/players/{ana.id}/reports")
    finished = ana.finish(ana.post("/v1/games", {"level": "medium"}))
    casual = ana.play(ana.post("/v1/games", SETUP, headers=KEY), moves=8)
    daily = zoe.play(zoe.start_daily(), moves=8)

    paths = ["/v1/me", "/v1/me/stats", "/v1/me/export", f"/v1/games/{finished['id']}/record"]
    paths += ["/v1/dailies", "/v1/dailies/today", "/v1/dailies/today/stats"]
    for game in (ranked, finished, casual):
        paths += [f"/v1/games/{game['id']}", f"/v1/games/{game['id']}/events"]
    for path in ("/v1/games", *(f"/v1/leaderboards/{board}" for board in BOARDS)):
        first = f"{path}?limit=1"
        second = f"{first}&cursor={ana.get(first)['next_cursor']}"
        paths += [path, first, second]
        if back := ana.get(second).get("previous_cursor"):
            paths.append(f"{first}&cursor={back}")
    return SimpleNamespace(
        ana=ana, zoe=zoe, finished=finished, casual=casual, daily=daily, paths=paths
    )


def add_friends(ana, zoe):
    """What 1.1 added. Gives the paths that show it."""
    league = ana.post("/v1/leagues", {"name": "Club"})
    challenge = ana.post("/v1/challenges", SHORT_GAME)
    for group in (league, challenge):
        accept(zoe, group)
    ana.finish(start_attempt(ana, challenge))
    zoe.play(start_attempt(zoe, challenge), moves=4)
    ana.post("/v1/me/recovery-code")
    return [
        *("/v1/leagues", f"/v1/leagues/{league['id']}"),
        *("/v1/challenges", f"/v1/challenges/{challenge['id']}"),
        f"/v1/leaderboards/daily/today?league={league['id']}",
    ]


def new_database(request, kind):
    if kind == "sqlite":
        folder = request.getfixturevalue("tmp_path_factory").mktemp("released")
        return f"sqlite:///{folder}/canasta.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def empty_database(request, release):
    return new_database(request, request.param)


@pytest.fixture(scope="module")
def deploy(release, empty_database):
    """A node of today's code has joined a node of the release, on a database that it filled."""
    zone = midday_zone()
    with release.node(empty_database, env=zone) as old:
        made = fill(old)
        if "/v1/leagues" in (release.folder / "openapi.yaml").read_text():
            made.paths += add_friends(made.ana, made.zoe)
        then = {path: made.ana.get(path) for path in made.paths}
        with CHECKOUT.node(empty_database, env=zone) as new:
            # Asked here, before any test plays on.
            now = {path: made.ana.at(new).get(path) for path in made.paths}
            settings = {"DATABASE_URL": empty_database, **zone}
            yield SimpleNamespace(
                **vars(made), old=old, new=new, then=then, now=now, settings=settings
            )


def test_the_same_tokens_and_cursors_get_the_same_answers(deploy):
    assert list(breaks(stored_part(deploy.then), stored_part(deploy.now))) == []


def test_an_idempotency_key_still_gives_its_game(deploy):
    again = deploy.ana.at(deploy.new).post("/v1/games", SETUP, headers=KEY)
    assert again["id"] == deploy.casual["id"]


def test_unfinished_games_play_on_and_the_boards_agree(deploy):
    ana, zoe = deploy.ana.at(deploy.new), deploy.zoe.at(deploy.new)
    assert ana.finish(deploy.casual)["status"] == "finished"
    daily = zoe.finish(deploy.daily)
    assert zoe.get("/v1/leaderboards/daily/today")["me"]["score"] == daily["result"]["score"]
    assert "Differing: 0." in CHECKOUT.canasta("boards", "check", **deploy.settings)


def test_its_records_verify(deploy, tmp_path):
    record = tmp_path / "record.json"
    record.write_text(json.dumps(deploy.then[f"/v1/games/{deploy.finished['id']}/record"]))
    printed = CHECKOUT.canasta("verify", str(record))
    assert f"Score {deploy.finished['result']['score']} " in printed
    assert "the computer's are those of medium-" in printed


def test_the_old_node_plays_on_what_the_new_one_writes(deploy, release):
    at_new = sign_up(deploy.new, "Cy")
    at_old = at_new.at(deploy.old)
    game = at_new.start_daily()
    for player in (at_new, at_old, at_new):
        game = player.play(game, moves=4)
    game = at_old.finish(game)
    assert game["daily"]["standing"] == "ranked"
    assert list(breaks(stored_part(game), stored_part(at_new.game(game)))) == []
    assert at_new.get("/v1/leaderboards/all-time")["me"]["games"] == 1
    assert "Differing: 0." in release.canasta("boards", "check", **deploy.settings)


def test_the_old_node_leaves_a_held_result_held(deploy, release):
    with CHECKOUT.node(deploy.settings["DATABASE_URL"], env=deploy.settings | HOLD) as holding:
        hasty = sign_up(holding, "Hasty")
        game = hasty.start_daily()
        # An hour in the future, so that it is too fast however busy this machine is.
        with opened(deploy.settings["DATABASE_URL"]) as database, database.write() as connection:
            later = "created_at = created_at + 3600000000"
            connection.exec_driver_sql(f"UPDATE games SET {later} WHERE id = '{game['id']}'")
        game = hasty.finish(game)
    for verb in ("ban", "unban"):
        release.canasta("admin", verb, hasty.id, **deploy.settings)
    at_old = hasty.at(deploy.old)
    assert at_old.game(game)["daily"]["standing"] == "held"
    assert at_old.get("/v1/leaderboards/all-time")["me"] is None
    assert at_old.request("DELETE", "/v1/me").status == 204


def test_a_player_deleted_by_the_old_node_leaves_league_and_challenge_sound(deploy):
    owner, heir = (sign_up(deploy.new, name) for name in ("Di", "Ed"))
    league = owner.post("/v1/leagues", {"name": "Club"})
    challenge = owner.post("/v1/challenges", SHORT_GAME)
    recover = {"recovery_code": owner.post("/v1/me/recovery-code")["code"]}
    for group in (league, challenge):
        accept(heir, group)
    for player in (owner, heir):
        player.finish(player.start_daily())
        player.finish(start_attempt(player, challenge))

    owner.at(deploy.old).delete("/v1/me")
    # From here on, answers are held to today's reference.
    heir = Guest(Remote(deploy.new.url), heir.session)
    inherited = heir.patch(f"/v1/leagues/{league['id']}", {"name": "Ed's club"})
    assert (inherited["owner"]["id"], inherited["players"]) == (heir.id, 1)
    board = heir.get(f"/v1/leaderboards/daily/today?league={league['id']}")
    assert [(one["rank"], one["player"]["id"]) for one in board["entries"]] == [(1, heir.id)]
    after = heir.get(f"/v1/challenges/{challenge['id']}")
    mine, left = after["standings"]
    assert (after["from"], mine["player"]["id"], mine["rank"]) == (None, heir.id, 1)
    assert {name: value for name, value in left.items() if value} == {"standing": "left"}
    heir.client.refused(422, "invalid_recovery_code", "POST", "/v1/tokens", recover)
    assert "Differing: 0." in CHECKOUT.canasta("boards", "check", **deploy.settings)

    heir_at_old = Player(Remote(deploy.old.url), heir.session)
    heir_at_old.delete("/v1/me")
    heir.client.refused(404, "invalid_invite", "GET", f"/v1/invites/{league['invite_code']}")


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_running_node_serves_while_the_database_is_migrated_under_it(request, release, kind):
    url, zone = new_database(request, kind), midday_zone()

    def visit():
        """Reads and writes in the tables that new ones refer to. Any refusal fails the test."""
        player = sign_up(old, "Ana")
        assert player.play(player.start_daily(), moves=2)["version"] >= 2
        player.get("/v1/leaderboards/daily/today")
        player.delete("/v1/me")

    with release.node(url, env=zone) as old, ThreadPoolExecutor(1) as pool:
        visit()
        workers = old.worker_ids()
        upgrade = pool.submit(CHECKOUT.canasta, "db", "upgrade", DATABASE_URL=url, **zone)
        while not upgrade.done():
            visit()
        is_behind = not any(release.folder.glob(f"migrations/versions/{migrate.head()}_*"))
        assert upgrade.result().startswith("Migrated to " if is_behind else "Already up to date")
        visit()
        assert Remote(old.url).send("GET", "/readyz", None, {}).status == 200
        assert old.worker_ids() == workers
