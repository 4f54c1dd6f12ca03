"""What tests of running nodes share: clients that retry, and a look at what was stored."""

import itertools
import json
import secrets
import subprocess
import time
from contextlib import contextmanager

import sqlalchemy as sa
import urllib3
from prometheus_client.parser import text_string_to_metric_families

from app.config import database_url
from app.db.database import Database
from app.db.schema import metadata
from app.services.rounds import queries as rounds
from app.services.rounds.round import DAYS
from tests.support.api import Client, Guest, Remote
from tests.support.nodes import CANASTA, environment, midday_zone

# Nodes run on the real clock, so their day is put where it is far from midnight.
MIDDAY = midday_zone()


def canasta(*arguments, **settings):
    """Run a command to its end."""
    command, env = [CANASTA, *map(str, arguments)], environment(**settings)
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)


def log_lines(node):
    """Every whole line so far, each of which must be JSON."""
    return [json.loads(line) for line in node.log.split("\n")[:-1]]


def scrape(remote, name):
    text = remote.request("GET", "/metrics").data.decode()
    return {
        tuple(value for _, value in sorted(sample.labels.items())): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == name and sample.labels["route"] not in ("/metrics", "/readyz")
    }


def gauges(client):
    """By name, followed by any labels' values."""
    families = text_string_to_metric_families(client.request("GET", "/metrics").data.decode())
    samples = (sample for family in families for sample in family.samples)
    return {" ".join([one.name, *one.labels.values()]): one.value for one in samples}


@contextmanager
def opened(url):
    database = Database(database_url(url), no_time_limit=True)
    try:
        yield database
    finally:
        database.close()


def contents(url):
    """Every row, by table."""
    with opened(url) as database, database.snapshot() as connection:
        return {
            name: connection.execute(sa.select(table).order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
        }


def only_day(url):
    """The one day that the nodes have dealt, secret seed included."""
    with opened(url) as database, database.read() as connection:
        (day,) = rounds.between(connection, DAYS)
    return day


class Retrying(Client):
    """Takes the nodes in turn, and sends a request again until one of them has answered it."""

    def __init__(self, nodes):
        self._remotes = itertools.cycle([Remote(node.url) for node in nodes])
        self.broken = self.unavailable = 0

    def send(self, method, path, data, headers):
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline:
            try:
                answer = next(self._remotes).send(method, path, data, headers)
            except urllib3.exceptions.HTTPError:
                self.broken += 1
            else:
                # A worker that is killed among its headers leaves what reads as an empty answer.
                if not answer.data and answer.status != 204:
                    continue
                if answer.status != 503:
                    return answer
                assert answer.json["code"] == "unavailable"
                assert int(answer.headers["Retry-After"]) >= 1
                self.unavailable += 1
            time.sleep(0.05)
        raise TimeoutError(f"No node answered {method} {path}.")

    def guest(self):
        key = {"Idempotency-Key": secrets.token_urlsafe(24)}
        return Guest(self, self.post("/v1/players", headers=key))
