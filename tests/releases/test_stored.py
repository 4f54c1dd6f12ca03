"""What users stored with a release opens whole: fill it, stop it, migrate, start today's code."""

import json
from contextlib import closing
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from app.cli import main
from app.services.clock import system_clock
from tests.releases import filling
from tests.releases.filling import KEY, SETUP, finish
from tests.support.accounts import listing, sign_in
from tests.support.api import Api, Guest, Remote
from tests.support.back_office import Office
from tests.support.nodes import midday_zone
from tests.support.provider import Provider
from tests.support.release import CHECKOUT, RELEASES, since

STRICT = {"CANASTA_FAIR_PLAY": "hold", "CANASTA_DAILY_REQUIRES_IDENTITY": "on"}


def losses(then, now, path=""):
    """A line for each thing that is gone or has changed. An object may gain fields."""
    match then, now:
        case dict(), dict():
            for key in then.keys() - {"now"}:
                yield from losses(then[key], now.get(key, "nothing"), f"{path}/{key}")
        case list(), list() if len(then) == len(now):
            for index, pair in enumerate(zip(then, now, strict=True)):
                yield from losses(*pair, f"{path}/{index}")
        case _ if then != now:
            yield f"{path}: {then!r} became {now!r}"


def canasta(*arguments, **settings):
    result = CliRunner(env=settings, catch_exceptions=False).invoke(main, arguments)
    assert result.exit_code == 0, result.output
    return result.output


def fill(name, release, settings, provider):
    made, url = SimpleNamespace(paths=[]), settings["DATABASE_URL"]
    with release.node(url, env=settings) as node:
        filling.play_alone(node, made)
        if name in since("1.1"):
            filling.play_with_friends(made)
        if name in since("1.2"):
            scopes = [f"--scope={scope}" for scope in ("read", "moderate", "contests")]
            made.key = release.canasta("admin", "keys", "create", "staff", *scopes, **settings)
            made.key = made.key.strip()
            filling.play_at_tables_and_in_a_round(node, made)
            with release.node(url, env=settings | STRICT) as strict:
                filling.play_unfairly(strict, made, provider, url)
        made.then = {path: made.ana.get(path) for path in made.paths}
        assert node.stop() == 0
    return made


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
@pytest.mark.parametrize("name", RELEASES)
def test_all_that_was_stored_opens_and_plays_on(request, releases, name, kind, tmp_path):
    url = f"sqlite:///{tmp_path}/canasta.db"
    if kind == "postgres":
        url = request.getfixturevalue("postgres").new_database()
    with Provider("ES256") as provider:
        settings = {"DATABASE_URL": url, **midday_zone(), **listing(provider)}
        made = fill(name, releases[name], settings, provider)
        assert "Migrated to " in canasta("db", "upgrade", **settings)
        assert "Differing: 0." in canasta("boards", "check", **settings)

        with CHECKOUT.node(url, env=settings) as node:
            site = Remote(node.url)
            ana, bo, zoe = (Guest(site, one.session) for one in (made.ana, made.bo, made.zoe))
            assert list(losses(made.then, {path: ana.get(path) for path in made.paths})) == []
            check_games(made, ana, zoe, tmp_path)
            if name in since("1.1"):
                check_friends(made, site, zoe)
            if name in since("1.2"):
                check_tables_and_round(made, ana, bo, zoe)
                with closing(Api(url, system_clock, **settings, **STRICT)) as strict:
                    check_fair_play(made, strict, provider)
        assert "Differing: 0." in canasta("boards", "check", **settings)


def check_games(made, ana, zoe, folder):
    assert ana.post("/v1/games", SETUP, headers=KEY)["id"] == made.casual["id"]
    assert finish(ana, made.casual)["status"] == "finished"
    score = finish(zoe, made.daily)["result"]["score"]
    assert zoe.get("/v1/leaderboards/daily/today")["me"]["score"] == score

    record = folder / "record.json"
    record.write_text(json.dumps(made.then[f"/v1/games/{made.finished['id']}/record"]))
    printed = canasta("verify", str(record))
    assert f"Score {made.finished['result']['score']} " in printed
    assert "the computer's are those of medium-" in printed


def check_friends(made, site, zoe):
    finish(zoe, made.attempt)
    standings = zoe.get(f"/v1/challenges/{made.challenge['id']}")["standings"]
    assert [bool(one["rank"]) for one in standings] == [True, True]
    recovered = site.post("/v1/tokens", {"recovery_code": made.recovery_code})
    assert recovered["player"]["id"] == made.ana.id


def check_tables_and_round(made, ana, bo, zoe):
    game = finish(ana, made.house_game)
    assert (game["status"], game["rules"]) == ("finished", made.house_game["rules"])

    made.party.people = [ana, bo, None, zoe]
    assert made.party.finish()["status"] == "finished"
    assert ana.post(f"{made.over.path}/rematch")["id"] == made.rematch["id"]
    assert bo.post(f"/v1/tables/{made.rematch['id']}/start")["game_id"]

    assert made.cup.start(zoe)["id"] == made.round_game["id"]
    score = zoe.play(made.round_game)["result"]["score"]
    for board in map(zoe.get, (made.cup.board(), made.cup.board("all-time"))):
        assert (board["total"], board["me"]["score"]) == (2, score)


def check_fair_play(made, strict, provider):
    leaver = sign_in(strict, provider, "leaver")
    for path in ("/v1/dailies/today", made.strict_cup.round()):
        leaver.refused(409, "attempt_spent", "POST", f"{path}/games")

    hasty, board = sign_in(strict, provider, "hasty"), "/v1/leaderboards/daily/today"
    assert hasty.id == made.hasty.id
    assert list(losses(made.held, hasty.get(f"/v1/games/{made.held['id']}"))) == []
    assert hasty.get(board)["me"] is None
    Office(strict, made.key).verdict(made.held["id"], "clear")
    assert hasty.get(board)["me"]["score"] == made.held["result"]["score"]
