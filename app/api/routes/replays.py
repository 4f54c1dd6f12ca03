"""The route that replays a record."""

from flask import Response

from app.analysis.verifying import computer_moves_to_check, verify
from app.api.http.answers import answer, streamed
from app.api.http.limits import MOVES_A_CHARGE
from app.api.http.routing import Call, Route
from app.api.schemas import games as schemas
from app.api.schemas.moves import RecordInput
from app.engine import EVERYTHING
from app.engine.record import each_event
from app.services.errors import BrokenRule
from app.services.heavy import alone_if, each_alone

_COMPUTER_MOVES_A_CHARGE = 100
"""Choosing a move takes about ten times as long as replaying it."""
_MOST_COST = 27
"""What the largest body leaves of a minute's allowance, so that any record can be replayed."""


@Route(
    "POST /replays",
    {200: schemas.Replay},
    public=True,
    body=RecordInput(),
    query=schemas.ReplayQuery(),
    refusals=[(422, "computer_move_differs"), (422, "the rule's own code")],
    limit="replays",
)
def replay_record(call: Call) -> Response:
    """Replay a record from its seed, and check the computer's moves.

    Nothing is stored. A bad move is refused with its `move_index`, counted from 0.
    """
    cost = len(call.body.moves) // MOVES_A_CHARGE * (2 if call.query["events"] else 1)
    cost += computer_moves_to_check(call.body) // _COMPUTER_MOVES_A_CHARGE
    call.charge("replays", min(cost, _MOST_COST))
    with alone_if(cost):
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
        return streamed(replayed, "events", each_alone(each_event(call.body, EVERYTHING)))
    return answer(replayed)
