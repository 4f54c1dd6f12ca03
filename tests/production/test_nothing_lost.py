"""Clients play dailies while the service is broken under them, or crowded."""

import os
import signal
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from app.engine import PLAYER_SEAT, read_move
from app.services.games.logs import read_log
from tests.support.api import Remote, varied_moves
from tests.support.nodes import Node, wait_until
from tests.support.operating import MIDDAY, Retrying, contents, log_lines
from tests.support.overlaps import at_once
from tests.support.postgres import Postgres

BOARDS = ("daily/today", "weekly/current", "monthly/current", "all-time")


class Sitting:
    """One player's daily, with all that the service has answered."""

    def __init__(self, client, style):
        self.player, self.choose = client.guest(), varied_moves(style)
        self.game = self.player.start_daily()
        self.moves, self.events = [], []

    def play(self, after_move=lambda: None):
        while self.game["status"] == "active":
            move = self.choose(self.game)
            answer = self.player.move(self.game, move)
            self.moves.append((self.game["version"], read_move(move).canonical()))
            self.events += answer["events"]
            self.game = answer["game"]
            after_move()
        return self


def assert_all_kept(url, client, sittings):
    stored = contents(url)
    assert {row.id for row in stored["players"]} == {one.player.id for one in sittings}
    logs = {row.id: read_log(row.log) for row in stored["games"]}
    assert logs.keys() == {one.game["id"] for one in sittings}
    for one in sittings:
        log = enumerate(logs[one.game["id"]])
        assert [(at, move) for at, (seat, move) in log if seat == PLAYER_SEAT] == one.moves
        assert one.player.get(f"/v1/games/{one.game['id']}/events?since=0")["events"] == one.events

    finished = {row.player_id: row.finished_at for row in stored["games"]}
    for name in BOARDS:
        scores = {one.player.id: one.game["result"]["score"] for one in sittings}
        if name != "daily/today":
            scores = {player: max(0, score) for player, score in scores.items()}
        expected = [
            (1 + sum(other > score for other in scores.values()), player, score, 1)
            for _, _, player, score in sorted((-s, finished[p], p, s) for p, s in scores.items())
        ]
        board = client.get(f"/v1/leaderboards/{name}?limit=100")
        listed = [(e["rank"], e["player"]["id"], e["score"], e["games"]) for e in board["entries"]]
        assert (listed, board["total"]) == (expected, len(sittings))


def test_killed_workers_killed_nodes_and_a_database_crash_lose_nothing(needs_postgres):
    with (
        Postgres(fsync="off") as postgres,
        Node(url := postgres.new_database(), env=MIDDAY) as first,
        Node(url, workers=1, env=MIDDAY) as second,
        ThreadPoolExecutor(4) as pool,
    ):
        clients = [Retrying([first, second]) for _ in range(4)]
        answered, calm = [], threading.Event()

        def keep_playing(client, style):
            sittings = []
            while not calm.is_set():
                sittings.append(Sitting(client, style).play(lambda: answered.append(style)))
            return sittings

        def let_play():
            enough = len(answered) + 12
            wait_until(lambda: len(answered) > enough or any(p.done() for p in playing), "moves")

        playing = [pool.submit(keep_playing, one, style) for style, one in enumerate(clients)]
        try:
            for node in (first, second):
                let_play()
                for worker in node.worker_ids():
                    os.kill(worker, signal.SIGKILL)
                let_play()
                node.kill()
                node.start()
            for mode in ("immediate", "fast"):
                let_play()
                postgres.stop(mode)
                postgres.start()
            let_play()
        finally:
            calm.set()

        assert_all_kept(url, clients[0], [one for play in playing for one in play.result()])
        assert sum(client.broken for client in clients) > 0
        assert sum(client.unavailable for client in clients) > 0
        for node in (first, second):
            node.wait_until_ready()
            assert 500 not in {line.get("status") for line in log_lines(node)}


def test_several_workers_share_sqlite_without_a_refusal(sqlite_url):
    with Node(sqlite_url, workers=3, env=MIDDAY) as node:
        remote = Remote(node.url)

        def bustle():
            for number in range(3):
                guest = remote.guest()
                guest.play(guest.post("/v1/games", {"level": "easy"}), moves=3)
                guest.patch("/v1/me", {"name": f"Player {number}"})
                guest.get("/v1/leaderboards/all-time")
                guest.delete("/v1/me")

        # These clients never retry, so a single 503 fails the test.
        players = [lambda style=style: Sitting(remote, style).play() for style in range(3)]
        sittings = at_once(*players + [bustle] * 12)[:3]

        assert_all_kept(sqlite_url, remote, sittings)
        served = Counter(line["pid"] for line in log_lines(node) if line["message"] == "request")
        assert len(served) > 1
        assert "locked" not in node.log
