"""The client with no connection: it opens, plays, sends its games later and updates itself."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from app.api import service_worker
from tests.support.api import Api
from tests.support.back_office import serving
from tests.web.visitor import AT_REST, DRAW, Visitor

CUT = ("ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "ERR_EMPTY_RESPONSE")
CONTROLLED = "() => navigator.serviceWorker.controller !== null"


def on_device(ana):
    ana.page.wait_for_selector(AT_REST)
    return next(iter(ana.kept_games().values()))["game"]


def play_on_device(ana, move):
    before = on_device(ana)
    ana.make(move)
    ana.page.wait_for_selector(f'{AT_REST}:not([data-version="{before["version"]}"])')
    return on_device(ana)


def play_a_turn(ana):
    game = play_on_device(ana, DRAW)
    return play_on_device(ana, {"type": "discard", "card": game["hand"][0]})


def cut(ana, is_cut=True):
    for failure in CUT:
        ana.allow_failed_request(failure)
    ana.page.context.set_offline(is_cut)


def test_a_casual_game_goes_through_a_cut_network_and_a_reload_into_the_history(visit):
    ana = visit(service_workers="allow")
    ana.go("rules")
    ana.page.wait_for_function(CONTROLLED)
    cut(ana)
    ana.go()
    ana.page.reload()
    ana.sees("The daily needs a connection")
    ana.check_access()
    ana.press("Deal")
    game = play_a_turn(ana)

    ana.go()
    ana.page.reload()
    ana.tap(ana.page.get_by_role("link", name="Hand 1"))
    assert (on_device(ana), ana.hand()) == (game, game["hand"])
    ana.press("Hint")
    expect(ana.page.locator(".advice.hint")).to_be_visible()
    expect(ana.page.locator("#connection")).to_be_empty()
    ana.resign()
    ana.sees("This game is kept on your device.")
    ana.check_access()

    cut(ana, False)
    ana.sees("Watch the replay")
    [listed] = ana.api("GET", "/games")["games"]
    [kept] = ana.kept_games().values()
    assert ana.api("GET", f"/games/{listed['id']}/record") == kept["saved"]["record"]
    ana.go("profile")
    expect(ana.page.get_by_role("link", name="Resigned")).to_have_count(1)


def test_a_move_waits_for_no_request_and_unsent_ones_go_at_the_next_visit(visit):
    ana = visit()
    ana.go()
    ana.press("Deal")
    game_id = ana.game()["id"]
    ana.page.route("**/v1/**", lambda route: None)
    game = play_a_turn(ana)
    ana.go()
    ana.sees("The daily needs a connection")
    ana.page.goto("about:blank")
    ana.page.unroute_all(behavior="ignoreErrors")
    ana.go("rules")
    assert ana.api("GET", f"/games/{game_id}")["version"] == game["version"]


def test_another_device_wins_and_another_tab_is_followed(visit):
    ana = visit()
    ana.go()
    ana.press("Deal")
    game = ana.play(ana.game(), DRAW)
    tab = Visitor(ana.page.context.new_page(), ana.site, touch=True)
    tab.page.goto(ana.page.url)
    game = tab.play(tab.play(tab.game(), {"type": "discard", "card": game["hand"][0]}), DRAW)
    tab.page.close()
    ana.page.evaluate("dispatchEvent(new Event('focus'))")
    ana.catch_up(game)

    body = {"move": {"type": "discard", "card": game["hand"][-1]}, "version": game["version"]}
    elsewhere = ana.api("POST", f"/games/{game['id']}/moves", body)["game"]
    ana.allow_failed_request("409")
    ana.make({"type": "discard", "card": game["hand"][0]})
    ana.sees("your latest moves here were taken back")
    kept = ana.page.locator(f'.hand [data-card="{game["hand"][0]}"]')
    expect(kept).to_have_count(elsewhere["hand"].count(game["hand"][0]))
    ana.catch_up(elsewhere)
    assert ana.hand() == elsewhere["hand"]


def test_unsent_moves_wait_for_their_player_and_reach_nobody_else(visit, backstage):
    ana, bo, player = visit(), backstage.guest("Bo"), backstage.guest("Ana")
    code = player.post("/v1/me/recovery-code")["code"]
    ana.use_token(player.token)
    ana.go()
    ana.press("Deal")
    game, address = ana.game(), ana.page.url
    player.delete("/v1/tokens/current")
    for status in ("401", "404"):
        ana.allow_failed_request(status)
    ana.make(DRAW)
    ana.sees_heading("Not your table")

    ana.use_token(bo.token)
    ana.page.goto(address)
    ana.sees("There is no such game.")
    assert bo.get("/v1/games")["games"] == []

    ana.use_token(backstage.post("/v1/tokens", {"recovery_code": code})["token"])
    ana.page.reload()
    assert ana.api("GET", f"/games/{game['id']}")["version"] == 1


def test_a_game_that_the_device_cannot_resume_goes_on_through_the_service(visit):
    ana = visit()
    ana.go()
    ana.press("Deal")
    game, kept = ana.play(ana.game(), DRAW), ana.kept_games()
    for one in kept.values():
        one["saved"]["record"]["computer"] = "medium-9"
    ana.page.evaluate("kept => localStorage['canasta.games'] = JSON.stringify(kept)", kept)
    ana.page.reload()
    assert ana.play(ana.game(), {"type": "discard", "card": game["hand"][0]})["version"] > 1


def test_a_replay_is_checked_on_the_device_and_a_false_score_is_found_out(visit, backstage):
    ana, player = visit(), backstage.guest("Ana")
    game = player.play(player.post("/v1/games", {"seed": "checked", "target": 500}))
    ana.use_token(player.token)
    ana.go(f"watch/{game['id']}")
    ana.sees_button("Check")
    ana.page.route("**/v1/**", lambda route: route.abort())
    ana.press("Check")
    ana.sees_heading("This game checks out")
    ana.sees("Any move by the computer is the one that it would make.")
    with ana.page.expect_download() as saved:
        ana.press("Save record")
    assert json.loads(saved.value.path().read_text()) == player.get(
        f"/v1/games/{game['id']}/record"
    )

    summary = player.get(f"/v1/games/{game['id']}/summary")
    summary["game"]["result"]["score"] += 5
    ana.page.unroute("**/v1/**")
    ana.page.route("**/summary", lambda route: route.fulfill(json=summary))
    ana.page.reload()
    ana.press("Check")
    ana.sees_heading("This game does not check out")


@pytest.fixture
def deployed(sqlite_url, tmp_path):
    """A service whose client can be changed, and a function that deploys a new heading for it."""
    api = Api(sqlite_url)
    folder = shutil.copytree(api.app.static_folder, tmp_path / "web")
    api.app.static_folder = folder
    home = folder / "pages/home.js"
    original = home.read_text()

    def deploy(heading, *, restart=True):
        home.write_text(original.replace("A casual game", heading))
        if restart:
            service_worker._script.cache_clear()

    with serving(api) as url:
        yield url, deploy
    api.close()


def look_for_a_release(ana):
    """Gives how its installation ended."""
    return ana.page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            await new Promise((resolve) => (installing.onstatechange = resolve));
            return installing.state;
        }"""
    )


def test_a_deploy_is_taken_whole_and_never_during_a_game(visit, deployed):
    ana = visit(service_workers="allow")
    ana.site, deploy = deployed
    ana.go()
    ana.page.wait_for_function(CONTROLLED)
    ana.press("Deal")
    game = ana.game()
    ana.page.evaluate("navigator.serviceWorker.oncontrollerchange = () => (window.isOld = true)")

    # The node that lists the files has one release, and the node that sends them another.
    deploy("Half deployed")
    ana.page.request.get(f"{ana.site}/service-worker.js")
    deploy("The new release", restart=False)
    assert look_for_a_release(ana) == "redundant"
    deploy("The new release")
    assert look_for_a_release(ana) == "installed"

    ana.page.wait_for_function("() => window.isOld")
    ana.play(game, DRAW)
    assert ana.page.evaluate("window.isOld")
    ana.go()
    ana.sees_heading("The new release")
    assert len(ana.page.evaluate("caches.keys()")) == 1
