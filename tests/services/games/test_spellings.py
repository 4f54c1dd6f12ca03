"""However a person spells a legal move, the answers and all that is stored are the same."""

import functools
import random
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest

from app import bots
from app.engine import TWO_PLAYER, legal_moves, new_game, view
from app.engine.cards import WILDS
from app.services.games import moving
from app.services.games.game import ContestKind
from tests.support.accounts import stored
from tests.support.api import TODAY, Api
from tests.support.contests import SEED, enter


@functools.cache
def games_that_end_on_new_melds(computer):
    """The player's moves in two games whose last turn begins several melds.

    One ends with a meld, and the other with a discard.
    """
    games = []
    for style in range(500):
        chance, state, own = random.Random(style), new_game(TWO_PLAYER, 3000, SEED), []
        while state.status == "active":
            careless = chance.choice(legal_moves(view(state, 0)))
            own.append(careless if chance.random() < 0.2 else bots.computer_move("hard-2", state))
            state = moving.move_and_replies(state, 0, own[-1], computer)[-1].after
        if state.scoresheet[-1].went_out == 0 and len(state.new_melds) > 1:
            games.append(own)
        if len(games) == 2 and {game[-1].type for game in games} == {"meld", "discard"}:
            return games
        del games[1:]
    raise AssertionError("No two such games were found.")


def respelled(move, chance):
    """Groups from the highest rank or shuffled, split, with and without ranks, in any case."""

    def card(name):
        return chance.choice([name, name.lower(), name.replace("T", "10").replace("H", "♥")])

    if not move.melds:
        return move.to_json() | ({"card": card(move.card)} if move.card else {})
    groups = []
    for rank, cards in reversed(move.melds):
        shuffled, cut = chance.sample(cards, len(cards)), chance.randrange(len(cards))
        for part in filter(None, (shuffled[:cut], shuffled[cut:])):
            named = WILDS.issuperset(part) or chance.random() < 0.5
            groups.append(
                {"cards": list(map(card, part))} | ({"rank": card(rank)} if named else {})
            )
    if chance.random() < 0.3:
        chance.shuffle(groups)
    return {"type": move.type, "melds": groups}


@pytest.fixture
def twins(sqlite_api, tmp_path):
    """Begins an attempt, and gives it with its player on two copies of the database."""

    def begin(kind):
        player = sqlite_api.guest("Ana")
        with (
            patch("app.services.daily.dealing.new_secret", lambda: SEED),
            patch("app.services.tournaments.dealing.new_secret", lambda: SEED),
        ):
            game = enter(kind, sqlite_api, player).begin(player)
        with (
            closing(sqlite3.connect(sqlite_api.backend.database.url.database)) as original,
            closing(sqlite3.connect(tmp_path / "twin.db")) as copy,
        ):
            original.backup(copy)
        made.append(Api(f"sqlite:///{tmp_path}/twin.db"))
        return game, player, player.on(made[0])

    made = []
    yield begin
    made[0].close()


def rows_of(player):
    """A board's revision, and which row a day's count goes to, are drawn at random."""
    rows = stored(player.client)
    del rows["boards"], rows["day_counts"]
    return rows


def send(player, game, moves):
    body = {"before": moves[:-1], "move": moves[-1], "version": game["version"]}
    return player.post(f"/v1/games/{game['id']}/moves", body)


@pytest.mark.parametrize("ahead", [False, True], ids=["one by one", "in before"])
@pytest.mark.parametrize("number", [0, 1])
@pytest.mark.parametrize("kind", ContestKind)
def test_no_spelling_changes_an_answer_or_a_row(twins, kind, number, ahead):
    game, plain, quirky = twins(kind)
    own, chance = games_that_end_on_new_melds(game["computer"])[number], random.Random(number)
    waiting, events, seen = [], [], game
    for move in own:
        answer = send(plain, game, [move.to_json()])
        game = answer["game"]
        waiting.append(respelled(move, chance))
        events += answer["events"]
        if ahead and move.type == "meld" and answer["events"][-1]["type"] == "melded":
            continue
        assert send(quirky, seen, waiting) == {"game": game, "events": events}
        assert rows_of(quirky) == rows_of(plain)
        waiting, events, seen = [], [], game
    assert (game[kind]["standing"], waiting) == ("ranked", [])


@pytest.mark.parametrize("number", [0, 1])
def test_no_spelling_changes_a_submission(twins, number):
    game, plain, quirky = twins(ContestKind.DAILY)
    own, chance = games_that_end_on_new_melds(game["computer"])[number], random.Random(number)
    path = f"/v1/dailies/{TODAY}/submissions"
    answer = plain.post(path, {"moves": [move.to_json() for move in own]})
    assert quirky.post(path, {"moves": [respelled(move, chance) for move in own]}) == answer
    assert rows_of(quirky) == rows_of(plain)
