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
    Path("words.txt").write_text("\n".join(lines), encoding="utf-8")
    return word_lists.read("words.txt")


DRESSED = {
    "numbered": ["1. bad", "12) bad", "(3) bad", "1.bad", "4: bad", "1.\tbad", "1.2. bad"],
    "bulleted": ["- bad", "* bad", "+ bad", "•bad", "  – bad"],
    "quoted": ['"bad"', "'bad',", "“bad”", "« bad »", "`bad`"],
    "comment": ["bad # why", "bad #why", "bad# why", "bad\t# why, and when"],
    "stray characters": ["\ufeff- bad", "bad,,", ";bad", "\xa0bad"],
    "all at once": ['1. "bad" # why'],
}


@pytest.mark.parametrize("line", [line for lines in DRESSED.values() for line in lines])
def test_dressing_is_taken_off(line):
    assert read("rude", line) == ("rude", "bad")


@pytest.mark.parametrize("line", ["# Slurs, mostly", "#", "  #bad"])
def test_a_comment_is_no_entry(line):
    assert read(line, "", "rude") == ("rude",)


@pytest.mark.parametrize(
    "entry",
    ["88", "9/11", "4:20", "1.5x", "2g1c", "s&m", "s.o.b.", "f*ck", "w#ore", "a$$", "go-die", "🖕"],
)
def test_an_entrys_own_digits_and_punctuation_stay(entry):
    assert read(entry) == (entry,)


def test_quotes_keep_a_number():
    assert read('"catch 22"', "- '2 rude'") == ("catch 22", "2 rude")


DOUBTFUL = {
    "drop the number": ["bad 3", "3 bad", "bad 0.9"],
    "no word": ["7.", "7", "A", "-", "'", "-----", "[", "],", '""', "|---|"],
    "a pattern": ["bad*", "*bad", "b[a4]d", r"\bbad\b", "bad|rude", '"bad*"', "// old", "**bad**"],
    "a note": [
        *("bad - why", "bad (why)", "bad (3)", "bad: 3", "bad=0.9", "Slurs:", "[en]", "a) bad"),
        *("5 - bad", "- [x] bad", "> bad", "bad // why", '["bad",', "```text", '"bad #one"'),
    ],
    "wrong encoding": ["bÃªte", "b\0a\0d"],
    "longer than any name": [" ".join(["bad"] * 11), "x" * 10**6],
}


@pytest.mark.parametrize(
    ("line", "why"),
    [(line, why) for why, lines in DOUBTFUL.items() for line in lines],
    ids=lambda text: ascii(text[:12]),
)
def test_a_doubtful_line_is_refused_by_its_number(line, why):
    with pytest.raises(ValueError, match=rf"^words\.txt, line 3: .*{why}") as refusal:
        read("rude", "", line)
    assert len(str(refusal.value)) < 160


def test_the_longest_name_is_the_services():
    assert word_lists.LONGEST_NAME == names.MAX_LENGTH


@pytest.mark.parametrize("text", ["", "\ufeff\r\n", "# To do\n", "#bad\n#rude\n"])
def test_a_block_list_with_no_entry_is_refused(text):
    Path("words.txt").write_text(text, encoding="utf-8")
    with pytest.raises(BadSetting, match=r"CANASTA_NAME_BLOCKLIST: words\.txt has no entry"):
        load_settings({"CANASTA_NAME_BLOCKLIST": "words.txt"})
    assert load_settings({"CANASTA_NAME_ALLOWLIST": "words.txt"}).allowed_words == ()
