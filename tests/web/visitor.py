"""A player in a browser, who chooses moves from the API's lists and plays them by tapping."""

import time
from pathlib import Path

from playwright.sync_api import expect

from tests.support.api import Remote, eager_move

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
FROZEN = {"computer": "easy-1"}
DRAW = {"type": "draw"}
AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
# The cards are sized as the page first shows them.
AT_REST = '.table[aria-busy="false"]:has(.hand[style*="--card"]:not([hidden]))'
MIDDLE_OF = """async selector => {
    await Promise.allSettled(document.getAnimations().map(animation => animation.finished));
    const target = document.querySelector(selector);
    target.scrollIntoView({block: "nearest"});
    const box = target.getBoundingClientRect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    const touched = document.elementFromPoint(...middle);
    if (!target.contains(touched)) throw Error(`${selector} is covered`);
    return middle;
}"""
MIDDLE_IN_VIEW = """target => {
    target.scrollIntoView({block: "nearest"});
    const box = target.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
# A control that rests after the last tap is drawn faded, and a person waits for it to light up.
LIT_AT = """async point => {
    do await new Promise(requestAnimationFrame);
    while (document.elementFromPoint(...point)?.closest("[data-resting]"));
}"""
APPEARANCE_OF = """selector => new Promise((resolve, reject) => {
    const look = () => document.querySelector(selector) && resolve(observer.disconnect());
    const observer = new MutationObserver(look);
    observer.observe(document.body, {subtree: true, childList: true, attributes: true});
    setTimeout(() => reject(Error(`${selector} never appeared`)), 30000);
    look();
})"""
ALL_SENT = """() => Object.values(JSON.parse(localStorage["canasta.games"] ?? "{}")).every(
    ({saved}) => saved.synced === saved.record.moves.length
)"""


def is_wild(card):
    return card == "JK" or card[0] == "2"


def is_all_wild(group):
    return all(map(is_wild, group["cards"]))


def offered(game, kind):
    return [move for move in game["legal_moves"] if move["type"] == kind]


class Visitor:
    def __init__(self, page, site, touch):
        self.page, self.site, self.touch = page, site, touch
        self.faults = []
        self._expected = []
        self._has_tapped = False
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("request", self._on_request)

    def _on_console(self, message):
        if message.type == "error" and not any(text in message.text for text in self._expected):
            self.faults.append(f"{message.text} at {message.location['url']}")

    def _on_request(self, request):
        if not request.url.startswith((f"{self.site}/", "data:", "blob:")):
            self.faults.append(f"A request left the site: {request.url}")

    def allow_failed_request(self, text):
        """Chromium itself logs every refused or broken request, however well it is handled."""
        self._expected.append(text)

    def go(self, route=""):
        self.page.goto(f"{self.site}/#/{route}")

    def tap(self, target):
        expect(target).to_be_visible()
        self._aim(target.evaluate(MIDDLE_IN_VIEW))
        target.tap() if self.touch else target.click()

    def tap_now(self, selector):
        """A real touch or click at the middle of something already on the table.

        `tap` first watches its target for some frames, which over a whole game takes minutes.
        """
        point = self.middle_of(selector)
        self._aim(point)
        self.tap_at(point)

    def middle_of(self, selector):
        return self.page.evaluate(MIDDLE_OF, selector)

    def tap_at(self, point):
        self.page.touchscreen.tap(*point) if self.touch else self.page.mouse.click(*point)

    def tap_in_time(self, point, seconds, between=lambda: None):
        """Taps that the page takes to come at these times, however busy the machine is.

        `between` can wait for what a tap did, before the next one comes.
        """
        browser, start = self.page.context.new_cdp_session(self.page), time.time()
        x, y = point
        self._has_tapped = True
        for index, second in enumerate(seconds):
            if index:
                between()
            time.sleep(max(0, start + second - time.time()))
            for touch, mouse in (("touchStart", "mousePressed"), ("touchEnd", "mouseReleased")):
                if self.touch:
                    points = [{"x": x, "y": y}] if touch == "touchStart" else []
                    kind, event = "Touch", {"type": touch, "touchPoints": points}
                else:
                    event = {"type": mouse, "x": x, "y": y, "button": "left", "clickCount": 1}
                    kind = "Mouse"
                browser.send(f"Input.dispatch{kind}Event", {**event, "timestamp": start + second})

    def _aim(self, point):
        if self._has_tapped:
            self.page.evaluate(LIT_AT, point)
        self._has_tapped = True

    def press(self, name):
        self.tap(self.page.get_by_role("button", name=name, exact=True))

    def follow(self, name):
        self.tap(self.page.get_by_role("link", name=name, exact=True))

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def sees_button(self, name):
        """`sees` could find the same words on the page that is being left."""
        expect(self.page.get_by_role("button", name=name, exact=True)).to_be_visible()

    def is_told(self, text):
        """By the line above the hand."""
        expect(self.page.locator(".advice")).to_contain_text(text)

    def sees_heading(self, name):
        expect(self.page.get_by_role("heading", name=name).first).to_be_visible()

    def api(self, method, path, body=None):
        self.page.wait_for_function(ALL_SENT, polling=20)
        token = self.page.evaluate("localStorage.getItem('canasta.token')")
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return Remote(self.site).ok(method, f"/v1{path}", body, headers=headers)

    def use_token(self, token):
        self.go("rules")
        self.page.evaluate("token => localStorage.setItem('canasta.token', token)", token)

    def start(self, **setup):
        """A new guest at the table of a casual game, which is the same on every run."""
        self.go(f"game/{self._new_game(setup)['id']}")
        return self.game()

    def reach(self, wanted, **setup):
        """A new guest at the first position wanted."""
        return self.skip_to(self._new_game(setup), wanted)

    def _new_game(self, setup):
        self.use_token(Remote(self.site).guest("Ana").token)
        computer = {} if "level" in setup else FROZEN
        return self.api("POST", "/games", {"seed": "any", **computer, **setup})

    def game(self):
        """The game on the table, as the server has it."""
        self.page.wait_for_selector(AT_REST)
        *_, kind, shown_id = self.page.url.split("/")
        if kind == "table":
            shown_id = self.api("GET", f"/tables/{shown_id}")["game_id"]
        elif shown_id.startswith("here-"):
            self.page.wait_for_function(ALL_SENT, polling=20)
            shown_id = self.kept_games()[shown_id]["saved"]["id"]
        return self.api("GET", f"/games/{shown_id}")

    def kept_games(self):
        return self.page.evaluate("JSON.parse(localStorage['canasta.games'] ?? '{}')")

    def sit(self, party, seat):
        """Open a party's table as the person in that seat."""
        self.use_token(party.people[seat].token)
        self.go(f"table/{party.id}")
        return self

    def catch_up(self, game):
        """Wait until the table shows this game, which moves elsewhere have led to."""
        self.page.evaluate(APPEARANCE_OF, f'{AT_REST}[data-version="{game["version"]}"]')
        return game

    def add_latency(self, milliseconds):
        session = self.page.context.new_cdp_session(self.page)
        session.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.emulateNetworkConditions", {**unlimited, "latency": milliseconds})

    def picked(self):
        cards = self.page.locator('.hand [aria-pressed="true"]')
        return cards.evaluate_all("all => all.map(card => card.dataset.card)")

    def hand(self):
        cards = self.page.locator(".hand button:enabled")
        return cards.evaluate_all("all => all.map(card => card.dataset.card)")

    def pick(self, cards):
        for index, card in enumerate(cards):
            unpicked = f'.hand [data-card="{card}"][aria-pressed="false"]:enabled'
            # Picking moves nothing, so only the first card can need a pause.
            self.tap_at(self.middle_of(unpicked)) if index else self.tap_now(unpicked)

    def make(self, move):
        """Tap out a move, without waiting for its answer. Melds are only laid."""
        if move["type"] in ("draw", "pass"):
            return self.tap_now('[data-key="stock"]')
        if move["type"] == "discard":
            self.pick([move["card"]])
            return self.tap_now('[data-key="d"]')
        if move["type"] == "meld":
            return self.lay(move["melds"])
        if move["type"] in ("ask", "answer"):
            key = {None: "g", True: "y", False: "n"}[move.get("yes")]
            return self.tap_now(f'[data-key="{key}"]')
        for group in sorted(move["melds"], key=is_all_wild):
            if is_all_wild(group):
                for card in group["cards"]:
                    self.pick([card])
                    self.tap_now(self._meld(group["rank"]))
            else:
                self.pick(group["cards"])
        self.tap_now(".pile")
        self.page.evaluate(APPEARANCE_OF, f"{AT_REST} .unsent")
        return self.tap_now('[data-key="m"]')

    def lay(self, groups):
        # Black threes meld only with the last cards.
        for group in sorted(groups, key=lambda group: (group["rank"] == "3", is_all_wild(group))):
            left = len(self.hand()) - len(group["cards"])
            self.pick(group["cards"])
            self.tap_now(self._meld(group["rank"]) if is_all_wild(group) else '[data-key="m"]')
            self.page.evaluate(APPEARANCE_OF, f'{AT_REST} [aria-label^="Your hand, {left} card"]')

    @staticmethod
    def _meld(rank):
        return f'.ours [data-rank="{rank}"]'

    def settle(self, before):
        """Wait out the move made on `before`, closing any scoresheet. Gives the game after it."""
        moved = f'{AT_REST}:not([data-version="{before["version"]}"])'
        self.page.evaluate(APPEARANCE_OF, f"{moved}, dialog[open]")
        game = self.api("GET", f"/games/{before['id']}")
        for row in game["scoresheet"][len(before["scoresheet"]) :]:
            self.sees_totals(row, game["seat"])
            if row["number"] == 1:
                self.check_access()
            self.tap(self.page.locator("dialog .primary"))
        # Only after the last scoresheet: a hand can end before the player's first turn in it.
        if game["status"] == "active":
            self.page.evaluate(APPEARANCE_OF, moved)
        return game

    def sees_totals(self, row, seat):
        """On a hand's scoresheet, with this seat's side first."""
        self.sees_heading(f"Hand {row['number']}:")
        totals = [shown(row["sides"][side % 2]["total"]) for side in (seat, seat + 1)]
        expect(self.page.locator("dialog tbody tr:last-child td")).to_have_text(totals)

    def play(self, game, move):
        """Gives the game after the move. Melds wait for the discard, and are then its `laid`."""
        self.make(move)
        if move["type"] != "meld":
            return self.settle(game)
        body = {"before": game.get("laid", []), "move": move}
        preview = self.api("POST", f"/games/{game['id']}/checks", body)["preview"]
        if preview["hand"]:
            return {**game, **preview, "laid": [*body["before"], move]}
        self.tap_now('[data-key="d"]')
        return self.settle(game)

    def resign(self):
        self.press("Menu")
        self.press("Resign")
        self.sees_heading("Resign this game?")
        self.tap(self.page.locator("dialog .primary"))

    def skip_to(self, game, wanted):
        """Play through the API, in new games if need be, and show the first position wanted."""
        terms = {name: game[name] for name in ("ruleset", "rules", "computer")}
        for _ in range(2000):
            if game["status"] != "active":
                game = self.api("POST", "/games", {"seed": f"after-{game['version']}", **terms})
            if wanted(game):
                return self.show(game)
            body = {"move": eager_move(game), "version": game["version"]}
            game = self.api("POST", f"/games/{game['id']}/moves", body)["game"]
        raise AssertionError("The position never came up.")

    def show(self, game):
        """Load a game's table afresh, past the scoresheets of the hands played elsewhere."""
        seen = {game["id"]: {"handsSeen": len(game["scoresheet"])}}
        self.page.evaluate("seen => localStorage['canasta.tables'] = JSON.stringify(seen)", seen)
        self.page.goto("about:blank")
        self.go(f"game/{game['id']}")
        return self.game()

    def moves_sent(self):
        """A list that grows by the body of each move that the page sends from now on."""
        sent = []
        self.page.on(
            "request", lambda r: r.url.endswith("/moves") and sent.append(r.post_data_json)
        )
        return sent

    def check_access(self):
        """Axe finds nothing, and nothing sticks out sideways."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        assert not found, [(each["id"], each["nodes"][0]) for each in found]
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]


def shown(number):
    return f"{number:,}".replace("-", "−")
