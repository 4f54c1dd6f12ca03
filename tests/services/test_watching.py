"""The thread that notices other workers' changes."""

import threading

import pytest

from app.db.connections import DatabaseUnavailable
from app.services.watching import Watcher


@pytest.mark.parametrize("failure", [DatabaseUnavailable("it is away"), KeyError("a secret")])
def test_it_goes_on_after_a_read_that_failed(failure, caplog):
    failures, rung = [failure], threading.Event()

    def revisions(ids):
        if failures:
            raise failures.pop()
        return dict.fromkeys(ids, 2)

    with Watcher(revisions).on_change("table", 1, rung.set):
        assert rung.wait(60)
    assert "late" in caplog.text
    assert "secret" not in caplog.text
