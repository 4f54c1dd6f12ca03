import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.services.players.names import BadName, clean_name, made_up_name

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "A",
        "x" * 32,
        "🃏" * 32,
        "Zoë O'Neil",
        "山田\u3000太郎",
        "علی\u200cرضا",
        "שרה\u200f",
        "लक्\u200dष्मी",
        "สมศักดิ์",
        "👨\u200d👩\u200d👧\u200d👦",
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        "👍🏽",
        "🇺🇾",
        SCOTLAND,
        "葛\U000e0100",
        "\U0001fae9",  # an emoji of Unicode 16
        "\U0001faff",  # not assigned yet, in a block kept for emoji
        "⠁⠀⠃",
        "<b>Ana</b>",
        "=1+1",
        "Ａｎａ",
    ],
)
def test_a_good_name_is_unchanged(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("  Ana Maria ", "Ana Maria"),
        ("\u3000\u00a0Ana\u2003", "Ana"),
        ("Zoe\u0308", "Zoë"),
        ("\u1112\u1161\u11ab", "한"),
        ("\u03b1\u0313\u0300\u0345" * 32, "\u1f82" * 32),
        pytest.param(" " * 2**20 + "Ana", "Ana", id="a mebibyte of spaces"),
    ],
)
def test_a_name_is_trimmed_and_composed_before_it_is_counted(text, name):
    assert clean_name(text) == name


REFUSED = {
    "at most 32": ["x" * 33, "\u0958" * 17, "x" * 2**20, "a" + "\u0301\u0323" * 2**18],
    "visible": [
        *["", "   ", "\u3164", "\u115f\u1160", "\uffa0", "\u2800", "\u200d\u200c", "\u200b \u200b"],
        *["\u0301", "\ufe0f", "\u00ad", "\ufeff", "\u180e", "\u200f", "\ue000", "\U0001d159"],
    ],
    "control character": ["A\x00", "A\tB", "\x1b[31mA", "A\x7f", "A\x9b", "\x1fA", "A\ufff9"],
    "line break": ["A\nB", "Ana\n", "A\rB", "A\x85B", "A\u2028B", "Ana\u2029"],
    "direction": [f"A{control}B" for control in "\u202a\u202b\u202c\u202d\u202e\u2066\u2069"],
    "invalid character": ["A\ud800", "\udfffA", "A\uffff"],
    "hidden tag": ["Ana\U000e0068\U000e0069", SCOTLAND[:-1], SCOTLAND + "\U000e0068"],
}


@pytest.mark.parametrize(
    ("cause", "text"),
    [(cause, text) for cause, texts in REFUSED.items() for text in texts],
    ids=lambda value: ascii(value[:20]),
)
def test_a_refusal_names_its_cause_in_plain_text(cause, text):
    with pytest.raises(BadName, match=cause) as refusal:
        clean_name(text)
    assert str(refusal.value).isascii()
    assert str(refusal.value).isprintable()


def test_a_refusal_gives_the_code_point():
    with pytest.raises(BadName, match=r"U\+202E"):
        clean_name("Ana\u202e")


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(st.characters(exclude_categories=()), max_size=40))
def test_any_text_is_refused_or_becomes_a_name_that_stays_as_it_is(text):
    try:
        name = clean_name(text)
    except BadName:
        return
    assert 1 <= len(name) <= 32
    assert clean_name(name) == name
    assert not {unicodedata.category(each) for each in name} & {"Cc", "Cs", "Zl", "Zp"}


def test_made_up_names_are_valid_and_vary():
    names = {made_up_name() for _ in range(200)}
    assert len(names) > 100
    assert all(clean_name(name) == name for name in names)
