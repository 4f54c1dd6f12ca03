"""Strangers on real nodes, with requests that wait and nodes that die."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import urllib3

from tests.support.api import Api, Guest, Remote, eager_move
from tests.support.back_office import SANDBOX, Office, sandbox_key
from tests.support.nodes import Node, wait_until
from tests.support.strangers import give_rating, look, rating_of, seek


@pytest.fixture
def nodes(postgres_url):
    key = sandbox_key(postgres_url, "sandbox", "read")
    with Node(postgres_url, 1, SANDBOX) as one, Node(postgres_url, 1, SANDBOX) as two:
        yield one, two, Office(Remote(two.url), key)


class Phone(Remote):
    """Repeats a request with its key, at the other node, until one answers."""

    def __init__(self, *nodes):
        self._remotes = [Remote(node.url) for node in nodes]

    def send(self, method, path, data, headers):
        headers = {"Idempotency-Key": f"{time.monotonic_ns():030}", **headers}
        for _ in range(100):
            try:
                answer = self._remotes[0].send(method, path, data, headers)
                if answer.status != 503:
                    return answer
            except urllib3.exceptions.HTTPError:
                self._remotes.reverse()
        raise AssertionError("No node answered.")


def table_for(player):
    made = seek(player)
    while made["status"] == "waiting":
        made = player.get(f"/v1/seeks/{made['id']}?wait=25")
    return f"/v1/tables/{made['table_id']}"


def test_a_wait_that_is_dropped_is_not_matched_and_two_who_only_wait_meet(nodes, postgres_url):
    one, two, _ = nodes
    ana, bo = Remote(one.url).guest(), Remote(two.url).guest()
    made = seek(ana)
    with socket.create_connection(("127.0.0.1", one.port)) as line:
        head = f"GET /v1/seeks/{made['id']}?wait=25 HTTP/1.1\r\nHost: localhost\r\n"
        line.sendall(f"{head}Authorization: Bearer {ana.token}\r\n\r\n".encode())
        metrics = f"{one.url}/metrics"
        is_waiting = b"canasta_waiting_clients 1.0"
        wait_until(lambda: is_waiting in urllib3.request("GET", metrics).data, "the wait")
        assert b'canasta_waiting_seeks{pool="live"} 1.0' in urllib3.request("GET", metrics).data
    wait_until(lambda: not bo.get("/v1/pools")["pools"][0]["waiting"], "the hang-up")
    assert seek(bo)["status"] == "waiting"
    assert look(ana, made)["status"] == "matched"

    with closing(Api(postgres_url, **SANDBOX)) as api:
        cy = give_rating(api, Remote(one.url).guest(), 1650)
    with ThreadPoolExecutor(2) as pool:
        assert len(set(pool.map(table_for, [cy, Remote(two.url).guest()]))) == 1


def test_eight_seek_play_and_are_rated_while_one_leaves_one_stays_away_and_a_node_dies(nodes):
    one, two, office = nodes
    people = [
        Guest(Phone(*pair), Remote(one.url).guest().session)
        for pair in [(one, two), (two, one)] * 4
    ]
    with ThreadPoolExecutor(8) as pool:
        seeking = [pool.submit(table_for, player) for player in people]
        wait_until(lambda: any(each.done() for each in seeking), "the first match")
        one.kill()
        paths = {player: each.result() for player, each in zip(people, seeking, strict=True)}
    assert [len(player.get("/v1/tables")["tables"]) for player in people] == [1] * 8
    assert len(set(paths.values())) == 4
    one.start()
    absent = people[0]
    leaver = next(player for player in people if paths[player] != paths[absent])
    under_way = threading.Event()

    def play(player):
        path, query, turns = paths[player], "", 0
        while (update := player.get(f"{path}/updates?{query}"))["table"]["status"] == "playing":
            query, game = f"revision={update['table']['revision']}&wait=25", update["game"]
            if game["legal_moves"]:
                turns += game["turn"]["phase"] == "draw"
                if player is leaver and turns == 2:
                    under_way.set()
                    player.delete(f"{path}/players/{player.id}")
                    return
                player.move(game, eager_move(game))

    with ThreadPoolExecutor(7) as pool:
        playing = {player: pool.submit(play, player) for player in people[1:]}
        under_way.wait(60)
        one.kill()
        for player, each in playing.items():
            if paths[player] != paths[absent]:
                each.result()
        while (table := absent.get(paths[absent]))["status"] == "playing":
            if table["turn"] == table["seat"]:
                office.move_clock(minutes=2)

    outcomes = []
    for player, path in paths.items():
        table = player.get(path)
        seat = table["seats"][table["seat"]]
        outcomes.append(seat["outcome"])
        due = {"rating": 1500 + seat["rating_change"], "games": 1, "provisional": True}
        assert rating_of(player) == (None if seat["outcome"] == "void" else due)
        record = player.get(f"/v1/games/{table['game_id']}/record")
        assert player.post("/v1/replays", record)["computer_verified"]
    assert sorted(outcomes) == [*["forfeited"] * 2, *["lost"] * 2, "void", *["won"] * 3]
    assert len(office.events("table_ended")) == 4
