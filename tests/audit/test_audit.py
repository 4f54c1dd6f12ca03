"""Audits over real connections: of honest days, forged ones and broken services."""

import json
import shutil
import time
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from app.audit import claims as audit_claims
from app.audit import client as audit_client
from app.cli import main
from app.db.schema import games
from app.engine import read_record
from app.ids import hashed
from app.services.games.logs import write_log
from app.services.operator import moderation
from app.services.operator.moderation import Operator
from tests.support.api import TODAY, Api, Clock
from tests.support.dailies import finish_daily
from tests.support.mirror import Mirror, reply
from tests.support.records import played_record, with_another_computer_move
from tests.support.results import rebuild_board

DAY, BOARD, STATS, RECORD = f"/v1/dailies/{TODAY}", "/leaderboards/", "/stats", "/record"
ESCAPES = "\x1b[2J\x9b\u202e\ud800\nAGREES."


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The seconds that the audit would have slept."""
    slept = []
    clock = SimpleNamespace(sleep=slept.append, monotonic=time.monotonic)
    monkeypatch.setattr(audit_client, "time", clock)
    return slept


def play_a_day(api, styles):
    guests = [api.guest() for _ in styles]
    for guest, style in zip(guests, styles, strict=True):
        finish_daily(api, guest, TODAY, style)
        api.clock.advance(seconds=1)
    return guests


@pytest.fixture(scope="module")
def played(sqlite_template, tmp_path_factory):
    path = shutil.copy(sqlite_template, tmp_path_factory.mktemp("played"))
    api = Api(f"sqlite:///{path}")
    guests = play_a_day(api, [0, 0, 1])
    api.clock.advance(days=1)
    api.get(DAY)
    api.close()
    return path, api.clock.now, guests


@pytest.fixture
def mirror(played, tmp_path):
    """A closed day of three players, two of them tied."""
    path, now, guests = played
    api = Api(f"sqlite:///{shutil.copy(path, tmp_path)}", Clock(now))
    with Mirror(api) as mirror:
        by_id = {guest.id: guest.on(api) for guest in guests}
        mirror.entries = api.get(f"/v1/leaderboards/daily/{TODAY}")["entries"]
        mirror.guests = [by_id[entry["player"]["id"]] for entry in mirror.entries]
        yield mirror
    api.close()


def audit(mirror, status, *options, date=TODAY):
    """What an audit prints, given that it must end with this status."""
    result = CliRunner().invoke(main, ["audit", mirror.url, date, *options], catch_exceptions=False)
    assert result.exit_code == status, result.output
    verdicts = [line for line in result.stdout.splitlines() if line[:5].isupper()]
    assert [line.split(".")[0] for line in verdicts] == [
        {0: "AGREES", 1: "DIFFERS", 3: "COULD NOT CHECK"}[status]
    ]
    assert result.output.replace("\n", "").isprintable()
    return result.output


def change_game(api, game_id, **values):
    with api.backend.database.write() as connection:
        connection.execute(sa.update(games).filter_by(id=game_id).values(**values))


def test_a_day_passes_until_a_stored_score_or_computer_move_is_changed(api, monkeypatch):
    monkeypatch.setattr(audit_claims, "PAGE_SIZE", 2)
    saved = ["--seed-sha256", api.get(DAY)["seed_sha256"].upper()]
    play_a_day(api, [0, 1, 0])
    quitter, night_owl, too_late = api.guest(), api.guest(), api.guest()
    quitter.move(quitter.start_daily(), {"type": "resign"})
    night_owl.start_daily()
    too_late.start_daily()
    api.clock.advance(hours=13)
    confirmed = finish_daily(api, night_owl, TODAY, 2)
    game_id, score = confirmed["game_id"], confirmed["result"]["score"]

    with Mirror(api) as mirror:
        assert "The day is closing. Its records open at 2026-03-12T02:00" in audit(mirror, 3)
        api.clock.advance(hours=1)
        output = audit(mirror, 0, *saved)
        assert "The seed matches the hash that you saved." in output
        assert "Games listed: 4. Replayed to their end: 4." in output
        assert not any("Authorization" in headers for _, headers in mirror.requests)

        # The forger also makes the counts and sums fit.
        change_game(api, game_id, score=90_000)
        rebuild_board(api, TODAY)
        output = audit(mirror, 1, *saved)
        assert f"Game {game_id} of {night_owl.session['player']['name']}: the board" in output
        assert f"says 90000, and the replay scores {score}." in output
        change_game(api, game_id, score=score)
        rebuild_board(api, TODAY)

        record = read_record(api.get(f"/v1/games/{game_id}/record"))
        forged, index = with_another_computer_move(record)
        change_game(api, game_id, log=write_log(forged.moves))
        output = audit(mirror, 1, *saved)
        assert f"the move at index {index} is bad. computer_move_differs" in output
        assert "Differences: 1." in output


def test_without_a_saved_hash_the_commitment_is_said_to_be_unchecked(mirror, monkeypatch):
    monkeypatch.setattr("app.audit.auditor._GAMES_WORTH_A_PROCESS", 1)
    mirror.url += "/v1/"
    mirror.on("", lambda body: body.update({} if "moves" in body else {"new_field": 1}))
    output = audit(mirror, 0, "--jobs", "2", date="yesterday")
    assert "The commitment is unchecked" in output
    assert "Games listed: 3. Replayed to their end: 3." in output


def test_an_open_day_gives_the_hash_to_save_and_an_empty_day_agrees(mirror):
    seed_sha256 = mirror.api.get("/v1/dailies/today")["seed_sha256"]
    assert f"seed_sha256: {seed_sha256}\nSave that hash" in audit(mirror, 3, date="today")
    assert "404 not_found: There is no such daily." in audit(mirror, 3, date="2020-01-01")
    mirror.api.clock.advance(days=1)
    assert "Games listed: 0." in audit(mirror, 0, "--seed-sha256", seed_sha256, date="yesterday")
    assert "not the one that you saved" in audit(mirror, 1, "--seed-sha256", hashed("other"))


def first(**changes):
    return lambda page: page["entries"][0].update(changes)


def copy_first_game(page):
    page["entries"][1]["game_id"] = page["entries"][0]["game_id"]


def fields(**changes):
    return lambda body: body.update(changes)


def problem(status, code):
    return lambda _: reply(status, {"code": code, "detail": ESCAPES})


FORGERIES = {
    "not the day's seed_sha256": (DAY, fields(seed_sha256="0" * 64)),
    "its seed is still withheld": (DAY, fields(seed=None)),
    "day's count of players is 4": (DAY, fields(players=4)),
    "has the seed lucky,": (RECORD, lambda body: body.update(played_record("lucky")[0].to_json())),
    "has the ruleset partnership": (RECORD, fields(ruleset="partnership", target=5000)),
    "has the target 5000": (RECORD, fields(target=5000)),
    "has the computer easy-1": (RECORD, fields(computer="easy-1")),
    "has the computer null": (RECORD, fields(computer=None)),
    "its record is unfinished": (RECORD, lambda body: body["moves"].pop()),
    "its record is resigned": (RECORD, fields(moves=[{"seat": 0, "type": "resign"}])),
    "index 0 is bad. not_your_turn": (RECORD, fields(moves=[{"seat": 1, "type": "draw"}])),
    "record is malformed. \\x1b": (RECORD, fields(**{ESCAPES: 1})),
    "its record is withheld": (RECORD, problem(404, "not_found")),
    "refused with 409 game_not_over": (RECORD, problem(409, "game_not_over")),
    "is listed 2 times": (BOARD, copy_first_game),
    "Player same is listed 3 times": (
        BOARD,
        lambda page: [entry["player"].update(id="same") for entry in page["entries"]],
    ),
    "is listed without a game": (BOARD, first(game_id=None)),
    "it is out of order": (BOARD, lambda page: page["entries"].reverse()),
    "says rank 2, and the scores give 1": (BOARD, first(rank=2)),
    "says wins 2": (BOARD, first(wins=2)),
    "says 2 games": (BOARD, first(games=2, player={"id": "a", "name": ESCAPES})),
    "after the close": (BOARD, first(achieved_at="2026-03-12T02:00:00Z")),
    "total is 9, and the board lists 3": (BOARD, fields(total=9)),
    "total is 3, and the board lists 2": (BOARD, lambda page: page["entries"].pop()),
    "stats' count of players is 2": (STATS, fields(players=2)),
    "say win_rate 0.5": (STATS, fields(win_rate=0.5)),
    "say median 1.0": (STATS, fields(median=1)),
    "say best None": (STATS, fields(best=None)),
    "The histogram has 9": (STATS, lambda stats: stats["histogram"][0].update(count=9)),
    "cover 0 of the 3 scores": (STATS, fields(histogram=[])),
    "bars overlap": (STATS, lambda stats: stats["histogram"].extend(stats["histogram"][:1])),
}


@pytest.mark.parametrize("finding", FORGERIES)
def test_a_forgery_is_found(mirror, finding):
    mirror.on(*FORGERIES[finding])
    assert finding in audit(mirror, 1)


def test_tied_players_must_be_listed_earliest_first(mirror):
    mirror.on(BOARD, lambda page: page["entries"].sort(key=lambda e: (e["rank"], -seconds(e))))

    def seconds(entry):
        return int(entry["achieved_at"][-3:-1])

    assert "it is out of order" in audit(mirror, 1)


@pytest.mark.parametrize(("moment", "leaver"), [(BOARD, 0), (BOARD, 2), (STATS, 1), (RECORD, 2)])
def test_an_entry_that_leaves_during_the_audit_is_no_fraud(mirror, monkeypatch, moment, leaver):
    monkeypatch.setattr(audit_claims, "PAGE_SIZE", 1)
    mirror.on(moment, lambda _: mirror.guests[leaver].delete("/v1/me"), times=1)
    output = audit(mirror, 0)
    assert "Replayed to their end: 2." in output
    assert ("which is no fault: 1." in output) == (moment == RECORD)


def test_a_board_that_never_holds_still_is_unchecked_rather_than_forged(mirror):
    bans = []

    def ban_or_unban(_):
        bans.append(len(bans) % 2 == 0)
        moderation.change_player(Operator(mirror.api.backend), mirror.guests[0].id, banned=bans[-1])

    mirror.on(BOARD, ban_or_unban)
    assert "The board kept changing" in audit(mirror, 3)


def test_it_waits_as_told_and_survives_dropped_connections(mirror, pauses):
    troubles = [
        reply(429, Retry_After=7),
        reply(503, Retry_After=31),
        reply(503, Retry_After="Wed, 11 Mar 2020 12:00:00 GMT"),
        b"",
        reply(200, b'{"format": ', Content_Length=5000),
        reply(502, b"<html>", Retry_After="soon"),
    ]
    mirror.on(RECORD, lambda _: troubles.pop(0), times=len(troubles))
    assert "Trying again in 7.0 s: status 429" in audit(mirror, 0)
    assert pauses == [7, 31, 1, 0.5, 1, 2]


def endless_pages(page):
    page.update(next_cursor=f"{time.monotonic_ns()}", entries=[ENTRY] * 400, total=1)
    return reply(200, page)


ENTRY = {"rank": 1, "score": 0, "games": 1, "wins": 0, "game_id": "a"}
ENTRY |= {"player": {"id": "a", "name": "A"}, "achieved_at": "2026-03-11T12:00:00Z"}
BREAKAGES = [
    ("Is the address right?", DAY, lambda _: reply(200, b"<html>Welcome</html>")),
    ("Is the address right?", DAY, lambda _: reply(404, b"\xff\xfe\xfd")),
    ("Is the address right?", BOARD, lambda _: reply(200, b"[" * 100_000)),
    ("Is the address right?", STATS, lambda _: reply(200, [])),
    ("answered 403 \\x1b", DAY, problem(403, ESCAPES)),
    ("redirects to /moved\\x1b", DAY, lambda _: reply(302, Location="/moved\x1b[2J")),
    ("more than 2 MiB", DAY, lambda _: reply(200, b" " * 3_000_000)),
    ("failed 6 times", DAY, lambda _: b"\x1b[2J not HTTP\r\n\r\n"),
    ("failed 6 times: status 500", RECORD, problem(500, "internal_error")),
    ("would wait over 15 minutes", BOARD, lambda _: reply(429, Retry_After=300)),
    ("would wait over 15 minutes", BOARD, lambda _: reply(503, Retry_After="9" * 400)),
    ("answered about 2026-03-10", DAY, fields(date="2026-03-10")),
    ("upgrade canasta", DAY, fields(computer="medium-99")),
    ("malformed `seed`", DAY, fields(seed=ESCAPES)),
    ("malformed `closes_at`", DAY, fields(closes_at="2026-03-12T02:00:00")),
    ("malformed `entries.0.score`", BOARD, first(score="900")),
    ("malformed `entries.0.game_id`", BOARD, first(game_id="../../me")),
    ("malformed `entries.0`", BOARD, fields(entries=[7])),
    ("malformed `next_cursor`", BOARD, fields(next_cursor=ESCAPES)),
    ("malformed `median`", STATS, fields(median=float("nan"))),
    ("pages do not come to an end", BOARD, endless_pages),
    (
        "pages do not come to an end",
        BOARD,
        lambda _: reply(200, {"total": 10**6, "entries": [ENTRY], "next_cursor": "again"}),
    ),
]


def test_a_broken_service_gets_a_report_and_no_verdict(mirror):
    for words, *breakage in BREAKAGES:
        mirror.on(*breakage)
        assert words in audit(mirror, 3)
    assert not any("moved" in path or "/me" in path for path, _ in mirror.requests)


def test_an_answer_that_takes_too_long_is_given_up(mirror, monkeypatch):
    minutes = iter(range(0, 10**6, 61))
    monkeypatch.setattr(audit_client.time, "monotonic", lambda: next(minutes))
    assert "the answer came too slowly" in audit(mirror, 3)


def test_what_was_found_before_a_breakdown_still_counts(mirror):
    answers = [reply(200, json.dumps({"moves": []}).encode()), *[b""] * 6]
    mirror.on(RECORD, lambda _: answers.pop(0))
    output = audit(mirror, 1)
    assert "its record is malformed" in output
    assert "Not checked: GET /v1/games/" in output


def test_an_interrupted_audit_does_not_look_like_a_difference(mirror, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(audit_client.time, "sleep", interrupt)
    mirror.on(RECORD, problem(503, "unavailable"))
    assert "The audit was interrupted." in audit(mirror, 3)


def test_bad_arguments_are_refused_before_any_request(mirror):
    address = mirror.url.removeprefix("http://")
    for arguments, words in (
        ([address, TODAY], "https://HOST"),
        ([f"ftp://{address}", TODAY], "https://HOST"),
        ([f"http://me:secret@{address}", TODAY], "no password"),
        ([f"{mirror.url}0000", TODAY], "https://HOST"),
        ([mirror.url, "11/03/2026"], "YYYY-MM-DD"),
        ([mirror.url, TODAY, "--seed-sha256", ""], "64 hexadecimal digits"),
    ):
        result = CliRunner().invoke(main, ["audit", *arguments])
        assert result.exit_code == 2
        assert words in result.stderr
    assert mirror.requests == []
