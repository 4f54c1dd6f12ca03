import re

from playwright.sync_api import expect

from app.engine.messages import ENGLISH
from tests.support.api import Remote
from tests.support.contests import Challenge
from tests.web.deals import OPENING
from tests.web.screens import answer_with, check_widths
from tests.web.visitor import DRAW, FROZEN, is_wild, offered, shown


def timid_move(game):
    """Never takes the pile or melds, which gives a teacher much to say."""
    moves = game["legal_moves"]
    return next((move for move in moves if "melds" not in move), moves[0])


def test_a_review_sets_each_hand_beside_par_and_opens_each_lesson_at_its_position(visit, site):
    player, hands = Remote(site).guest("Ana"), {}

    def remembering(game):
        hands[game["version"]] = game["hand"]
        return timid_move(game)

    setup = {"computer": "medium-1", "seed": "review"}
    game = player.play(player.post("/v1/games", setup), remembering)
    review = player.get(f"/v1/games/{game['id']}/review")
    assert review["lessons"]

    ana = visit()
    ana.use_token(player.token)
    ana.go(f"game/{game['id']}")
    ana.follow("Review the game")
    for column, name in enumerate(("points", "par"), start=1):
        points = [" to ".join(map(shown, hand[name])) for hand in review["hands"] if hand[name]]
        cells = ana.page.locator(f".comparison td:nth-of-type({column}):has(b) small")
        expect(cells).to_have_text(points)
    check_widths(ana)

    for index, lesson in list(enumerate(review["lessons"]))[:2]:
        item = ana.page.locator(".lesson").nth(index)
        expect(item).to_contain_text(lesson["reason"]["detail"])
        ana.tap(item.get_by_role("link"))
        ana.sees(f"move {lesson['version']} of")
        expect(ana.page.locator(".advice")).to_contain_text("Better:")
        mine = ana.page.locator(".open-hand", has_text="Ana").locator(".card")
        expect(mine).to_have_count(len(hands[lesson["version"]]))
        for kind in ("played", "better"):
            move = lesson[kind]
            laid = [card for group in move.get("melds", []) for card in group["cards"]]
            expect(mine.and_(ana.page.locator(f".{kind}"))).to_have_count(
                len(laid) or int("card" in move)
            )
        ana.follow("Leave the replay")
    ana.go(f"watch/{game['id']}?lesson={review['lessons'][0]['version']}")
    ana.sees("Better:")
    check_widths(ana)


def test_someone_elses_review_does_not_say_you(visit, backstage):
    ana, bo = map(backstage.guest, ("Ana", "Bo"))
    challenge = Challenge(ana, bo)
    game = ana.play(challenge.begin(ana), timid_move)
    ana.post(f"{challenge.path}/close")
    lessons = [{"detail": text} for key, text in ENGLISH.items() if key.startswith("lesson.")]
    moves = {"version": 0, "hand_number": 1, "played": DRAW, "better": DRAW}
    reader = visit()
    answer_with(reader, "**/review", lessons=[{**moves, "reason": each} for each in lessons])
    for player, says_you in ((ana, True), (bo, False)):
        reader.use_token(player.token)
        reader.page.goto("about:blank")
        reader.go(f"review/{game['id']}")
        reader.sees_heading("Lessons")
        text = reader.page.get_by_role("main").inner_text()
        assert bool(re.search(r"\byou", text, re.IGNORECASE)) == says_you
    assert "They could have gone out" in text
    assert "in their hand count against them" in text


def test_a_replay_marks_a_frozen_pile(visit, site):
    def wild_first(game):
        return next((m for m in offered(game, "discard") if is_wild(m["card"])), timid_move(game))

    player = Remote(site).guest("Ana")
    game = player.play(player.post("/v1/games", {**FROZEN, "seed": OPENING}), wild_first, moves=2)
    player.move(game, {"type": "resign"})
    ana = visit()
    ana.use_token(player.token)
    ana.go(f"watch/{game['id']}?step=2")
    ana.sees("Ana threw the two of hearts.")
    expect(ana.page.locator(".pile .mark")).to_have_text("Frozen")


def test_a_replay_marks_a_pile_that_a_black_three_blocks(visit):
    ana = visit()
    game = ana.reach(lambda game: game["pile"]["top"] in ("3C", "3S"), seed=OPENING)
    ana.resign()
    ana.sees_heading("You resigned")
    ana.go(f"watch/{game['id']}?step={game['version']}")
    expect(ana.page.locator(".pile .mark")).to_have_text("Blocked")


def test_a_game_resigned_at_once_has_an_empty_review(visit):
    ana = visit()
    game = ana.start()
    ana.api("POST", f"/games/{game['id']}/moves", {"move": {"type": "resign"}, "version": 0})
    ana.go(f"review/{game['id']}")
    ana.sees("No clear mistake was found")
    ana.follow("Watch the replay")
    ana.page.get_by_label("Move", exact=True).press("End")
    ana.sees("The game is over. Computer won.")
