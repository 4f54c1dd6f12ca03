from contextlib import ExitStack

import pytest

from tests.support.release import RELEASES, ReleaseMissing, unpacked


@pytest.fixture(scope="session")
def releases():
    """Each release's code, by its number."""
    with ExitStack() as stack:
        try:
            yield {name: stack.enter_context(unpacked(commit)) for name, commit in RELEASES.items()}
        except ReleaseMissing as why:
            pytest.skip(str(why))
