"""The operator's list of words that a name may not contain, and of real names that do.

A name is read in a few ways (see `name_readings`) and each reading is cut into pieces wherever a
word could start or end. The name is refused when a run of whole pieces spells an entry: "B.a.d",
"BadWolf" and "b4d99" contain "bad", and "Sinbad" does not. Where a rule could go either way it lets
the name pass, since a bad name can be reported and a player's real name cannot be changed.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

import regex

from app.services.players.name_readings import (
    UNSPACED,
    WORD,
    fold,
    meanings_of,
    pieces_of,
    plain,
    readings_of,
    signs_as_letters,
)
from app.services.players.names import MAX_LENGTH

# A shorter entry turns up by chance: across two words ("Ana L", "Na Zi"), or as another word that
# lacks its accents ("Rose" for "rosé"). A longer one hardly does.
_DISTINCTIVE_FROM = 6
# Without its punctuation, a shorter entry is somebody's initials or name: "r&b", "s.o.b.", "a**".
_LEAST_WORD = 3
_LEAST_SPELLED_OUT = 4
_LEAST_PHRASE = 5
# No name contains a longer entry, and normalising is quadratic in a run of marks.
_LONGEST_ENTRY = 8 * MAX_LENGTH

_UNSPACED_RUN = regex.compile(rf"(?:{UNSPACED}\p{{M}}*)+")
_ONE_UNSPACED = regex.compile(rf"{UNSPACED}\p{{M}}*")
_CASELESS_LETTER = regex.compile(r"\p{Lo}")
# A symbol, or a mask for missing letters.
_MEANS_SOMETHING = regex.compile(r"\p{S}|\w[*#?%]+\w|\w\*\*|\*\*\w")
_GAP = regex.compile(r"(?<=[\p{L}\p{N}\p{M}])[\s_\p{Pd}]+(?=[\p{L}\p{N}])|\s+")
# A skin tone has become a space by now, and neither that nor a real one parts two emoji.
_BESIDE_AN_EMOJI = regex.compile(r"(?<=\p{Extended_Pictographic}) | (?=\p{Extended_Pictographic})")
_INSIDE_A_WORD = regex.compile(
    rf"""(?=\p{{M}})(?<=[\p{{L}}\p{{M}}]) | (?<=\d)(?=\d)
       | (?<=\p{{L}}\p{{M}}*)(?=\p{{L}})
         (?<!{UNSPACED}\p{{M}}*)(?!{UNSPACED})(?!(?<=\p{{Ll}})\p{{Lu}})""",
    regex.VERBOSE,
)


class Blocklist:
    """Words and phrases, one to an entry. A check never goes through the whole list."""

    def __init__(self, words: Iterable[str], allowed: Iterable[str] = ()) -> None:
        bare, accented = [], []
        for word in _usable(words):
            text = plain(word, accents=False).strip()
            with_accents = text if word.isascii() else plain(word, accents=True).strip()
            if text != with_accents and _longest_word(text) < _DISTINCTIVE_FROM:
                accented.append(with_accents)
            else:
                bare.append(text)
        self._lists = [_Entries(bare, accents=False)]
        if accented:
            self._lists.append(_Entries(accented, accents=True))
        self._allowed = _AsWritten(plain(name, accents=True) for name in _usable(allowed))

    def rejects(self, name: str) -> bool:
        """Whether the name has an entry, plainly or in a simple disguise, that is not allowed."""
        found = self._found_in(name)
        if not found:
            return False
        text = _evenly_spaced(plain(name, accents=True))
        rest, done = [], 0
        for start, end in self._allowed.spans_in(text):
            # An allowed name excuses only what lies within it, not a phrase that runs into it.
            found -= self._found_in(text[start:end])
            rest.append(text[done:start])
            done = max(done, end)
        return bool(found) or any(map(self._found_in, [*rest, text[done:]]))

    def _found_in(self, name: str) -> set[str]:
        return {entry for entries in self._lists for entry in entries.found_in(name)}


class _AsWritten:
    """Phrases that count only with their own punctuation, and not as part of a longer word."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = {fold(_evenly_spaced(phrase)) for phrase in phrases}
        self._in_order = sorted(self._phrases)

    def spans_in(self, text: str) -> Iterator[tuple[int, int]]:
        """Where they are in evenly spaced text, by their start."""
        for start in range(len(text)):
            for end in range(start + 1, len(text) + 1):
                part = fold(text[start:end])
                if not _starts_one(self._in_order, part):
                    break
                if part in self._phrases and not (
                    _INSIDE_A_WORD.match(text, start) or _INSIDE_A_WORD.match(text, end)
                ):
                    yield start, end


