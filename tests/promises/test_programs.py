"""A program written against a release keeps working."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from tests.promises.comparing import breaks
from tests.promises.reference import offered
from tests.support.api import Remote
from tests.support.nodes import midday_zone
from tests.support.release import CHECKOUT

WITHDRAWN = {
    "/verify/--any-computer is gone",
    "/openapi.admin.yaml/post /admin/v1/tokens/422/codes: 'name_rejected' became 'invalid_request'",
}
"""On purpose, as the changelog says."""
EMBEDDING = """
from app.api import create_app
from app.config import load_settings
from app.services.backend import Backend

print(create_app(Backend(load_settings())).test_client().post("/v1/players").status_code)
"""


@cache
def surface(version):
    return json.loads(version.python(Path(__file__).with_name("surface.py").read_text()))


@pytest.mark.parametrize("part", ["commands", "settings", "app.engine", "app.bots", "app.api"])
def test_all_that_it_offered_is_still_there(release, part):
    assert surface(release)[part]
    assert set(breaks(surface(release)[part], surface(CHECKOUT)[part])) <= WITHDRAWN


def test_the_api_only_grows(release):
    """The operator's too, in a release that has one."""
    then, now = (
        {path.name: offered(path) for path in version.folder.glob("openapi*.yaml")}
        for version in (release, CHECKOUT)
    )
    assert then
    assert set(breaks(then, now)) <= WITHDRAWN


def test_its_example_client_plays_a_daily(release, sqlite_url):
    client = (release.folder / "docs/examples/play_daily.py").read_text()
    with CHECKOUT.node(sqlite_url, env=midday_zone() | {"CANASTA_FAIR_PLAY": ""}) as node:
        printed = release.python(client, node.url)
        [entry] = Remote(node.url).get("/v1/leaderboards/daily/today")["entries"]
    assert printed == f"Score {entry['score']}, rank 1 of 1\n"


@pytest.mark.parametrize("name", ["api.mjs", "api-types.d.ts"])
def test_the_files_that_frontends_copy_export_as_much(release, sqlite_api, name):
    def exported(text):
        return set(re.findall(r"^export \w+ (\S+)", text, re.MULTILINE))

    [released] = release.folder.glob(f"app/*/{name}")
    answer = sqlite_api.request("GET", f"/static/{name}")
    assert answer.status == 200
    assert exported(answer.data.decode()) >= exported(released.read_text()) > set()


def test_the_application_can_be_embedded(sqlite_url):
    assert CHECKOUT.python(EMBEDDING, DATABASE_URL=sqlite_url) == "201\n"
