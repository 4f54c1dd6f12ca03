"""A call to every route of both APIs, by a player who has as much of everything as a test asks."""

import secrets
from typing import NamedTuple

from app.services.rounds import results
from tests.support.accounts import LastMove
from tests.support.api import TODAY, Client
from tests.support.back_office import office
from tests.support.boards import rank_guests
from tests.support.contract import operation_for
from tests.support.every_table import SHORT_GAME, accept, start_attempt
from tests.support.results import rank_result
from tests.support.strangers import give_rating, look, seek
from tests.support.tables import RESIGN, SUPPORTS, Party
from tests.support.tournaments import Cup, terms

BOARDS = (f"daily/{TODAY}", "weekly/current", "monthly/current", "all-time")


class Call(NamedTuple):
    client: Client
    method: str
    path: str
    body: dict | None = None
    case: str = ""
    """Tells apart several calls to one route."""

    @property
    def route(self):
        is_admin = hasattr(self.client, "key")
        operation = operation_for(self.method, "/admin/v1" * is_admin + self.path)
        return "admin " * is_admin + operation["operationId"]

    @property
    def name(self):
        return f"{self.route} {self.case}".strip()

    def send(self):
        return self.client.ok(self.method, self.path, self.body)


def deal_days(api, count):
    """So many days up to today, each of them dealt. Gives their dates."""
    api.clock.advance(days=-count)
    dates = []
    for _ in range(count):
        api.clock.advance(days=1)
        dates.append(api.get("/v1/dailies/today")["date"])
    return dates