class _Spelling(NamedTuple):
    """The start of an entry, as far as a name has spelled it."""

    text: str = ""
    split: bool = False  # it runs over a gap between words
    anchored: bool = False  # not all of it is stand-ins, so it is no mere number such as 455


class _Entries:
    """The entries that are sought in names with their accents, or those sought without."""

    def __init__(self, texts: Iterable[str], *, accents: bool) -> None:
        self._accents = accents
        self._entries: set[str] = set()
        self._splittable: set[str] = set()
        # One Chinese or Thai character is part of too many names to be sought inside them.
        self._only_alone: set[str] = set()
        as_written = []
        for text in texts:
            if _needs_its_punctuation(text):
                as_written.append(text)
            else:
                self._add(WORD.findall(signs_as_letters(text)))
        self._as_written = _AsWritten(as_written)
        self._in_order = sorted(self._entries)

    def _add(self, words: list[str]) -> None:
        entry = fold("".join(words))
        if _ONE_UNSPACED.fullmatch(entry):
            self._only_alone.add(entry)
            return
        self._entries.add(entry)
        if len(words) > 1 or len(entry) >= _DISTINCTIVE_FROM or _UNSPACED_RUN.match(entry):
            self._splittable.add(entry)

    def found_in(self, name: str) -> Iterator[str]:
        for reading in readings_of(name, accents=self._accents):
            text = _evenly_spaced(reading)
            yield from (fold(text[start:end]) for start, end in self._as_written.spans_in(text))
            yield from self._only_alone.intersection(_UNSPACED_RUN.findall(fold(reading)))
            yield from self._words_in(reading)

    def _words_in(self, reading: str) -> Iterator[str]:
        spellings: set[_Spelling] = set()
        for word in WORD.findall(reading):
            spellings = {spelling._replace(split=True) for spelling in spellings}
            for piece in pieces_of(word):
                spellings = self._spell_on(spellings | {_Spelling()}, fold(piece))
                for text, split, anchored in spellings:
                    if anchored and text in (self._splittable if split else self._entries):
                        yield text

    def _spell_on(self, spellings: set[_Spelling], piece: str) -> set[_Spelling]:
        """The spellings that can still become an entry once the piece is added."""
        for written, meanings in meanings_of(piece):
            spellings = {
                _Spelling(text + meant, split, anchored or meant == written)
                for (text, split, anchored), meant in product(spellings, meanings)
                if _starts_one(self._in_order, text + meant)
            }
        return spellings


def _usable(words: Iterable[str]) -> Iterator[str]:
    return (word for word in words if len(word) <= _LONGEST_ENTRY)


def _longest_word(text: str) -> int:
    return max(map(len, WORD.findall(text)), default=0)


def _needs_its_punctuation(text: str) -> bool:
    """Whether the entry's letters and digits alone would say something else."""
    if text.isalnum():
        return False
    lettered = signs_as_letters(text)
    words = WORD.findall(lettered)
    letters = "".join(words)
    if not WORD.search(text) and len(letters) < _LEAST_WORD:
        return True
    if letters.isdigit() or _MEANS_SOMETHING.search(lettered):
        return True
    if _CASELESS_LETTER.search(letters):
        # Such scripts have no initials, and two characters are a whole word.
        return False
    if len(words) == 1:
        return len(letters) < _LEAST_WORD
    return len(letters) < (_LEAST_SPELLED_OUT if len(words) == len(letters) else _LEAST_PHRASE)


def _evenly_spaced(text: str) -> str:
    return _BESIDE_AN_EMOJI.sub("", _GAP.sub(" ", text)).strip().replace("’", "'")


def _starts_one(in_order: list[str], start: str) -> bool:
    # A set of every entry's beginnings would be as quick, but its size would grow with the square
    # of an entry's length.
    at = bisect_left(in_order, start)
    return at < len(in_order) and in_order[at].startswith(start)
