import sys
import unicodedata

import pytest

from app.cli.terminal import printable


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Zoë",
        "山田\u3000太郎",
        "علی\u200cرضا",
        "लक्ष्मी",
        "👩\u200d👧",
        "\U0001fae9",
        "<b>\\o/</b>",
    ],
)
def test_ordinary_text_is_unchanged(text):
    assert printable(text) == text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("\x1b[2JAna", r"\x1b[2JAna"),
        ("\x1b]0;title\x07", r"\x1b]0;title\x07"),
        ("\x9b31m", r"\x9b31m"),
        ("a\r\nb\tc\x08\x00\x7f", r"a\r\nb\tc\x08\x00\x7f"),
        ("a\u2028b", r"a\u2028b"),
        ("\u202eAna\u2066\u200f", r"\u202eAna\u2066\u200f"),
        ("Ana\ud83d", r"Ana\ud83d"),
    ],
)
def test_what_a_terminal_would_act_on_is_spelled_out(text, shown):
    assert printable(text) == shown


def test_all_of_unicode_comes_out_as_one_harmless_line():
    shown = printable("".join(map(chr, range(sys.maxunicode + 1))))
    assert len(shown.encode().decode().splitlines()) == 1
    assert "Cc" not in set(map(unicodedata.category, shown))
    directions = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
    assert directions.isdisjoint(map(unicodedata.bidirectional, shown))
