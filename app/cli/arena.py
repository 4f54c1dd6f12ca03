"""`canasta arena`: play two computer versions against each other."""

import json

import click
from tqdm import tqdm

from app.analysis.arena import BrokenGame, Match, play_match, summarise, usable_cores
from app.bots import COMPUTERS, LEVELS
from app.engine import RULESETS, TWO_PLAYER, Json

_COMPUTER = click.Choice([*LEVELS, *COMPUTERS])
_TARGETS = sorted({target for ruleset in RULESETS.values() for target in ruleset.targets})
_ERRORS = {
    "unmade_canasta_share": ("hands caught with an unmade canasta", ".1%"),
    "caught_unopened_share": ("hands caught unopened, able to open", ".1%"),
    "fed_melds_per_game": ("piles fed to a meld, a game", ".2f"),
    "sat_on_wilds_per_game": ("turns sat on four wild cards, a game", ".2f"),
    "wild_discard_share": ("discards that were wild cards", ".1%"),
    "needless_wilds_per_game": ("needless wilds on a frozen pile, a game", ".2f"),
}
_PARTNERS_ERRORS = {
    "threw_meld_card_share": ("hands throwing a card of its own meld", ".1%"),
    "left_first_canasta_share": ("hands leaving the first canasta open", ".1%"),
    "froze_own_side_share": ("hands freezing against its own side", ".1%"),
}


def _printable(seed: str) -> str:
    if not seed.isprintable():
        raise click.BadParameter("use printable characters only.")
    return seed


@click.command(context_settings={"show_default": True})
@click.argument("first", type=_COMPUTER, metavar="FIRST")
@click.argument("second", type=_COMPUTER, metavar="SECOND")
@click.option("--ruleset", type=click.Choice(list(RULESETS)), default=TWO_PLAYER.name)
@click.option("--target", type=click.Choice(_TARGETS), help="The ruleset's own unless given.")
@click.option(
    "--deals",
    type=click.IntRange(1, 1_000_000),
    default=200,
    help="Each is played twice, with the seats swapped.",
)
@click.option(
    "--seed", default="arena", type=_printable, metavar="TEXT", help="Deal N has the seed SEED-N."
)
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes; one a core unless given.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def arena(
    first: str,
    second: str,
    ruleset: str,
    target: int | None,
    deals: int,
    seed: str,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play two computers against each other on paired deals.

    FIRST and SECOND are each a level (easy, steady, medium, hard) or a version, such as medium-1.
    """
    rules = RULESETS[ruleset]
    versions = LEVELS.get(first, first), LEVELS.get(second, second)
    match = Match(*versions, rules, target or rules.targets[0], deals, seed)
    played = play_match(match, jobs or usable_cores())
    try:
        # The bar goes to standard error, and only when that is a terminal.
        figures = summarise(match, tqdm(played, total=deals, unit="deal", disable=None))
    except BrokenGame as broken:
        raise click.ClickException(str(broken)) from None
    click.echo(json.dumps(figures, indent=2) if as_json else _as_text(figures))


def _as_text(figures: Json) -> str:
    low, high = figures["interval_95"]
    lines = [
        "{first} against {second}: {ruleset} to {target}, {games} games".format_map(figures),
        f"win rate      {figures['win_rate']:.1%} (95% interval {low:.1%} to {high:.1%})",
        f"mean margin   {figures['mean_margin']:+.0f} points",
        f"hands a game  {figures['hands_per_game']:.2f}",
    ]
    lines += [
        f"{figures[player]:<13} {times['mean_us']:.0f} µs a decision, p99 {times['p99_us']} µs, "
        f"{times['turns_per_second']:,} turns a second"
        for player, times in figures["decision_times"].items()
    ]
    lines += ["", f"{'plain errors':<40}{figures['first']:>10}{figures['second']:>10}"]
    has_partners = RULESETS[figures["ruleset"]].seats > 2
    for name, (label, form) in (_ERRORS | (_PARTNERS_ERRORS if has_partners else {})).items():
        first, second = (format(made[name], form) for made in figures["plain_errors"].values())
        lines.append(f"{label:<40}{first:>10}{second:>10}")
    return "\n".join(lines)
