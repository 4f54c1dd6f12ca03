"""What hosts do differently: no release step, temporary disks, open routes and IPv6."""

import shlex
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.api.http import problems
from app.cli import main
from app.config import load_settings
from app.config.doubts import doubts
from app.services import errors
from tests.support.api import Api, Remote
from tests.support.nodes import Node, wait_until
from tests.support.operating import log_lines

ROOT = Path(__file__).parents[2]
PROCFILE = dict(line.split(": ") for line in (ROOT / "Procfile").read_text().splitlines())


def web(url, *options, **env):
    program, *arguments = shlex.split(PROCFILE["web"])
    command = [Path(sys.executable).with_name(program), *arguments, *options]
    return Node(url, env=env, command=command, cwd=ROOT)


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


def test_web_alone_migrates_warns_and_listens_on_both_kinds_of_address(tmp_path):
    with web(f"sqlite:///{tmp_path}/new.db", CANASTA_RATELIMITS="on") as node:
        for host in ("127.0.0.1", "[::1]")[: 1 + has_ipv6()]:
            assert Remote(f"http://{host}:{node.port}").guest().start_daily()["status"] == "active"
            assert Remote(f"http://{host}:{node.port}").request("GET", "/metrics").status == 200
        warned = [one["message"] for one in log_lines(node) if one["level"] == "warning"]
    assert [text.split()[0] for text in warned] == ["CANASTA_RATELIMITS"]


def test_web_puts_a_restored_backup_into_wal_mode(sqlite_url, tmp_path):
    def ask(path, statement):
        with closing(sqlite3.connect(path)) as connection:
            return connection.execute(statement).fetchall()

    restored = tmp_path / "restored.db"
    ask(sqlite_url.removeprefix("sqlite:///"), f"VACUUM INTO '{restored}'")
    assert ask(restored, "PRAGMA journal_mode") == [("delete",)]
    with web(f"sqlite:///{restored}"):
        assert ask(restored, "PRAGMA journal_mode") == [("wal",)]


def test_a_host_that_is_set_up_well_and_a_laptop_get_no_warning():
    hosted = {"RENDER": "true", "DATABASE_URL": "postgres://db.example/canasta"}
    assert list(doubts(load_settings(hosted), hosted)) == []
    assert list(doubts(load_settings({}), {})) == []


def test_preloaded_workers_add_up_their_metrics(sqlite_url):
    with web(sqlite_url, "--preload") as node:
        remote = Remote(node.url)
        for _ in range(40):
            remote.get("/v1/rulesets")
        # Whichever worker answers, and also once both have been replaced.
        node.process.send_signal(signal.SIGHUP)
        line = b'canasta_requests_total{method="GET",route="/v1/rulesets",status="200"} 40.0'
        wait_until(lambda: node.log.count("Worker exiting") == 2, "new workers")
        assert line in remote.request("GET", "/metrics").data


def test_metrics_can_ask_for_a_token(sqlite_url):
    api = Api(sqlite_url, CANASTA_METRICS_TOKEN="sesame")
    for client, headers in (
        (api, {}),
        (api.guest(), {}),
        (api, {"Authorization": "Bearer sésame"}),
    ):
        client.refused(401, "unauthorized", "GET", "/metrics", headers=headers)
    answer = api.request("GET", "/metrics", headers={"Authorization": "Bearer sesame"})
    assert b"canasta_requests_total" in answer.data
    api.close()


@pytest.mark.parametrize(
    ("status", "title"), [(413, "Request Entity Too Large"), (422, "Unprocessable Entity")]
)
def test_a_title_does_not_follow_pythons_renaming(monkeypatch, status, title):
    monkeypatch.setattr(problems.HTTPStatus(status), "phrase", "As in Python 3.13")
    assert problems.problem_json(errors.Problem("name_rejected"), status)["title"] == title


def test_a_sqlite_that_is_too_old_stops_the_start(sqlite_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    result = CliRunner().invoke(main, ["db", "upgrade"], env={"DATABASE_URL": sqlite_url})
    assert result.exit_code == 1
    assert "must be 3.30 or later" in result.output
