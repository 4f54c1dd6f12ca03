"""`canasta admin flags`, `clear` and `strike`."""

from functools import partial

import click

from app.cli.backend import open_backend
from app.cli.terminal import say
from app.ids import ID_LENGTH, tag_of
from app.services.operator import results
from app.services.operator.moderation import Operator
from app.services.paging import every_item
from app.services.rounds.results import Verdict, Which

_game_id = click.argument("game_id", type=str.strip)


@click.command()
@click.argument("date", default="today", type=str.strip)
@click.option("--all", "everyone", is_flag=True, help="Also the results that have no flag.")
def flags(date: str, everyone: bool) -> None:
    """List the flagged results of a day or a round, the best first.

    DATE is YYYY-MM-DD or today. For a round, write TOURNAMENT/NUMBER or TOURNAMENT/current.
    """
    which, shown = Which.ALL if everyone else Which.FLAGGED, 0
    with open_backend() as backend:
        tournament_id, _, number = date.partition("/")
        # With two slashes it is a date in another spelling, and is refused as one.
        is_round = date.count("/") == 1
        round_id = results.round_named(backend, date, tournament_id if is_round else None, number)
        for result, rank in every_item(partial(results.of_round, backend, round_id, which)):
            if not shown:
                ids = f"{'GAME':{ID_LENGTH}}  {'PLAYER':{ID_LENGTH}}"
                say(f"{ids}   SCORE     RANK  STANDING  VERDICT  NAME")
            shown += 1
            say(
                f"{result.game_id}  {result.player_id}  {result.score:6}  {rank or '-':>7}"
                f"  {result.standing:8}  {result.verdict or '-':7}  {result.name}"
            )
            for flag in result.flags:
                say(f"  {flag['code']}: {flag['detail']}")
            if result.same_address:
                say(f"  Earlier attempts from the same address: {result.same_address}")
    if not shown:
        where = f"in {date}" if is_round else f"on {round_id}"
        say(f"No {'' if everyone else 'flagged '}results {where}.")


@click.command()
@_game_id
def clear(game_id: str) -> None:
    """Accept a flagged result. A held one goes on the boards, with its own time."""
    _give(game_id, Verdict.CLEAR, "Cleared")


@click.command()
@_game_id
def strike(game_id: str) -> None:
    """Take one result off every board, or keep a held one off, for good."""
    _give(game_id, Verdict.STRIKE, "Struck")


def _give(game_id: str, verdict: Verdict, deed: str) -> None:
    with open_backend() as backend:
        (result, _), is_new = results.give(Operator(backend), game_id, verdict)
    if verdict == Verdict.STRIKE and not is_new:
        raise click.ClickException("That game was struck before, and is on no board.")
    say(f"{deed} game {game_id} of {result.player_id} ({tag_of(result.player_id)}): {result.name}")
