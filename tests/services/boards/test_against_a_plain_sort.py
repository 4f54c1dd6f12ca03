"""Random histories on two nodes, after each step of which the boards agree with a plain sort."""

import datetime as dt
import random
import statistics
from collections import defaultdict
from urllib.parse import urlencode

import pytest

from app.services.daily.boards import due_boards
from app.services.operator import moderation
from app.services.operator.moderation import Operator
from app.services.rounds import repair
from tests.services.leagues.clubs import accept_path, member_path, new_league
from tests.support.api import Clock
from tests.support.back_office import office
from tests.support.boards import page_of, pages_from
from tests.support.results import rank_result
from tests.support.tournaments import Cup

# Few, so that ties are common, and on both sides of the edges of the counted bands.
SCORES = [-20_485, -325, -320, -5, 0, 0, 5, 315, 320, 320, 320, 635, 640, 20_475, 20_480]
STEPS = 70


def boards_of(date):
    periods = [f"daily/{date}", f"weekly/{date:%G-W%V}", f"monthly/{date:%Y-%m}", "all-time"]
    return [f"/v1/leaderboards/{period}" for period in periods]


def with_times(entry):
    return {**entry, "achieved_at": dt.datetime.fromisoformat(entry["achieved_at"])}


def entries_on(*pages):
    return [with_times(entry) for page in pages for entry in page["entries"]]


