"""The rules of Classic Canasta, on the standard library alone.

The names below are the public surface; `docs/frontend/engine.md` shows them in use.
"""

from app.engine.events import EVERYTHING, deal_events, move_events
from app.engine.legal import legal_moves, pile_refusal
from app.engine.moves import ASK, DRAW, NO, PASS, RESIGN, YES, Group, Json, Move, Played
from app.engine.play import Step, apply, step
from app.engine.reading import Malformed, read_move, read_moves, read_record, read_rules
from app.engine.record import Record, Replay, events_of, replay
from app.engine.refusals import IllegalMove
from app.engine.rulesets import (
    ALONE,
    OPTIONS,
    PARTNERSHIP,
    PLAYER_SEAT,
    RULESETS,
    TARGETS,
    TWO_PLAYER,
    People,
    Ruleset,
)
from app.engine.scoring import Result
from app.engine.state import State, Status, new_game
from app.engine.views import View, view

__all__ = [
    "ALONE", "ASK", "DRAW", "EVERYTHING", "NO", "OPTIONS", "PARTNERSHIP", "PASS", "PLAYER_SEAT",
    "RESIGN", "RULESETS", "TARGETS", "TWO_PLAYER", "YES", "Group", "IllegalMove", "Json",
    "Malformed", "Move", "People", "Played", "Record", "Replay", "Result", "Ruleset", "State",
    "Status", "Step", "View", "apply", "deal_events", "events_of", "legal_moves", "move_events",
    "new_game", "pile_refusal", "read_move", "read_moves", "read_record", "read_rules", "replay",
    "step", "view",
]  # fmt: skip
