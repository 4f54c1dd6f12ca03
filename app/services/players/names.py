"""What a player may be called.

Character classes come from `regex`, whose Unicode tables are newer than Python's. A code point
that even `regex` does not know is let through, because phones get new emoji before servers do.
"""

import secrets
import unicodedata
from contextlib import suppress

import regex

from app.services.errors import Problem

MAX_LENGTH = 32

# Normalising is quadratic in a run of marks, so long text is refused first. NFC joins at most
# four code points into one, so nothing refused here would have fitted.
_MAX_UNNORMALISED = 4 * MAX_LENGTH

# Unicode's space separators. A bare `str.strip` would also swallow some control characters.
_SPACES = " \u00a0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))

_REFUSED = {
    "invalid_character": regex.compile(r"[\p{Cs}\p{Noncharacter_Code_Point}]"),
    "line_break": regex.compile(r"[\n\r\x85\p{Zl}\p{Zp}]"),
    "control_character": regex.compile(r"[\p{Cc}\u206a-\u206f\ufff9-\ufffb]"),
    # The direction marks (U+200E, U+200F, U+061C) stay: each acts as one letter would, whereas
    # these reorder everything that follows the name.
    "direction_override": regex.compile(r"[\u202a-\u202e\u2066-\u2069]"),
    # Tags spell the flags of England, Scotland and Wales. Anywhere else they are hidden text.
    "hidden_tag": regex.compile(
        r"\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f(*SKIP)(*FAIL)"
        r"|[\U000e0000-\U000e007f]"
    ),
}

_UNSEEN = regex.compile(r"[\p{Bidi_Control}\ufeff]")

# The code points at the end are filed as letters or symbols but drawn blank: the braille blank,
# the object placeholder, two Egyptian blanks and the null notehead.
_SHOWS = regex.compile(
    r"[^\p{Z}\p{M}\p{Cf}\p{Co}\p{Default_Ignorable_Code_Point}"
    r"\u2800\ufffc\U00013441\U00013442\U0001d159]"
)

_ADJECTIVES = (
    "Agile", "Amber", "Bold", "Brave", "Breezy", "Bright", "Calm", "Cheery", "Clever", "Cosmic",
    "Curious", "Dapper", "Daring", "Eager", "Gallant", "Gentle", "Golden", "Happy", "Jolly", "Keen",
    "Kind", "Lively", "Lucky", "Mellow", "Merry", "Mighty", "Nimble", "Noble", "Patient", "Plucky",
    "Quick", "Quiet", "Silver", "Snowy", "Steady", "Sunny", "Swift", "Tidy", "Wise", "Witty",
)  # fmt: skip
_ANIMALS = (
    "Alpaca", "Badger", "Bison", "Condor", "Crane", "Dolphin", "Falcon", "Finch", "Gazelle",
    "Gecko", "Hare", "Hedgehog", "Heron", "Ibis", "Jaguar", "Kestrel", "Koala", "Lark", "Lemur",
    "Llama", "Lynx", "Magpie", "Marmot", "Moose", "Narwhal", "Ocelot", "Otter", "Owl", "Panda",
    "Pelican", "Penguin", "Puffin", "Quokka", "Robin", "Seal", "Sparrow", "Tapir", "Toucan",
    "Wombat", "Wren",
)  # fmt: skip


class BadName(Problem):
    """A name that cannot be used. Its sentence is for the player, so it names no field."""

    def __init__(self, cause: str, **values: int | str) -> None:
        super().__init__(f"invalid_request.name_{cause}", field="name", cause=cause, **values)
        self.params["reason"] = str(self)
        self.adding(errors={"name": [str(self)]})


def clean_name(text: str) -> str:
    """The name as it is stored: in NFC, without surrounding spaces. Raises `BadName`."""
    name = text.strip(_SPACES)
    if len(name) <= _MAX_UNNORMALISED:
        name = unicodedata.normalize("NFC", name)
    if len(name) > MAX_LENGTH:
        raise BadName("too_long", limit=MAX_LENGTH)
    for cause, pattern in _REFUSED.items():
        if found := pattern.search(name):
            raise BadName(cause, character=f"U+{ord(found[0]):04X}")
    if not _SHOWS.search(name):
        raise BadName("blank")
    return name


def tidied_name(text: str) -> str:
    """The nearest name to one from another service, whose owner is not here to correct it.

    Raises `BadName` if nothing visible is left.
    """
    with suppress(BadName):
        return clean_name(text)
    name = " ".join(text.split())[: 8 * MAX_LENGTH]
    for pattern in (_UNSEEN, *_REFUSED.values()):
        name = pattern.sub("", name)
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    # Cut between what a reader sees as characters, so that no flag or accent is split.
    ends = [one.end() for one in regex.finditer(r"\X", name) if one.end() <= MAX_LENGTH]
    return clean_name(name[: max(ends, default=0)])


def made_up_name() -> str:
    """A name for a guest who gave none, such as "Plucky Otter"."""
    return f"{secrets.choice(_ADJECTIVES)} {secrets.choice(_ANIMALS)}"