class Tour:
    """`me` has a result on each of the `dates`, and as many friends, games, leagues and so on."""

    def __init__(self, api, dates):
        self.api, self.dates, self.office = api, dates, office(api)
        self.me, self.friends = api.guest("Ana"), [api.guest("Friend") for _ in dates]
        self.me.patch("/v1/me", {"country": "DE"})
        me, self.last_move = self.me, LastMove(api, TODAY)
        self.league = me.post("/v1/leagues", {"name": "Club"})
        self.challenge = me.post("/v1/challenges", SHORT_GAME)
        self.own_attempt = self._resign(me, start_attempt(me, self.challenge))
        # On both sides of `me`, so that a short page of a board never reaches its edge.
        scores = [50_000, 0] * 12
        # Tournaments made at one moment are listed by id, and a page with my attempt costs more.
        self.cup = self._new_cup(prefix="z")
        for guest, score in zip(rank_guests(api, scores, seconds_apart=0), scores, strict=True):
            self.cup.rank(api, guest, score)
            guest.patch("/v1/me", {"country": "DE"})
        self.cup.rank(api, me, 1000)
        for number, (date, friend) in enumerate(zip(dates, self.friends, strict=True)):
            self._flagged_result(me, date, 1000)
            self.result_id = self._flagged_result(friend, TODAY, 100 * number)
            self._flag(self.cup.rank(api, friend, 100 * number))
            self._new_cup().dealt(api)
            me.post("/v1/games")
            for group in (self.league, self.challenge):
                accept(friend, group)
            start_attempt(friend, self.challenge)
            accept(me, friend.post("/v1/leagues", {"name": "Club"}))
            theirs = friend.post("/v1/challenges", SHORT_GAME)
            accept(me, theirs)
            self._resign(me, start_attempt(me, theirs))
            Party([me, friend], ruleset="two_player")
            me.post(f"/v1/players/{friend.id}/reports")
            self.office.verdict(self.result_id, "clear")
            self.office.post("/forgiven-days", {"date": date, "player_id": me.id})

    def calls(self):
        """Send each before asking for the next. Those that end something come last."""
        yield from self._games()
        yield from self._dailies()
        yield from self._tournaments()
        yield from self._studio()
        yield from self._friends()
        yield from self._tables()
        yield from self._strangers()
        yield from self._back_office()
        yield from self._account()
        if self.api.backend.settings.sandbox:
            yield from self._sandbox()

    def _games(self):
        me = self.me
        over = self._resign(me, me.post("/v1/games"))
        game = me.move(me.post("/v1/games"), {"type": "draw"})["game"]
        path, move = f"/v1/games/{game['id']}", {"move": game["legal_moves"][-1]}
        yield Call(me, "GET", "/v1/rulesets")
        yield Call(me, "POST", "/v1/games")
        yield from self._pages(me, "/v1/games")
        for part in ("", "/events", "/hint"):
            yield Call(me, "GET", path + part)
        yield Call(me, "POST", f"{path}/hint", {})
        yield Call(me, "POST", f"{path}/checks", {"move": {"type": "take_pile"}})
        yield Call(me, "POST", f"{path}/moves", {**move, "version": game["version"]})
        for part in ("record", "review", "summary"):
            yield Call(me, "GET", f"/v1/games/{over['id']}/{part}")
        yield Call(me, "POST", "/v1/replays", me.get(f"/v1/games/{over['id']}/record"))

    def _dailies(self):
        me, finisher = self.me, self.api.guest()
        yield Call(me, "GET", f"/v1/dailies?from={self.dates[0]}&to={TODAY}")
        yield Call(me, "GET", "/v1/dailies/today")
        yield Call(me, "GET", "/v1/dailies/today/stats")
        yield Call(self.api.guest(), "POST", "/v1/dailies/today/games")
        yield Call(finisher, *self.last_move.ready(finisher).args, case="that ranks")
        yield Call(me, "POST", "/v1/dailies/today/submissions")
        behind = f"/v1/games/{me.post('/v1/games')['id']}/submissions"
        yield Call(me, "POST", behind, {"moves": [{"type": "draw"}]})
        ids = ",".join(friend.id for friend in self.friends)
        of_cup = [f"tournaments/{self.cup.id}/{which}" for which in ("1", "all-time")]
        for board in (*BOARDS, *of_cup):
            path, league = f"/v1/leaderboards/{board}", f"league={self.league['id']}"
            yield from self._pages(me, path)
            yield from self._pages(me, f"{path}?around=me", "around me")
            yield from self._pages(me, f"{path}?{league}", "of a league")
            yield from self._pages(me, f"{path}?{league}&around=me", "of a league, around me")
            yield from self._pages(me, f"{path}?country=DE&around=me", "of a country")
            yield Call(me, "GET", f"{path}?players={ids}&limit=100", case="of some players")

    def _tournaments(self):
        me, office, cup, finisher = self.me, self.office, self.cup, self.api.guest()
        for path in (cup.path, cup.round(), f"{cup.round()}/stats"):
            yield Call(me, "GET", path)
        yield from self._pages(me, "/v1/tournaments")
        yield Call(finisher, "POST", f"{cup.round()}/games")
        moves = f"/v1/games/{cup.start(finisher)['id']}/moves"
        yield Call(finisher, "POST", moves, {"move": RESIGN, "version": 0}, case="in a round")
        yield from self._pages(office, cup.flags(), "of a round")
        yield from self._pages(office, f"{cup.flags()}&all=true", "of all in a round")
        yield from self._pages(office, "/tournaments")
        yield Call(office, "POST", "/tournaments", terms(self.api.clock(), secrets.token_hex(4)))
        yield Call(office, "PATCH", f"/tournaments/{cup.id}", {"name": "Renamed", "ended": True})

    def _friends(self):
        me, league = self.me, f"/v1/leagues/{self.league['id']}"
        challenge = f"/v1/challenges/{self.challenge['id']}"
        for kind, group in (("league", self.league), ("challenge", self.challenge)):
            invite, newcomer = f"/v1/invites/{group['invite_code']}", self.api.guest()
            yield from self._pages(me, f"/v1/{kind}s")
            yield Call(me, "GET", f"/v1/{kind}s/{group['id']}")
            yield Call(newcomer, "GET", invite, case=kind)
            yield Call(newcomer, "POST", f"{invite}/accept", case=kind)
        yield Call(newcomer, "POST", f"{challenge}/games")
        yield Call(me, "POST", "/v1/challenges", SHORT_GAME)
        yield Call(me, "POST", f"{challenge}/rematch")
        yield Call(me, "POST", f"/v1/challenges/{me.post('/v1/challenges')['id']}/close")
        yield Call(me, "POST", "/v1/leagues", {"name": "Another"})
        yield from self._pages(me, f"{league}/members")
        yield Call(me, "PATCH", league, {"name": "Renamed"})
        yield Call(me, "POST", f"{league}/invite-code")
        yield Call(me, "DELETE", f"{league}/members/{self.friends[0].id}")
        yield Call(me, "DELETE", league)

    def _tables(self):
        me, friend = self.me, self.api.guest()
        yield from self._pages(me, "/v1/tables")
        yield Call(me, "POST", "/v1/tables")
        party = Party([me, None], ruleset="two_player", deal=False)
        path, invite = party.path, f"/v1/invites/{party.made['invite_code']}"
        yield Call(friend, "GET", invite, case="table")
        yield Call(friend, "POST", f"{invite}/accept", SUPPORTS, case="table")
        yield Call(me, "POST", f"{path}/seats", {"player_id": me.id, "seat": 1})
        for part in ("start", "return"):
            yield Call(me, "POST", f"{path}/{part}")
        for part in ("", "/updates"):
            yield Call(me, "GET", path + part)
        moves = f"/v1/games/{party.table()['game_id']}/moves"
        yield Call(friend, "POST", moves, {"move": RESIGN, "version": 0}, case="at a table")
        yield Call(friend, "POST", f"{path}/rematch")
        yield Call(self.office, "GET", f"/tables/{party.id}")
        yield Call(me, "DELETE", f"{path}/players/{me.id}")

    def _strangers(self):
        me, stranger = self.me, give_rating(self.api, self.api.guest(), 1500)
        # Enough that a short page never reaches the board's edge.
        for player in (me, *self.friends, *(self.api.guest() for _ in range(12))):
            give_rating(self.api, player, 1500)
        for client, prefix in ((me, "/v1"), (self.office, "")):
            yield from self._pages(client, f"{prefix}/leaderboards/ratings/two_player")
        # Out of my range, but each look has to consider it.
        far = seek(expert := give_rating(self.api, self.api.guest(), 2900))
        yield Call(me, "GET", "/v1/pools")
        yield Call(me, "GET", f"/v1/players/{me.id}")
        yield Call(me, "POST", "/v1/seeks", {"pool": "live"})
        yield Call(me, "GET", "/v1/seeks")
        made = seek(me)
        yield Call(me, "GET", f"/v1/seeks/{made['id']}")
        yield Call(stranger, "POST", "/v1/seeks", {"pool": "live"}, case="that is matched")
        path = f"/v1/tables/{look(me, made)['table_id']}/players/{me.id}"
        yield Call(me, "DELETE", path, case="as a forfeit")
        yield Call(me, "DELETE", f"/v1/seeks/{seek(me, 'slow')['id']}")
        expert.delete(f"/v1/seeks/{far['id']}")

    def _studio(self):
        office, league = self.office, self.league["id"]
        for board in (*BOARDS, f"tournaments/{self.cup.id}/1"):
            yield from self._pages(office, f"/leaderboards/{board}")
            yield from self._pages(office, f"/leaderboards/{board}?league={league}", "of a league")
        yield from self._pages(office, "/leagues")
        yield from self._pages(office, f"/leagues/{league}/members")
        yield Call(office, "GET", f"/leagues/{league}")
        streak = {"current": 3, "last_played": TODAY}
        accounts = [{"external_id": one.id, "streak": streak} for one in self.friends]
        yield Call(office, "POST", "/imports", {"players": accounts})
        yield Call(office, "GET", f"/players?external_id={self.friends[0].id}", case="exactly")
        yield Call(office, "POST", "/tables", {"players": [self.me.id, self.friends[0].id]})
        yield Call(office, "DELETE", f"/players/{self.api.guest().id}/tokens")
        theirs = self.friends[0].post("/v1/leagues", {"name": "Theirs"})
        accept(self.me, theirs)
        heir = {"owner_id": self.me.id}
        yield Call(office, "PATCH", f"/leagues/{theirs['id']}", heir, case="to hand it over")

    def _sandbox(self):
        yield Call(self.office, "POST", "/sandbox/clock", {"seconds": 86_400})
        yield Call(self.office, "POST", "/sandbox/deal", {"seed": "tour"})
        yield Call(self.office, "POST", "/sandbox/crowd", {"players": 1})

    def _back_office(self):
        office, me, friend = self.office, self.me, self.friends[0]
        league = f"/leagues/{me.post('/v1/leagues', {'name': 'Club'})['id']}"
        yield from self._pages(office, "/players?q=friend")
        yield from self._pages(office, f"/flags?date={TODAY}")
        yield from self._pages(office, f"/flags?date={TODAY}&all=true", "of all")
        yield Call(office, "GET", f"/flags?date={TODAY}&undecided=true&limit=1", case="undecided")
        yield from self._pages(office, "/flags?undecided=true", "of every round")
        yield from self._pages(office, "/forgiven-days")
        yield Call(office, "POST", "/forgiven-days", {"date": TODAY, "player_id": friend.id})
        forgiven = office.post("/forgiven-days", {"date": TODAY})
        yield Call(office, "DELETE", f"/forgiven-days/{forgiven['id']}")
        # The first reader numbers the events that wait, 500 at a time.
        office.get("/feed")
        for path in ("/reports", "/feed", "/actions"):
            yield from self._pages(office, path)
        yield Call(office, "GET", f"/stats?from={self.dates[0]}&to={TODAY}")
        yield Call(office, "GET", "/key")
        yield Call(office, "GET", f"/players/{me.id}")
        yield Call(office, "GET", f"/players/{me.id}/export")
        yield Call(office, "POST", "/tokens", {"external_id": me.id})
        yield Call(office, "POST", f"/games/{self.result_id}/verdict", {"verdict": "strike"})
        yield Call(office, "PATCH", league, {"name": "Renamed"})
        yield Call(office, "DELETE", league)
        yield Call(office, "DELETE", f"/reports/{friend.id}")
        yield Call(office, "PATCH", f"/players/{friend.id}", {"banned": True})
        yield Call(office, "DELETE", f"/players/{friend.id}")

    def _account(self):
        me, api = self.me, self.api
        for path in ("/v1/me", "/v1/me/stats", "/v1/me/waiting", "/v1/me/export"):
            yield Call(me, "GET", path)
        yield Call(api, "POST", "/v1/players")
        yield Call(me, "PATCH", "/v1/me", {"name": "Anna", "country": "AT"})
        yield Call(me, "POST", f"/v1/players/{self.friends[1].id}/reports")
        yield Call(me, "POST", "/v1/me/recovery-code")
        yield Call(me, "POST", "/v1/me/link-codes")
        code = me.post("/v1/me/link-codes")["code"]
        yield Call(api, "POST", "/v1/tokens/checks", {"code": code})
        yield Call(api, "POST", "/v1/tokens", {"link_code": code})
        yield Call(api.guest(), "DELETE", "/v1/tokens/current")
        yield Call(api.guest(), "DELETE", "/v1/tokens")
        yield Call(self.friends[1], "DELETE", "/v1/me")

    def _resign(self, player, game):
        return player.move(game, {"type": "resign"})["game"]

    def _flagged_result(self, player, date, score):
        game_id = rank_result(self.api, player.id, date, score)
        self._flag(game_id)
        return game_id

    def _new_cup(self, prefix=""):
        return Cup(self.office, prefix + secrets.token_hex(4))

    def _flag(self, game_id):
        flag = {"code": "too_fast", "detail": "Quick.", "params": {"turns": 30, "seconds": 1}}
        with self.api.backend.database.write() as connection:
            results.set_flags(connection, results.find(connection, game_id), [flag])

    def _pages(self, client, path, case=""):
        """A page as long as the tour is large, a short one, and the short one after that."""
        path += "&" if "?" in path else "?"
        yield Call(client, "GET", f"{path}limit={len(self.dates)}", case=case)
        yield Call(client, "GET", f"{path}limit=1", case=f"{case} (short)")
        if cursor := client.get(f"{path}limit=1")["next_cursor"]:
            yield Call(client, "GET", f"{path}limit=1&cursor={cursor}", case=f"{case} (next)")
