"""The operator's list of words that a name may not hold.

A name is cut into pieces wherever a word could start or end. It is refused when a run of whole
pieces spells a listed entry: "B.a.d", "BadWolf" and "bad99" hold "bad", and "Sinbad" does not.
"""

import unicodedata
from collections.abc import Iterable

import regex

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]")
_ACCENTS = regex.compile(r"[\p{Script=Inherited}]")
_PIECE = regex.compile(r"\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}]+|[\p{Lo}\p{Lm}]\p{M}*|\p{N}+|\p{So}")
_DIGITS = str.maketrans("013457", "oieast")


def _pieces(text: str) -> list[str]:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", _INVISIBLE.sub("", text)))
    return [piece.casefold() for piece in _PIECE.findall(plain)]


class Blocklist:
    def __init__(self, words: Iterable[str]) -> None:
        self._entries = {"".join(_pieces(word)) for word in words} - {""}

    def rejects(self, name: str) -> bool:
        pieces = _pieces(name)
        runs = (
            "".join(pieces[start:end]) for end in range(len(pieces) + 1) for start in range(end)
        )
        return any({run, run.translate(_DIGITS)} & self._entries for run in runs)
