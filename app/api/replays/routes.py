"""The route that replays a record."""

from flask import Response
from marshmallow import Schema

from app.analysis.verifying import computer_moves_to_check, verify
from app.api.games.events import EVENT
from app.api.games.moves import RecordInput
from app.api.games.shapes import STATUSES
from app.api.games.sides import Result, ScoreRow
from app.api.http import fields as f
from app.api.http.answers import streamed
from app.api.http.limits import MOVES_A_CHARGE
from app.api.http.routing import Call, Route
from app.engine import EVERYTHING, Json
from app.engine.record import each_event
from app.services.errors import BrokenRule
from app.services.heavy import each_in_queue, rerun_in_queue_if

_COMPUTER_MOVES_A_CHARGE = 100
"""Choosing a move takes about ten times as long as replaying it."""
_MOST_COST = 27
"""What the largest body leaves of a minute's allowance, so that any record can be replayed."""


class Replay(Schema):
    status = f.word(STATUSES)
    scoresheet = f.many(ScoreRow)
    totals = f.totals()
    winner = f.integer(0, "A side.", null=True)
    result = f.one(Result, "Side 0's.", null=True)
    results = f.many(Result, "By side. Empty unless the game was played to its end.")
    computer_verified = f.flag(True, "False if the record names no computer, or one unknown here.")
    events = f.many(EVENT, "Only when asked for. Nothing is hidden.", required=False)


class ReplayQuery(Schema):
    events = f.query_flag("Also answer every event.")


@Route(
    "POST /replays",
    {200: Replay},
    public=True,
    body=RecordInput(),
    query=ReplayQuery(),
    refusals=[(422, "computer_move_differs"), (422, "the rule's own code")],
    limit="replays",
)
def replay_record(call: Call) -> Json | Response:
    """Replay a record from its seed, and check the computer's moves.

    Nothing is stored. A bad move is refused with its `move_index`, counted from 0.
    """
    cost = len(call.body.moves) // MOVES_A_CHARGE * (2 if call.query["events"] else 1)
    cost += computer_moves_to_check(call.body) // _COMPUTER_MOVES_A_CHARGE
    call.charge("replays", min(cost, _MOST_COST))
    with rerun_in_queue_if(cost):
        verdict = verify(call.body)
    if verdict.refusal:
        raise BrokenRule(verdict.refusal).adding(move_index=verdict.state.version)
    state = verdict.state
    replayed = {
        "status": state.status,
        "scoresheet": [row.to_json() for row in state.scoresheet],
        "totals": state.totals,
        "winner": state.winner,
        "result": state.result.to_json() if state.result else None,
        "results": [one.to_json() for one in map(state.result_for, (0, 1)) if one],
        "computer_verified": verdict.computer_verified,
    }
    if call.query["events"]:
        return streamed(replayed, "events", each_in_queue(each_event(call.body, EVERYTHING)))
    return replayed
