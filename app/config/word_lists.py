"""Reading the block list and the allow list, which have a word or a phrase on each line."""

import json
import re
from pathlib import Path

LONGEST_NAME = 32

_COMMENT = re.compile(r"(?:^|(?<=[\s,;]))#|#\s")
_NUMBER_OR_BULLET = re.compile(r"(?:\d+(?:\.\d+)*[.):](?!\d)|\(\d+\)|[-*+–—]\s|[•◦‣▪●·])\s*(?=\S)")
_QUOTES = ('""', "''", "``", "“”", "‘’", "„“", "„”", "«»", "「」")
_DOUBTS = {
    "seems to have been saved in the wrong encoding": "[\ufffd\0-\x08\x0e-\x1f]|[ÃÂÐÑ][\x80-\xbf]",
    "has columns, which commas, semicolons or tabs divide": r"[,;\t]",
    "has no word": r"^(?:[ -/:-@\[-`{-~–—‘’“”•·…]+|\d+[.):]|[0-9A-Za-z])$",
    "looks like a pattern": r"^\*|\w\*$|\.[*+]|[\\^|]|\w\[|^/",
    "looks like a note or a heading": r"\s[^\w\s&$@'’*]+\s|[(\[{<>=\"“”`]|\D:|\w\)|^--|\w\w/\w\w\D",
}
# It may be a count or a rank, or belong to the entry, as in "catch 22".
_LOOSE_NUMBER = re.compile(r"^[\d.]+ | [\d.]+%?$")


def read(path: str) -> tuple[str, ...]:
    """The entries of a list, or none for an empty path."""
    try:
        data = Path(path).read_bytes() if path else b""
        # Files that were joined with `cat` have byte-order marks inside.
        lines = data.decode(json.detect_encoding(data)).replace("\ufeff", "").splitlines()
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ValueError(f"{path} must be saved as UTF-8.") from None
    entries = (_entry(line, f"{path}, line {number}") for number, line in enumerate(lines, 1))
    return tuple(filter(None, entries))


def _entry(line: str, where: str) -> str:
    """Without its numbering, bullet, quotes and comment. A line that is in doubt is refused."""
    text = _COMMENT.split(line, 1)[0].strip().strip(",; \t")
    if marker := _NUMBER_OR_BULLET.match(text):
        text = text[marker.end() :]
    is_quoted = len(text) > 2 and text[0] + text[-1] in _QUOTES
    text = text[1:-1].strip() if is_quoted else text
    entry = " ".join(text.split())
    if sum(map(str.isalnum, entry)) > LONGEST_NAME:
        raise ValueError(f"{where}: {entry[:40]!r} is longer than any name.")
    for doubt, pattern in _DOUBTS.items():
        if re.search(pattern, text):
            raise ValueError(f"{where}: {text[:40]!r} {doubt}. Write one word or phrase on a line.")
    if _LOOSE_NUMBER.search(entry) and not is_quoted:
        raise ValueError(f"{where}: drop the number from {entry!r}, or put the entry in quotes.")
    return entry
