"""Keep a small database of the current revision, for every later release to open.

Run `python -m tests.db.sample_release` once after adding a migration. Never change a sample.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from app.db import migrate
from tests.support.api import TODAY, Api
from tests.support.back_office import office
from tests.support.dailies import finish_daily
from tests.support.every_table import accept, start_attempt
from tests.support.house_rules import ASKING_GAME, play_until
from tests.support.tables import Party
from tests.support.tournaments import Cup

RELEASED = Path(__file__).with_name("released")


def play(api):
    ana, bo = api.guest("Ana"), api.guest("Zoë 🂡")
    ranked = [finish_daily(api, one, TODAY, style) for style, one in enumerate((ana, bo))]
    bo.post(f"/v1/players/{ana.id}/reports")
    api.clock.advance(days=1)
    casual = ana.post("/v1/games", {"ruleset": "partnership", "level": "hard"})
    unfinished = [ana.play(game, moves=8)["id"] for game in (ana.start_daily(), casual)]
    league = bo.post("/v1/leagues", {"name": "The Tuesday Club"})
    challenge = bo.post("/v1/challenges", {"ruleset": "partnership", "target": 3000})
    for group in (league, challenge):
        accept(ana, group)
    bo.play(start_attempt(bo, challenge))
    attempt = ana.play(start_attempt(ana, challenge), moves=8)
    house = ana.post("/v1/games", ASKING_GAME)
    house = play_until(ana, house, lambda game: game["turn"]["phase"] == "answer")
    short = ana.post("/v1/challenges", {"rules": {"hand_size": 13}, "target": 500})
    party = Party([bo, None, ana, None], rules={"ask_partner": True})
    party.run_out_the_clock(api)
    party.move()
    cup = Cup(office(api), ruleset="partnership", rules={"hand_size": 13})
    cup.play(bo)
    in_round = ana.play(cup.start(ana), moves=2)
    streak = {"current": 120, "last_played": TODAY}
    cup.office.post("/imports", {"players": [{"external_id": "account-1", "streak": streak}]})
    cup.office.patch(f"/leagues/{league['id']}", {"name": "The Friday Club", "owner_id": ana.id})
    friends = {
        "recovery_code": ana.post("/v1/me/recovery-code")["code"],
        "league": league,
        "challenge": challenge,
    }
    paths = [
        *("/v1/leagues", f"/v1/leagues/{league['id']}/members", f"/v1/games/{attempt['id']}"),
        *(f"/v1/leaderboards/all-time?league={league['id']}", f"/v1/challenges/{challenge['id']}"),
        *("/v1/me", "/v1/me/stats", "/v1/leaderboards/all-time", f"/v1/dailies/{TODAY}"),
        *(f"/v1/leaderboards/daily/{TODAY}", f"/v1/games/{ranked[1]['game_id']}/record"),
        *(f"/v1/games/{game_id}" for game_id in unfinished),
        *(f"/v1/games/{house['id']}", f"/v1/games/{house['id']}/events"),
        f"/v1/challenges/{short['id']}",
        *(cup.path, cup.board(1), cup.board("all-time"), f"/v1/games/{in_round['id']}"),
        *(party.path, party.game_path, f"{party.game_path}/events"),
    ]
    answers = {path: ana.get(path) for path in paths}
    for answer in answers.values():
        # Which moves are listed is no stored fact, and sentences may be reworded.
        answer.pop("legal_moves", None)
        answer.get("pile", {}).pop("refusal", None)
    now = api.clock().isoformat()
    sample = {"now": now, "session": ana.session, "unfinished": unfinished, "answers": answers}
    return {**sample, "friends": friends}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        api = Api(f"sqlite:///{folder}/sample.db")
        with (RELEASED / f"{migrate.head()}.json").open("x") as file:
            json.dump(play(api), file)
        api.close()
        with closing(sqlite3.connect(f"{folder}/sample.db")) as database:
            (RELEASED / f"{migrate.head()}.sql").write_text("\n".join(database.iterdump()) + "\n")
