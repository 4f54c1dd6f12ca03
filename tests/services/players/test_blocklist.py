import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.services.players.blocklist import Blocklist

WORDS = [
    "ass", "anal", "bad", "cunt", "dick", "hell", "nazi", "shit", "cop", "scumbag", "Scheiße",
    "cabrón", "go die", "88", "дурак", "μαλάκας", "احمق", "कमीना", "傻逼", "操", "バカ", "しね",
    "시발", "ควาย", "🖕", "c++", "pi$$",
]  # fmt: skip
BLOCKLIST = Blocklist(WORDS)

REJECTED = {
    "whole word": ["big bad wolf", "bad!", "(bad)", "big_bad", "Dick's", "🐺bad🐺", "bad™"],
    "case": ["BAD", "bAd", "BaD", "SCHEISSE", "ДУРАК", "ΜΑΛΑΚΑΣ", "SHİT", "shıt"],
    "accents": ["bäd", "ba\u0308d", "cabron", "b\u0336a\u0336d\u0336", "hełł", "أَحْمَق", "احـمق"],
    "width and style": ["ｂａｄ", "𝐛𝐚𝐝", "ⓑⓐⓓ", "ʙᴀᴅ", "🅱🅰🅳", "ﾊﾞｶ"],
    "invisible": ["b\u200bad", "b\u200da\u00add", "b\u3164ad", "big\u3164bad", "ba\ufe0fd"],
    "spelled out": ["b a d", "B.A.D.", "b-a_d", "a b.a.d wolf", "b♥a♥d", "b 4 d", "b.a.d99"],
    "stand-ins": ["b4d", "B4D", "a55", "5h1t", "he11", "naz1", "a$$", "b@d!", "sh!t", "piss"],
    "another alphabet": ["b\u0430d", "di\u0441k", "B\u0391D"],
    "stretched": ["baaaad", "asssss"],
    "numbers": ["bad99", "99bad", "b4d1990", "big2bad", "Bad4You", "bad007x", "Ana88", "Ana 88"],
    "camel case": ["BadWolf", "bigBad", "BIGBad", "BADwolf", "TheB4dWolf"],
    "long word split": ["scum bag", "s.cumbag"],
    "phrase": ["go die", "Go  Die now", "go-die", "GoDie", "godie", "g o d i e"],
    "other scripts": ["ты дурак", "कमीना आदमी", "bad太郎", "badアナ", "badعلي"],
    "no spaces": ["你是傻逼吗", "大傻 逼", "バカ太郎", "ばか", "シネ", "시발놈", "ไอ้ควายโง่"],
    "one character alone": ["操", "操 Bob", "操99"],
    "symbols": ["Ana🖕", "🖕🏽", "C++ fan"],
}
PASSED = {
    "contains a word": ["Scunthorpe", "Cassandra", "Dickens", "Sinbad", "Michelle", "Nazir"],
    "styled": ["CASSANDRA", "C A S S I E", "C4ss4ndra", "Dick3ns", "Cl4ss", "CL@SS", "Dick\xadens"],
    "across words": ["Ana L", "Ana L.", "Ana_L", "Na Zi", "Shi Tao", "Diego Diez", "go diet"],
    "numbers": ["Ana1", "Ana1990", "Naz1990", "Ana 455", "Ana1988", "Ana 888"],
    "double letters": ["Baad", "As"],
    "part of an entry": ["go", "die", "Ana C", "Pi", "傻", "👍🏽"],
    "other scripts": ["Дураков", "\u0441\u043e\u0440", "कमान", "कमीनापन", "曹操", "ハカ", "시바"],
    "katakana words": ["バカンス", "シネマ"],
}


def cases(names_by_kind):
    return [(kind, name) for kind, names in names_by_kind.items() for name in names]


@pytest.mark.parametrize("word", WORDS)
def test_every_entry_rejects_itself(word):
    assert Blocklist([word]).rejects(word)


@pytest.mark.parametrize(("kind", "name"), cases(REJECTED))
def test_a_listed_word_is_found(kind, name):
    assert BLOCKLIST.rejects(name), kind


@pytest.mark.parametrize(("kind", "name"), cases(PASSED))
def test_an_ordinary_name_passes(kind, name):
    assert not BLOCKLIST.rejects(name), kind


def test_the_lines_of_a_file_serve_as_they_are():
    blocklist = Blocklist(iter(["\ufeffbad\r\n", "\n", "  \t", "", "\u200b", " worse \n"]))
    assert blocklist.rejects("bad")
    assert blocklist.rejects("worse")
    assert not blocklist.rejects("Ana Maria")


def test_an_entry_is_never_a_pattern():
    blocklist = Blocklist([".*", "(", "a.c"])
    assert not blocklist.rejects("abc")
    assert blocklist.rejects("Ana .*")


