"""What a frontend developer meets first: the guide, the API module and /docs."""

import re
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from tests.support.api import Remote
from tests.support.programs import need
from tests.web.visitor import DESKTOP

HERE = Path(__file__).parent
GUIDE = HERE.parents[1] / "docs/frontend/frontend.md"


def run(command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_guide_goes_from_nothing_to_a_ranked_daily_and_friends(site, tmp_path):
    need("curl")
    text = GUIDE.read_text().replace("http://localhost:8000", site)

    def blocks(language):
        return "".join(re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL))

    run(["sh", "-ec", blocks("sh")], tmp_path)
    (tmp_path / "daily.mjs").write_text(blocks("js"))
    output = run([need("node"), "daily.mjs"], tmp_path)

    score, rank = re.search(r"You scored (-?\d+): rank (\d+)", output).groups()
    board = Remote(site).get("/v1/leaderboards/daily/today")
    places = [(each["player"]["name"], each["score"], each["rank"]) for each in board["entries"]]
    assert ("Ana", int(score), int(rank)) in places
    assert re.search(r"At the table Ana scored -?\d+, and Bo -?\d+", output)
    assert re.search(r"Ana's rating is now 1[45]\d\d", output)
    lines = output.splitlines()
    assert {
        "Your turn: melded,discarded",
        "Ana invites you to The Tuesday Club",
        "This week: 1. Ana",
        "Bo: joined null",
        "In Germany: rank 1 of 1",
        "Bo's badge shows 1: table_rematch with Ana",
        "Welcome back, Ana of The Tuesday Club",
    } <= set(lines)
    assert re.search(r"^Ana: ranked \[\[-?\d+,-?\d+\]", output, re.MULTILINE)
    assert re.search(r"^The seed was \S{20,}$", output, re.MULTILINE)
    assert "game_over: Esta partida ha terminado. Empieza otra para seguir jugando." in lines


def test_the_modules_that_need_no_browser():
    run([need("node"), "--test", "modules.test.mjs", "oldest-browser.test.mjs"], HERE)


def test_swagger_ui_renders_from_the_site_alone(visit, site):
    developer = visit(DESKTOP)
    developer.page.goto(f"{site}/docs")
    moves = developer.page.locator(".opblock", has=developer.page.locator('[data-path$="/moves"]'))
    moves.locator(".opblock-summary-control").click()
    expect(moves).to_contain_text("legal_moves")
