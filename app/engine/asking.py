"""The house rule "May I go out?": who can ask, and what the answer then allows."""

from app.engine.cards import Cards
from app.engine.going_out import ways_out
from app.engine.melding import Laid
from app.engine.refusals import IllegalMove
from app.engine.rulesets import Ruleset
from app.engine.sides import Side


def has_way_out(ruleset: Ruleset, side: Side, hand: Cards) -> bool:
    """Whether a hand of two cards or more has a legal meld that leaves one card or none."""
    return len(hand) >= 2 and any(ways_out(ruleset, side, hand))


def check_obeys(partner_said: bool | None, ruleset: Ruleset, side: Side, laid: Laid) -> None:
    """Refuse a meld that goes against the partner's answer."""
    if len(laid.hand) < 2:
        if partner_said is False:
            raise IllegalMove("partner_said_no")
    elif partner_said and not has_way_out(ruleset, side._replace(melds=laid.melds), laid.hand):
        raise IllegalMove("partner_said_yes")
