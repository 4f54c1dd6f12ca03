"""The board filler makes a board like any other."""

import subprocess
import sys
from pathlib import Path

import sqlalchemy as sa

from app.services.clock import system_clock
from app.services.daily.boards import due_boards
from app.services.rounds import repair
from tests.support.dailies import finish_daily
from tests.support.nodes import environment, midday_zone

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "fill_board.py"


def indexes_and_keys(api):
    with api.backend.database.read() as connection:
        inspector = sa.inspect(connection)
        return {
            (table, part["name"], str(part.get("options")))
            for table in ("games", "entries")
            for part in (*inspector.get_indexes(table), *inspector.get_foreign_keys(table))
        }


def test_it_adds_to_todays_board_and_leaves_the_tables_as_they_were(make_api, tmp_path):
    zone = midday_zone()
    api = make_api(system_clock, **zone)
    before, today = indexes_and_keys(api), api.get("/v1/dailies/today")["date"]
    finish_daily(api, api.guest(), today)
    settings = environment(DATABASE_URL=api.database_url, **zone)
    subprocess.run([sys.executable, SCRIPT, "500"], env=settings, cwd=tmp_path, check=True)

    assert finish_daily(api, api.guest(), today)["players"] == 502
    assert 0.3 < api.get("/v1/dailies/today/stats")["win_rate"] < 0.6
    boards = due_boards(api.backend)
    assert [repair.differences(api.backend, board) for board in boards] == [[]] * 4
    assert indexes_and_keys(api) == before
