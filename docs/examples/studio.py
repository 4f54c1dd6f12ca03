"""A studio's own server. It pays each prize once and sends notices, with no player's token.

python3 docs/examples/studio.py move-in STATE_FILE ACCOUNTS.json
python3 docs/examples/studio.py vouch ACCOUNT [NAME]
python3 docs/examples/studio.py sign-in ACCOUNT
python3 docs/examples/studio.py announce STATE_FILE

ACCOUNTS.json is a body for POST /admin/v1/imports, of any length.
CANASTA_KEY needs the scopes `tokens` and `read`. CANASTA_URL says where the service is.
"""

import json
import os
import re
import sqlite3
import sys
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

URL = os.environ.get("CANASTA_URL", "http://127.0.0.1:8000").rstrip("/")
GUEST = "guest "
EVENING = timedelta(hours=4)
TABLES = """
CREATE TABLE IF NOT EXISTS reader (only INTEGER PRIMARY KEY, cursor TEXT);
CREATE TABLE IF NOT EXISTS closed_days (date TEXT PRIMARY KEY, announcement TEXT);
CREATE TABLE IF NOT EXISTS closed_weeks (week TEXT PRIMARY KEY, announcement TEXT);
CREATE TABLE IF NOT EXISTS prizes (contest TEXT, account TEXT);
CREATE TABLE IF NOT EXISTS last_played (account TEXT PRIMARY KEY, date TEXT);
CREATE TABLE IF NOT EXISTS notices (account TEXT, occasion TEXT, PRIMARY KEY (account, occasion));
"""
PLAYED = (
    "INSERT INTO last_played VALUES (?, ?)"
    " ON CONFLICT (account) DO UPDATE SET date = max(date, excluded.date)"
)


class Refused(Exception):
    """The service said no, for the reason in this text."""


def call(path: str, body: object = None, **query: object) -> Any:
    """Gives `None` for a player, a league or a table that has been deleted meanwhile."""
    headers = {"Content-Type": "application/json"}
    if path.startswith("/admin"):
        headers["Authorization"] = f"Bearer {os.environ.get('CANASTA_KEY', '').strip()}"
    given = urlencode({name: value for name, value in query.items() if value is not None})
    data = json.dumps(body).encode() if body else None
    try:
        with urlopen(Request(f"{URL}{path}?{given}", data, headers), timeout=30) as response:
            return json.load(response)
    except HTTPError as error:
        if error.code == 404 and ("league" in query or "/players/" in path or "/tables/" in path):
            return None
        if path.endswith("/feed") and error.code == 422 and query["cursor"]:
            # The service was restored from a backup. Prizes that were paid stay so.
            return call(path, **{**query, "cursor": None})
        raise Refused(f"{path} was refused: {error.read().decode()}") from None
    except URLError as error:
        sys.exit(f"Nothing answers at {URL} ({error.reason}).")


def every(name: str, path: str, **query: object) -> Iterator[Any]:
    cursor = None
    while page := call(f"/admin/v1/{path}", **query, limit=100, cursor=cursor):
        yield from page[name]
        if not (cursor := page["next_cursor"]):
            return


def open_state(state_file: str) -> sqlite3.Connection:
    state = sqlite3.connect(state_file)
    state.executescript(TABLES)
    return state


def vouch(account: str, name: str | None = None) -> None:
    """For someone who signs up. It makes a player if the account has none."""
    print(call("/admin/v1/tokens", {"external_id": account, "name": name})["token"])


def sign_in(account: str) -> None:
    """For someone who comes back. A deleted account stays deleted."""
    print(call("/admin/v1/tokens", {"external_id": account, "create": False})["token"])


def read_accounts(accounts_file: str) -> list[Any]:
    try:
        body = json.loads(Path(accounts_file).read_bytes())
    except (OSError, ValueError) as error:
        sys.exit(f"{accounts_file} cannot be read as JSON in UTF-8: {error}")
    if not (isinstance(body, dict) and isinstance(accounts := body.get("players"), list)):
        sys.exit(f'{accounts_file} must hold {{"players": [...]}}.')
    # The service sees a batch at a time, and would take a later twin for a repeat.
    first_rows: dict[str, int] = {}
    for row, account in enumerate(accounts):
        its_id = account.get("external_id") if isinstance(account, dict) else None
        if its_id is not None and (first := first_rows.setdefault(str(its_id), row)) != row:
            sys.exit(f"players[{row}].external_id is the same as in players[{first}].")
    return accounts


