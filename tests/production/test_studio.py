"""The example of a studio's server, and `canasta sandbox`, on real nodes."""

import json
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from app.bots import DAILY_COMPUTER
from tests.support.api import TODAY, Guest, Remote
from tests.support.back_office import (
    SANDBOX,
    Office,
    game_of,
    journal,
    office,
    sandbox_key,
    serving,
)
from tests.support.contests import Challenge
from tests.support.dailies import finish_daily
from tests.support.every_table import accept
from tests.support.nodes import CANASTA, Node, environment, plain_gunicorn
from tests.support.operating import MIDDAY, canasta
from tests.support.tables import RESIGN, Party

EXAMPLE = Path(__file__).parents[2] / "docs/examples/studio.py"
# Runs the example, and ends it without warning just before one of its requests.
CRASHING = """
import os, runpy, sys, urllib.request
left, real = int(sys.argv.pop(1)), urllib.request.urlopen
def urlopen(*arguments, **options):
    global left
    left -= 1
    return real(*arguments, **options) if left else os._exit(9)
urllib.request.urlopen = urlopen
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


class Studio:
    """The example, with all that it has printed."""

    def __init__(self, url, key, folder):
        self.env = environment(CANASTA_URL=url, CANASTA_KEY=key)
        self.state, self.lines = folder / "studio.db", []

    def run(self, *arguments, crash_at=0):
        command = [sys.executable, "-c", CRASHING, str(crash_at), EXAMPLE, *arguments]
        return subprocess.run(command, env=self.env, capture_output=True, text=True)

    def announce(self, crash_at=0):
        done = self.run("announce", self.state, crash_at=crash_at)
        assert done.returncode in ((0, 9) if crash_at else (0,)), done.stderr
        self.lines += done.stdout.splitlines()

    def prizes(self):
        with closing(sqlite3.connect(self.state)) as state:
            return sorted(state.execute("SELECT * FROM prizes"))


def test_a_studio_moves_in_and_pays_each_prize_of_two_weeks_once(postgres_url, tmp_path):
    deal = SimpleNamespace(
        seed="studio", terms=SimpleNamespace(target=3000, computer=DAILY_COMPUTER)
    )
    games = [game_of(deal, f"person {number}") for number in range(2)]
    worse, better = map(journal, sorted(games, key=lambda steps: steps[-1].after.result.score))
    with Node(postgres_url, 1, SANDBOX) as node:
        remote = Remote(node.url)
        office = Office(
            remote, sandbox_key(postgres_url, "sandbox", "read", "moderate", "contests")
        )
        studio = Studio(node.url, sandbox_key(postgres_url, "tokens", "read"), tmp_path)
        now = office.move_clock()
        start = now.replace(hour=12, minute=0) + timedelta(days=7 - now.weekday())
        monday = office.move_clock(seconds=(start - now).total_seconds()).date()
        streak = {"current": 120, "last_played": str(monday - timedelta(days=1))}
        names = ["ana", "bo", "cy", "zed"]
        accounts = [{"external_id": one, "name": one.title(), "streak": streak} for one in names]
        (tmp_path / "accounts.json").write_text(json.dumps({"players": accounts}))
        moved_in = studio.run("move-in", studio.state, tmp_path / "accounts.json")
        assert "'created': 4" in moved_in.stdout

        def signed_in(account):
            [player] = office.get(f"/players?external_id={account}")["players"]
            token = studio.run("sign-in", account).stdout.strip()
            return Guest(remote, {"player": player, "token": token})

        ana, bo, cy, zed = map(signed_in, names)
        league = ana.post("/v1/leagues", {"name": "Club"})
        for member in (bo, zed):
            accept(member, league)
        zed.delete("/v1/me")
        office.post("/tables", {"players": [bo.id, None], "turn_seconds": 36_000})

        def play(*attempts, minutes=30):
            for player, _ in attempts:
                player.start_daily()
            office.move_clock(minutes=minutes)
            path = f"/v1/dailies/{remote.get('/v1/dailies/today')['date']}/submissions"
            return [player.post(path, {"moves": moves})["game_id"] for player, moves in attempts]

        due = []
        for number in range(14):
            date = monday + timedelta(days=number)
            winner, loser = (ana, bo) if number < 7 else (bo, ana)
            office.post("/sandbox/deal", {"seed": deal.seed})
            play((loser, worse), (winner, worse if number == 13 else better))
            if number == 13:
                # Cy tops the board in no time, which is flagged but not held.
                [flagged] = play((cy, better), minutes=0)
                due.append((str(date), "ana"))
            due.append((str(date), "ana" if number < 7 else "bo"))
            if date.weekday() == 6:
                due.append((f"{date:%G-W%V} {league['id']}", "ana" if number < 7 else "bo"))
            office.move_clock(hours=9)
            studio.announce(crash_at=number + 2)
            if number % 3 == 0:
                studio.announce()
            office.move_clock(hours=14, minutes=30)

        studio.announce()
        assert len(studio.prizes()) == 14, "The last day and its week await verdicts."
        office.verdict(flagged, "strike")
        for result in office.get(f"/flags?date={date}&undecided=true")["results"]:
            office.verdict(result["game_id"], "clear")
        for crash_at in (5, 7, 0, 0):
            studio.announce(crash_at)

        assert studio.prizes() == sorted(due)
        assert len([line for line in studio.lines if line.endswith(" won.")]) == 14 + 2
        assert studio.lines.count("To cy: your streak ends tonight, at 120.") == 1
        assert "To bo: your turn." in studio.lines
        assert any(line.startswith("To bo: your friend beat you: Ana") for line in studio.lines)
        assert office.get(f"/players/{ana.id}")["streak"]["current"] == 134
        assert "no such account" in studio.run("sign-in", "zed").stderr
        assert office.get("/players?external_id=zed")["players"] == []
        assert not [line for line in studio.lines if "zed" in line.lower()]
        newcomer = Guest(
            remote, {"player": {"id": ""}, "token": studio.run("vouch", "di").stdout.strip()}
        )
        assert newcomer.get("/v1/me")["linked"]


def test_one_command_starts_a_furnished_sandbox_that_leaves_nothing_behind(tmp_path):
    real = tmp_path / "real.db"
    with Node(f"sqlite:///{real}", env=MIDDAY, command=(CANASTA, "sandbox")) as node:
        remote = Remote(node.url)
        key, token = re.findall(r"^(?:Operator's key|Player's token): (\S+)$", node.log, re.M)
        office, ana = Office(remote, key), Guest(remote, {"player": {"id": ""}, "token": token})
        assert "100%" in node.log
        assert [day["ranked"] > 10 for day in office.get("/stats")["days"][-8:]] == [True] * 8
        assert len(office.every("players", "/players")) == 37
        assert ana.get("/v1/me/stats")["dailies"]["current_streak"] == 7
        [league] = ana.get("/v1/leagues")["leagues"]
        assert ana.get(f"/v1/leaderboards/daily/today?league={league['id']}")["total"] == 4
        assert remote.get("/v1/tournaments")["tournaments"][0]["round"]["players"] == 3
        [folder] = node.folder.glob("canasta-sandbox-*")
        assert (node.stop(), folder.exists(), real.exists()) == (0, False, False)


def test_a_sandbox_whose_port_is_taken_says_so_before_it_plays():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = canasta("sandbox", "--port", str(taken.getsockname()[1]))
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(r"Error: Port \d+ cannot be used: .* with --port\.\n", done.stderr)


def test_a_node_does_not_start_on_the_wrong_kind_of_database(sqlite_url):
    assert canasta("db", "upgrade", DATABASE_URL=sqlite_url, **SANDBOX).returncode == 0
    for node in (Node(sqlite_url), plain_gunicorn(sqlite_url)):
        with pytest.raises(RuntimeError, match="Error: CANASTA_SANDBOX: is off"), node:
            pass


def test_a_bad_row_is_numbered_as_in_the_file(sqlite_api, tmp_path):
    rows, file = [{"external_id": number} for number in range(1103)], tmp_path / "accounts.json"

    def ending_in(row):
        return json.dumps({"players": [*rows, row]})

    with serving(sqlite_api) as url:
        studio = Studio(url, office(sqlite_api).key, tmp_path)
        for text, why in [
            (ending_in({"external_id": "x", "created_at": "1/5/24"}), "players[1103].created_at"),
            (ending_in({"external_id": "7"}), "[1103].external_id is the same as in players[7]"),
            ("id,name", "cannot be read as JSON"),
            ("[]", '{"players": [...]}'),
        ]:
            file.write_text(text)
            done = studio.run("move-in", studio.state, file)
            assert (done.returncode, why in done.stderr) == (1, True), done.stderr
            assert "players[103]" not in done.stderr and "Traceback" not in done.stderr


def test_an_exported_streak_is_warned_of_on_its_last_evening(sqlite_api, tmp_path):
    rows = [
        {"external_id": number, "streak": {"current": "120", "last_played": f"{date}T18:00:00Z"}}
        for number, date in enumerate(["2026-03-09", "2026-03-10", "2026-03-11"])
    ]
    (tmp_path / "accounts.json").write_text(json.dumps({"players": rows}))
    sqlite_api.clock.advance(hours=10)
    with serving(sqlite_api) as url:
        studio = Studio(url, office(sqlite_api).key, tmp_path)
        assert studio.run("move-in", studio.state, tmp_path / "accounts.json").returncode == 0
        for number in (1, 2):
            studio.announce()
            notices = [line for line in studio.lines if line.startswith("To ")]
            assert notices[number - 1 :] == [f"To {number}: your streak ends tonight, at 120."]
            sqlite_api.clock.advance(days=1)


def test_guests_hear_of_their_friends_and_win_prizes_too(sqlite_api, tmp_path):
    party = Party.of(sqlite_api, "AB")
    ana, bo = party.people
    party.move(lambda _: RESIGN)
    bo.post(f"{party.path}/rematch")
    Challenge(ana, bo)
    office(sqlite_api).verdict(finish_daily(sqlite_api, ana, TODAY)["game_id"], "clear")
    sqlite_api.clock.advance(days=1, hours=9)
    with serving(sqlite_api) as url:
        studio = Studio(url, office(sqlite_api).key, tmp_path)
        studio.announce()
        studio.announce()

    def heard(player):
        start = f"To guest {player.id}: "
        return [line.removeprefix(start) for line in studio.lines if line.startswith(start)]

    assert heard(ana) == [
        "BBB sat down at your table.",
        "the cards are dealt.",
        "your game is over: resigned.",
        "BBB wants a rematch.",
        "BBB took up your challenge.",
        "your streak ends tonight, at 1.",
    ]
    assert heard(bo)[1:] == ["your game is over: won."]
    assert studio.prizes() == [(TODAY, f"guest {ana.id}")]
