"""Players and games as JSON. A game's cards come only from the engine's view of the seat."""

from app.engine import Json, Ruleset, Status, View, legal_moves, pile_refusal
from app.engine.legal import lean_take
from app.engine.table import frozen_by, pile_status
from app.ids import tag_of
from app.services.games import ContestKind, InContest, seeing
from app.services.games.contests import shown_standing
from app.services.games.replaying import result_for
from app.services.games.seating import Seated
from app.services.players import Player
from app.services.public import RoundName
from app.services.tables import Person, Table

_COMPUTER_NAMES = {2: ("Computer", "Computer"), 4: ("Kim", "Alex", "Rory", "Sam")}


def player_json(player_id: str, name: str) -> Json:
    return {"id": player_id, "name": name, "tag": tag_of(player_id)}


def player_or_null(player_id: str | None, name: str | None) -> Json | None:
    return player_json(player_id, name) if player_id and name else None


def person_json(person: Person | None) -> Json | None:
    return player_json(person.player_id, person.name) if person else None


def seats_json(table: Table) -> list[Json]:
    return [
        {
            "seat": seat,
            "status": table.seat_status(seat),
            "player": person_json(table.person_in(seat)),
            "outcome": table.outcome(seat),
            "stand_in_turns": table.stand_in_turns(seat),
        }
        for seat in range(table.game.ruleset.seats)
    ]


def ruleset_json(ruleset: Ruleset) -> Json:
    return {"ruleset": ruleset.name, "rules": ruleset.rules}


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
        **ruleset_json(row.ruleset),
        "level": row.level,
        "computer": row.computer,
        "target": row.target,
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


def game_json(game: Seated, player: Player, view: View | None = None) -> Json:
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


def playable_json(view: View) -> Json:
    """The fields that laying a meld changes."""
    return {
        "hand": view.hand,
        "sides": [side.to_json() for side in view.sides],
        "legal_moves": [move.to_json() for move in legal_moves(view)] if view.hand else [],
    }


def round_name_json(key: str) -> Json:
    tournament_id, number = RoundName.in_key(key)
    return {"id": tournament_id, "round": number}


def _which_json(contest: InContest) -> Json:
    if contest.kind == ContestKind.TOURNAMENT:
        return round_name_json(contest.key)
    return {"date" if contest.kind == ContestKind.DAILY else "id": contest.key}


def _seat_json(game: Seated, player: Player, seat: int) -> Json:
    person = player.name if seat == game.seat else game.place and game.place.name_in(seat)
    computer = (
        "Stand-in" if seat in game.row.people else _COMPUTER_NAMES[game.row.ruleset.seats][seat]
    )
    return {"seat": seat, "side": seat % 2, "name": person or computer, "computer": not person}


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
