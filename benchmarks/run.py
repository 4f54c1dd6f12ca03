"""Measure everything in docs/running/performance.md, on scratch databases and loopback only."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterable

import click

from app.ids import new_id
from benchmarks import (
    against_release,
    countries,
    fair_play,
    fair_play_rounds,
    offline,
    ratings,
    replay,
    service,
    strangers,
    waiters,
)
from benchmarks.filled_site import Plan, Site
from benchmarks.report import Figure
from tests.support.pooler import pooled
from tests.support.postgres import Postgres, postgres_programs

_PATH = f"{os.environ['PATH']}:/usr/sbin"
PARTS = (
    "replay",
    "offline",
    "fair-play",
    "ratings",
    "sqlite",
    "postgres",
    "countries",
    "strangers",
)


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--players", default=1_000_000, show_default=True, type=click.IntRange(100))
@click.option("--seconds", default=2, show_default=True, type=click.IntRange(1, 30))
@click.option("--rounds", default=5, show_default=True, type=click.IntRange(1, 9))
@click.option("--only-release", is_flag=True, help="Only compare with the latest release.")
def main(
    parts: tuple[str, ...], players: int, seconds: int, rounds: int, only_release: bool
) -> None:
    parts = parts or PARTS
    on_postgres = {"postgres", "countries", "strangers"} & set(parts)
    if {"sqlite", "postgres", "countries"} & set(parts) and not shutil.which("wrk"):
        raise click.ClickException("The load tool wrk is not installed.")
    if on_postgres and not postgres_programs():
        raise click.ClickException("PostgreSQL is not installed. Try ARGS='replay sqlite'.")
    if "postgres" in parts and not only_release and not shutil.which("pgbouncer", path=_PATH):
        raise click.ClickException("PgBouncer is not installed.")
    plan = Plan(players, max(50, players // 100), seconds, rounds)

    def measure(title: str, new_database: Callable[[], str], server: Postgres | None) -> None:
        _show(f"{title}, beside the release", against_release.measure(server, plan))
        if only_release:
            return
        large = Site(new_database(), plan.large)
        sitters = waiters.seat_people(large.backend)
        _show(title, service.measure(large, Site(new_database(), plan.small), sitters, plan))
        _show(f"{title}, {waiters.TABLES} live tables", waiters.live(large.url, sitters))
        if server:
            with pooled(server, large.url) as url:
                _show("The same through a transaction pooler", waiters.live(url, sitters))

    if "replay" in parts:
        _show("Replay", replay.measure())
    if "offline" in parts:
        _show("Offline play, in QuickJS", offline.measure())
    if "fair-play" in parts:
        _show("Fair play, simulated", fair_play.measure())
        _show("Fair play on a tournament's terms, simulated", fair_play_rounds.measure())
    if "ratings" in parts:
        _show("Ratings, simulated", ratings.measure())
    if "sqlite" in parts:
        with tempfile.TemporaryDirectory(prefix="canasta-bench-") as folder:
            measure("SQLite", lambda: f"sqlite:///{folder}/{new_id()}.db", None)
    if on_postgres:
        with Postgres() as server:
            if "postgres" in parts:
                measure("PostgreSQL", server.new_database, server)
            if "countries" in parts:
                _show("Countries, on PostgreSQL", countries.measure(server.new_database(), plan))
            if "strangers" in parts:
                _show("Strangers, on PostgreSQL", strangers.measure(server.new_database()))


def _show(title: str, figures: Iterable[Figure]) -> None:
    click.echo(title)
    for figure in figures:
        click.echo(figure)


if __name__ == "__main__":
    main()
