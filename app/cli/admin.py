"""`canasta admin`: keeping the boards clean."""

import datetime as dt
from functools import partial

import click

from app.cli import fair_play
from app.cli.backend import open_backend
from app.cli.keys import keys
from app.cli.terminal import say
from app.ids import ID_LENGTH, tag_of
from app.services.operator import finding, moderation, pruning
from app.services.operator.moderation import Operator
from app.services.paging import every_item
from app.services.players import Player
from app.services.players.names import made_up_name

# An id pasted from a list or read from a Windows file brings spaces or a carriage return along.
_player_id = click.argument("player_id", type=str.strip)


@click.group(commands=[keys, fair_play.flags, fair_play.clear, fair_play.strike])
def admin() -> None:
    """Moderate the players in the database at DATABASE_URL.

    A running service shows each change at once. PLAYER_ID is in the list of reports and in every
    board entry; GAME_ID is in a daily board's entry and in the list of flags.
    """


@admin.command()
def reports() -> None:
    """List reported names, the most reported first."""
    with open_backend() as backend:
        reported = list(every_item(partial(finding.reported_names, backend)))
    if not reported:
        say("No reports.")
        return
    # A name ends its line, so that neither its width nor its direction can disturb a column.
    heading = f"{'PLAYER':{ID_LENGTH}}  TAG   REPORTS  {'LATEST (UTC)':16}  BANNED  "
    say(f"{heading}NAME")
    for one in reported:
        say(
            f"{one.player_id}  {tag_of(one.player_id)}  {one.reports:7}"
            f"  {one.latest:%Y-%m-%d %H:%M}  {'yes' if one.banned else 'no':6}  {one.name}"
        )
        if one.current_name != one.name:
            say(f"{'now called  ':>{len(heading)}}{one.current_name}")


@admin.command()
@_player_id
def dismiss(player_id: str) -> None:
    """Drop the reports about a player."""
    with open_backend() as backend:
        player = moderation.dismiss_reports(Operator(backend), player_id)
    _tell("Dismissed the reports about", player)


@admin.command()
@_player_id
@click.argument("name", required=False)
def rename(player_id: str, name: str | None) -> None:
    """Give a player NAME, or a made-up one, and drop their reports."""
    with open_backend() as backend:
        name = made_up_name() if name is None else name
        moderation.change_player(Operator(backend), player_id, name=name)
        _tell("Renamed", finding.get_player(backend, player_id))


@admin.command()
@_player_id
def ban(player_id: str) -> None:
    """Keep a player's results off every board. They can still play."""
    with open_backend() as backend:
        player, results = moderation.change_player(Operator(backend), player_id, banned=True)
    _tell("Already banned:" if player.banned else "Banned", player)
    say(f"{_count(results, 'result')} left the boards.")


@admin.command()
@_player_id
def unban(player_id: str) -> None:
    """Lift a ban and put the player's results back."""
    with open_backend() as backend:
        player, results = moderation.change_player(Operator(backend), player_id, banned=False)
    _tell("Unbanned" if player.banned else "Was not banned:", player)
    say(f"{_count(results, 'result')} came back.")


@admin.command()
def banned() -> None:
    """List banned players."""
    with open_backend() as backend:
        players = finding.banned_players(backend)
    say(f"{'PLAYER':{ID_LENGTH}}  TAG   NAME" if players else "Nobody is banned.")
    for player in players:
        say(f"{player.id}  {tag_of(player.id)}  {player.name}")


@admin.command()
@click.option(
    "--older-than-days",
    type=click.IntRange(0, 36_500),
    default=30,
    show_default=True,
    metavar="DAYS",
    help="Spare guests who arrived, added a device or started a game more recently.",
)
@click.option(
    "--dormant-days",
    type=click.IntRange(1, 36_500),
    metavar="DAYS",
    help="Also delete players who have not played, signed in or joined anything for this long.",
)
@click.option(
    "--include-identities",
    is_flag=True,
    help="Do not spare dormant players who have an account with you or with a provider.",
)
@click.option("--dry-run", is_flag=True, help="Only count what would go.")
def prune(
    older_than_days: int, dormant_days: int | None, include_identities: bool, dry_run: bool
) -> None:
    """Delete guests who never made a move and, if asked to, dormant players."""
    if include_identities and not dormant_days:
        raise click.UsageError("--include-identities needs --dormant-days.")
    age, away = dt.timedelta(days=older_than_days), dt.timedelta(days=dormant_days or 0)
    with open_backend() as backend:
        going = pruning.prune(
            backend, age, away, with_identities=include_identities, dry_run=dry_run
        )
    deed = "Would delete" if dry_run else "Deleted"
    dormant, guests = going.pop("dormant player", 0), going.pop("guest", 0)
    if dormant_days:
        say(f"{deed} {_count(dormant, 'dormant player')}.")
    say(f"{deed} {_count(guests, 'guest')} who never played.")
    for thing, number in sorted((+going).items()):
        say(f"{deed} {_count(number, thing)}.")


def _tell(deed: str, player: Player) -> None:
    say(f"{deed} {player.id} ({tag_of(player.id)}): {player.name}")


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
