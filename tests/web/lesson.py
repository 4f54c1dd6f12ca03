"""The guided hand after its first draw: some words of each step, and what to press."""

MELD, DISCARD = '[data-key="m"]', '[data-key="d"]'
STEPS = [
    ("Double-tap a seven", MELD),
    ("Tens count 10", MELD),
    ("Pick the lone five", DISCARD),
    ("Pick two eights", MELD),
    ("Meld the queens", MELD),
    ("like your nine", DISCARD),
    ("This eight fits", MELD),
    ("tap your sevens", '.ours [data-rank="7"]'),
    ("A canasta!", DISCARD),
    ("black three on top", DISCARD),
    ("tap the eights", '.ours [data-rank="8"]'),
    ("Pick it and go out", DISCARD),
]
