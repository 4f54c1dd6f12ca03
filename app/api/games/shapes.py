"""A game, as answers show it. Its cards come only from the engine's view of the seat."""

from marshmallow import Schema, fields

from app import bots
from app.api.games.moves import MOVE, Group
from app.api.games.sides import Explanation, Result, ScoreRow, Side
from app.api.games.terms import ShownTerms, terms_json
from app.api.http import fields as f
from app.api.players.shapes import Player
from app.engine import Json, Status, View, legal_moves, pile_refusal
from app.engine.legal import lean_take
from app.engine.sides import frozen_by, pile_status
from app.services import players
from app.services.games import seeing
from app.services.games.contests import shown_standing
from app.services.games.game import ContestKind, InContest, Standing
from app.services.games.replaying import result_for
from app.services.games.seating import Seated
from app.services.rounds.round import fields_of

STATUSES = [status.value for status in Status]
STANDINGS = [standing.value for standing in Standing if standing != Standing.BANNED]
ATTEMPT_STANDINGS = [one for one in STANDINGS if one != Standing.PRACTICE]
_COMPUTER_NAMES = {2: ("Computer", "Computer"), 4: ("Kim", "Alex", "Rory", "Sam")}


class GameDay(Schema):
    date = f.date()
    standing = f.word(STANDINGS)
    closes_at = f.time()


class GameChallenge(Schema):
    id = f.text(f.AN_ID)
    standing = f.word(["playing", "ranked", "resigned", "late"])
    closes_at = f.time()


class ResultRound(Schema):
    id = f.text(f.A_TOURNAMENT, "The tournament's.")
    round = f.integer(3)


def round_name_json(round_id: str) -> Json:
    """Of a tournament's round."""
    name = fields_of(round_id)
    return {"id": name["tournament_id"], "round": name["round"]}


class GameRound(ResultRound):
    standing = f.word(ATTEMPT_STANDINGS)
    closes_at = f.time()


class GameTable(Schema):
    id = f.text(f.AN_ID)


class GameSummary(ShownTerms):
    id = f.text(f.AN_ID)
    computer = f.text(bots.LEVELS["medium"], "The version that plays the level.")
    daily = f.one(GameDay, "Null unless it is on a day's deals.", null=True)
    challenge = f.one(GameChallenge, "Null unless it is an attempt at a challenge.", null=True)
    tournament = f.one(GameRound, "Null unless it is an attempt at a round.", null=True)
    table = f.one(GameTable, "Null unless it is played at a table.", null=True)
    status = f.word(STATUSES)
    hand_number = f.integer(1)
    totals = f.totals()
    winner = f.integer(0, "A side.", null=True)
    result = f.one(Result, "My side's. Only for a game that was played to its end.", null=True)
    created_at = f.time()
    finished_at = f.time(null=True)


def _which_json(contest: InContest) -> Json:
    if contest.kind == ContestKind.TOURNAMENT:
        return round_name_json(contest.id)
    return {"date" if contest.kind == ContestKind.DAILY else "id": contest.id}


def summary_json(game: Seated) -> Json:
    row, result = game.row, result_for(game.row, game.seat)
    contests: Json = {kind.value: None for kind in ContestKind}
    if (contest := row.contest) and row.standing:
        contests[contest.kind] = {
            **_which_json(contest),
            "standing": shown_standing(row.standing, contest.closed),
            "closes_at": contest.closes_at,
        }
    return {
        "id": row.id,
        **terms_json(row.terms),
        "computer": row.terms.computer,
        **contests,
        "table": {"id": row.table_id} if row.table_id else None,
        "status": row.status,
        "hand_number": row.hand_number,
        "totals": (row.our_total, row.their_total),
        "winner": row.winner,
        "result": result.to_json() if result else None,
        "created_at": row.created_at,
        "finished_at": row.finished_at,
    }


