"""The simulation runs, and a small one already tells cheats from the crowd."""

from benchmarks import fair_play, fair_play_rounds


def test_a_small_day():
    figures = {
        one.name: one.value for one in fair_play.measure("a-small-day", players=40, tries=12)
    }
    assert figures["of 40 honest players, % flagged"] == 0
    assert figures["  its source, % taken for the copy"] == 0
    assert figures["honest players with a stretch offline, % too fast"] == 0
    caught = [value for name, value in figures.items() if "% flagged " in name]
    assert len(caught) == 9
    assert min(caught) >= 75
    assert figures["  held by hold_scripts"] == 0
    for cheat in ("copy", "bot"):
        assert figures[f"an instant {cheat}, % held by hold_scripts"] >= 75


def test_forced_turns_at_the_end_of_a_long_hand_make_no_copy():
    # On this deal, some of these players would be flagged if games were compared from their ends.
    case = fair_play_rounds.CASES[-1]._replace(deals=1, players=45)
    figures = {one.name: one.value for one in fair_play_rounds.measure("tuning", (case,), tries=2)}
    assert figures["  of 45 honest players, % copied"] == 0
    assert figures["  of its cheats, % copied"] == 100
