"""Text that is safe to print, whoever wrote it."""

import sys

import click
import regex

# Controls start escape sequences or break the row, direction controls reorder the columns after
# them, and a lone surrogate cannot be encoded. Joiners stay, since scripts and emoji need them.
_UNSAFE = regex.compile(
    r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Noncharacter_Code_Point}"
    r"\u206a-\u206f\ufff9-\ufffb]"
)


def printable(text: str) -> str:
    r"""The text on one line, with what a terminal would act on spelled out, as in `\x1b`."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode("ascii"), text)


def say(line: str) -> None:
    """Print one line, also spelling out what the terminal's encoding lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(printable(line).encode(encoding, "backslashreplace").decode(encoding))
