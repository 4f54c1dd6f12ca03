"""The links of the README, the changelog and the manual, and the example of a tournament."""

import re
import shutil
import subprocess
from datetime import timedelta
from pathlib import Path

import pytest

from tests.support.back_office import office, serving
from tests.support.programs import need

ROOT = Path(__file__).parents[1]
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
OTHERS = ["README.md", "CHANGELOG.md", "client-js/README.md", "tests/conformance/README.md"]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each relative link, as the file that it leads to and its anchor."""
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize(
    "page", [*MANUAL, *(ROOT / name for name in OTHERS)], ids=lambda p: str(p.relative_to(ROOT))
)
def test_every_link_leads_to_a_file_and_its_heading(page):
    broken = [
        f"{target}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert set(MANUAL) - {target for target, _ in links(ROOT / "README.md")} == set()


def test_the_tournaments_example_plays_the_open_round_and_is_ranked(sqlite_api, tmp_path):
    api, now = sqlite_api, sqlite_api.clock.now
    for name, opens_at in (("open", now), ("to-come", now + timedelta(days=1))):
        terms = {"ruleset": "partnership", "level": "easy", "target": 1000, "hours": 24}
        plan = {"id": name, "name": name.title(), "opens_at": opens_at.isoformat()}
        office(api).post("/tournaments", plan | terms)
    page = (ROOT / "docs/frontend/tournaments.md").read_text()
    [example] = re.findall(r"```js\n(.*?)```", page, re.DOTALL)
    shutil.copy(ROOT / "app/web/api.mjs", tmp_path)

    with serving(api) as url:
        (tmp_path / "play.mjs").write_text(example.replace("http://localhost:8000", url))
        command = [need("node"), "play.mjs"]
        output = subprocess.check_output(command, cwd=tmp_path, text=True, timeout=120)

    [entry] = api.get("/v1/leaderboards/tournaments/open/1")["entries"]
    assert output == f"Open, round 1: {entry['score']} points, rank 1\n"
