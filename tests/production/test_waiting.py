"""Requests that wait for a table to change."""

import os
import select
import signal
from contextlib import ExitStack, closing

import psutil
import pytest

from app.api.http.waiting import MOST_WAITS_A_PLAYER
from app.services.clock import system_clock
from tests.support import wire
from tests.support.api import Api, Remote
from tests.support.back_office import SANDBOX, office
from tests.support.nodes import Node, plain_gunicorn, wait_until
from tests.support.operating import gauges, log_lines, scrape
from tests.support.pooler import pooled
from tests.support.tables import DRAW, Party, sit_down

ROUTE = "/v1/tables/{id}/updates"


class Room(ExitStack):
    """A node with one worker, and clients who wait at its tables."""

    def __init__(self, url, *arguments, **settings):
        super().__init__()
        self.node = self.enter_context(plain_gunicorn(url, *arguments, **settings))
        self.remote = Remote(self.node.url)
        self.party = Party.of(self.remote)

    def wait(self, player=None, seconds=25, party=None):
        party = party or self.party
        player = player or party.host
        known = f"revision={len(list(filter(None, party.people))) + 1}&since=0"
        request = wire.head("GET", f"{party.path}/updates?{known}&wait={seconds}", token_of(player))
        connection = self.enter_context(wire.connect(self.node))
        connection.sendall(request)
        return connection

    def crowd(self, people, party=None):
        """They have all been seen to, once a later request has had its turn."""
        waiters = [self.wait(player, party=party) for player in people]
        for _ in range(2):
            assert wire.receive(self.wait(seconds=0)).status == 200
        assert select.select(waiters, [], [], 0.2)[0] == []
        return waiters

    def answered(self):
        return [line for line in log_lines(self.node) if line.get("route") == ROUTE]


def token_of(player):
    return {"Authorization": f"Bearer {player.token}"}


def events_in(connection):
    return [event["type"] for event in wire.receive(connection).json["events"]]


def test_waiters_hold_no_thread_or_connection_and_all_hear_of_a_move(database_url):
    with Room(database_url) as room:
        parties = [Party.of(room.remote) for _ in range(3)]
        waiters = [one for it in parties for one in room.crowd(it.people * 20, party=it)]
        (worker,) = map(psutil.Process, room.node.worker_ids())
        wait_until(lambda: worker.num_threads() < 15, "spare threads to end", 10)
        for party in parties:
            party.move(lambda _: DRAW)
        assert [events_in(one)[0] for one in waiters] == ["drew"] * 240


def test_a_move_on_another_node_is_heard_through_a_pooler(postgres, postgres_url):
    with pooled(postgres, postgres_url) as url, Room(url) as room, Node(url, workers=1) as other:
        waiters = room.crowd(room.party.people)
        room.party.host.on(Remote(other.url)).move({"id": room.party.game_id, "version": 0}, DRAW)
        assert [events_in(one)[0] for one in waiters] == ["drew"] * 4
        assert max(line["ms"] for line in room.answered()) < 24_000, "The waits only ran out."


@pytest.mark.parametrize("moved", ["before it waits", "while it waits"])
def test_a_waiter_wakes_to_enforce_the_deadline(sqlite_url, moved):
    with (
        Room(sqlite_url, **SANDBOX) as room,
        closing(Api(sqlite_url, system_clock, **SANDBOX)) as other,
    ):
        nearly = room.party.seconds_left() - 2
        if moved == "before it waits":
            office(other).move_clock(seconds=nearly)
        waiter = room.wait(room.party.people[1])
        if moved == "while it waits":
            wait_until(lambda: gauges(room.remote)["canasta_waiting_clients"] == 1, "the waiter")
            office(other).move_clock(seconds=nearly)
        update = wire.receive(waiter).json
        assert update["events"][-1]["stand_in"] and update["table"]["turn"] == 1
        assert room.answered()[-1]["ms"] < 24_000, "The wait only ran out."
        assert gauges(room.remote)["canasta_waiting_clients"] == 0


def test_who_may_read_is_checked_when_the_answer_is_made(sqlite_url):
    with Room(sqlite_url) as room:
        leaver, deleted, stayer = waiting = room.party.people[1:]
        waiters = room.crowd(waiting)
        deleted.delete("/v1/tokens")
        room.party.leave(1)
        assert [wire.receive(one).status for one in waiters] == [404, 401, 200]
        assert stayer.get(room.party.path) and not leaver.get("/v1/tables")["tables"]


def test_a_join_ends_a_wait_in_the_lobby(sqlite_url):
    with Room(sqlite_url) as room:
        party = Party.of(room.remote, "A.", deal=False)
        known = f"{party.path}/updates?revision={party.table()['revision']}&wait=25"
        with wire.connect(room.node) as waiter:
            waiter.sendall(wire.head("GET", known, token_of(party.host)))
            assert select.select([waiter], [], [], 0.3)[0] == []
            sit_down(room.remote.guest("Bo"), party.made)
            assert wire.receive(waiter).json["table"]["seats"][1]["player"]["name"] == "Bo"


def test_a_wait_that_runs_out_is_counted_but_not_timed(sqlite_url):
    with Room(sqlite_url) as room:
        waiter = room.wait(seconds=1)
        assert events_in(waiter) == events_in(room.wait(seconds=0)) == []
        assert room.answered()[0]["ms"] > 900
        assert scrape(room.remote, "canasta_requests_total")["GET", ROUTE, "200"] == 2
        assert scrape(room.remote, "canasta_request_seconds_count")["GET", ROUTE] == 1
        # The connection serves on.
        waiter.sendall(wire.head("GET", "/healthz"))
        assert wire.receive(waiter).status == 200


def test_a_full_node_refuses_waiters_until_some_have_left(sqlite_url):
    with Room(sqlite_url, "--worker-connections=20") as room:
        waiters = room.crowd(room.party.people * 4)
        refused = wire.receive(room.wait())
        assert (wire.problem_of(refused), refused.headers["Retry-After"]) == (
            (503, "unavailable"),
            "1",
        )
        before = len(room.answered())
        for waiter in waiters:
            waiter.close()
        wait_until(lambda: len(room.answered()) == before + 16, "leavers to be dropped", 15)
        room.crowd(room.party.people * 4)


def test_one_player_cannot_take_all_the_places(sqlite_url):
    with Room(sqlite_url) as room:
        room.crowd([room.party.host] * MOST_WAITS_A_PLAYER)
        assert wire.problem_of(wire.receive(room.wait())) == (429, "rate_limited")
        room.crowd(room.party.people[1:])


def test_waits_that_come_together_do_not_slip_past_a_players_limit(sqlite_url):
    with Room(sqlite_url) as room:
        (worker,) = room.node.worker_ids()
        os.kill(worker, signal.SIGSTOP)
        waiters = [room.wait() for _ in range(90)]
        os.kill(worker, signal.SIGCONT)

        def waiting():
            return gauges(room.remote)["canasta_waiting_clients"]

        wait_until(lambda: waiting() + len(room.answered()) == len(waiters), "all to be seen to")
        assert waiting() == MOST_WAITS_A_PLAYER
        assert {line["status"] for line in room.answered()} == {429}


def test_sigterm_answers_every_waiter_and_waits_for_no_idle_client(sqlite_url):
    with Room(sqlite_url, "--graceful-timeout=600") as room:
        waiters = room.crowd(room.party.people * 10)
        assert room.node.stop() == 0
        assert [events_in(one) for one in waiters] == [[]] * 40
        assert max(line["ms"] for line in room.answered()) < 24_000, "The waits only ran out."
