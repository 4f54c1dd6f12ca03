"""The same request, sent to two nodes at the same moment."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from app.ids import hashed
from tests.support.api import Remote, eager_move
from tests.support.dailies import rehearse
from tests.support.nodes import Node
from tests.support.operating import MIDDAY, only_day, opened
from tests.support.overlaps import at_once


@pytest.fixture(scope="module")
def remotes(shared_url, node):
    with Node(shared_url, workers=1, env=MIDDAY) as other:
        yield [Remote(node.url), Remote(other.url)] * 4


def race(clients, *request, **options):
    return at_once(*[partial(client.request, *request, **options) for client in clients])


def race_to_commit(url, calls):
    """Writes are held up for a moment, so that the calls have all read before one commits."""
    with ThreadPoolExecutor(1) as pool:
        with opened(url) as database, database.write() as connection:
            connection.exec_driver_sql("UPDATE games SET version = version")
            racing = pool.submit(at_once, *calls)
            time.sleep(0.3)
        return racing.result()


def devices(remotes):
    guest = remotes[0].guest()
    return [guest.on(remote) for remote in remotes]


def test_the_days_first_request_deals_once(database_url):
    with (
        Node(database_url, workers=1, env=MIDDAY) as first,
        Node(database_url, workers=1, env=MIDDAY) as second,
    ):
        answers = race([Remote(first.url), Remote(second.url)] * 6, "GET", "/v1/dailies/today")
    day = only_day(database_url)
    assert {(one.status, one.json["seed_sha256"]) for one in answers} == {(200, hashed(day.seed))}


def test_a_first_attempt_begins_once(remotes):
    for _ in range(3):
        mine = devices(remotes)
        answers = race(mine, "POST", "/v1/dailies/today/games")
        assert sorted(answer.status for answer in answers) == [200] * 7 + [201]
        (game,) = mine[0].get("/v1/games")["games"]
        assert {answer.json["id"] for answer in answers} == {game["id"]}


def test_the_same_move_is_played_once_and_answered_alike(remotes, shared_url):
    mine = devices(remotes)
    game = mine[0].start_daily()
    for _ in range(2):
        sent = {"move": eager_move(game), "version": game["version"]}
        answers = race_to_commit(
            shared_url,
            [partial(one.request, "POST", f"/v1/games/{game['id']}/moves", sent) for one in mine],
        )
        assert [(one.status, one.json) for one in answers] == [(200, answers[0].json)] * 8
        game = answers[0].json["game"]
        assert mine[1].get(f"/v1/games/{game['id']}") == game


def test_of_different_moves_one_is_played(remotes, shared_url):
    mine = devices(remotes)
    game = mine[0].move(mine[0].post("/v1/games", {"seed": "race"}), {"type": "draw"})["game"]
    path = f"/v1/games/{game['id']}"
    discards = [move for move in game["legal_moves"] if move["type"] == "discard"]
    answers = race_to_commit(
        shared_url,
        [
            partial(
                one.request, "POST", f"{path}/moves", {"move": move, "version": game["version"]}
            )
            for one, move in zip(mine, discards, strict=False)
        ],
    )
    won, *lost = sorted(answers, key=lambda answer: answer.status)
    assert {(one.status, one.json["code"]) for one in lost} == {(409, "stale_version")}
    assert mine[0].get(path) == won.json["game"]


def test_a_result_is_ranked_once(remotes, shared_url):
    mine = devices(remotes)[:4]
    mine[0].start_daily()
    day = only_day(shared_url)
    moves, score = rehearse(day)
    answers = race(mine, "POST", f"/v1/dailies/{day.date}/submissions", {"moves": moves})
    assert {(one.status, one.json["result"]["score"]) for one in answers} == {(200, score)}
    board = mine[0].get("/v1/leaderboards/all-time")
    assert (board["total"], board["me"]["games"], board["me"]["score"]) == (1, 1, max(0, score))


def test_a_key_makes_one_player_and_one_game(remotes):
    key = {"Idempotency-Key": secrets.token_urlsafe(24)}
    players = race(remotes, "POST", "/v1/players", headers=key)
    assert len({answer.json["player"]["id"] for answer in players}) == 1
    games = race(devices(remotes), "POST", "/v1/games", headers=key)
    assert len({answer.json["id"] for answer in games}) == 1
