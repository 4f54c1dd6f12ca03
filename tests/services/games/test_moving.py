"""Moves: retries, races, and the stored log as the truth."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from app.db.schema import games
from app.services.games.replaying import state_of
from app.services.games.seeing import find_row
from app.services.games.states import write_state
from tests.support.api import eager_move

DRAW, RESIGN = {"type": "draw"}, {"type": "resign"}


def refused(player, game, move, status, code, version=None):
    body = {"move": move, "version": game["version"] if version is None else version}
    return player.refused(status, code, "POST", f"/v1/games/{game['id']}/moves", body)


def overwrite(api, game, **columns):
    with api.backend.database.write() as connection:
        connection.execute(sa.update(games).filter_by(id=game["id"]).values(columns))


@pytest.fixture
def ana(api):
    return api.guest("Ana")


@pytest.fixture
def game(ana):
    return ana.post("/v1/games", {"seed": "moves"})


def test_a_discard_brings_the_computers_whole_turn(ana, game):
    game = ana.move(game, DRAW)["game"]
    answer = ana.move(game, {"type": "discard", "card": game["hand"][0]})
    first, *replies = answer["events"]
    assert first == {"type": "discarded", "version": 2, "seat": 0, "card": game["hand"][0]}
    assert {event["seat"] for event in replies} == {1}
    assert (replies[-1]["type"], replies[-1]["version"]) == ("discarded", answer["game"]["version"])
    assert answer["game"]["turn"] == {"seat": 0, "phase": "draw"}


def test_events_are_the_deal_and_then_every_answers(ana, game):
    path, answered = f"/v1/games/{game['id']}/events", []
    dealt = ana.get(path)["events"]
    assert (dealt[0]["type"], dealt[0]["cards"]) == ("dealt", game["hand"])
    while game["hand_number"] == 1 and game["status"] == "active":
        answer = ana.move(game, eager_move(game))
        game, answered = answer["game"], answered + answer["events"]
    assert ana.get(path)["events"] == dealt + answered
    assert ana.get(f"{path}?since=0")["events"] == answered
    assert ana.get(f"{path}?since=9")["events"] == [e for e in answered if e["version"] > 9]
    assert ana.get(f"{path}?since={game['version']}")["events"] == []


def test_an_illegal_move_is_explained_and_changes_nothing(ana, game):
    assert refused(ana, game, {"type": "discard", "card": game["hand"][0]}, 422, "must_draw_first")
    game = ana.move(game, DRAW)["game"]
    assert refused(ana, game, {"type": "discard", "card": "3H"}, 422, "card_not_in_hand")[
        "params"
    ] == {"card": "3H"}
    refused(ana, game, DRAW, 422, "already_drew")
    assert ana.get(f"/v1/games/{game['id']}") == game


@pytest.mark.parametrize(
    "move",
    [
        "draw",
        {"type": "steal"},
        {"type": "draw", "seat": 0},
        {"type": "discard", "card": "1X"},
        {"type": "meld", "melds": []},
        {"type": "meld", "melds": [{"rank": "K", "cards": []}]},
        {"type": "meld", "melds": [{"cards": ["JK"]}]},
        {"type": "meld", "melds": [{"rank": "K", "cards": ["KH"] * 109}]},
    ],
)
def test_a_malformed_move_is_no_illegal_one(sqlite_api, move):
    ana = sqlite_api.guest()
    assert list(refused(ana, ana.post("/v1/games"), move, 422, "invalid_request")["errors"]) == [
        "move"
    ]


def respelled(move):
    def typed(card):
        suits = {"C": "♣", "D": "♦\ufe0f", "H": "h", "S": "♠\ufe0f"}
        return "jk" if card == "JK" else card[0].lower().replace("t", "10") + suits[card[1]]

    if "card" in move:
        return {**move, "card": typed(move["card"])}
    if not move.get("melds"):
        return {"type": move["type"]}
    singles = [(group["rank"], card) for group in move["melds"] for card in group["cards"]]
    return {**move, "melds": [{"rank": r, "cards": [typed(c)]} for r, c in reversed(singles)]}


def test_a_repeat_in_any_spelling_gives_the_same_events_even_after_the_end(ana, game):
    history = []
    while game["status"] == "active":
        move = eager_move(game)
        answer = ana.move(game, respelled(move))
        assert ana.move(game, move) == answer
        history.append((game, move, answer["events"]))
        game = answer["game"]
    for earlier, move, events in history[::10]:
        assert ana.move(earlier, respelled(move)) == {"game": game, "events": events}


def test_any_other_mismatch_is_stale(ana, game):
    now = ana.play(game, lambda game: game["legal_moves"][-1 if game["version"] else 0], moves=2)
    events = ana.get(f"/v1/games/{game['id']}/events?since=2")["events"]
    assert (events[0]["type"], events[0]["seat"]) in {("drew", 1), ("took_pile", 1)}
    # Version 2 is the computer's move, which is no repeat of mine even if it was a draw.
    for move, version in ((RESIGN, 0), (DRAW, 1), (DRAW, 2), (DRAW, now["version"] + 1)):
        assert refused(ana, now, move, 409, "stale_version", version)["version"] == now["version"]


def test_resigning_ends_the_game_without_a_result(ana, game):
    answer = ana.move(game, RESIGN)
    over = answer["game"]
    assert [event["type"] for event in answer["events"]] == ["resigned", "game_over"]
    assert (over["status"], over["winner"], over["result"]) == ("resigned", 1, None)
    assert (over["hand"], over["finished_at"]) == (game["hand"], "2026-03-11T12:00:00Z")
    refused(ana, over, DRAW, 409, "game_over")
    assert ana.move(game, RESIGN) == answer


def test_of_racing_moves_one_is_played_and_its_twins_get_its_answer(ana, game):
    game = ana.move(game, DRAW)["game"]
    cards = [game["hand"][0], game["hand"][-1]] * 3

    def discard(card):
        body = {"move": {"type": "discard", "card": card}, "version": 1}
        return ana.request("POST", f"/v1/games/{game['id']}/moves", body)

    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(discard, cards))
    assert [answer.status for answer in answers] in ([200, 409] * 3, [409, 200] * 3)
    assert len({answer.data for answer in answers if answer.status == 200}) == 1


@pytest.mark.parametrize("state", [None, '{"format": 0}', "[]", "not JSON", '{"format": 1}'])
def test_a_state_that_cannot_be_read_is_rebuilt_from_the_log(api, ana, game, state):
    game = ana.play(game, moves=12)
    overwrite(api, game, state=state)
    assert ana.get(f"/v1/games/{game['id']}") == game
    assert ana.move(game, eager_move(game))["game"]["version"] > game["version"]


@pytest.mark.parametrize("log", ["0d 0d ", "nonsense", "0d 0mZ:ZZ ", "0d "])
def test_a_damaged_log_is_named(api, ana, game, log):
    overwrite(api, game, state=None, log=log, version=2)
    ana.refused(409, "game_damaged", "GET", f"/v1/games/{game['id']}")


@pytest.mark.parametrize("log", ["0d 0d ", "0d 0m ", "0d 0xZZ ", "0d ", "0d 0d 0d "])
def test_a_damaged_log_gives_no_cut_off_events_though_the_state_is_sound(api, ana, game, log):
    game = ana.move(game, DRAW)["game"]
    overwrite(api, game, log=log, version=2)
    for query in ("", "?since=1"):
        ana.refused(409, "game_damaged", "GET", f"/v1/games/{game['id']}/events{query}")


def test_a_result_that_the_log_does_not_bear_out_is_never_ranked(api, ana):
    game = ana.start_daily()
    state = state_of(find_row(api.backend, game["id"]))
    sides = (state.sides[0]._replace(total=9000), state.sides[1])
    overwrite(api, game, state=write_state(state._replace(sides=sides)))
    path = f"/v1/games/{game['id']}"

    while True:
        body = {"move": eager_move(game), "version": game["version"]}
        answer = ana.request("POST", f"{path}/moves", body)
        if answer.status != 200:
            break
        game = answer.json["game"]
        assert game["status"] == "active"
    assert answer.json["code"] in ("unavailable", "game_damaged")
    assert api.get("/v1/leaderboards/daily/today")["total"] == 0
    assert ana.get(path)["sides"][0]["total"] == 0


def test_a_node_without_the_games_computer_does_not_play_it(api, ana, game):
    overwrite(api, game, computer="medium-99")
    refused(ana, game, DRAW, 409, "game_damaged")
    assert ana.get(f"/v1/games/{game['id']}") == {**game, "computer": "medium-99"}
