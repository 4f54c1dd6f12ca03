"""What commands give back: text that is safe to print, whoever wrote it, and exit statuses."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import click
import regex

# Controls start escape sequences or break the row, direction controls reorder the columns after
# them, and a lone surrogate cannot be encoded. Joiners stay, since scripts and emoji need them.
_UNSAFE = regex.compile(
    r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Noncharacter_Code_Point}"
    r"\u206a-\u206f\ufff9-\ufffb]"
)
DIFFERS = 1
COULD_NOT_CHECK = 3


def printable(text: str) -> str:
    r"""The text on one line, with what a terminal would act on spelled out, as in `\x1b`."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode("ascii"), text)


def say(line: str) -> None:
    """Print one line, also spelling out what the terminal's encoding lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(printable(line).encode(encoding, "backslashreplace").decode(encoding))


def finish(*, differs: bool, complete: bool) -> NoReturn:
    """A difference is certain even when something else went unchecked, so it comes first."""
    raise click.exceptions.Exit(DIFFERS if differs else 0 if complete else COULD_NOT_CHECK)


@contextmanager
def failure_is_no_verdict() -> Iterator[None]:
    """Click would exit with 1 on an error or on Ctrl-C, which a script would read as `DIFFERS`."""
    try:
        yield
    except click.ClickException as error:
        error.show()
        finish(differs=False, complete=False)
    except KeyboardInterrupt:
        click.echo("Interrupted.", err=True)
        finish(differs=False, complete=False)
    except MemoryError as error:
        # The traceback still refers to what filled the memory, and printing needs some.
        traceback.clear_frames(error.__traceback__)
        click.echo("Out of memory, so the check is not complete.", err=True)
        finish(differs=False, complete=False)
