"""The metrics that are read from the database whenever they are asked for."""

from collections.abc import Iterator
from concurrent.futures import Future
from typing import TypeAlias

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from app.db.connections import DatabaseUnavailable
from app.services.core import Core
from app.services.matching.seeking import count_waiting
from app.services.operator.figures import Backlog, backlogs
from app.threads import in_background

_MOST_SECONDS = 2
_Read: TypeAlias = tuple[dict[str, Backlog], dict[str, int]]


class Backlogs(Collector):
    """Reads on a thread of its own, since the other metrics matter most when the database hangs."""

    def __init__(self, backend: Core) -> None:
        self._backend = backend
        self._reading: Future[_Read] | None = None

    def collect(self) -> Iterator[GaugeMetricFamily]:
        found, seeks = self._read()
        yield GaugeMetricFamily("canasta_database_up", "1 if it answered in time.", bool(found))
        overdue = GaugeMetricFamily(
            "canasta_overdue_seconds", "How long a round has been due to close.", labels=["kind"]
        )
        undecided = GaugeMetricFamily(
            "canasta_undecided_results", "Flagged results without a verdict.", labels=["kind"]
        )
        for kind, backlog in found.items():
            overdue.add_metric([kind], backlog.overdue_seconds)
            undecided.add_metric([kind], backlog.undecided)
        waiting = GaugeMetricFamily("canasta_waiting_seeks", "Seeks that wait.", labels=["pool"])
        for pool, count in seeks.items():
            waiting.add_metric([pool], count)
        yield from (overdue, undecided, waiting)

    def _read(self) -> _Read:
        if self._reading is None or self._reading.done():
            refusal = DatabaseUnavailable("no thread could be started to read it")
            self._reading = in_background(
                lambda: (backlogs(self._backend), count_waiting(self._backend)), refusal
            )
        try:
            return self._reading.result(_MOST_SECONDS)
        except (DatabaseUnavailable, TimeoutError):
            return {}, {}
