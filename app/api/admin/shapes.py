"""The schemas and fields that the operator's routes share."""

from functools import partial
from typing import Any

import regex
from marshmallow import ValidationError, fields

from app.api.http import fields as f
from app.api.players import shapes
from app.engine.messages import fault

page = partial(f.page, cursor="AAAAAAAG")


class Player(shapes.Player):
    external_id = f.text("account-1042", "Your own id of their account.", null=True)


class Switch(fields.Boolean):
    """JSON's own true and false, so that nobody is banned by "no" or 0 being misread."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError(fault("switch"))
        return value


def storable(text: str) -> None:
    if regex.search(r"[\x00\p{Cs}]", text):
        raise ValidationError(fault("unstorable"))