class Pile(Schema):
    top = f.text("9S", null=True)
    size = f.integer(5)
    status = f.word(["frozen", "open", "blocked", "empty"], "For my side.")
    frozen_by = f.text("2H", "The wild card or red three nearest the bottom.", null=True)
    refusal = f.one(Explanation, "Why I cannot take the pile in my draw phase.", null=True)
    take_with = f.many(
        Group, "A take's `melds`, with no card to spare. Null if I cannot take it.", null=True
    )


def _pile_json(view: View) -> Json:
    refusal = pile_refusal(view)
    take = None if refusal else lean_take(view)
    return {
        "top": view.pile[-1] if view.pile else None,
        "size": len(view.pile),
        "status": pile_status(view.ruleset, view.side, view.pile),
        "frozen_by": frozen_by(view.pile),
        "refusal": refusal.to_json() if refusal else None,
        "take_with": [group.to_json() for group in take.melds] if take else None,
    }


class Seat(Schema):
    seat = f.integer(0)
    side = f.integer(0)
    name = f.text("Ana")
    computer = f.flag(False, "Also for the stand-in of someone who has left.")
    hand_size = f.integer(4)


def _seat_json(game: Seated, player: players.Player, seat: int) -> Json:
    person = player.name if seat == game.seat else game.at_table and game.at_table.name_in(seat)
    computer = (
        "Stand-in"
        if seat in game.row.people
        else _COMPUTER_NAMES[game.row.terms.ruleset.seats][seat]
    )
    return {"seat": seat, "side": seat % 2, "name": person or computer, "computer": not person}


class Turn(Schema):
    seat = f.integer(0)
    phase = f.word(["draw", "play", "answer"])


class Game(GameSummary):
    """A game as my seat sees it."""

    version = f.integer(12, "The number of moves in the log, the computer's included.")
    seat = f.integer(0, "Mine.")
    turn = f.one(Turn, "Null once the game is over.", null=True)
    partner_said = f.flag(False, "The answer that binds this turn.", null=True)
    hand = f.texts("4C", "9D", "KH", "JK", about="Sorted: threes to aces, then wild cards.")
    canastas_to_go_out = f.integer(2, "How many a side needs.")
    stock_size = f.integer(61)
    pile = f.one(Pile)
    seats = f.many(Seat)
    sides = f.many(Side)
    legal_moves = f.many(MOVE, "Ready to send. Picking only from these finishes any game.")
    hints_allowed = f.flag(True, "Whether a hint can be asked for now.")
    scoresheet = f.many(ScoreRow)


def playable_json(view: View) -> Json:
    """The fields that laying a meld changes."""
    return {
        "hand": view.hand,
        "sides": [side.to_json() for side in view.sides],
        "legal_moves": [move.to_json() for move in legal_moves(view)] if view.hand else [],
    }


def game_json(game: Seated, player: players.Player, view: View | None = None) -> Json:
    """`view` is the game's own, for a caller who already has it."""
    view = view or game.view()
    return {
        **summary_json(game),
        "version": view.version,
        "seat": view.seat,
        "turn": {"seat": view.turn, "phase": view.phase} if view.status == Status.ACTIVE else None,
        "partner_said": view.partner_said,
        **playable_json(view),
        "canastas_to_go_out": view.ruleset.canastas_to_go_out,
        "stock_size": view.stock_size,
        "pile": _pile_json(view),
        "seats": [
            {**_seat_json(game, player, seat), "hand_size": size}
            for seat, size in enumerate(view.hand_sizes)
        ],
        "hints_allowed": seeing.hint_refusal(game.row) is None,
        "scoresheet": [row.to_json() for row in view.scoresheet],
    }


class Rematch(Schema):
    id = f.text(f.AN_ID, "Ask for the rematch to join it.")
    from_ = fields.Nested(Player, required=True, allow_none=True, data_key="from")
    joined = f.flag(False, "Whether I am in it.")
