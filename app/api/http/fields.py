"""Short ways to write fields. In an answer, a field is always present, even when it is null."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from app.engine import Json, Malformed
from app.engine.messages import fault

AN_ID = "7Hq2mXc91LbR4vTz0aKdPe"
A_DATE = "2026-12-25"
A_TOURNAMENT = "weekly-hard"
AN_INVITE = "7KQ2M-XC9HE-R4VTA"
A_CURSOR = "AAAAAAAABlxd"
MOST_INTEGER = 2**31 - 1


class OneOf(NamedTuple):
    """A choice of schemas, told apart by their `type`."""

    name: str
    choices: Mapping[str, type[Schema]]
    other: str = ""
    """Set where later versions may add types: the name of the schema that stands for them."""


class Either(fields.Raw):
    """A field whose value is a `OneOf`."""

    def __init__(self, one_of: OneOf, **options: Any) -> None:
        super().__init__(**options)
        self.one_of = one_of


def read_by(read: Callable[[object], Any], value: object) -> Any:
    """Moves are read by the engine, so that the API and `canasta verify` take the same input."""
    try:
        return read(value)
    except Malformed as error:
        raise ValidationError(error.fault) from None


def between(least: int, most: int) -> validate.Range:
    """Like the next two, marshmallow's check with an error that can be translated."""
    return validate.Range(least, most, error=fault("range", min=least, max=most))


def length(most: int, least: int | None = None) -> validate.Length:
    error = fault("length", min=least, max=most) if least else fault("too_long", max=most)
    return validate.Length(least, most, error=error)


def among(choices: Collection[object]) -> validate.OneOf:
    return validate.OneOf(choices, error=fault("one_of", choices=", ".join(map(str, choices))))


def described(about: str, example: object = None, **more: object) -> dict[str, object]:
    about = str(about)  # It may be a `Fault`, which YAML cannot write.
    metadata = {"description": about or None, "examples": None if example is None else [example]}
    return {name: value for name, value in metadata.items() if value is not None} | more


def integer(example: int, about: str = "", *, null: bool = False) -> fields.Integer:
    return fields.Integer(required=True, allow_none=null, metadata=described(about, example))


def number(example: float, about: str = "", *, null: bool = False) -> fields.Float:
    return fields.Float(required=True, allow_none=null, metadata=described(about, example))


def text(example: str, about: str = "", *, null: bool = False) -> fields.String:
    return fields.String(required=True, allow_none=null, metadata=described(about, example))


def flag(example: bool, about: str = "", *, null: bool = False) -> fields.Boolean:
    return fields.Boolean(required=True, allow_none=null, metadata=described(about, example))


def word(words: Iterable[str], about: str = "", *, null: bool = False) -> fields.String:
    """One of some words. It is no enum, because a later version may add more."""
    known = list(words)
    metadata = described("", known[0], **known_words(known, about))
    return fields.String(required=True, allow_none=null, metadata=metadata)


def known_words(known: list[Any], about: str) -> dict[str, object]:
    """Today's values, for readers and for tools, without ruling out others."""
    listed = f"One of {', '.join(f'`{one}`' for one in known)}."
    return {"description": f"{about} {listed}".strip(), "x-extensible-enum": known}


def constant(value: str) -> fields.String:
    return fields.String(required=True, validate=among([value]))


def time(about: str = "", *, null: bool = False) -> fields.DateTime:
    metadata = described(about, f"{A_DATE}T09:30:00Z")
    return fields.DateTime(required=True, allow_none=null, metadata=metadata)


def date(about: str = "", null: bool = False) -> fields.Date:
    return fields.Date(required=True, allow_none=null, metadata=described(about, A_DATE))


def list_of(
    item: fields.Field[Any], example: list[Any], about: str = "", *, null: bool = False
) -> fields.List[Any]:
    return fields.List(item, required=True, allow_none=null, metadata=described(about, example))


def texts(*example: str, about: str = "", null: bool = False) -> fields.List[str]:
    return list_of(fields.String(), list(example), about, null=null)


def integers(*example: int, about: str = "", null: bool = False) -> fields.List[int]:
    return list_of(fields.Integer(), list(example), about, null=null)


def totals(about: str = "By side.", *, null: bool = False) -> fields.List[int]:
    return integers(1250, 840, about=about, null=null)


def one(
    schema: type[Schema], about: str = "", *, null: bool = False, required: bool = True
) -> fields.Nested:
    return fields.Nested(schema, required=required, allow_none=null, metadata=described(about))


def many(
    item: type[Schema] | OneOf, about: str = "", *, null: bool = False, required: bool = True
) -> fields.List[Any]:
    inner = Either(item) if isinstance(item, OneOf) else fields.Nested(item)
    return fields.List(inner, required=required, allow_none=null, metadata=described(about))


def given_text(about: str, example: str | None = None, **options: Any) -> fields.String:
    """Text in a request: optional unless said otherwise."""
    return fields.String(metadata=described(about, example), **options)


def given_integer(
    about: str, example: int | None, least: int, most: int = MOST_INTEGER, **options: Any
) -> fields.Integer:
    """A whole number in a request, by default any that is small enough for every database."""
    in_range = between(least, most)
    return fields.Integer(validate=in_range, metadata=described(about, example), **options)


def query_flag(about: str) -> fields.Boolean:
    return fields.Boolean(load_default=False, metadata=described(about))


def page(
    name: str, field: str, item: type[Schema], about: str = "", cursor: str = A_CURSOR
) -> type[Schema]:
    """The schema of what `Call.paged` answers."""
    next_cursor = text(cursor, "Null on the last page.", null=True)
    return Schema.from_dict({field: many(item, about), "next_cursor": next_cursor}, name=name)


class Change(Schema):
    """A request whose fields are all optional, but which needs one of them."""

    @validates_schema
    def some_change(self, given: Json, **_: Any) -> None:
        if not given:
            raise ValidationError(fault("no_change", fields=", ".join(self.fields)), "name")


class ListQuery(Schema):
    limit = fields.Integer(load_default=20, validate=between(1, 100))
    cursor = given_text("From an earlier answer of the same list.")
