"""A hand in Safari's engine, with the cards flying."""

from tests.web.lesson import STEPS
from tests.web.visitor import AT_REST
from tests.web.webkit import webkit

UNPICKED = '.wanted[aria-pressed="false"]'


def test_a_hand_is_played_in_webkit(site, tmp_path):
    with webkit(tmp_path) as safari:
        safari.go(f"{site}/#/learn")
        safari.sees("main .primary", "Deal")
        safari.run("window.faults = []; onerror = console.error = what => faults.push(`${what}`)")
        safari.press("main .primary")
        safari.sees(AT_REST, "Tap the red stock")
        safari.press('[data-key="stock"]')
        for words, target in STEPS:
            safari.sees(AT_REST, words)
            if words == "Pick the lone five":
                safari.drag(UNPICKED, ".pile")
                continue
            for left in reversed(range(len(safari.texts(UNPICKED)))):
                safari.click(UNPICKED)
                safari.waits_for(UNPICKED, left)
            safari.press(target)
        safari.sees("dialog[open]", "Hand 1: You went out.")
        assert safari.texts("dialog tbody tr:last-child td") == ["1,115", "145"]
        assert safari.run("return faults") == []
