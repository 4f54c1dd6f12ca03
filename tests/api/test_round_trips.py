"""How often a request waits for PostgreSQL. Neither a history nor a backlog may add to that."""

from contextlib import closing

import pytest
import sqlalchemy as sa

from app.services import core, heavy
from app.services.challenges import queries as challenges
from tests.support.accounts import stored
from tests.support.api import Api
from tests.support.back_office import office
from tests.support.history import copy_table, rank_past_days
from tests.support.tables import DRAW, RESIGN, Party
from tests.support.tour import Tour, deal_days
from tests.support.tournaments import Cup


@pytest.fixture
def counted(postgres_url, tmp_path):
    """An API whose `trips(call)` counts the server's answers in the driver's own trace."""
    with (
        closing(Api(postgres_url)) as api,
        (tmp_path / "trace").open("w+", errors="replace") as file,
    ):

        @sa.event.listens_for(api.backend.database.engine, "connect")
        def never_prepare(connection, _):
            # Preparing a statement takes a trip of its own, once for each connection.
            connection.prepare_threshold = None

        def trips(call):
            # Calls that come one after another all get the same connection.
            with api.backend.database.read() as connection:
                driver = connection.connection.dbapi_connection.pgconn
            start = file.seek(0, 2)
            driver.trace(file.fileno())
            call()
            driver.untrace()
            file.seek(start)
            return file.read().count("\tReadyForQuery\t")

        api.close()
        api.trips = trips
        yield api


def test_a_move_against_the_computer_takes_two(counted):
    ana = counted.guest()
    for game in (ana.start_daily(), ana.post("/v1/games")):
        assert counted.trips(lambda game=game: ana.move(game, DRAW)) == 2
        game = ana.get(f"/v1/games/{game['id']}")
        assert counted.trips(lambda game=game: ana.move(game, game["legal_moves"][-1])) == 2


def test_a_move_at_a_table_takes_three_even_if_the_feed_is_told(counted):
    party = Party.of(counted, "AB", seed="clock", turn_seconds=86_400)
    game = party.game(0)
    assert counted.trips(lambda: party.host.move(game, DRAW)) == 3
    game = party.game(0)
    assert counted.trips(lambda: party.host.move(game, game["legal_moves"][-1])) == 3
    told = [one["player_id"] for one in office(counted).events("turn_began")]
    assert told == [one.id for one in party.people]


def test_starting_the_daily_takes_ten_at_most(counted):
    ana = counted.guest()
    ana.start_daily()
    counted.clock.advance(days=1)
    counted.get("/v1/dailies/today")
    # One has come back, and the other's token is used for the first time.
    assert [counted.trips(one.start_daily) for one in (ana, counted.guest())] == [9, 10]


def give_history(api, players):
    rank_past_days(api, [one.id for one in players], 400, since=10)
    for player in players:
        party = Party([player, api.guest()], ruleset="two_player")
        party.move(lambda _: RESIGN)
        copy_table(api, party.id, 200)
        for _ in range(8):
            player.post("/v1/leagues", {"name": "Club"})


def test_no_route_takes_more_for_years_of_history(counted):
    dates = deal_days(counted, 3)

    def tour_trips(prepare):
        tour = Tour(counted, dates)
        prepare([tour.me, *tour.friends[:2]])
        # This deals the rounds that an earlier tour left undealt.
        counted.get("/v1/tournaments?limit=100")
        # An export is read a page at a time, outside any lock.
        calls = (call for call in tour.calls() if "xport" not in call.route)
        return {call.name: counted.trips(call.send) for call in calls}

    new = tour_trips(lambda _: None)
    old = tour_trips(lambda players: give_history(counted, players))
    # A page with a finished table on it also asks for that table's rematch.
    assert {
        name: (new[name], trips) for name, trips in old.items() if trips > new.get(name, trips) + 1
    } == {}
    assert max(old[name] for name in ("deleteMe", "renameMe", "admin changePlayer")) < 40


def test_a_deletion_takes_a_fixed_number_more_for_each_game_under_way(counted):
    def deletion(games):
        ana = counted.guest()
        ana.get("/v1/me")
        for _ in range(games):
            Party([counted.guest(), ana], ruleset="two_player")
        return counted.trips(lambda: ana.delete("/v1/me"))

    assert deletion(6) - deletion(1) <= 5 * 4


@pytest.fixture
def no_time(monkeypatch):
    """A chore then does one piece a request, however quick this machine is."""
    monkeypatch.setattr(core, "_BUDGET_SECONDS", 0)


def test_overdue_tables_are_enforced_as_time_allows(counted, no_time):
    party, studio = Party.of(counted, "AB", seed="clock"), office(counted)
    copy_table(counted, party.id, 9)
    counted.clock.advance(minutes=5)
    for look in (lambda: studio.get("/feed?limit=1"), lambda: party.host.get("/v1/tables")):
        assert max(counted.trips(look) for _ in range(5)) < 30
    assert {row.turn for row in stored(counted)["card_tables"]} == {1}


def test_any_number_of_rounds_close_in_the_same_trips(counted):
    studio = office(counted)

    def closing_trips(rounds):
        for number in range(rounds):
            Cup(studio, f"cup-{rounds}-{number}", every_days=None).dealt(counted)
        counted.clock.advance(days=2)
        return counted.trips(lambda: studio.get("/stats"))

    assert closing_trips(2) == closing_trips(20)
    assert len(studio.events("round_closed")) == 22


def test_due_challenges_close_as_time_allows(counted, no_time, monkeypatch):
    monkeypatch.setattr(challenges, "_MOST_CLOSED_AT_ONCE", 2)
    ana = counted.guest()
    for _ in range(5):
        ana.post("/v1/challenges", {"hours": 1})
    counted.clock.advance(hours=1)
    pages = (ana.get("/v1/challenges")["challenges"] for _ in range(3))
    assert [sum(one["status"] == "closed" for one in page) for page in pages] == [2, 4, 5]


def test_a_list_works_out_pars_as_time_allows_and_not_beside_other_heavy_work(sqlite_api, no_time):
    studio = office(sqlite_api)
    cups = [Cup(studio, f"cup-{number}", every_days=None) for number in range(3)]
    sqlite_api.get("/v1/tournaments")
    sqlite_api.clock.advance(days=2)

    def pars():
        listed = sqlite_api.get("/v1/tournaments")["tournaments"]
        return sum(one["round"]["par"] is not None for one in listed)

    with heavy.rerun_in_queue_if(True):
        assert pars() == 0
    assert sqlite_api.get(cups[0].round(1))["par"] is not None
    assert [pars(), pars()] == [2, 3]
