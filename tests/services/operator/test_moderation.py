"""`canasta admin`, beside a running service."""

import re
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
import sqlalchemy as sa

from app.db import schema
from app.ids import new_id
from app.services.operator import moderation, pruning
from app.services.operator.moderation import Operator
from app.services.players import Player, accounts
from tests.support.accounts import (
    BOARDS,
    LastMove,
    admin,
    assert_boards_add_up,
    is_signed_in,
    listing,
    second_device,
    sign_in,
    standings,
    stored,
    tables_about,
)
from tests.support.api import TODAY, Clock
from tests.support.overlaps import overlaps
from tests.support.provider import Provider
from tests.support.results import rank_result

DRAW = {"type": "draw"}


def report(player, *reporters):
    for reporter in reporters:
        reporter.post(f"/v1/players/{player.id}/reports")


def rows(output):
    return [re.split(r"  +", line.strip()) for line in output.splitlines()[1:]]


def tag(player):
    return player.session["player"]["tag"]


def entries(api):
    return [api.get(board)["entries"] for board in BOARDS]


@pytest.fixture
def ranked(api):
    """Ana leads Bea today, and also has yesterday's result."""
    ana, bea = api.guest("Ana"), api.guest("Bea")
    api.clock.advance(days=-1)
    ana.yesterday = rank_result(api, ana.id, "2026-03-10", 1000, won=True)
    api.clock.advance(days=1)
    ana.today = rank_result(api, ana.id, TODAY, 300)
    rank_result(api, bea.id, TODAY, 200)
    return ana, bea


def test_reports_are_listed_most_first_and_can_be_dismissed(api):
    assert admin(api, "reports") == "No reports.\n"
    ana, bea, cy = map(api.guest, ("Ana", "Rude Name", "Cy"))
    report(bea, ana, ana, cy)
    api.clock.advance(minutes=5)
    report(ana, bea)
    bea.patch("/v1/me", {"name": "Bea"})
    admin(api, "ban", ana.id)
    about_ana = [ana.id, tag(ana), "1", "2026-03-11 12:05", "yes", "Ana"]
    assert rows(admin(api, "reports")) == [
        [bea.id, tag(bea), "2", "2026-03-11 12:00", "no", "Rude Name"],
        ["now called", "Bea"],
        about_ana,
    ]
    assert bea.id in admin(api, "dismiss", f" {bea.id}\r")
    assert rows(admin(api, "reports")) == [about_ana]


def test_a_rename_shows_on_every_board_and_settles_the_reports(api, ranked):
    ana, bea = ranked
    report(ana, bea)
    entries(api)
    assert admin(api, "rename", ana.id, " Zoe\u0308 ") == f"Renamed {ana.id} ({tag(ana)}): Zoë\n"
    assert [board[0]["player"]["name"] for board in entries(api)] == ["Zoë"] * 4
    assert admin(api, "reports") == "No reports.\n"

    made_up = admin(api, "rename", ana.id).rpartition(": ")[2].strip()
    assert ana.get("/v1/me")["name"] == made_up != "Zoë"
    assert "U+001B" in admin(api, "rename", ana.id, "\x1b[2J", status=1)
    assert "visible" in admin(api, "rename", ana.id, "", status=1)
    assert ana.get("/v1/me")["name"] == made_up


def test_a_ban_empties_the_boards_and_an_unban_restores_them_exactly(api, ranked):
    ana, _ = ranked
    before, stats, record = (
        entries(api),
        ana.get("/v1/me/stats"),
        f"/v1/games/{ana.yesterday}/record",
    )
    assert "2 results left" in admin(api, "ban", ana.id)
    assert [standings(api, board) for board in BOARDS] == [[(1, "Bea", 200)]] * 4
    assert standings(api, "/v1/leaderboards/daily/2026-03-10") == []
    assert ana.get("/v1/dailies/today")["me"]["status"] == "removed"
    api.refused(404, "not_found", "GET", record)
    assert rows(admin(api, "banned")) == [[ana.id, tag(ana), "Ana"]]
    assert "Already banned" in admin(api, "ban", ana.id)
    assert_boards_add_up(api)

    api.clock.advance(hours=1)
    assert "2 results came back" in admin(api, "unban", ana.id)
    assert (entries(api), ana.get("/v1/me/stats")) == (before, stats)
    assert api.request("GET", record).status == 200
    assert admin(api, "banned") == "Nobody is banned.\n"
    assert "Was not banned" in admin(api, "unban", ana.id)
    assert_boards_add_up(api)


def test_a_result_finished_around_a_ban_waits_for_the_unban(api, make_api):
    node, last_move = make_api(), LastMove(api, TODAY)
    for overlap in overlaps(api):
        ana = api.guest("Ana")
        ban = partial(moderation.change_player, Operator(node.backend), ana.id, banned=True)
        answer, _ = overlap(last_move.ready(ana), ban)
        assert (answer.status, standings(api)) == (200, [])
        admin(api, "unban", ana.id)
        assert standings(api) == [(1, "Ana", last_move.score)]
        ana.delete("/v1/me")
    assert_boards_add_up(api)


def test_a_banned_player_can_still_export_and_leave(api, ranked):
    ana, _ = ranked
    admin(api, "ban", ana.id)
    assert ana.get("/v1/me/export")["banned"]
    ana.delete("/v1/me")
    assert not tables_about(api, ana.id)
    assert_boards_add_up(api)