def move_in(state: sqlite3.Connection, accounts: list[Any]) -> None:
    for start in range(0, len(accounts), 1000):
        batch = accounts[start : start + 1000]
        print(import_batch(batch, start))
        with state:
            # The date is left empty, for `warn_of_streaks` to ask the service.
            with_streaks = [(str(one["external_id"]), "") for one in batch if one.get("streak")]
            state.executemany(PLAYED, with_streaks)


def import_batch(batch: list[Any], start: int) -> Any:
    try:
        return call("/admin/v1/imports", {"players": batch})
    except Refused as refusal:
        # The service counts the rows from the start of the batch, not of the file.
        why = re.sub(r"(?<=players\[)\d+", lambda row: str(start + int(row[0])), str(refusal))
        sys.exit(f"Stopped after {start} accounts, which are safe to send again.\n{why}")


def announce(state: sqlite3.Connection) -> None:
    today = call("/v1/dailies/today")
    follow_feed(state, today)
    pay_days(state)
    pay_weeks(state)
    warn_of_streaks(state, today)


def follow_feed(state: sqlite3.Connection, today: Any) -> None:
    """Each step is safe to repeat, so the cursor is stored last and a crash loses no event."""
    [cursor] = state.execute("SELECT max(cursor) FROM reader").fetchone()
    while (page := call("/admin/v1/feed", cursor=cursor, limit=500))["events"]:
        for event in page["events"]:
            act_on(state, event, today)
        cursor = page["next_cursor"]
        with state:
            state.execute("REPLACE INTO reader VALUES (1, ?)", (cursor,))


def act_on(state: sqlite3.Connection, event: Any, today: Any) -> None:
    account = account_of(event) if "player_id" in event else ""
    match event["type"]:
        case "day_closed":
            state.execute("INSERT OR IGNORE INTO closed_days VALUES (?, NULL)", (event["date"],))
        case "week_closed":
            state.execute("INSERT OR IGNORE INTO closed_weeks VALUES (?, NULL)", (event["period"],))
        case "turn_began" if time_left(today, event["deadline"]) > timedelta():
            notify(state, account, f"{event['table_id']} {event['deadline']}", "your turn")
        case "table_dealt":
            notify(state, account, event["table_id"], "the cards are dealt")
        case "rematch_offered" if asker := call(f"/admin/v1/players/{event['from_id']}"):
            notify(state, account, event["rematch_id"], f"{asker['name']} wants a rematch")
        case "table_joined" | "challenge_joined":
            tell_of_joining(state, event)
        case "table_ended":
            for seat in event["seats"]:
                if seat["player_id"]:
                    text = f"your game is over: {seat['outcome']}"
                    notify(state, account_of(seat), event["game_id"], text)
        case "result_ranked":
            state.execute(PLAYED, (account, event["date"]))
            if event["date"] == today["date"]:
                tell_beaten_friends(state, event)


def account_of(mention: Any) -> str:
    """A guest has no account of yours, so your app registers their device by the player's id."""
    return str(mention["external_id"] or GUEST + mention.get("player_id", mention.get("id")))


def tell_of_joining(state: sqlite3.Connection, event: Any) -> None:
    if "table_id" in event:
        table = call(f"/admin/v1/tables/{event['table_id']}")
        host, deed = table and table["host"], "sat down at your table"
    else:
        host, deed = call(f"/admin/v1/players/{event['maker_id']}"), "took up your challenge"
    joiner = call(f"/admin/v1/players/{event['player_id']}")
    if host and joiner and host["id"] != joiner["id"]:
        occasion = f"{event.get('table_id') or event['challenge_id']} {joiner['id']}"
        notify(state, account_of(host), occasion, f"{joiner['name']} {deed}")


def tell_beaten_friends(state: sqlite3.Connection, result: Any) -> None:
    player = call(f"/admin/v1/players/{result['player_id']}")
    for league in player["leagues"] if player else []:
        for entry in every("entries", f"leaderboards/daily/{result['date']}", league=league["id"]):
            if entry["score"] < result["score"]:
                text = f"your friend beat you: {player['name']} scored {result['score']}"
                notify(state, account_of(entry), result["game_id"], text)


