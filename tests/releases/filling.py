"""Using a release through its API, as its players and its operator did."""

import json
from datetime import UTC, datetime

from tests.support.api import Guest, Remote
from tests.support.every_table import SHORT_GAME, accept, start_attempt
from tests.support.operating import opened
from tests.support.tables import RESIGN, Party
from tests.support.tournaments import Cup

KEY = {"Idempotency-Key": "a-key-that-the-release-stored"}
SETUP = {"ruleset": "partnership", "level": "hard"}
HOUSE_RULES = {"rules": {"draw_count": 1, "pile_always_frozen": True}, "target": 500}
BOARDS = ("daily/today", "weekly/current", "monthly/current", "all-time")


class Player(Guest):
    """Its answers are not held to today's `openapi.yaml`, whose new fields a release lacks."""

    def request(self, method, path, body=None, *, headers=None):
        data = None if body is None else json.dumps(body).encode()
        return self.send(
            method, path, data, {"Content-Type": "application/json", **(headers or {})}
        )


class Operator(Player):
    def request(self, method, path, *args, **options):
        return super().request(method, f"/admin/v1{path}", *args, **options)


def enter(node, path, body):
    nobody = Remote(node.url)
    answer = nobody.send("POST", path, json.dumps(body), {"Content-Type": "application/json"})
    assert answer.status < 300, answer.data
    return Player(nobody, answer.json)


def sign_in(node, provider, subject):
    return enter(node, "/v1/tokens", {"id_token": provider.id_token(subject, datetime.now(UTC))})


def finish(player, game):
    """Only drawing and discarding loses soonest."""
    return player.play(game, lambda game: min(game["legal_moves"], key=lambda m: "melds" in m))


def game_paths(*games):
    return [f"/v1/games/{game['id']}{part}" for game in games for part in ("", "/events")]


def play_alone(node, made):
    """What 1.0 had. Each of these functions adds to `made`, and to the paths that show it all."""
    names = ("Ana", "Bo", "Zoë 🂡")
    made.ana, made.bo, made.zoe = (enter(node, "/v1/players", {"name": name}) for name in names)
    ana, bo, zoe = made.ana, made.bo, made.zoe
    ranked, _ = (finish(player, player.start_daily()) for player in (ana, bo))
    bo.post(f"/v1/players/{ana.id}/reports")
    made.finished = finish(ana, ana.post("/v1/games", {"level": "medium"}))
    made.casual = ana.play(ana.post("/v1/games", SETUP, headers=KEY), moves=8)
    made.daily = zoe.play(zoe.start_daily(), moves=8)

    made.paths += ["/v1/me", "/v1/me/stats", "/v1/me/export"]
    made.paths += ["/v1/dailies", "/v1/dailies/today", "/v1/dailies/today/stats"]
    made.paths += game_paths(ranked, made.finished, made.casual)
    made.paths.append(f"/v1/games/{made.finished['id']}/record")
    for path in ("/v1/games", *(f"/v1/leaderboards/{board}" for board in BOARDS)):
        first = f"{path}?limit=1"
        second = f"{first}&cursor={ana.get(first)['next_cursor']}"
        made.paths += [path, first, second]
        if back := ana.get(second).get("previous_cursor"):
            made.paths.append(f"{first}&cursor={back}")


def play_with_friends(made):
    """What 1.1 added."""
    ana, zoe = made.ana, made.zoe
    league = ana.post("/v1/leagues", {"name": "Club"})
    made.challenge = ana.post("/v1/challenges", SHORT_GAME)
    for group in (league, made.challenge):
        accept(zoe, group)
    finish(ana, start_attempt(ana, made.challenge))
    made.attempt = zoe.play(start_attempt(zoe, made.challenge), moves=4)
    made.recovery_code = ana.post("/v1/me/recovery-code")["code"]
    made.paths += ["/v1/leagues", f"/v1/leagues/{league['id']}"]
    made.paths += ["/v1/challenges", f"/v1/challenges/{made.challenge['id']}"]
    made.paths.append(f"/v1/leaderboards/daily/today?league={league['id']}")


def play_at_tables_and_in_a_round(node, made):
    """What 1.2 added."""
    ana, bo, zoe = made.ana, made.bo, made.zoe
    made.house_game = ana.play(ana.post("/v1/games", HOUSE_RULES), moves=4)
    made.paths += game_paths(made.house_game)

    made.party = Party([ana, bo, None, zoe], turn_seconds=36_000, rules={"ask_partner": True})
    made.party.play_to_turn_of(3)
    made.over = Party([ana, bo], ruleset="two_player")
    made.over.move(lambda _: RESIGN)
    made.rematch = bo.post(f"{made.over.path}/rematch")
    made.paths += ["/v1/tables", made.party.path, made.over.path]
    made.paths += game_paths(*({"id": party.game_id} for party in (made.party, made.over)))

    operator = Operator(Remote(node.url), {"player": {"id": ""}, "token": made.key})
    made.cup = Cup(operator, opens_at=datetime.now(UTC))
    made.round_game = zoe.play(made.cup.start(zoe), moves=2)
    made.paths += game_paths(made.cup.play(ana))
    made.paths += ["/v1/tournaments", made.cup.path, made.cup.round(), f"{made.cup.round()}/stats"]
    made.paths += [made.cup.board(), made.cup.board("all-time")]
    made.strict_cup = Cup(operator, "strict", datetime.now(UTC), requires_identity=True)


def play_unfairly(node, made, provider, database_url):
    """On a node of 1.2 that holds flagged results, and whose daily requires an identity."""
    leaver = sign_in(node, provider, "leaver")
    leaver.start_daily()
    made.strict_cup.start(leaver)
    leaver.delete("/v1/me")

    made.hasty = sign_in(node, provider, "hasty")
    game = made.hasty.start_daily()
    # An hour in the future, so that it is too fast however busy this machine is.
    with opened(database_url) as database, database.write() as connection:
        later = "created_at = created_at + 3600000000"
        connection.exec_driver_sql(f"UPDATE games SET {later} WHERE id = '{game['id']}'")
    made.held = finish(made.hasty, game)
    assert made.held["daily"]["standing"] == "held"