@pytest.mark.parametrize("while_banned", [False, True])
def test_a_strike_removes_one_result_for_good(api, ranked, while_banned):
    ana, _ = ranked
    entries(api)
    if while_banned:
        admin(api, "ban", ana.id)
    assert ana.id in admin(api, "strike", ana.today)
    if while_banned:
        assert "1 result came back" in admin(api, "unban", ana.id)
    assert standings(api) == [(1, "Bea", 200)]
    for board in BOARDS[1:]:
        assert standings(api, board) == [(1, "Ana", 1000), (2, "Bea", 200)]
    attempt = ana.start_daily()
    assert (attempt["id"], attempt["daily"]["standing"]) == (ana.today, "removed")
    assert ana.get("/v1/me/stats")["dailies"]["current_streak"] == 0
    assert "on no board" in admin(api, "strike", ana.today, status=1)
    assert_boards_add_up(api)


def test_a_wrong_id_gets_one_clear_line_and_changes_nothing(api):
    ana = api.guest()
    unranked = ana.post("/v1/games")["id"], ana.start_daily()["id"]
    before = stored(api)
    for wrong in ("", tag(ana), "\x1b[2J", "\udcff"):
        for verb in ("dismiss", "rename", "ban", "unban"):
            assert admin(api, verb, wrong, status=1) == "Error: There is no such player.\n"
        assert admin(api, "strike", wrong, status=1) == "Error: There is no such game.\n"
    for game_id in unranked:
        assert "on no board" in admin(api, "strike", game_id, status=1)
    for days in ("-1", "soon", "9" * 12):
        assert "--older-than-days" in admin(api, "prune", "--older-than-days", days, status=2)
    assert stored(api) == before


def test_no_name_can_act_on_the_terminal(api):
    ana = api.guest()
    game_id = rank_result(api, ana.id, TODAY, 100)

    def call_her(name):
        # The API refuses these, but a database may have been filled by other means.
        with api.backend.database.write() as connection:
            connection.execute(sa.update(schema.players).values(name=name))

    call_her("\x1b]0;owned\x07\r\nfake row")
    report(ana, api.guest())
    call_her("\x1b[2J\x9b1m\u202eAna")
    output = admin(api, "reports")
    assert [row[-1] for row in rows(output)] == [
        r"\x1b]0;owned\x07\r\nfake row",
        r"\x1b[2J\x9b1m\u202eAna",
    ]
    for command in (["ban", ana.id], ["banned"], ["unban", ana.id], ["dismiss", ana.id]):
        output += admin(api, *command)
    output += admin(api, "strike", game_id)
    assert output.count(r"\x1b[2J\x9b1m\u202eAna") == 6
    assert output.replace("\n", "").isprintable()


def test_a_name_is_shown_as_far_as_the_terminals_encoding_goes(api):
    ana = api.guest("Zoë 山🃏")
    report(ana, api.guest())
    assert rows(admin(api, "reports"))[0][-1] == "Zoë 山🃏"
    assert rows(admin(api, "reports", charset="cp1252"))[0][-1] == r"Zoë \u5c71\U0001f0cf"


def test_prune_deletes_only_old_guests_who_never_played(make_api):
    with Provider("ES256") as provider:
        api = make_api(Clock(datetime.now(UTC) - timedelta(days=31)), **listing(provider))
        linked = sign_in(api, provider, "ana")
    idle, looked, moved, back_with_device, back_with_game = (api.guest() for _ in range(5))
    looked.start_daily()
    moved.move(moved.post("/v1/games"), DRAW)
    report(idle, moved)
    api.clock.advance(days=2)
    second_device(back_with_device)
    back_with_game.post("/v1/games")
    recent = api.guest()

    before = stored(api)
    told = "{0} 2 guests who never played.\n{0} 1 fair-play trace.\n{0} 1 game.\n"
    assert admin(api, "prune", "--dry-run") == told.format("Would delete")
    assert "delete 0 guests" in admin(api, "prune", "--dry-run", "--older-than-days", "32")
    assert stored(api) == before

    assert admin(api, "prune") == told.format("Deleted")
    assert not tables_about(api, idle.id, looked.id)
    assert all(map(is_signed_in, (linked, moved, back_with_device, back_with_game, recent)))
    assert "Deleted 3 guests" in admin(api, "prune", "--older-than-days", "28")
    assert {row.id for row in stored(api)["players"]} == {linked.id, moved.id}


def test_prune_goes_through_more_guests_than_a_batch(api):
    long_ago = datetime.now(UTC) - timedelta(days=1)
    with api.backend.database.write() as connection:
        for _ in range(1001):
            accounts.add(connection, Player(new_id(), "Ana", False, long_ago))
    assert "1,001 guests" in admin(api, "prune", "--dry-run", "--older-than-days", "0")
    assert "1,001 guests" in admin(api, "prune", "--older-than-days", "0")
    assert stored(api)["players"] == []


def test_prune_never_takes_a_guest_whose_first_move_was_answered(api, make_api):
    node = make_api()
    node.clock.advance(days=31)

    def prune():
        return pruning.prune(node.backend, timedelta(days=30))["guest"]

    for paused in (api, node):
        for overlap in overlaps(paused):
            ana = api.guest()
            path = f"/v1/games/{ana.post('/v1/games')['id']}/moves"
            move = partial(ana.request, "POST", path, {"move": DRAW, "version": 0})
            answer, pruned = overlap(move, prune) if paused is api else overlap(prune, move)[::-1]
            assert (answer.status, pruned) in ((200, 0), (401, 1), (404, 1))
            assert is_signed_in(ana) == (answer.status == 200)
