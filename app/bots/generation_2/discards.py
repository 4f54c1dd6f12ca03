"""Which card to throw: the standing advice narrows the choice, and the weights make it."""

from collections.abc import Callable

from app.bots.common.measures import LARGE_PILE, REAL_RISK
from app.bots.generation_2.discard_facts import Judge, Option
from app.bots.generation_2.race import RaceView
from app.bots.generation_2.style import Scales, Style
from app.bots.reasons import Hint, because
from app.engine.cards import Card
from app.engine.moves import discard
from app.engine.sides import CANASTA_SIZE

WORTH_GUARDING = 4
"""A pile of this size, before the discard, is not handed to a meld."""
_ROUNDING = 1e-9


def choose_discard(position: RaceView, style: Style) -> Hint:
    judge = Judge(position, recalls_the_pile=style.expert)
    options = [judge.option(rank) for rank in position.naturals]
    return choose_among(judge, style, options, throws_wilds=style.expert)


def choose_among(judge: Judge, style: Style, options: list[Option], *, throws_wilds: bool) -> Hint:
    """One of these naturals, or a card that blocks the pile."""
    position = judge.position
    threes, wilds = position.threes, position.wilds
    if not options:
        return _throw(threes[0], "black_three") if threes else _throw(wilds[0], "only_wilds")
    allowed = _allowed(position, style, options)
    large = len(position.view.pile) >= LARGE_PILE

    blocker, blocker_facts = None, []
    if threes:
        blocker, blocker_facts = _throw(threes[0], "black_three"), [judge.black_three()]
        allowed = [one for one in allowed if not _calls_for_a_three(position, one)]
    elif throws_wilds and _may_throw_wild(position, judge, large):
        if large and not judge.frozen_for_them and all(option.sure for option in options):
            return _throw(wilds[0], "freeze_large_pile")
        blocker = _throw(wilds[0], "block_with_wild" if judge.frozen_for_them else "freeze_pile")
        blocker_facts = [judge.wild()]

    facts = [judge.use(option.rank) | judge.danger(option) for option in allowed]
    picked = style.scales.pick("discard", facts + blocker_facts)
    if blocker and picked == len(allowed):
        return blocker
    if not style.explains:
        return because(discard(position.naturals[allowed[picked].rank][0]), "")
    return _explained(judge, style.scales, allowed[picked], options)


def _allowed(position: RaceView, style: Style, options: list[Option]) -> list[Option]:
    """Each piece of advice in turn strikes out some options, unless it would strike out all."""

    def without(is_bad: Callable[[Option], bool]) -> list[Option]:
        return [option for option in options if not is_bad(option)] or options

    options = without(lambda option: _gives_a_canasta(position, option))
    if len(position.view.pile) >= WORTH_GUARDING:
        options = without(lambda option: option.feeds_meld)
    options = without(lambda option: option.known_pair)
    if not style.expert and not position.frozen:
        options = without(lambda option: 0 < position.laid(option.rank) < CANASTA_SIZE)
    if position.frozen:
        risks = [option.risk for option in options if position.held(option.rank) != 2]
        # A pair can take the frozen pile, so it is broken only when that is clearly safer.
        options = without(
            lambda option: (
                _is_live_pair(position, option) and option.risk + REAL_RISK >= min(risks, default=0)
            )
        )
    return options


def _gives_a_canasta(position: RaceView, option: Option) -> bool:
    return option.feeds_meld and len(position.their_melds[option.rank].cards) == CANASTA_SIZE - 1


def _is_live_pair(position: RaceView, option: Option) -> bool:
    return position.held(option.rank) == 2 and position.unseen(option.rank) > 0


def _calls_for_a_three(position: RaceView, option: Option) -> bool:
    size = len(position.view.pile)
    if option.known_pair or _gives_a_canasta(position, option):
        return True
    if option.feeds_meld:
        return size >= WORTH_GUARDING
    return size >= LARGE_PILE and option.risk >= REAL_RISK


def _may_throw_wild(position: RaceView, judge: Judge, large: bool) -> bool:
    needed_to_open = not position.melds and position.side.opening_minimum >= 90
    if not position.wilds or needed_to_open or position.last_turn:
        return False
    return large or not judge.frozen_for_them


def _explained(judge: Judge, scales: Scales, best: Option, options: list[Option]) -> Hint:
    """Say why the card that could best be spared is kept, if it is."""
    position = judge.position
    card = position.naturals[best.rank][0]
    sparest = max([best, *options], key=lambda one: scales.weigh("discard", judge.use(one.rank)))
    if sparest.known_pair and not best.known_pair:
        return _throw(card, "avoid_known_pair", rank=sparest.rank)
    if sparest.risk > best.risk + _ROUNDING:
        return _throw(card, "safer_discard", rank=sparest.rank)
    if position.frozen and _is_live_pair(position, sparest) and position.held(best.rank) != 2:
        return _throw(card, "keep_pair_whole", rank=sparest.rank)
    return _throw(card, "spare_from_set" if position.held(best.rank) > 2 else "least_useful")


def _throw(card: Card, code: str, **params: object) -> Hint:
    return because(discard(card), code, card=card, **params)
