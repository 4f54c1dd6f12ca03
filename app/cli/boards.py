"""`canasta boards`: comparing the stored boards with the ranked games, and repairing them."""

from collections.abc import Iterator

import click
from tqdm import tqdm

from app.cli.backend import open_backend
from app.cli.terminal import failure_is_no_verdict, finish, say
from app.services.backend import Backend
from app.services.challenges import hands
from app.services.daily import boards as daily
from app.services.matching import boards as ratings
from app.services.rounds import repair
from app.services.rounds.repair import DueBoard
from app.services.tournaments import boards as tournaments


@click.group()
def boards() -> None:
    """Check or repair the leaderboards in the database at DATABASE_URL."""


@boards.command()
@click.argument("names", nargs=-1, metavar="[BOARD]...")
def check(names: tuple[str, ...]) -> None:
    """Compare entries, counts and sums with the ranked games. It changes nothing.

    BOARD is 2026-12-25, 2026-W52, 2026-12, all-time, tournaments/ID/3, tournaments/ID/all-time or
    ratings/two_player. With none, all are checked, and so are the points by hand that challenges
    keep. Leagues keep no scores of their own.

    Exit status: 0 they agree, 1 some differ, 3 they could not be checked.
    """
    with failure_is_no_verdict(), open_backend() as backend:
        chosen = _chosen(backend, names)
        damaged = [*_damaged(backend, chosen), *([] if names else _damaged_hands(backend))]
    advice = " Run `canasta boards rebuild`." if damaged else ""
    say(f"Boards checked: {len(chosen)}. Differing: {len(damaged)}.{advice}")
    finish(differs=bool(damaged), complete=True)


@boards.command()
@click.argument("names", nargs=-1, metavar="[BOARD]...")
def rebuild(names: tuple[str, ...]) -> None:
    """Work out again each board that differs. Finishing moves wait meanwhile.

    BOARD is as for `check`. Exit status: 0 all agree now, 3 it could not be done.
    """
    rebuilt = 0
    with failure_is_no_verdict(), open_backend() as backend:
        chosen = _chosen(backend, names)
        for board in _damaged(backend, chosen):
            repair.rebuild(backend, board)
            rebuilt += 1
        game_ids = [] if names else list(_damaged_hands(backend))
        lost = [game_id for game_id in game_ids if not hands.rebuild(backend, game_id)]
        if lost:
            raise click.ClickException(
                f"All else was rebuilt, but these challenge games do not replay: {', '.join(lost)}."
            )
        rebuilt += len(game_ids)
    say(f"Boards checked: {len(chosen)}. Rebuilt: {rebuilt}.")


def _chosen(backend: Backend, names: tuple[str, ...]) -> list[DueBoard]:
    due = [
        *daily.due_boards(backend),
        *tournaments.due_boards(backend),
        *ratings.due_boards(backend),
    ]
    known = {board.name: board for board in due}
    for name in names:
        if name not in known:
            raise click.ClickException(
                f"There is no board {name!a}. Write 2026-12-25, 2026-W52, 2026-12, all-time"
                " or tournaments/ID/3, for a period or a round that was dealt."
            )
    return [known[name] for name in dict.fromkeys(names or known)]


def _damaged(backend: Backend, chosen: list[DueBoard]) -> Iterator[DueBoard]:
    """The boards that differ, printing how."""
    for board in tqdm(chosen, unit="board", leave=False, disable=None):
        if found := repair.differences(backend, board):
            with tqdm.external_write_mode():
                for difference in found:
                    say(f"{board.name}: {difference}")
            yield board


def _damaged_hands(backend: Backend) -> Iterator[str]:
    for game_id in hands.differing(backend):
        say(f"challenge game {game_id}: its points by hand differ from its scoresheet")
        yield game_id