def test_thousands_of_entries():
    blocklist = Blocklist(f"word{number}x" for number in range(5000))
    assert blocklist.rejects("a word4999x")
    assert not blocklist.rejects("a word5000x")


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(st.characters(exclude_categories=()), max_size=12))
def test_no_neighbour_hides_a_word_and_an_empty_list_rejects_nothing(text):
    assert BLOCKLIST.rejects(f"{text} bad {text}")
    assert not Blocklist([]).rejects(text)


# An entry, names that it rejects, and ordinary names that it must not.
ENTRIES = [
    ("rosé", ["Rosé", "ROSÉ", "rose\u0301", "r0sé99", "BigRosé", "r.o.s.é"], ["Rose", "Rosè"]),
    ("kåt", ["Kåt"], ["Kat", "Kät"]),
    ("đĩ", ["Đĩ"], ["Lady Di"]),
    ("amı", ["Amı"], ["Ami"]),
    ("İbne", ["ibne", "İBNE"], ["Ibn Emir"]),
    ("dâm đãng", ["Dâm Đãng", "dâmđãng"], ["Dam Dang", "Đàm Đăng"]),
    ("enculé", ["Enculé", "encule"], ["Hercule"]),
    ("μουνί", ["ΜΟΥΝΙ"], ["Μουνίρ"]),
    ("7.", ["Ana 7."], ["Ana7", "Ana 7", "Ana 17."]),
    ("9/11", ["Ana 9/11"], ["Ana911", "Ana 9 11", "19/11"]),
    ("18+", ["Ana18+"], ["Ana18", "2018+"]),
    ("3p", ["3P"], ["Ana3 P", "Ep"]),
    ("r&b", ["R&B", "r&b fan", "Ｒ＆Ｂ"], ["R. B. Jones", "RB", "Peter&Bea"]),
    ("sm", ["SM", "sm99"], ["S. M. Jones", "S.M. Jones"]),
    ("s.o.b.", ["S.O.B."], ["S. O. Baker", "S. O. B. Jones", "Sob"]),
    ("f u c k", ["fuck", "F.U.C.K"], ["F. U. Clark"]),
    ("an al", ["an al", "An-Al"], ["Ana L", "Dan Al"]),
    ("g-spot", ["G Spot", "gspot"], ["Big Spot"]),
    ("a**", ["A**"], ["Ana A."]),
    ("ra*e", ["ra*e"], ["Rae"]),
    ("mari*a", ["mari*a"], ["Maria"]),
    ("b!", ["B!"], ["Ana B", "Bob!"]),
    ("$", ["Ana $"], ["Ana S"]),
    ("shi+", ["Shi+"], ["Yoshi+Ana"]),
    ("bad!", ["bad"], ["Sinbad"]),
    ("@$$", ["ass", "@$$"], ["Cass"]),
    ("👉👌", ["👉🏽👌🏽", "Ana👉🏿👌", "👉\ufe0f🏻\u200b👌", "👉 👌"], ["👌👉", "👉Ana👌", "👉🏽"]),
    ("👉🏽 👌🏽", ["👉👌", "👉🏻👌🏿"], ["👉👍"]),
    ("✌\ufe0f💦", ["✌💦", "✌🏾💦", "✌\ufe0e💦"], ["💦"]),
    ("🙇🍆", ["🙇🏽\u200d♀\ufe0f🍆", "🙇\u200d♂🍆"], ["🙇♀🍆"]),
    ("👩🔫", ["👩🏼\u200d🦰🔫"], ["👩\u200d🚀🔫"]),
    ("🖕u", ["🖕🏽u", "🖕 U"], ["🖕 Una"]),
]


@pytest.mark.parametrize(("entry", "rejected", "passed"), ENTRIES)
def test_an_entry_keeps_what_tells_it_from_an_ordinary_name(entry, rejected, passed):
    assert list(filter(Blocklist([entry]).rejects, rejected + passed)) == rejected


@pytest.mark.parametrize("length", [250, 10_000])
def test_memory_is_in_proportion_to_the_list(length):
    words = [f"{number}{'x' * length}" for number in range(20_000 // length)]
    tracemalloc.start()
    try:
        blocklist = Blocklist([*words, "bad"])
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert blocklist.rejects("bad")
    assert peak < 200_000


ALLOWING = Blocklist(
    ["dick", "dyke", "big dick", "bad", "cac", "r&b", "傻逼"],
    allowed=["Dick", "Van Dyke", "O'Bad", "Các", "R&B Ana", "傻逼山", ""],
)


@pytest.mark.parametrize(
    "name",
    [
        *["Dick", "dick smith", "Dick99", "DickSmith", "Dick Van Dyke", "Jo van-Dyke", "O’Bad"],
        *["Ca\u0301c", "R&B Ana", "大傻逼山人"],
    ],
)
def test_an_allowed_name_passes_alone_or_within_a_name(name):
    assert not ALLOWING.rejects(name)


@pytest.mark.parametrize(
    "name",
    ["Dick bad", "Big Dick", "Dyke", "Van Dyke dyke", "Ivan Dyke", "D1ck", "Dick d1ck", "Cac"],
)
def test_an_allowed_name_excuses_nothing_else(name):
    assert ALLOWING.rejects(name)