def warn_of_streaks(state: sqlite3.Connection, today: Any) -> None:
    if time_left(today, today["ends_at"]) > EVENING:
        return
    at_risk = state.execute("SELECT account FROM last_played WHERE date < ?", (today["date"],))
    for (account,) in at_risk.fetchall():
        streak = streak_of(account)
        if not (streak and streak["current"]):
            with state:
                state.execute("DELETE FROM last_played WHERE account = ?", (account,))
        elif streak["last_played"] != today["date"]:
            text = f"your streak ends tonight, at {streak['current']}"
            notify(state, account, today["date"], text)


def streak_of(account: str) -> Any:
    if account.startswith(GUEST):
        player = call(f"/admin/v1/players/{account.removeprefix(GUEST)}")
    else:
        player = next(every("players", "players", external_id=account), None)
    return player and player["streak"]


def pay_days(state: sqlite3.Connection) -> None:
    waiting = state.execute("SELECT date FROM closed_days WHERE announcement IS NULL ORDER BY 1")
    for (day,) in waiting.fetchall():
        if is_decided(day, day):
            winners = winners_of(f"daily/{day}")
            text = f"{day}: {names_of(winners)} won."
            pay(state, "closed_days", "date", day, text, {day: winners})


def pay_weeks(state: sqlite3.Connection) -> None:
    waiting = state.execute("SELECT week FROM closed_weeks WHERE announcement IS NULL ORDER BY 1")
    for (week,) in waiting.fetchall():
        if is_decided(date.fromisoformat(f"{week}-1"), date.fromisoformat(f"{week}-7")):
            lines, prizes = [], {}
            for league in every("leagues", "leagues"):
                if winners := winners_of(f"weekly/{week}", league=league["id"]):
                    lines.append(f"{week} in {league['name']}: {names_of(winners)} won.")
                    prizes[f"{week} {league['id']}"] = winners
            pay(state, "closed_weeks", "week", week, "\n".join(lines), prizes)


def is_decided(first: object, last: object) -> bool:
    """A flagged result may be on the board already, and still be struck."""
    days = call("/admin/v1/stats", **{"from": first, "to": last})["days"]
    return not any(day["undecided"] for day in days)


def winners_of(board: str, **query: object) -> list[Any]:
    winners = []
    for entry in every("entries", f"leaderboards/{board}", **query):
        if entry["rank"] > 1:
            break
        winners.append(entry)
    return winners


def names_of(winners: list[Any]) -> str:
    return " and ".join(f"{one['player']['name']} ({one['score']})" for one in winners) or "nobody"


def pay(
    state: sqlite3.Connection, table: str, key: str, period: str, text: str, prizes: dict[str, Any]
) -> None:
    """The prizes are stored together with the claim, so that no crash can repeat or lose one."""
    claim = f"UPDATE {table} SET announcement = ? WHERE {key} = ? AND announcement IS NULL"
    with state:
        if not state.execute(claim, (text, period)).rowcount:
            return
        for contest, winners in prizes.items():
            paid = [(contest, account_of(one)) for one in winners]
            state.executemany("INSERT INTO prizes VALUES (?, ?)", paid)
    if text:
        print(text, flush=True)


def notify(state: sqlite3.Connection, account: str, occasion: str, text: str) -> None:
    """Once for each occasion. Send your push message here."""
    with state:
        new = state.execute("INSERT OR IGNORE INTO notices VALUES (?, ?)", (account, occasion))
    if new.rowcount:
        print(f"To {account}: {text}.", flush=True)


def time_left(today: Any, until: str) -> timedelta:
    """By the service's clock, which in a sandbox is not ours."""
    return datetime.fromisoformat(until) - datetime.fromisoformat(today["now"])


def main() -> None:
    match sys.argv[1:]:
        case ["move-in", state_file, accounts_file]:
            move_in(open_state(state_file), read_accounts(accounts_file))
        case ["vouch", account, *name] if len(name) < 2:
            vouch(account, *name)
        case ["sign-in", account]:
            sign_in(account)
        case ["announce", state_file]:
            announce(open_state(state_file))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main()
    except Refused as refusal:
        sys.exit(str(refusal))
