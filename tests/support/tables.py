"""People at a table, through the API."""

from datetime import datetime
from unittest.mock import patch

from app import ids
from app.services.games import starting
from tests.support.api import eager_move

SUPPORTS = {"supports": ["tables", "ask_partner"]}
SHORT = {"ruleset": "partnership", "level": "easy", "target": 500, "turn_seconds": 60}
ASK, DRAW, RESIGN = {"type": "ask"}, {"type": "draw"}, {"type": "resign"}


def sit_down(player, table):
    return player.post(f"/v1/invites/{table['invite_code']}/accept", SUPPORTS)


def patient_move(game):
    """Asks whenever it may. It takes no pile, since that often goes out with no chance to ask."""
    return next((move for move in (DRAW, ASK) if move in game["legal_moves"]), eager_move(game))


class Party:
    """`people` by seat, with `None` for a computer. In this process, `seed` fixes the cards."""

    def __init__(self, people, *, deal=True, seed=None, **terms):
        self.people = list(people)
        self.host, *others = filter(None, people)
        with patch.object(starting, "new_secret", (lambda: seed) if seed else ids.new_secret):
            self.made = self.host.post("/v1/tables", {**SHORT, **terms})
        self.id, self.path = self.made["id"], f"/v1/tables/{self.made['id']}"
        for player in others:
            sit_down(player, self.made)
        for seat, player in enumerate(people):
            if player and None in people:
                self.host.post(f"{self.path}/seats", {"player_id": player.id, "seat": seat})
        if deal:
            self.deal()

    def deal(self):
        self.game_id = self.host.post(f"{self.path}/start")["game_id"]
        self.game_path = f"/v1/games/{self.game_id}"

    @classmethod
    def of(cls, api, seats="ABCD", **options):
        """A letter for each person, and a dot for each computer."""
        ruleset = "partnership" if len(seats) == 4 else "two_player"
        people = [None if name == "." else api.guest(name * 3) for name in seats]
        return cls(people, ruleset=ruleset, **options)

    def table(self, player=None):
        return (player or next(filter(None, self.people))).get(self.path)

    def statuses(self):
        return [seat["status"] for seat in self.table()["seats"]]

    def game(self, seat):
        return self.people[seat].get(self.game_path)

    def leave(self, seat):
        player, self.people[seat] = self.people[seat], None
        player.delete(f"{self.path}/players/{player.id}")

    def move(self, choose=eager_move):
        """By whoever is to play. Gives `{game, events}`."""
        seat = self.table()["turn"]
        game = self.game(seat)
        return self.people[seat].move(game, choose(game))

    def play_until(self, is_reached, choose=eager_move):
        """Gives the game of the seat that is then to play, or at the end of any seat."""
        game = next(filter(None, self.people)).get(self.game_path)
        while game["turn"]:
            if game["turn"]["seat"] != game["seat"]:
                game = self.game(game["turn"]["seat"])
            if is_reached(game):
                break
            game = self.people[game["seat"]].move(game, choose(game))["game"]
        return game

    def play_to_turn_of(self, seat):
        return self.play_until(lambda game: game["seat"] == seat)

    def finish(self):
        return self.play_until(lambda _: False)

    def seconds_left(self):
        table = self.table()
        deadline, now = (datetime.fromisoformat(table[name]) for name in ("deadline", "now"))
        return (deadline - now).total_seconds()

    def run_out_the_clock(self, api):
        api.clock.advance(seconds=self.seconds_left())


def at_a_question(api, seats="ABCD"):
    """A party, and the seat that has just been asked "May I go out?"."""
    for number in range(20):
        party = Party.of(api, seats, seed=f"ask-{number}", rules={"ask_partner": True})
        game = party.play_until(lambda game: game["turn"]["phase"] == "answer", patient_move)
        if game["turn"]:
            return party, game["seat"]
    raise AssertionError("Nobody asked.")
