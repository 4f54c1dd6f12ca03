"""Word lists, as people save and type them."""

from pathlib import Path

import pytest

from app.config import BadSetting, load_settings, word_lists
from app.services.players import names


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_block_list_is_read_as_editors_save_it(encoding):
    Path("words.txt").write_bytes("bête\r\nrude\r\n".encode(encoding))
    assert load_settings({"CANASTA_NAME_BLOCKLIST": "words.txt"}).blocked_words == ("bête", "rude")


@pytest.mark.parametrize("line", ["rude,severe", "rude; crude", "rude\t3"])
def test_a_block_list_with_columns_is_refused_by_its_line(line):
    Path("words.txt").write_text(f"very rude,\n{line}\n")
    with pytest.raises(BadSetting, match=r"CANASTA_NAME_BLOCKLIST: words\.txt, line 2: "):
        load_settings({"CANASTA_NAME_BLOCKLIST": "words.txt"})


def test_a_block_list_in_a_legacy_encoding_is_not_guessed_at():
    Path("words.txt").write_bytes("bête".encode("cp1252"))
    with pytest.raises(BadSetting, match=r"CANASTA_NAME_BLOCKLIST: .* UTF-8"):
        load_settings({"CANASTA_NAME_BLOCKLIST": "words.txt"})


def read(*lines):
    """The entries and the doubts."""
    Path("words.txt").write_text("\n".join(lines), encoding="utf-8")
    return word_lists.read("words.txt"), list(word_lists.doubts("words.txt"))


DRESSED = {
    "numbered": ["1. bad", "12) bad", "(3) bad", "1.bad", "4: bad", "5 - bad", "1.\tbad", "a) bad"],
    "in sections": ["1.2. bad", "1、bad"],
    "bulleted": ["- bad", "* bad", "+ bad", "•bad", "  – bad", "- [x] bad", "> bad", "| bad |"],
    "quoted": ['"bad"', "'bad',", "“bad”", "« bad »", "`bad`", "**bad**", '["bad",', '"bad"]'],
    "comment": ["bad # why", "bad #why", "bad# why", "bad // why", "bad\t# why, and when"],
    "counted": ["bad (3)", "bad: 3", "bad=0.9", "bad - 12", "bad [3]", '"bad": 3,'],
    "stray characters": ["\ufeff- bad", "bad,,", ";bad", "\xa0bad\x1a"],
    "all at once": ['1. "bad" (3) # why'],
}


@pytest.mark.parametrize("line", [line for lines in DRESSED.values() for line in lines])
def test_dressing_is_taken_off(line):
    assert read("rude", line) == (("rude", "bad"), [])


@pytest.mark.parametrize(
    "line", ["# Slurs, mostly", "#", "// old", "; old", "<!-- a -->", "/* a */"]
)
def test_a_comment_is_no_entry(line):
    assert read(line, "", "rude") == (("rude",), [])


@pytest.mark.parametrize(
    "entry",
    ["88", "9/11", "4:20", "1.5x", "2g1c", "s&m", "s.o.b.", "f*ck", "w#ore", "a$$", "go-die", "🖕"],
)
def test_an_entrys_own_digits_and_punctuation_stay(entry):
    entries, doubts = read(entry)
    assert entries == (entry,)
    assert not doubts


def test_quotes_keep_a_comment_sign():
    assert read('"bad #one" # why')[0] == ("bad #one",)


@pytest.mark.parametrize("layout", ["{word} {count}", "   {count} {word}", '"{word}" {count}'])
def test_a_number_on_most_lines_is_a_count(layout):
    words = ("bad", "catch 22", "very rude", "2 rude")
    entries, [doubt] = read(*(layout.format(word=word, count=len(word)) for word in words))
    assert entries == words
    assert doubt.startswith("words.txt, line 1: most entries have a number, so it is dropped")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        *[(line, "with its number") for line in ("bad 3", "3 bad")],
        *[(line, "no word") for line in ("7.", "7", "A")],
        *[(line, "a pattern") for line in ("bad*", "*bad", "b[a4]d", r"\bbad\b", "bad|rude")],
        *[(line, "a note") for line in ("bad - why", "bad (why)", "bad: why", "Slurs:", "[en]")],
        ("bÃªte", "wrong encoding"),
        (" ".join(["bad"] * 11), "longer than any name"),
    ],
)
def test_a_doubtful_entry_is_kept_and_named_by_its_line(line, why):
    entries, [doubt] = read("rude\fcrude", "", line)
    assert entries == ("rude", "crude", line)
    assert doubt.startswith("words.txt, line 3: ")
    assert why in doubt


@pytest.mark.parametrize(
    "line", ["-", ".", "'", "-----", "[", "],", '""', "|---|", "```text", "#bad", "x" * 10**6],
    ids=lambda line: line[:9],
)  # fmt: skip
def test_a_line_that_is_skipped_is_named_too(line):
    entries, [doubt] = read("rude", line)
    assert entries == ("rude",)
    assert doubt.startswith("words.txt, line 2: ")
    assert "skipped" in doubt
    assert len(doubt) < 150


def test_doubts_are_few_however_many_lines_are_doubtful():
    doubts = read(*["bad*"] * 1000)[1]
    assert doubts[20:] == ["words.txt, line 21 and on: 980 more in doubt."]


def test_no_list_has_no_doubts():
    assert list(word_lists.doubts("")) == []


def test_the_longest_name_is_the_services():
    assert word_lists.LONGEST_NAME == names.MAX_LENGTH


@pytest.mark.parametrize("text", ["", "\ufeff\r\n", "# To do\n", "#bad\n#rude\n", "[\n]\n"])
def test_a_block_list_with_no_entry_is_refused(text):
    Path("words.txt").write_text(text, encoding="utf-8")
    with pytest.raises(BadSetting, match=r"CANASTA_NAME_BLOCKLIST: words\.txt has no entry"):
        load_settings({"CANASTA_NAME_BLOCKLIST": "words.txt"})
    assert load_settings({"CANASTA_NAME_ALLOWLIST": "words.txt"}).allowed_words == ()