class History:
    """Each step acts on the service and on plain lists, and gives the dates that it touched."""

    def __init__(self, make_api, seed):
        self.chance = random.Random(seed)
        # A Wednesday in week 53, so that the week, the month and the year end at different times.
        self.clock = Clock(dt.datetime(2020, 12, 30, 1, tzinfo=dt.UTC))
        self.nodes = [make_api(self.clock), make_api(self.clock)]
        self.guests, self.players, self.results, self.banned = {}, {}, [], set()
        self.dates = [self.clock.now.date()]
        self.node.get("/v1/dailies/today")

    @property
    def node(self):
        return self.chance.choice(self.nodes)

    def someone(self):
        if not self.guests:
            self.join()
        return self.chance.choice(list(self.guests.values())).on(self.node)

    def join(self):
        guest = self.node.guest()
        self.guests[guest.id] = guest
        self.players[guest.id] = {
            key: guest.session["player"][key] for key in ("id", "name", "tag", "country")
        }
        return guest.id

    def dates_of(self, player_id):
        return [result["date"] for result in self.results if result["player"] == player_id]

    def open_dates(self):
        return self.dates[-2:]

    def boards_of(self, date):
        return boards_of(date)

    def is_of_one_deal(self, board):
        return "daily" in board

    def rank(self, player, date, score, won):
        return rank_result(self.node, player, str(date), score, won)

    def finish(self):
        # It is always within the grace period, so yesterday's games still finish.
        date = self.chance.choice(self.open_dates())
        free = [one for one in self.guests if date not in self.dates_of(one)]
        free = [one for one in free if one not in self.banned]
        player = self.chance.choice(free) if free and self.chance.random() < 0.8 else self.join()
        self.clock.advance(microseconds=self.chance.choice([0, 0, 1, 1_000_000, -1_000_000]))
        score, won = self.chance.choice(SCORES), self.chance.random() < 0.5
        game = self.rank(player, date, score, won)
        result = {"player": player, "date": date, "score": score, "won": won, "game": game}
        self.results.append({**result, "at": self.clock.now})
        return [date]

    def delete(self):
        guest = self.someone()
        guest.delete("/v1/me")
        dates = self.dates_of(guest.id)
        del self.guests[guest.id]
        self.results = [result for result in self.results if result["player"] != guest.id]
        return dates

    def rename(self):
        guest, name = self.someone(), f"Name {self.chance.randrange(1000)}"
        self.players[guest.id]["name"] = guest.patch("/v1/me", {"name": name})["name"]
        return self.dates_of(guest.id)

    def ban_or_unban(self):
        player = min(self.banned) if self.banned else self.someone().id
        self.banned ^= {player}
        if player in self.guests:
            moderation.change_player(
                Operator(self.node.backend), player, banned=player in self.banned
            )
        return self.dates_of(player)

    def next_day(self):
        self.clock.advance(days=1)
        self.dates.append(self.clock.now.date())
        self.node.get("/v1/dailies/today")
        return self.dates[-3:]

    def shown_on(self, board, player_id):
        return self.players[player_id]

    def sorted_plainly(self, board, among=None):
        is_daily, by_player = self.is_of_one_deal(board), defaultdict(list)
        for result in self.results:
            counts = result["player"] not in self.banned and not result.get("struck")
            if counts and board in self.boards_of(result["date"]):
                by_player[result["player"]].append(result)
        entries = [
            {
                "player": self.shown_on(board, player),
                "score": sum(one["score"] for one in own if is_daily or one["score"] > 0),
                "games": len(own),
                "wins": sum(one["won"] for one in own),
                "game_id": own[0]["game"] if is_daily else None,
                "achieved_at": max(one["at"] for one in own),
            }
            for player, own in by_player.items()
            if among is None or player in among
        ]
        for entry in entries:
            entry["rank"] = 1 + sum(other["score"] > entry["score"] for other in entries)
        return sorted(entries, key=lambda e: (-e["score"], e["achieved_at"], e["player"]["id"]))

    def check_top(self, board):
        due, page = self.sorted_plainly(board), self.node.get(board)
        assert (entries_on(page), page["total"]) == (due[:20], len(due))

    def check_paging(self, board, due=None, reader=None, **query):
        due = self.sorted_plainly(board) if due is None else due
        query["limit"] = limit = self.chance.randint(2, 7)
        first, second, third = (reader.on(self.node) if reader else self.node for _ in range(3))
        pages = pages_from(second, board, page_of(first, board, **query), **query)
        chunks = [due[at : at + limit] for at in range(0, len(due), limit)]
        assert [entries_on(page) for page in pages] == (chunks or [[]])
        assert pages_from(third, board, pages[-1], "previous_cursor", **query) == pages[::-1]

    def check_friends(self, board):
        friends = [player for player in self.players if self.chance.random() < 0.5]
        due = [entry for entry in self.sorted_plainly(board) if entry["player"]["id"] in friends]
        self.check_paging(board, due, players=",".join([*friends, "nobody"]))

    def check_around(self, board):
        self.check_around_one(board, self.sorted_plainly(board), self.someone())

    def check_around_one(self, board, due, guest, **query):
        limit = self.chance.randint(1, 7)
        order = [entry["player"]["id"] for entry in due]
        if guest.id not in order:
            guest.refused(404, "not_ranked", "GET", f"{board}?around=me&{urlencode(query)}")
            assert page_of(guest, board, **query)["me"] is None
            return
        at, page = order.index(guest.id), page_of(guest, board, around="me", limit=limit, **query)
        start = max(0, min(at - (limit - 1) // 2, len(due) - limit))
        assert entries_on(page) == due[start : start + limit]
        share = 100 * sum(entry["score"] <= due[at]["score"] for entry in due) / len(due)
        assert with_times(page["me"]) == {**due[at], "percentile": round(share, 2)}
        assert page_of(guest, board, **query)["me"] == page["me"]
        ahead = pages_from(guest, board, page, "previous_cursor", limit=9, **query)
        behind = pages_from(guest, board, page, limit=9, **query)
        assert entries_on(*ahead[:0:-1], *behind) == due

    def check_stats(self, date):
        due, stats = self.sorted_plainly(boards_of(date)[0]), f"/v1/dailies/{date}/stats"
        scores, stats = [entry["score"] for entry in due], self.node.get(stats)
        assert (stats["players"], stats["best"]) == (len(due), max(scores, default=None))
        assert sum(bar["count"] for bar in stats["histogram"]) == len(due)
        for bar in stats["histogram"]:
            assert bar["count"] == sum(bar["from"] <= score < bar["to"] for score in scores)
        if due:
            assert stats["median"] == statistics.median(scores)
            assert stats["win_rate"] == pytest.approx(statistics.mean(e["wins"] for e in due))


class HistoryWithCountries(History):
    """When a board's time is up, the players' countries are noted for it."""

    COUNTRIES = ("DE", "ES", "UY")

    def __init__(self, make_api, seed):
        super().__init__(make_api, seed)
        self.at_close = {}

    def join(self):
        self.move_abroad(self.guests[player_id := super().join()])
        return player_id

    def move_abroad(self, guest=None):
        guest, country = guest or self.someone(), self.chance.choice([*self.COUNTRIES, ""])
        guest.patch("/v1/me", {"country": country})
        self.players[guest.id]["country"] = country or None
        return self.dates_of(guest.id)

    def next_day(self):
        touched = super().next_day()
        still_open = {board for date in self.open_dates() for board in boards_of(date)}
        countries = {one: player["country"] for one, player in self.players.items()}
        for board in {board for date in self.dates for board in boards_of(date)} - still_open:
            self.at_close.setdefault(board, countries)
        return touched

    def shown_on(self, board, player_id):
        player = self.players[player_id]
        return {**player, "country": self.at_close.get(board, {}).get(player_id, player["country"])}

    def of_country(self, board, country):
        among = [one for one in self.players if self.shown_on(board, one)["country"] == country]
        return self.sorted_plainly(board, among)

    def check_countries(self, board):
        self.check_top(board)
        for country in self.COUNTRIES:
            due, page = self.of_country(board, country), page_of(self.node, board, country=country)
            assert (entries_on(page), page["total"]) == (due[:20], len(due))
            assert page["final"] == (board in self.at_close)

    def check_country_pages(self, board):
        country = self.chance.choice(self.COUNTRIES)
        due, friends = self.of_country(board, country), list(self.players)[::2]
        self.check_paging(board, due, country=country)
        self.check_around_one(board, due, self.someone(), country=country)
        of_friends = [entry for entry in due if entry["player"]["id"] in friends]
        self.check_paging(board, of_friends, country=country, players=",".join(friends))


class HistoryWithLeagues(History):
    """A league is a plain list of its members, whose first is the owner."""

    def __init__(self, make_api, seed):
        super().__init__(make_api, seed)
        self.leagues, self.last_read, self.statuses = {}, {}, set()

    def guest(self, player_id):
        return self.guests[player_id].on(self.node)

    def some_league(self):
        while len(self.leagues) < 2:
            owner = self.someone()
            self.leagues[new_league(owner)["id"]] = [owner.id]
        league_id, members = self.chance.choice(list(self.leagues.items()))
        league = self.guest(members[-1]).get(f"/v1/leagues/{league_id}")
        assert (league["owner"], league["players"]) == (self.players[members[0]], len(members))
        return league, members

    def invite(self):
        league, members = self.some_league()
        for guest in (self.someone(), self.someone()):
            guest.post(accept_path(league))
            if guest.id not in members:
                members.append(guest.id)

    def leave_or_remove(self):
        league, members = self.some_league()
        going = self.guest(self.chance.choice(members))
        self.guest(self.chance.choice([members[0], going.id])).delete(member_path(league, going))
        members.remove(going.id)
        going.refused(404, "not_found", "GET", f"/v1/leaderboards/all-time?league={league['id']}")

    def forget_the_gone(self):
        for league, members in list(self.leagues.items()):
            members[:] = [one for one in members if one in self.guests]
            if not members:
                del self.leagues[league]

    def check_league_top(self, board, league):
        """As a client that keeps its last page: 304 exactly when that is still right."""
        members = self.leagues[league]
        owner, path = self.guest(members[0]), f"{board}?league={league}&limit=100"
        etag, kept = self.last_read.get((path, owner.id), ('"none"', None))
        answer = owner.request("GET", path, headers={"If-None-Match": etag})
        assert answer.json != kept
        page = kept if answer.status == 304 else answer.json
        due = self.sorted_plainly(board, members)
        assert (entries_on(page), page["total"]) == (due, len(due))
        self.last_read[path, owner.id] = answer.headers["ETag"], page
        self.statuses.add(answer.status)

    def check_league_pages(self, board, league):
        members = self.leagues[league]
        due, guest = self.sorted_plainly(board, members), self.guest(self.chance.choice(members))
        self.check_paging(board, due, guest, league=league)
        self.check_around_one(board, due, guest, league=league)


class HistoryWithRounds(HistoryWithLeagues):
    """A result's `date` is a date, or else a tournament with the number of a round."""

    def __init__(self, make_api, seed):
        super().__init__(make_api, seed)
        self.office, opens_at = office(self.nodes[0]), self.clock.now.replace(hour=0)
        self.cups = [Cup(self.office, name, opens_at) for name in ("cup", "cup-2")]
        self.days = 0
        self.add_rounds()

    def add_rounds(self):
        self.days += 1
        for cup in self.cups:
            self.node.get(cup.round())
            self.dates.append((cup, self.days))

    def next_day(self):
        self.clock.advance(days=1)
        self.node.get("/v1/dailies/today")
        self.dates.append(self.clock.now.date())
        self.add_rounds()

    def open_dates(self):
        return self.dates[-6:]

    def boards_of(self, date):
        if isinstance(date, dt.date):
            return boards_of(date)
        cup, number = date
        return [cup.board(number), cup.board("all-time")]

    def is_of_one_deal(self, board):
        return "daily" in board or ("tournaments" in board and "all-time" not in board)

    def rank(self, player, date, score, won):
        if isinstance(date, dt.date):
            return super().rank(player, date, score, won)
        cup, number = date
        return cup.rank(self.node, self.guests[player], score, number, won)

    def give_a_verdict(self):
        result, verdict = self.chance.choice(self.results), self.chance.choice(["clear", "strike"])
        if not result.get("struck"):
            self.office.verdict(result["game"], verdict)
            result["struck"] = verdict == "strike"
        return [result["date"]]


@pytest.mark.parametrize("seed", [1, 2])
def test_every_board_and_query_agrees_with_a_plain_sort(make_api, seed):
    history = History(make_api, seed)
    chance = history.chance
    steps = [*[history.finish] * 8, history.delete, history.rename, history.ban_or_unban]
    queries = [history.check_paging, history.check_friends, history.check_around]
    for number in range(1, STEPS):
        step = history.next_day if number % 10 == 0 else chance.choice(steps)
        touched = step() or history.dates[-1:]
        boards = sorted({board for date in touched for board in boards_of(date)})
        for board in boards:
            history.check_top(board)
        chance.choice(queries)(chance.choice(boards))
        history.check_stats(chance.choice(touched))

    every_board = sorted({board for date in history.dates for board in boards_of(date)})
    assert len(every_board) == 7 + 2 + 2 + 1
    for board in every_board:
        for query in queries:
            query(board)


@pytest.mark.slow
def test_every_countrys_board_agrees_with_a_plain_sort_as_players_move(make_api):
    history = HistoryWithCountries(make_api, seed=1)
    chance = history.chance
    steps = [*[history.finish] * 6, *[history.move_abroad] * 4, *[history.ban_or_unban] * 2]
    steps += [history.delete, history.rename]
    for _ in range(6):
        for step in [*chance.sample(steps, len(steps)), history.next_day]:
            board = chance.choice(boards_of(chance.choice(step() or history.dates)))
            history.check_countries(board)
            history.check_country_pages(board)

    backend = history.node.backend
    for board in sorted({board for date in history.dates for board in boards_of(date)}):
        history.check_countries(board)
    assert not any(repair.differences(backend, board) for board in due_boards(backend))
    closed = [history.sorted_plainly(board) for board in history.at_close]
    assert any(one["player"] != history.players[one["player"]["id"]] for b in closed for one in b)


@pytest.mark.parametrize("seed", [1, 2])
def test_every_leagues_board_agrees_with_a_plain_sort_of_its_members(make_api, seed):
    history = HistoryWithLeagues(make_api, seed)
    chance = history.chance
    steps = [*[history.finish] * 7, *[history.invite] * 4, history.leave_or_remove]
    steps += [history.delete, history.rename, history.ban_or_unban]
    for _ in range(8):
        history.finish()
    # Whole rounds, so that every kind of step is taken whatever the seed.
    for _ in range(5):
        for step in [*chance.sample(steps, len(steps)), history.next_day]:
            touched = step() or history.dates[-1:]
            history.forget_the_gone()
            boards = boards_of(chance.choice(touched))
            for league in history.leagues:
                for board in boards:
                    history.check_league_top(board, league)
            if history.leagues:
                league = chance.choice(list(history.leagues))
                history.check_league_pages(chance.choice(boards), league)
            # The cache of public first pages must neither feed a league nor be fed by one.
            history.check_top(chance.choice(boards))

    assert history.statuses == {200, 304}
    assert max(map(len, history.leagues.values())) > 5
    for board in sorted({board for date in history.dates for board in boards_of(date)}):
        for league in history.leagues:
            history.check_league_pages(board, league)


def test_the_boards_of_rounds_and_days_side_by_side_agree_with_a_plain_sort(make_api):
    history = HistoryWithRounds(make_api, seed=1)
    chance = history.chance
    steps = [*[history.finish] * 10, *[history.give_a_verdict] * 2, history.invite]
    steps += [history.delete, history.rename, history.ban_or_unban]
    for _ in range(10):
        history.finish()
    for _ in range(4):
        for step in [*chance.sample(steps, len(steps)), history.next_day]:
            touched = step() or history.dates[-1:]
            history.forget_the_gone()
            for board in sorted({board for date in touched for board in history.boards_of(date)}):
                history.check_top(board)

    assert any(one.get("struck") and isinstance(one["date"], tuple) for one in history.results)
    league, _ = history.some_league()
    for date in history.dates:
        history.check_top(history.boards_of(date)[0])
    for board in (cup.board(which) for cup in history.cups for which in (1, "all-time")):
        for query in (history.check_paging, history.check_friends, history.check_around):
            query(board)
        history.check_league_pages(board, league["id"])
