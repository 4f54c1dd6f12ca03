from contextlib import closing
from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from playwright.sync_api import expect, sync_playwright

from app import bots
from app.services.daily import dealing
from tests.support.api import Api, Clock
from tests.support.nodes import Node, midday_zone
from tests.support.programs import need
from tests.web.packing import install_package
from tests.web.past import make_past
from tests.web.visitor import AXE, FROZEN, PHONE, Visitor

UNWANTED_FEATURES = [
    # For each new profile, these load pages of Chromium's own, which cost more than the test.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's, so it repeats those that hold up a page or use the network.
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "PaintHolding",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
]
CHROMIUM_FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# Every wait ends as soon as its condition holds; the limit only has to outlast a busy machine.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def stage(tmp_path_factory):
    """The database and the settings of `site`."""
    return f"sqlite:///{tmp_path_factory.mktemp('web')}/canasta.db", midday_zone()


@pytest.fixture
def backstage(stage, site):
    """A second node beside `site`, in this process, whose cards and clock a test can choose."""
    database, zone = stage
    api = Api(database, Clock(datetime.now(UTC)), **zone)
    # A table cannot name its computer.
    with closing(api), patch.dict(bots.LEVELS, easy=FROZEN["computer"]):
        yield api


@pytest.fixture(scope="session")
def site(stage):
    """The address of a running service, whose day will not end during the tests.

    Its daily has the same cards and the same computer on every run.
    """
    database, zone = stage
    api = Api(database, Clock(datetime.now(UTC)), CANASTA_DAILY_COMPUTER="medium-1", **zone)
    with patch.object(dealing, "new_secret", lambda: "the-seed-of-today"):
        api.get("/v1/dailies/today")
    api.close()
    with Node(database, workers=1, env=zone) as node:
        yield node.url


@pytest.fixture(scope="session")
def past(tmp_path_factory):
    return make_past(tmp_path_factory.mktemp("past"))


@pytest.fixture(scope="session")
def past_site(past):
    """A module whose `site` gives this one has closed days to look back on."""
    with Node(past.database_url, workers=1, env=midday_zone()) as node:
        yield node.url


@pytest.fixture(scope="session")
def packed(tmp_path_factory):
    return install_package(tmp_path_factory.mktemp("package"))


@pytest.fixture(scope="module")
def browser():
    chromium = need("chromium")
    if not AXE.is_file():
        pytest.skip("axe is not installed: run `npm ci` in tests/web.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def visit(browser, site):
    """Opens the client in a fresh browser profile. Any unexpected console error fails the test."""
    visitors = []

    def open_client(device=PHONE, **options):
        # A worker would fetch the whole client for each visitor, and hide requests from the tests.
        usual = {"reduced_motion": "reduce", "service_workers": "block"}
        context = browser.new_context(**(usual | device | options))
        visitors.append(Visitor(context.new_page(), site, touch=device.get("has_touch", False)))
        return visitors[-1]

    yield open_client
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
