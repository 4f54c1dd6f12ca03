"""Pruning players who have stopped playing, and tables that were never used."""

from datetime import timedelta
from functools import partial

from click.testing import CliRunner

from app.cli import main
from app.services.clock import system_clock
from app.services.operator import pruning
from tests.support.accounts import assert_boards_add_up, is_signed_in, standings, stored
from tests.support.api import Guest
from tests.support.back_office import SANDBOX, office
from tests.support.every_table import fill_every_table
from tests.support.results import rank_result
from tests.support.tables import DRAW, RESIGN, Party


def test_dormant_players_go_and_all_who_came_back_stay(make_api):
    api = make_api(system_clock, **SANDBOX)
    studio = office(api)
    dormant, idle, resumer, sitter, leaver = (api.guest() for _ in range(5))
    linked = Guest(api, studio.post("/tokens", {"external_id": "1", "name": "Linked"}))
    date = api.get("/v1/dailies/today")["date"]
    for player in (dormant, linked):
        rank_result(api, player.id, date, 500)
    dormant.post("/v1/leagues", {"name": "Club"})
    game = resumer.post("/v1/games")
    studio.move_clock(days=100)
    resumer.move(game, DRAW)
    Party([sitter, leaver], ruleset="two_player").leave(1)

    def prune(*options):
        runner = CliRunner(env={"DATABASE_URL": api.database_url, **SANDBOX})
        return runner.invoke(main, ["admin", "prune", "--dormant-days", "90", *options]).output

    told = "{0} 1 dormant player.\n{0} 1 guest who never played.\n"
    told += "{0} 1 game.\n{0} 1 league.\n"
    assert prune("--dry-run") == told.format("Would delete")
    assert prune() == told.format("Deleted")
    assert not any(map(is_signed_in, (dormant, idle)))
    assert standings(api, "/v1/leaderboards/all-time") == [(1, "Linked", 500)]
    assert prune("--include-identities").startswith("Deleted 1 dormant player.")
    assert [is_signed_in(one) for one in (linked, resumer, sitter, leaver)] == [
        False,
        True,
        True,
        True,
    ]
    assert_boards_add_up(api)


def prune_twice(api, older_than_days, dormant_days=0, **options):
    """What goes, which must be what the dry run said."""
    days = timedelta(days=older_than_days), timedelta(days=dormant_days)
    before = stored(api)
    foreseen = pruning.prune(api.backend, *days, dry_run=True, **options)
    assert stored(api) == before
    assert pruning.prune(api.backend, *days, **options) == foreseen
    return dict(+foreseen)


def test_only_tables_that_nobody_has_moved_at_go_by_their_age(api):
    finished, played = Party.of(api, "AB"), Party.of(api, "AB")
    finished.move(lambda _: RESIGN)
    played.move(lambda _: DRAW)
    unplayed, lobby = Party.of(api, "AB"), Party.of(api, "AB", deal=False)
    api.clock.advance(days=2)
    recent = Party.of(api, "AB", deal=False)
    api.clock.advance(days=29)
    unplayed.table()  # The stand-in's turn is no person's move.
    assert prune_twice(api, 365) == {}
    assert prune_twice(api, 1) == {"table": 2}
    assert {row.id for row in stored(api)["card_tables"]} == {finished.id, played.id, recent.id}
    assert office(api).events("table_ended")[-1]["table_id"] == unplayed.id
    # Only those who never saw a card now count as idle guests.
    assert prune_twice(api, 30) == {"guest": 2}
    assert [is_signed_in(party.host) for party in (unplayed, lobby)] == [True, False]


def test_four_dormant_friends_go_together_with_their_table(api):
    party = Party.of(api, seed="clock")
    party.play_to_turn_of(3)
    api.clock.advance(days=60)
    party.table()
    assert prune_twice(api, 30, 50) == {"dormant player": 4, "table": 1}
    assert stored(api)["card_tables"] == []


def test_a_dry_run_counts_everything_that_goes(api):
    fill_every_table(api)
    api.clock.advance(days=100)
    before = stored(api)
    went = prune_twice(api, 30, 50, with_identities=True)
    assert went.pop("fair-play trace") and went.pop("expired code")
    assert went == {
        "dormant player": len(before["players"]),
        "game": len(before["games"]),
        "old event": len(before["feed"]),
        **dict.fromkeys(["league", "challenge"], 1),
        **dict.fromkeys(["table", "old seek"], 2),
    }


def test_prune_never_takes_someone_whose_move_at_a_table_was_answered(make_api, races):
    api, node = make_api(), make_api()
    prune = partial(pruning.prune, node.backend, timedelta(days=30), timedelta(days=5))
    for race in races(api, node):
        party = Party.of(api, "A.", turn_seconds=604_800)
        node.clock.now = api.clock.now = api.clock.now + timedelta(days=6)
        move = {"move": DRAW, "version": 0}
        answer, _ = race(
            partial(party.host.request, "POST", f"{party.game_path}/moves", move), prune
        )
        assert is_signed_in(party.host) == (answer.status == 200)
        if answer.status == 200:
            party.host.delete("/v1/me")
