"""The ways to read a name: without its styling, and without simple disguises."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby, product
from string import ascii_lowercase, ascii_uppercase

import regex

# Hangul fillers count as invisible, but many fonts draw them as a space.
_FILLERS = regex.compile(r"[\u115f\u1160\u3164\uffa0]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u0640]")
# Only where marks are optional. In Hindi, Thai or kana, another mark makes another word.
_ACCENTS = regex.compile(
    r"(?<=[\p{Latin}\p{Greek}\p{Cyrillic}\p{Hebrew}\p{Arabic}]|[^\p{L}\p{M}])\p{M}+"
    r"|[\u0300-\u036f]"
)
# The dot of a Turkish capital İ is the dot of its small i.
_LATIN_ACCENTS = regex.compile(r"(?<=\p{Latin})(?!(?<=I)\u0307)[\u0300-\u0333]+")
_ACCENTS_BUT_LATIN = regex.compile(rf"{_LATIN_ACCENTS.pattern}(*SKIP)(*FAIL)|{_ACCENTS.pattern}")
# Forms of Latin letters that Unicode does not decompose: stroked, small capital and boxed.
_UNSTROKED = str.maketrans("øØłŁđĐħĦı", "oOlLdDhHi")
_PLAIN_LETTERS = {
    **str.maketrans("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ", ascii_lowercase),
    **{box + i: ord(c) for box in (0x1F150, 0x1F170) for i, c in enumerate(ascii_uppercase)},
}
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
# Spacing accents, skin tones and trade marks stand beside a word and are no part of it.
_NOT_OF_THE_WORD = regex.compile(r"[\p{Sk}™℠]")

# What is joined to an emoji to give it a gender, a kind of hair or a direction.
_EMOJI_VARIANT = regex.compile(r"\u200d[\u2640\u2642\u27a1\U0001f9b0-\U0001f9b3]")

_SIGN = regex.compile(r"[@$]|(?<=\p{L})!(?=\p{L})")
_SIGN_LETTERS = {"@": "a", "$": "s", "!": "i"}
# Digits, then Cyrillic and Greek letters, with the Latin letters that each can pass for.
_STAND_INS = {"1": "il"} | dict(
    zip("0345789авекмнорстухіјѕαβεικνορτυχ", "oeastbgabekmhopctyxijsabeikvoptux", strict=True)
)

WORD = regex.compile(r"(?:[\p{L}\p{N}]\p{M}*)+")
_LETTER = r"[\p{L}\p{N}]\p{M}*+"
# Single letters in a row: without spaces (the "b.a.d" of "a b.a.d wolf"), then with any gaps.
_SPELLED_OUT = [
    regex.compile(rf"(?<![\p{{L}}\p{{M}}]){_LETTER}(?:{gap}++{_LETTER}(?!\p{{L}}))+")
    for gap in (r"[^\p{L}\p{N}\p{M}\s]", r"[^\p{L}\p{N}\p{M}]")
]
# Two letters spell nothing out: "S. M. Jones" does not contain "sm".
_INITIALS = regex.compile(r"\p{LC}{2}")

# These scripts do not show where a word ends (Korean does, but seldom within a name), so a word
# may start at any character. Katakana is left out, because a run of it is usually one word.
UNSPACED = r"[\p{Han}\p{Hiragana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]"
_CUT = regex.compile(
    rf"""(?!\p{{M}}) (?:
        (?<={UNSPACED}) | (?={UNSPACED})
      | (?<=\p{{Ll}}\d*)(?=\p{{Lu}})                        # big|Bad
      | (?<=[\p{{Lu}}\d])(?=\p{{Lu}}\p{{Ll}})               # BIG|Bad
      | (?<=\p{{Lu}}{{3}})(?=\p{{Ll}})                      # BAD|wolf
      | (?<=\p{{LC}})(?=\p{{Lo}}) | (?<=[\p{{Lo}}\p{{M}}ー])(?=\p{{LC}})   # another script
      | (?<=^\d+)(?=\D)                                     # 99|bad
      # A number ends a word unless it may be a letter inside one, as in "Dick3ns".
      | (?<=\D)(?=\d+$|\d{{3}}|\d*[26]|\d+\p{{Lu}}\p{{Ll}})
      | (?<=\p{{Ll}})(?=\d+\p{{Lu}})
      | (?<=\d{{3}}|[26]\d*)(?=\D)
    )""",
    regex.VERBOSE,
)


def pieces_of(word: str) -> Iterator[str]:
    """The word, cut wherever another could start or end inside it."""
    return filter(None, _CUT.split(word))


def meanings_of(piece: str) -> Iterator[tuple[str, list[str]]]:
    """Each character of a piece, with all that it may stand for."""
    if piece == "1":
        # A lone 1 is not read as an l: "Ana1" is just the first Ana.
        yield piece, ["1", "i"]
        return
    for character, run in groupby(piece):
        count = len(list(run))
        meanings = [character, *_STAND_INS.get(character, "")]
        yield character, meanings
        # Three of a letter are a stretched one ("baaad"); two are spelling ("Bobb" is not "bob").
        stretched = count >= 3 and character.isalpha()
        for _ in range(count - 1):
            yield character, [*meanings, ""] if stretched else meanings


def readings_of(name: str, *, accents: bool) -> set[str]:
    """The name with fillers as nothing or spaces, signs as gaps or letters, and letters joined."""
    readings = {plain(text, accents=accents) for text in (name, _FILLERS.sub(" ", name))}
    readings |= {signs_as_letters(reading) for reading in readings}
    return readings | {
        pattern.sub(_joined, reading) for pattern, reading in product(_SPELLED_OUT, readings)
    }


def _joined(letters: regex.Match[str]) -> str:
    word = "".join(WORD.findall(letters[0]))
    return letters[0] if _INITIALS.fullmatch(word) else word


def plain(text: str, *, accents: bool) -> str:
    """Without width, invisible characters or accents, but for those of Latin letters if asked.

    Case stays, as it shows where words start.
    """
    shown = _NOT_OF_THE_WORD.sub(" ", _INVISIBLE.sub("", _EMOJI_VARIANT.sub("", text)))
    decomposed = unicodedata.normalize("NFKD", shown).translate(_PLAIN_LETTERS)
    if accents:
        return unicodedata.normalize("NFC", _ACCENTS_BUT_LATIN.sub("", decomposed))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed.translate(_UNSTROKED)))


def signs_as_letters(text: str) -> str:
    def letter(sign: regex.Match[str]) -> str:
        # In the case of the name, or "CL@SS" would be cut as if it were CamelCase.
        return _SIGN_LETTERS[sign[0]].upper() if text.isupper() else _SIGN_LETTERS[sign[0]]

    return _SIGN.sub(letter, text)


def fold(text: str) -> str:
    return text.casefold().translate(_KATAKANA_TO_HIRAGANA)
