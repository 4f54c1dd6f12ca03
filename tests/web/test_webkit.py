"""A hand in Safari's engine, with the cards flying."""

from tests.web.lesson import STEPS
from tests.web.visitor import AT_REST
from tests.web.webkit import webkit

UNPICKED = '.wanted[aria-pressed="false"]'
HOLD_REQUESTS = """
    const [send, gate] = [fetch, new Promise(resolve => window.letThrough = resolve)];
    window.fetch = (...request) => gate.then(() => send(...request));
"""


def pick_wanted(safari):
    for left in reversed(range(len(safari.texts(UNPICKED)))):
        safari.click(UNPICKED)
        safari.waits_for(UNPICKED, left)


def take_as_the_button_changes_its_words(safari, button):
    safari.run(HOLD_REQUESTS)
    pick_wanted(safari)
    safari.sees(button, "Take pile")
    with safari.holding(button):
        safari.run("letThrough()")
        safari.sees(button, "Take 4 cards")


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
            elif words == "Pick two eights":
                take_as_the_button_changes_its_words(safari, target)
            else:
                pick_wanted(safari)
                safari.press(target)
        safari.sees("dialog[open]", "Hand 1: You went out.")
        assert safari.texts("dialog tbody tr:last-child td") == ["1,115", "145"]
        assert safari.run("return faults") == []
