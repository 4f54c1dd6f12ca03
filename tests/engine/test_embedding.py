"""What somebody who uses the engine by itself relies on."""

import pprint
import re
import subprocess
import sys
from pathlib import Path

from app import engine
from app.engine import DRAW, TWO_PLAYER, Played, Record, new_game, replay, step, view
from app.engine.deal import deal, deck
from app.engine.messages import codes

ROOT = Path(__file__).parents[2]


def run_python(code):
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def manual(page):
    return (ROOT / "docs/frontend" / page).read_text(encoding="utf-8")


def test_importing_the_engine_imports_only_the_standard_library():
    code = "import sys; old = set(sys.modules); import app.engine; print(*set(sys.modules) - old)"
    imported = {name for name in run_python(code).split() if not name.startswith("app.engine")}
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"app"}
    assert not any(name.startswith("app.") for name in imported)


def test_printing_shows_no_seed_and_no_hidden_card():
    state = new_game(TWO_PLAYER, 3000, "secret")
    record = Record(TWO_PLAYER, 3000, "secret", (Played(0, DRAW),))
    for thing in (
        state,
        record,
        step(state, 0, DRAW),
        replay(record),
        deal(TWO_PLAYER, "secret", 1),
    ):
        for text in (repr(thing), f"{thing}", pprint.pformat(thing)):
            assert not re.search("secret|'[2-9TJQKA][CDHS]'", text)
    assert "secret" not in repr(view(state, 0))


def test_the_manuals_example_prints_what_the_manual_says():
    code, output = re.search(
        r"```python\n(.*?)```.*?```text\n(.*?)```", manual("engine.md"), re.S
    ).groups()
    assert run_python(code) == output


def test_the_manual_names_only_what_the_engine_exports():
    named = set(re.findall(r"^\| `(\w+)\(", manual("engine.md"), re.M))
    assert named == {name for name in engine.__all__ if name.islower()}


def test_the_rules_list_every_refusal_code_and_the_true_deck():
    rules = manual("rules.md")
    listed = re.findall(r"^\| `(\w+)` \|", rules.partition("## Refusal codes")[2], re.M)
    assert sorted(listed) == sorted(codes("rule"))
    assert f"`{' '.join(deck('example', 1)[:8])}`" in rules
